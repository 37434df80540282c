import { createReadStream, existsSync } from "node:fs";
import { Failure } from "../failure.js";
import { byteLines } from "../inputs/byte-lines.js";
import type { Packing } from "../printing/formats.js";
import type { Marks } from "../tasks/outcome.js";
import type { Task } from "../tasks/task.js";
import { fingerprintOf, version1FingerprintOf } from "./fingerprint.js";

// A journal is JSON Lines: a heading, then an entry for each page that has been dealt with.

const VERSION = 2;

export interface Heading {
  version: number;
  /** The task's fingerprint. */
  job: string;
  /** Of a file. */
  packing?: Packing;
  hasProvenance?: boolean;
  /** Of a folder: it was begun with `--overwrite`, so a file with no entry is one to replace. */
  overwrites?: boolean;
  /** Of a folder that version 1 began, which wrote no entries: a file from this time or later is done. */
  since?: number;
}

export interface Entry extends Marks {
  /** The URL, or the path from the journal's folder, of the page or of what holds it. */
  input: string;
  /** Its place in an archive or in JSON Lines. */
  part?: string;
  /** It was reached by a link, and was not named. */
  isFollowed?: boolean;
  stamp?: string;
  checksum?: number;
  memo?: unknown;
  /** In a folder: the page's file. */
  file?: string;
  /** In a file: the output's size once this page was in it. Of pages written together, only the last has it. */
  end?: number;
  /** With `end`: what the packer needs to carry on from there. */
  state?: unknown;
  /** In version 1, in place of `input` and `part`: the source as it was typed, or `ARCHIVE#PART`. */
  id?: string;
}

export function journalLine(line: Heading | Entry): string {
  return `${JSON.stringify(line)}\n`;
}

export function newHeading(task: Task, details: Partial<Heading>): Heading {
  return { ...details, version: VERSION, job: fingerprintOf(task) };
}

/** The lines that were written whole and can be read, each with the size of the journal up to its end. */
async function* soundLines(path: string): AsyncGenerator<[line: object | undefined, size: number]> {
  for await (const { line, end } of byteLines(createReadStream(path))) {
    if (end === undefined) return;
    try {
      yield [JSON.parse(Buffer.from(line ?? []).toString()) ?? undefined, end];
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      yield [undefined, end];
    }
  }
}

/** A journal's heading, unless there is no journal or not even that was written. */
export async function readHeading(path: string): Promise<Heading | undefined> {
  if (!existsSync(path)) return undefined;
  for await (const [line] of soundLines(path)) {
    const heading = line as Heading | undefined;
    if (heading?.job && (heading.version === 1 || heading.version === VERSION)) return heading;
    throw new Failure(`${path}: this is not a journal of version 1 or ${VERSION}; to start again, use --overwrite`);
  }
  return undefined;
}

export function refuseOtherTask(heading: Heading, task: Task, output: string): void {
  if (heading.job === (heading.version === 1 ? version1FingerprintOf(task) : fingerprintOf(task))) return;
  throw new Failure(`${output} was begun by another command or other options; give the same, or --overwrite`);
}

/** The entries up to the first that is damaged, and the size of the journal up to the end of each. */
export async function readEntries(path: string): Promise<{ entries: Entry[]; sizeWith(count: number): number }> {
  const entries: Entry[] = [];
  const sizes: number[] = [];
  for await (const [line, size] of soundLines(path)) {
    if (!line) break;
    if (sizes.length > 0) entries.push(line as Entry);
    sizes.push(size);
  }
  return { entries, sizeWith: (count) => sizes[count] ?? 0 };
}

export function version1Warning(output: string): string {
  return `${output} was begun by an earlier tagmill, which kept no record by which to notice that an input has changed`;
}
