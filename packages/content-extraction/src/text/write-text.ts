import {
  type ContentTree,
  Kind,
  type Line,
  type Part,
  type Run,
  Style,
  startsCell,
  type Table,
} from "../content/content-tree.js";
import { Output } from "../content/output.js";

const UNWRITTEN = Style.Illustration | Style.Reading;

function runText({ text, styles, inset }: Run): string {
  if (inset === null) return styles & UNWRITTEN ? "" : text;
  if (inset.kind === Kind.Citation) return inset.note.isAppended ? "" : `[${inset.note.number}]`;
  return inset.kind === Kind.Formula ? inset.formula.tex : "";
}

export function lineText(line: Line): string {
  if (typeof line === "string") return line;
  let text = "";
  let hasHole = false;
  for (const run of line) {
    const piece = runText(run);
    hasHole ||= piece === "";
    text += piece;
  }
  return hasHole ? text.replace(/[ \n]{2,}/g, (gap) => (gap.includes("\n") ? "\n" : " ")).trim() : text;
}

class TextWriter {
  private readonly output: Output;
  /** What goes before the next text. */
  private gap = "";

  constructor(
    tree: ContentTree,
    private readonly itemGap: string,
  ) {
    this.output = new Output(tree.limits);
  }

  write({ parts, notes }: ContentTree): string {
    this.addParts(parts, "\n\n");
    for (const [at, { number, parts }] of notes.filter(({ isAppended }) => !isAppended).entries()) {
      this.gap = at === 0 ? "\n\n" : "\n";
      this.add(`[${number}]`);
      this.gap = " ";
      this.addParts(parts, "\n");
    }
    return this.output.result();
  }

  private add(text: string): void {
    if (text === "") return;
    this.output.add(this.output.isEmpty ? text : this.gap + text);
    this.gap = "";
  }

  /** Asks for at least this much room before the next text, unless the cell or note that is starting has had none. */
  private separate(gap: string): void {
    if (this.gap === "" || (this.gap === "\n" && gap === "\n\n")) this.gap = gap;
  }

  private addParts(parts: Part[], gap: string): void {
    let wasEntry = false;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      const isEntry = part.kind === Kind.Term || part.kind === Kind.Definition;
      if (at > 0) this.separate(isEntry && wasEntry ? "\n" : gap);
      wasEntry = isEntry;
      this.addPart(part, gap);
    }
  }

  private addPart(part: Part, gap: string): void {
    if (part.kind === Kind.Paragraph || part.kind === Kind.Heading) this.add(lineText(part.line));
    else if (part.kind === Kind.Code) this.add(part.code.text);
    else if (part.kind === Kind.Formula) this.add(part.formula.tex);
    else if (part.kind === Kind.Table) this.addTable(part);
    else if (part.kind === Kind.List) {
      part.items.forEach(({ parts }, at) => {
        const isTight = parts.length === 1 || (parts.length === 2 && parts[1].kind === Kind.List);
        if (at > 0) this.separate(isTight ? this.itemGap : gap);
        this.addParts(parts, isTight ? "\n" : gap);
        if (!isTight) this.separate(gap);
      });
    } else if (part.kind !== Kind.Rule) this.addParts(part.parts, gap);
  }

  private addTable({ caption, rows }: Table): void {
    this.addParts(caption, "\n");
    rows.forEach((row, y) => {
      if (y > 0 || caption.length > 0) this.gap = this.gap === "\n\n" ? this.gap : "\n";
      row.forEach((cell, x) => {
        // Empty cells have their tabs too, which keeps the columns in line.
        if (x > 0) this.gap += "\t";
        if (cell !== null && startsCell(rows, y, x)) this.addParts(cell.parts, "\n");
      });
    });
    this.gap = "";
  }
}

/** Plain text: a blank line between paragraphs, a line for an item or row, a tab between cells. */
export function writeText(tree: ContentTree, itemGap: "\n" | "\n\n" = "\n"): string {
  return new TextWriter(tree, itemGap).write(tree);
}
