import type { Input } from "@tagmill/batch/internal";

/** What a worker tells the main thread while it works. */
export const enum Progress {
  /** When it began the current page or site, or 0 before the first and after the last. Waiting is not timed. */
  Began,
  /** Which of the assignment's pages that is. */
  Index,
  Size,
}

export function newProgress(): Float64Array {
  return new Float64Array(new SharedArrayBuffer(Progress.Size * Float64Array.BYTES_PER_ELEMENT));
}

/**
 * What a worker is sent. It answers with a list: what it learnt of the site, or the products of the pages, which stop
 * short once they are large.
 */
export interface Assignment {
  /** To run the program on each page, or to learn a site from them all. */
  kind: "pages" | "site";
  inputs: Input[];
  progress: Float64Array;
}
