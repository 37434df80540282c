import { escapeText } from "@tagmill/tree/internal";
import {
  type ContentTree,
  type Group,
  Kind,
  type List,
  type Part,
  type Row,
  startsCell,
  type Table,
} from "../content/content-tree.js";
import { Output } from "../content/output.js";
import { attribute, formulaHtml, lineHtml } from "./lines.js";

const GROUP_NAMES: Record<Group["kind"], string> = {
  [Kind.Quote]: "blockquote",
  [Kind.Figure]: "figure",
  [Kind.Caption]: "figcaption",
  [Kind.Term]: "dt",
  [Kind.Definition]: "dd",
};

function isEntry(part: Part | undefined): boolean {
  return part?.kind === Kind.Term || part?.kind === Kind.Definition;
}

function spanAttributes(rows: Row[], y: number, x: number): string {
  let [columns, height] = [1, 1];
  while (rows[y][x + columns] === rows[y][x]) columns++;
  while (rows[y + height]?.[x] === rows[y][x]) height++;
  return (columns > 1 ? ` colspan="${columns}"` : "") + (height > 1 ? ` rowspan="${height}"` : "");
}

/**
 * Every tag and attribute name here is the writer's own: of the page, only escaped text and checked addresses get in.
 * Elements nest only as a parser would leave them, so the result parses to the same tree and closes nothing around it.
 */
class HtmlWriter {
  private readonly output: Output;

  constructor(tree: ContentTree) {
    this.output = new Output(tree.limits);
  }

  write({ parts, notes }: ContentTree): string {
    this.addParts(parts, false, false);
    if (notes.length > 0) this.startLine('<ol class="footnotes">');
    for (const { number, parts } of notes) this.addHolder("li", ` id="fn-${number}" value="${number}"`, parts);
    if (notes.length > 0) this.output.add("</ol>");
    return this.output.result();
  }

  private startLine(html: string): void {
    this.output.add(this.output.isEmpty ? html : `\n${html}`);
  }

  /** An element that holds its first line without a paragraph around it. */
  private addHolder(name: string, attributes: string, parts: Part[], prefix = ""): void {
    if (name === "td" || name === "th") this.output.add(`<${name}${attributes}>`);
    else this.startLine(`<${name}${attributes}>${prefix}`);
    this.addParts(parts, true, false);
    this.output.add(`</${name}>`);
  }

  private addParts(parts: Part[], startsBare: boolean, isInFigure: boolean): void {
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (isEntry(part) && (at === 0 || !isEntry(parts[at - 1]))) this.startLine("<dl>");
      if (at === 0 && startsBare && part.kind === Kind.Paragraph) this.output.add(lineHtml(part.line));
      else if (part.kind === Kind.Caption && !isInFigure) this.addParts(part.parts, false, false);
      else this.addPart(part);
      if (isEntry(part) && !isEntry(parts.at(at + 1))) this.output.add("</dl>");
    }
  }

  private addPart(part: Part): void {
    if (part.kind === Kind.Paragraph) this.startLine(`<p>${lineHtml(part.line)}</p>`);
    else if (part.kind === Kind.Heading) this.startLine(`<h${part.level}>${lineHtml(part.line)}</h${part.level}>`);
    else if (part.kind === Kind.Formula) this.startLine(`<p>${formulaHtml(part.formula)}</p>`);
    else if (part.kind === Kind.Rule) this.startLine("<hr>");
    else if (part.kind === Kind.List) this.addList(part);
    else if (part.kind === Kind.Table) this.addTable(part);
    else if (part.kind === Kind.Code) {
      const { text, language } = part.code;
      this.startLine(
        `<pre><code${attribute("class", language && `language-${language}`)}>${escapeText(text)}</code></pre>`,
      );
    } else if (part.kind === Kind.Quote || part.kind === Kind.Figure) {
      this.startLine(`<${GROUP_NAMES[part.kind]}>`);
      this.addParts(part.parts, false, part.kind === Kind.Figure);
      this.output.add(`</${GROUP_NAMES[part.kind]}>`);
    } else this.addHolder(GROUP_NAMES[part.kind], "", part.parts);
  }

  private addList({ items }: List): void {
    const first = items[0].number;
    const step = first !== null && items.at(1)?.number === first - 1 ? -1 : 1;
    const numbering = (first === 1 && step === 1 ? "" : ` start="${first}"`) + (step === 1 ? "" : ' reversed=""');
    this.startLine(first === null ? "<ul>" : `<ol${numbering}>`);
    let expected = first;
    for (const { number, isDone, parts } of items) {
      this.addHolder(
        "li",
        number === expected ? "" : ` value="${number}"`,
        parts,
        isDone === null ? "" : isDone ? "☑ " : "☐ ",
      );
      expected = number === null ? null : number + step;
    }
    this.output.add(first === null ? "</ul>" : "</ol>");
  }

  private addTable({ caption, rows, headRows }: Table): void {
    this.startLine("<table>");
    if (caption.length > 0) this.addHolder("caption", "", caption);
    // A span ends with its group of rows.
    const spansIntoBody = rows[headRows]?.some((cell, x) => cell !== null && cell === rows[headRows - 1]?.[x]) ?? true;
    const bodyStart = spansIntoBody ? 0 : headRows;
    rows.forEach((row, y) => {
      if (y === 0 || y === bodyStart) this.startLine(y < bodyStart ? "<thead>" : "<tbody>");
      this.startLine("<tr>");
      row.forEach((cell, x) => {
        if (cell === null) this.output.add("<td></td>");
        else if (startsCell(rows, y, x))
          this.addHolder(cell.isHeader ? "th" : "td", spanAttributes(rows, y, x), cell.parts);
      });
      this.output.add(y + 1 === bodyStart ? "</tr></thead>" : "</tr>");
    });
    this.output.add("</tbody></table>");
  }
}

export function writeHtml(tree: ContentTree): string {
  return new HtmlWriter(tree).write(tree);
}
