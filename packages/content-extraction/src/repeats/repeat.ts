import type { Region } from "../blocks/cut-page.js";

/** One post, comment, teaser or card: an element, or a run of siblings. */
export interface Repeat {
  /** The first and the last of the siblings, which are often the same. */
  head: Region;
  tail: Region;
  firstBlock: number;
  endBlock: number;
  /** 0, or how deep it is nested as a reply. */
  depth: number;
}

/** Two or more repeats of one record, in document order. */
export interface Series {
  /** The element that holds them all. */
  parent: Region;
  repeats: Repeat[];
  firstBlock: number;
  endBlock: number;
}

export function repeatOf(head: Region, tail: Region, depth: number): Repeat {
  return { head, tail, firstBlock: head.firstBlock, endBlock: tail.endBlock, depth };
}
