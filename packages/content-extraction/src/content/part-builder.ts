import type { Formula } from "../elements/math.js";
import type { TexInText } from "../elements/tex-in-text.js";
import { withoutCitationMarks } from "./citation-marks.js";
import { type Heading, Kind, type Line, type Note, type Part, Style } from "./content-tree.js";
import { LineBuilder } from "./line-builder.js";
import { isAllIn, LineSlicer, runsOf } from "./lines.js";
import { PartStack } from "./part-stack.js";

/** What is left of an `[edit]` link once the link has gone. */
const EMPTY_BRACKETS = [/^[[(][ |]{0,5}[\])]/, /[[(][ |]{0,5}[\])]$/];

/** Turns lines into paragraphs and headings. The main text has one, and each note has its own. */
export class PartBuilder {
  readonly line = new LineBuilder();
  readonly stack = new PartStack();
  /** The heading whose line is being gathered. */
  heading: Omit<Heading, "kind" | "line"> | null = null;
  hadEditLink = false;
  private hasCitation = false;

  constructor(private readonly tex: TexInText) {}

  /** The edge of a block, which inside a heading is only a space. */
  boundary(): void {
    if (this.line.isEmpty) return;
    if (this.heading !== null) this.line.addSpace();
    else this.endLine();
  }

  /** Two in a row end a paragraph. */
  lineBreak(): void {
    const { line } = this;
    const { link } = line;
    if (this.heading !== null || line.endsInLineBreak) this.boundary();
    else line.addLineBreak();
    line.link = link;
  }

  /**
   * Ends the line before a part that no heading can hold. Returns false inside a heading that has no text yet, where
   * the part is only a wrapper; one that has text ends here, since it was most likely never closed.
   */
  beginPart(): boolean {
    if (this.heading !== null && !this.line.hasText) return false;
    this.endLine();
    return true;
  }

  addFormula(formula: Formula): void {
    if (formula.isDisplayed && this.heading === null) {
      this.endLine();
      this.stack.add({ kind: Kind.Formula, formula });
    } else this.line.addInset({ kind: Kind.Formula, formula }, this.line.styles & ~(Style.Code | Style.Keyboard));
  }

  addCitation(note: Note): void {
    this.line.addInset({ kind: Kind.Citation, note }, this.line.styles & (Style.Strong | Style.Emphasis), null);
    this.hasCitation = true;
  }

  endLine(): void {
    const { line } = this;
    if (line.mayHoldTex) this.liftFormulas();
    const { heading } = this;
    this.heading = null;
    if (line.isEmpty) return;
    // Repeating a link on each of its paragraphs would bury them in addresses.
    if (line.lastLink === line.link) line.link = null;
    const taken = this.hasCitation ? withoutCitationMarks(runsOf(line.take())) : line.take();
    this.hasCitation = false;
    if (heading === null) this.stack.add({ kind: Kind.Paragraph, line: taken });
    else this.addHeading(taken, heading);
  }

  finish(): Part[] {
    this.endLine();
    return this.stack.takeFrom(0);
  }

  private addHeading(written: Line, { level, anchor }: Omit<Heading, "kind" | "line">): void {
    let line = written;
    if (this.hadEditLink) {
      const slicer = new LineSlicer(written);
      const [before, after] = EMPTY_BRACKETS.map((brackets) => brackets.exec(slicer.characters)?.[0].length ?? 0);
      line = slicer.slice(before, slicer.characters.length - after);
      this.hadEditLink = false;
    }
    if (line.length === 0) return;
    if (isAllIn(line, Style.Strong)) line = runsOf(line).map((run) => ({ ...run, styles: run.styles & ~Style.Strong }));
    this.stack.add({ kind: Kind.Heading, line, level, anchor });
  }

  /** Gathers the line again, with formulas in place of the TeX that the page left for a script to draw. */
  private liftFormulas(): void {
    const { line } = this;
    const { styles, link } = line;
    for (const run of runsOf(line.take())) {
      line.styles = run.styles;
      line.link = run.link;
      if (run.inset !== null) line.addInset(run.inset);
      else {
        for (const piece of run.styles & (Style.Code | Style.Keyboard) ? [run.text] : this.tex.split(run.text)) {
          if (typeof piece === "string") this.addLines(piece);
          else {
            line.mayHoldTex = false;
            this.addFormula(piece);
          }
        }
      }
    }
    line.styles = styles;
    line.link = link;
    line.mayHoldTex = false;
  }

  /** Adds text whose line ends are line breaks. */
  addLines(text: string): void {
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.line.addText(text.slice(start, end));
      this.lineBreak();
      start = end + 1;
    }
    this.line.addText(text.slice(start));
  }
}
