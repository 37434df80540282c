import type { Edit } from "@tagmill/normalizer";
import { LineIndex } from "@tagmill/tokenizer";

/** A stretch of the page before and after mending, short enough to draw at once. */
export interface DiffPart {
  before: string;
  after: string;
  /** The line of the mended text on which the part starts. */
  firstLine: number;
  /** The start and end of each change in `before`, then in `after`. */
  changes: [number, number, number, number][];
}

const LONGEST_PART = 30_000;
const MOST_CHANGES = 200;
const CONTEXT = 400;

function changesOf(edits: Edit[]): DiffPart["changes"] {
  let growth = 0;
  return edits.map((edit) => {
    const [start, end] = edit.type === "delete" ? [edit.start, edit.end] : [edit.at, edit.at];
    const added = edit.type === "insert" ? edit.text.length : edit.type === "copy" ? edit.end - edit.start : 0;
    const newStart = start + growth;
    growth += added - (end - start);
    return [start, end, newStart, newStart + added];
  });
}

/** The normalizer says exactly what it changed, so nothing has to be searched for. */
export function diffParts(source: string, mended: string, edits: Edit[]): DiffPart[] {
  const changes = changesOf(edits);
  const lines = new LineIndex(mended);
  const parts: DiffPart[] = [];
  for (let first = 0, next = 1; first < changes.length; first = next++) {
    const [start, , newStart] = changes[first];
    while (next < changes.length && next - first < MOST_CHANGES && changes[next][1] - start < LONGEST_PART) next++;
    const [, end, , newEnd] = changes[next - 1];
    const lead = source.slice(Math.max(changes[first - 1]?.[1] ?? 0, start - CONTEXT), start);
    const leadLength = lead.length < CONTEXT ? lead.length : lead.length - lead.indexOf("\n") - 1;
    const tail = source.slice(end, Math.min(changes[next]?.[0] ?? source.length, end + CONTEXT));
    const tailLength = tail.length === CONTEXT && tail.includes("\n") ? tail.lastIndexOf("\n") : tail.length;
    const [from, newFrom] = [start - leadLength, newStart - leadLength];
    parts.push({
      before: source.slice(from, end + tailLength),
      after: mended.slice(newFrom, newEnd + tailLength),
      firstLine: lines.position(newFrom).line,
      changes: changes.slice(first, next).map(([a, b, c, d]) => [a - from, b - from, c - newFrom, d - newFrom]),
    });
  }
  return parts;
}
