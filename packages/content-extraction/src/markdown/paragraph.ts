import type { Link } from "../elements/writer.js";
import { delimit } from "./emphasis.js";
import { type Place, writePieces } from "./escapes.js";
import { Kind, type Run } from "./runs.js";

/** Gathers inline content. White space is held back until something follows it, so it never ends up at an edge. */
export class Paragraph {
  marks = 0;
  link: Link | null = null;
  /** Characters gathered, addresses included. */
  size = 0;
  private runs: Run[] = [];
  private gap: "" | " " | "\n" = "";
  private isGapInCode = false;

  get isEmpty(): boolean {
    return this.runs.length === 0;
  }

  get endsInLineBreak(): boolean {
    return this.gap === "\n";
  }

  /** Whether some of the text is in the link that is open. */
  get hasLinkedText(): boolean {
    return this.link !== null && this.runs.some((run) => run.link === this.link && run.kind !== Kind.Markup);
  }

  addText(text: string, kind: Kind.Text | Kind.Code): void {
    // Ideographic spaces indent a paragraph, and between words are text.
    const words = this.isEmpty || this.endsInLineBreak ? text.trimStart() : text.slice(text[0] === " " ? 1 : 0);
    if (text[0] === " ") this.addSpace(kind);
    const endsInSpace = words.endsWith(" ");
    if (words !== "") this.add(kind, endsInSpace ? words.slice(0, -1) : words);
    if (endsInSpace) this.addSpace(kind);
  }

  addMarkup(markup: string): void {
    this.add(Kind.Markup, markup);
  }

  addLineBreak(): void {
    this.gap = "\n";
  }

  /** Empties the paragraph, and returns its Markdown without the marks in `implied`. */
  take(place: Place, implied = 0): string {
    const { runs } = this;
    this.runs = [];
    this.gap = "";
    this.size = 0;
    if (runs.length === 0) return "";
    if (runs.every((run) => run.marks & implied)) for (const run of runs) run.marks &= ~implied;
    return writePieces(delimit(runs), place);
  }

  /** Whether all of it has the mark. */
  isAll(mark: number): boolean {
    return this.runs.every((run) => run.marks & mark);
  }

  private addSpace(kind: Kind): void {
    if (this.gap !== "") return;
    this.gap = " ";
    this.isGapInCode = kind === Kind.Code;
  }

  private add(kind: Kind, text: string): void {
    const last = this.runs.at(-1);
    if (last !== undefined && this.gap !== "") {
      const link = last.link === this.link ? this.link : null;
      const marks = last.marks & this.marks;
      const isCode = this.gap === " " && this.isGapInCode && kind === Kind.Code && last.kind === kind;
      const isSameStyle = last.link === this.link && last.marks === this.marks;
      this.push({ kind: isCode && isSameStyle ? Kind.Code : Kind.Text, text: this.gap, marks, link });
    }
    this.gap = "";
    this.push({ kind, text, marks: this.marks, link: this.link });
  }

  private push(run: Run): void {
    const last = this.runs.at(-1);
    this.size += run.text.length + (run.link !== null && last?.link !== run.link ? run.link.url.length : 0);
    const isSame = last?.kind === run.kind && last.marks === run.marks && last.link === run.link;
    if (isSame && run.kind !== Kind.Markup) last.text += run.text;
    else this.runs.push(run);
  }
}
