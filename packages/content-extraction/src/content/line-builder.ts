import { isWhitespace } from "@tagmill/tokenizer/internal";
import { collapseSpaces } from "../elements/element-text.js";
import type { Link } from "../elements/links.js";
import { type Inset, type Line, type Run, Style } from "./content-tree.js";

/** What `collapseSpaces` would change, and what TeX starts with. Most text has none of it. */
const NOTABLE = /[\0-\x1f$\\\x7f-\xa0\xad\u200b\u2028\u2029\ufeff]| {2}/;
/** A space between two stretches in one of these styles joins them. */
const JOINING = Style.Strong | Style.Emphasis | Style.Deleted | Style.Illustration;

/** Gathers a line. White space is held back until something follows it, so it never ends up at an edge. */
export class LineBuilder {
  /** What is added next gets these. */
  styles = 0;
  link: Link | null = null;
  isEmpty = true;
  hasText = false;
  mayHoldTex = false;
  /** The link of the last text that had one. */
  lastLink: Link | null = null;
  private readonly runs: Run[] = [];
  /** The last run, which is not yet in `runs`. After an inset it has the inset's styles and no text. */
  private text = "";
  private textStyles = 0;
  private textLink: Link | null = null;
  private gap: "" | " " | "\n" = "";
  private gapStyles = 0;

  get endsInLineBreak(): boolean {
    return this.gap === "\n";
  }

  addText(data: string): void {
    let start = 0;
    let end = data.length;
    while (start < end && isWhitespace(data.charCodeAt(start))) start++;
    while (end > start && isWhitespace(data.charCodeAt(end - 1))) end--;
    if (start > 0) this.addSpace();
    let words = end - start === data.length ? data : data.slice(start, end);
    let endsInSpace = end < data.length;
    if (NOTABLE.test(words)) {
      this.mayHoldTex ||= words.includes("$") || words.includes("\\");
      words = collapseSpaces(words);
      if (words.startsWith(" ")) this.addSpace();
      endsInSpace ||= words.endsWith(" ");
      words = words.slice(words.startsWith(" ") ? 1 : 0, words.endsWith(" ") ? -1 : undefined);
    }
    // Ideographic spaces indent a paragraph, and between words are text.
    if (this.isEmpty || this.gap === "\n") words = words.trimStart();
    if (words !== "") {
      this.closeGap();
      this.append(words, this.styles, this.link);
      this.hasText = true;
      if (this.link !== null) this.lastLink = this.link;
    }
    if (endsInSpace) this.addSpace();
  }

  addSpace(): void {
    if (this.gap !== "" || this.isEmpty) return;
    this.gap = " ";
    this.gapStyles = this.styles;
  }

  addLineBreak(): void {
    if (this.isEmpty) return;
    this.gap = "\n";
    this.gapStyles = 0;
  }

  addInset(inset: Inset, styles = this.styles, link = this.link): void {
    this.closeGap(styles, link);
    this.endRun();
    this.runs.push({ text: "", styles, link, inset });
    this.textStyles = styles;
    this.textLink = link;
  }

  /** The inset before the last run of text, if that matches. */
  insetBefore(pattern: RegExp): Inset | null {
    return pattern.test(this.text) ? (this.runs.at(-1)?.inset ?? null) : null;
  }

  /** The last run of text, if it is raised. */
  get raisedText(): string {
    return this.textStyles & Style.Superscript ? this.text : "";
  }

  /** Takes back the last run, which must be text. */
  dropText(): void {
    const last = this.runs.pop();
    this.isEmpty = last === undefined;
    this.text = last?.text.trimEnd() ?? "";
    this.gap = last !== undefined && this.text !== last.text ? " " : "";
    this.textStyles = last?.styles ?? 0;
    this.textLink = last?.link ?? null;
    if (last?.inset) this.runs.push(last);
  }

  /** Empties the builder, which must not be empty already. */
  take(): Line {
    const { runs } = this;
    let line: Line = this.text.trimEnd();
    this.text = line;
    if (runs.length > 0 || this.textStyles !== 0 || this.textLink !== null) {
      this.endRun();
      line = runs.slice();
      runs.length = 0;
    }
    this.text = this.gap = "";
    this.isEmpty = true;
    this.hasText = this.mayHoldTex = false;
    return line;
  }

  private closeGap(styles = this.styles, link = this.link): void {
    if (this.gap !== "") {
      const shared = this.textStyles & styles & (this.gapStyles | JOINING);
      this.append(this.gap, shared, this.textLink === link ? link : null);
    }
    this.gap = "";
    this.isEmpty = false;
  }

  private append(text: string, styles: number, link: Link | null): void {
    if (styles !== this.textStyles || link !== this.textLink) {
      this.endRun();
      this.textStyles = styles;
      this.textLink = link;
    }
    this.text += text;
  }

  private endRun(): void {
    if (this.text !== "")
      this.runs.push({ text: this.text, styles: this.textStyles, link: this.textLink, inset: null });
    this.text = "";
  }
}
