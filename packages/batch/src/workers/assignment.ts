import type { Input } from "../input.js";
import type { Task } from "../tasks/task.js";

/** The slots of the clock, by which a worker tells the main thread what it is doing. */
export const enum Clock {
  /** When its time for the present step is up, or 0 while it has none. Waiting is not timed. */
  Deadline,
  /** Which of the assignment's pages it is on. */
  Index,
  Size,
}

export function newClock(): Float64Array {
  return new Float64Array(new SharedArrayBuffer(Clock.Size * Float64Array.BYTES_PER_ELEMENT));
}

/**
 * What a worker is sent. It answers with a list: what it learnt of the site, or the yields of the pages, which stop
 * short once they are large.
 */
export interface Assignment {
  /** To run the program on each page, or to learn a site from them all. */
  kind: "pages" | "site";
  inputs: Input[];
  /** Left out when it is that of the worker's last assignment. */
  task?: Task;
}
