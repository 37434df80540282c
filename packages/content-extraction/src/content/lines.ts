import type { Line, Run } from "./content-tree.js";

/** Holds an inset's place in the text of a line. */
export const INSET = "\ufffc";

export function runsOf(line: Line): Run[] {
  return typeof line === "string" ? [{ text: line, styles: 0, link: null, inset: null }] : line;
}

/** The characters of a line, with one for each inset. */
export function charactersOf(line: Line): string {
  if (typeof line === "string") return line;
  let characters = "";
  for (const run of line) characters += run.inset === null ? run.text : INSET;
  return characters;
}

/** Cuts stretches out of a line, by offsets in its `characters`. */
export class LineSlicer {
  readonly characters: string;
  private readonly runs: Run[];
  private readonly starts: number[] = [0];

  constructor(line: Line) {
    this.characters = charactersOf(line);
    this.runs = runsOf(line);
    for (const { text } of this.runs) this.starts.push(this.starts[this.starts.length - 1] + (text.length || 1));
  }

  /** Without the white space at its edges, so it may have no runs. */
  slice(start: number, end: number): Run[] {
    const { characters, runs, starts } = this;
    const stretch = characters.slice(start, end);
    const from = start + stretch.length - stretch.trimStart().length;
    const to = start + stretch.trimEnd().length;
    const slice: Run[] = [];
    for (let at = this.runAt(from); from < to && starts[at] < to; at++) {
      slice.push({ ...runs[at], text: runs[at].text.slice(Math.max(0, from - starts[at]), to - starts[at]) });
    }
    return slice;
  }

  private runAt(offset: number): number {
    let [low, high] = [0, this.runs.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/** Whether all the words of a line have a style. */
export function isAllIn(line: Line, style: number): boolean {
  return typeof line !== "string" && line.every((run) => run.styles & style);
}

export function withStyle(line: Line, style: number): Run[] {
  return runsOf(line).map((run) => ({ ...run, styles: run.styles | style }));
}
