import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Chunks } from "../archives/chunks.js";
import { Failure, TimedOut } from "../failure.js";
import { type Budget, bodyOf } from "./exchange.js";
import { backoff, isPassing } from "./statuses.js";

/** A file of any size may take any time, but must bring this much within each timeout. */
const LEAST_PROGRESS = 64 * 1024;
/** This much is fetched again, to see that it is still the same file. */
const OVERLAP = 4096;

export interface Download {
  first: IncomingMessage;
  budget: Budget;
  /** Whether it is a page, which has one timeout in all, and no file of many. */
  isPage: boolean;
  retries: number;
  /** Asks for the same URL again, with these further headers. */
  askAgain(headers: Record<string, string>): Promise<IncomingMessage>;
}

function changed(): Failure {
  return new Failure("the download broke off, and the server now sends something else");
}

function versionOf({ headers }: IncomingMessage): string {
  return `${headers.etag} ${headers["content-encoding"]} ${headers.etag ? "" : headers["last-modified"]}`;
}

/** Where in the file a response's body starts. A server may ignore the range, and send it all. */
function startOf({ statusCode, headers }: IncomingMessage): number {
  return statusCode === 206 ? Number(/^bytes (\d+)-/i.exec(headers["content-range"] ?? "")?.[1]) : 0;
}

/** A body as it arrives, taken up again where it broke off. */
export async function* download({ first, budget, isPage, retries, askAgain }: Download): Chunks {
  let received = 0;
  let renewedAt = 0;
  let tail: Buffer = Buffer.alloc(0);
  let response: IncomingMessage | undefined = first;
  for (let tries = 0; ; response = undefined) {
    const tailStart = received - tail.length;
    try {
      response ??= await askAgain({ range: `bytes=${tailStart}-` });
      let at = startOf(response);
      if (!(at <= tailStart) || versionOf(response) !== versionOf(first)) throw changed();
      for await (const chunk of bodyOf(response, budget)) {
        const known = chunk.subarray(Math.max(tailStart - at, 0), Math.max(received - at, 0));
        const inTail = Math.max(at - tailStart, 0);
        if (!tail.subarray(inTail, inTail + known.length).equals(known)) throw changed();
        const fresh = chunk.subarray(Math.max(received - at, 0));
        at += chunk.length;
        if (!isPage && Math.abs(at - renewedAt) >= LEAST_PROGRESS) {
          budget.renew();
          renewedAt = at;
          if (fresh.length > 0) tries = 0;
        }
        if (fresh.length === 0) continue;
        received = at;
        tail = Buffer.concat([tail, fresh.subarray(-OVERLAP)]).subarray(-OVERLAP);
        yield fresh;
      }
      if (at < received) throw changed();
      // A range may stop short of the file's end.
      const size = Number(/\/(\d+)$/.exec(response.headers["content-range"] ?? "")?.[1]);
      if (response.statusCode !== 206 || !(size > received)) return;
      if (received - tail.length === tailStart) throw changed();
    } catch (error) {
      response?.destroy();
      const hasStalled = !isPage && renewedAt > 0 && error instanceof TimedOut;
      if (tries >= retries || !(isPassing(error) || hasStalled)) throw error;
      await sleep(backoff(tries++));
      budget.renew();
    }
  }
}
