import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { Failure } from "@tagmill/batch/internal";
import type { Job } from "../framework/job.js";
import type { Marks } from "../framework/verdict.js";

// A journal is JSON Lines: a heading, then an entry for each page of the output, appended after the page itself.

const VERSION = 1;
const NEWLINE = 10;

export interface Entry extends Marks {
  id: string;
  /** The size of the output once this page was in it. */
  end: number;
}

/** A digest of what decides a page's output. Workers, time-outs, limits and headers may change between runs. */
export function fingerprintOf({ task }: Job): string {
  const { command, request, reading } = task;
  const decisive = [command, request.operands, Object.entries(request.options).sort(), request.format];
  const rendering = reading.render && Object.entries(reading.render).filter(([name]) => name !== "sandbox");
  const json = JSON.stringify([...decisive, reading.url, reading.encoding, rendering?.sort()]);
  return createHash("sha256").update(json).digest("hex").slice(0, 32);
}

export function journalHeading(job: Job): string {
  return `${JSON.stringify({ version: VERSION, job: fingerprintOf(job) })}\n`;
}

/** The lines that were written whole, each with the size of the file up to its end. */
export async function* wholeLines(path: string): AsyncGenerator<[line: string, size: number]> {
  let unfinished: Buffer[] = [];
  let offset = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield [Buffer.concat([...unfinished, chunk.subarray(start, end)]).toString(), offset + end + 1];
      unfinished = [];
      start = end + 1;
    }
    unfinished.push(chunk.subarray(start));
    offset += chunk.length;
  }
}

function parseLine<Line>(line: string): Line | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Calls `take` with each entry whose page is wholly within the first `outputSize` bytes of the output. Gives the size
 * of the journal up to the last of them, which is 0 if not even the heading was written.
 */
export async function replayJournal(
  path: string,
  job: Job,
  outputSize: number,
  take: (entry: Entry) => void,
): Promise<number> {
  let sound = 0;
  for await (const [line, size] of wholeLines(path)) {
    if (sound === 0) {
      const heading = parseLine<{ version?: number; job?: string }>(line);
      if (heading?.version !== VERSION) {
        throw new Failure(`${path}: this is not a journal of version ${VERSION}; to start again, use --overwrite`);
      }
      if (heading.job !== fingerprintOf(job)) {
        throw new Failure(`${job.output} was begun by another command or other options; give the same, or --overwrite`);
      }
    } else {
      const entry = parseLine<Entry>(line);
      if (!entry || !(entry.end <= outputSize)) break;
      take(entry);
    }
    sound = size;
  }
  return sound;
}
