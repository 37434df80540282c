import type { Edit } from "@tagmill/normalizer";
import { LineIndex } from "@tagmill/tokenizer";
import type { Span } from "./spans.js";

/** The page around its mends as one text, with what was added put in and what was dropped left in. */
export interface Diff {
  text: string;
  /** Starts and ends in `text`, by turns. */
  added: Int32Array;
  dropped: Int32Array;
  /** The lines that stand for what is left out. */
  gaps: Int32Array;
  /** For each line of `text`, its number in the source; 0 if it has none. */
  lineNumbers: Int32Array;
}

const CONTEXT_LINES = 2;
const CONTEXT_CHARACTERS = 200;
/** Less is shorter than saying that it is left out. */
const SHORTEST_GAP = 80;

export function editStart(edit: Edit): number {
  return edit.type === "delete" ? edit.start : edit.at;
}

class DiffWriter {
  private readonly pieces: string[] = [];
  private readonly edges = { added: [] as number[], dropped: [] as number[], gaps: [] as number[] };
  private readonly lineNumbers = [1];
  private readonly lines: LineIndex;
  private length = 0;

  constructor(private readonly source: string) {
    this.lines = new LineIndex(source);
  }

  /** `start` is where the text is in the source, if it is there. */
  private write(text: string, start: number | null, mark?: keyof DiffWriter["edges"]): Span {
    const span: Span = [this.length, this.length + text.length];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1))
      this.lineNumbers.push(start === null ? 0 : this.lines.position(start + at + 1).line);
    if (mark) this.edges[mark].push(...span);
    this.pieces.push(text);
    this.length = span[1];
    return span;
  }

  edit(edit: Edit): Span {
    if (edit.type === "insert") return this.write(edit.text, null, "added");
    const text = this.source.slice(edit.start, edit.end);
    return edit.type === "copy" ? this.write(text, null, "added") : this.write(text, edit.start, "dropped");
  }

  /** Writes the stretch between two mends, without its middle if it is long. */
  unchanged(from: number, to: number, { isFirst, isLast }: { isFirst: boolean; isLast: boolean }): void {
    const text = this.source.slice(from, to);
    const head = isFirst
      ? ""
      : text
          .slice(0, CONTEXT_CHARACTERS)
          .split("\n", CONTEXT_LINES + 1)
          .join("\n");
    const tail = isLast
      ? ""
      : text
          .slice(-CONTEXT_CHARACTERS)
          .split("\n")
          .slice(-CONTEXT_LINES - 1)
          .join("\n");
    const [gapStart, gapEnd] = [from + head.length, to - tail.length];
    if (gapEnd - gapStart < SHORTEST_GAP) {
      this.write(text, from);
      return;
    }
    const [first, last] = [gapStart, gapEnd].map((offset) => this.lines.position(offset).line);
    const wholeLines = last - first - 1 + Number(isFirst) + Number(isLast && !text.endsWith("\n"));
    const [count, unit] = wholeLines > 1 ? [wholeLines, "lines"] : [gapEnd - gapStart, "characters"];
    if (!isFirst) {
      this.write(head, from);
      this.write("\n", null);
    }
    this.lineNumbers[this.lineNumbers.length - 1] = 0;
    this.write(`⋯ ${count.toLocaleString("en")} unchanged ${unit} left out`, null, "gaps");
    if (isLast) return;
    this.write("\n", gapEnd - 1);
    this.write(tail, gapEnd);
  }

  finish(): Diff {
    const { added, dropped, gaps } = this.edges;
    return {
      text: this.pieces.join(""),
      added: Int32Array.from(added),
      dropped: Int32Array.from(dropped),
      gaps: Int32Array.from(gaps),
      lineNumbers: Int32Array.from(this.lineNumbers),
    };
  }
}

/** The normalizer says exactly what it changed, so nothing is searched for. Also gives each edit's place in the diff. */
export function diffOf(source: string, edits: Edit[]): { diff: Diff; editSpans: Span[] } {
  const writer = new DiffWriter(source);
  let from = 0;
  const editSpans = edits.map((edit, index) => {
    writer.unchanged(from, editStart(edit), { isFirst: index === 0, isLast: false });
    from = edit.type === "delete" ? edit.end : edit.at;
    return writer.edit(edit);
  });
  if (edits.length > 0) writer.unchanged(from, source.length, { isFirst: false, isLast: true });
  return { diff: writer.finish(), editSpans };
}
