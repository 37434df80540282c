import { keepShapes } from "@tagmill/tokenizer/internal";
import { DEFAULT_LIMITS } from "@tagmill/tree";
import {
  type ContentTree,
  type Item,
  Kind,
  type List,
  type Note,
  type Part,
  Style,
  type Table,
} from "../content/content-tree.js";
import { withStyle } from "../content/lines.js";
import { Output } from "../content/output.js";
import { CodeGuard } from "./code-guard.js";
import { Place } from "./escapes.js";
import { lineMarkdown } from "./lines.js";
import { blockMath, codeBlock } from "./syntax.js";
import { fitsGrid, tableAsParts, tableMarkdown } from "./table.js";

/**
 * To a reader without footnotes, `[^1]: word` and `[^1]: word (more)` define a link to the address "word". It matches
 * up to the end of the line where such a definition would end.
 */
const LINK_DEFINITION = /^(?:<[^>]*>|[^ \n]+)(?: +["'(].*?["')])??(?= {2}\n|$)/s;
/** A space that no reader takes for the end of the line. */
const STOPPER = " &#32;";

function firstPart(part: Part): Part {
  return part.kind === Kind.Quote || !("parts" in part) ? part : firstPart(part.parts[0]);
}

/** Only a list of bullets, or one that counts from 1, may follow a paragraph directly. */
function mayInterrupt(part: Part): boolean {
  const first = firstPart(part);
  if (first.kind === Kind.Quote) return mayInterrupt(first.parts[0]);
  return first.kind !== Kind.List || ((first.items[0].number ?? 1) === 1 && mayInterrupt(first.items[0].parts[0]));
}

class MarkdownWriter {
  private readonly output: Output;
  /** What the next line starts with: the signs of the quotes and items that open on it, after the indent of the rest. */
  private prefix = "";
  /** What later lines start with. */
  private indent = "";
  /** What ends the line before the next block. */
  private gap = "";
  /** The sign of the list that was written last, if nothing has come since. */
  private lastSign = "";
  private blankLines = 0;

  constructor(tree: ContentTree) {
    this.output = new Output(tree.limits);
  }

  write({ parts, notes }: ContentTree): string {
    this.addParts(parts, false, false);
    for (const note of notes) this.addNote(note);
    return this.output.result();
  }

  private add(block: string): void {
    const { indent, output } = this;
    output.add(this.gap + this.prefix);
    if (indent === "" || !block.includes("\n")) output.add(block);
    else {
      block.split("\n").forEach((line, index) => {
        output.add(index === 0 ? line : `\n${line === "" ? indent.trimEnd() : indent + line}`);
      });
    }
    this.prefix = indent;
    this.gap = this.lastSign = "";
  }

  private separate(isBlank: boolean): void {
    this.gap = !isBlank ? "\n" : this.indent === "" ? "\n\n" : `\n${this.indent.trimEnd()}\n`;
    if (isBlank) this.blankLines++;
  }

  private addParts(parts: Part[], isInItem: boolean, isTerm: boolean): void {
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (at > 0) {
        const before = parts[at - 1].kind;
        this.separate(!(isInItem && part.kind === Kind.List && before === Kind.Paragraph && mayInterrupt(part)));
      }
      this.addPart(part, isTerm);
    }
  }

  private addPart(part: Part, isTerm: boolean): void {
    if (part.kind === Kind.Paragraph) {
      this.add(lineMarkdown(isTerm ? withStyle(part.line, Style.Strong) : part.line, Place.Paragraph));
    } else if (part.kind === Kind.List) this.addList(part);
    else if (part.kind === Kind.Heading)
      this.add(`${"#".repeat(part.level)} ${lineMarkdown(part.line, Place.Heading)}`);
    else if (part.kind === Kind.Code) this.add(codeBlock(part.code));
    else if (part.kind === Kind.Formula) this.add(blockMath(part.formula.tex));
    else if (part.kind === Kind.Rule) this.add("---");
    else if (part.kind === Kind.Table) this.addTable(part);
    else if (part.kind === Kind.Quote) this.addInside("> ", "> ", part.parts, false);
    else this.addParts(part.parts, false, part.kind === Kind.Term);
  }

  private addInside(sign: string, indent: string, parts: Part[], isInItem: boolean): void {
    const outer = this.indent;
    this.prefix += sign;
    this.indent += indent;
    this.lastSign = "";
    this.addParts(parts, isInItem, false);
    this.prefix = this.indent = outer;
    this.lastSign = "";
  }

  private addList({ items }: List): void {
    const [usual, other] = items[0].number === null ? "-*" : ".)";
    // Two lists in a row would merge if they had the same sign.
    let sign = this.lastSign === usual ? other : usual;
    let isLoose = false;
    for (let at = 0; at < items.length; at++) {
      const { number } = items[at];
      // A reader heeds only a list's first number, so an item out of sequence must start a list of its own.
      if (at > 0 && number !== null && number - 1 !== items[at - 1].number) sign = sign === usual ? other : usual;
      if (at > 0) this.separate(isLoose);
      const { blankLines } = this;
      this.addItem(items[at], number === null ? `${sign} ` : `${number}${sign} `);
      isLoose = this.blankLines > blankLines;
    }
    this.lastSign = sign;
  }

  private addItem({ parts, isDone }: Item, marker: string): void {
    const task = isDone === null || parts[0].kind !== Kind.Paragraph ? "" : isDone ? "[x] " : "[ ] ";
    this.addInside(marker + task, marker.length === 2 ? "  " : " ".repeat(marker.length), parts, true);
  }

  private addTable(table: Table): void {
    this.addParts(table.caption, false, false);
    if (table.caption.length > 0) this.separate(true);
    if (fitsGrid(table)) this.add(tableMarkdown(table, this.output));
    else this.addParts(tableAsParts(table), false, false);
  }

  /**
   * Only a paragraph goes on the line of the label, and the rest after a blank line, indented. A reader without
   * footnotes then finds a paragraph and indented code, and never takes the inside of a fence for Markdown.
   */
  private addNote({ number, parts }: Note): void {
    if (!this.output.isEmpty) this.separate(true);
    const first = parts.at(0);
    const isOnLine = first?.kind === Kind.Paragraph;
    const opening = isOnLine ? lineMarkdown(first.line, Place.Paragraph) : "";
    const end = LINK_DEFINITION.exec(opening)?.[0].length ?? -1;
    this.indent = "    ";
    this.add(
      `[^${number}]:${isOnLine ? " " : ""}${end < 0 ? opening : opening.slice(0, end) + STOPPER + opening.slice(end)}`,
    );
    const rest = parts.slice(isOnLine ? 1 : 0);
    if (rest.length > 0) this.separate(true);
    this.addParts(rest, false, false);
    this.prefix = this.indent = this.lastSign = "";
  }
}

function specimens(): unknown {
  return [new MarkdownWriter({ parts: [], notes: [], limits: DEFAULT_LIMITS }), new CodeGuard()];
}

export function writeMarkdown(tree: ContentTree): string {
  keepShapes(specimens);
  return new MarkdownWriter(tree).write(tree);
}
