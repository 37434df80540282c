import type { Output } from "../elements/output.js";
import type { Block } from "../elements/writer.js";

/** Browsers stop nesting at 512 elements, and would then read the end tags differently. */
const DEEPEST = 100;
/** The child that a list is given around anything else. */
const ITEM_OF: Partial<Record<Block, Block>> = { ul: "li", ol: "li", dl: "dd" };
const PARENTS_OF: Partial<Record<Block, Block[]>> = {
  li: ["ul", "ol"],
  dt: ["dl"],
  dd: ["dl"],
  figcaption: ["figure"],
};
/** These hold their first line without a paragraph around it. */
const HOLDS_TEXT = /^(?:h\d|li|dt|dd|td|th|caption|figcaption)$/;
const TABLE_PART = /^(?:table|caption|thead|tbody|tfoot|tr|td|th)$/;

interface Open {
  name: Block;
  attributes: string;
  /** Whether the page has no such element, so that no close will come for it. */
  isImplied: boolean;
  hasContent: boolean;
}

/**
 * Writes elements only where a parser would leave them, so the result parses to the same tree and closes nothing around
 * it. A start tag waits for content, and inline elements end with each line and start again in the next.
 */
export class Nesting {
  private readonly blocks: Open[] = [];
  /** For each block that the page opened, whether it is in `blocks`. */
  private readonly kept: boolean[] = [];
  private readonly inlines: { name: string; attributes: string }[] = [];
  private writtenBlocks = 0;
  private writtenInlines = 0;
  private line: "none" | "bare" | "paragraph" = "none";
  private gap = "";

  constructor(private readonly output: Output) {}

  get isInItemOrCell(): boolean {
    return /^(?:li|td|th)$/.test(this.blocks.at(-1)?.name ?? "");
  }

  isInside(inline: string): boolean {
    return this.inlines.some(({ name }) => name === inline);
  }

  openBlock(name: Block, attributes: string): void {
    this.endLine();
    const parents = PARENTS_OF[name];
    if (parents !== undefined && this.blocks.at(-1)?.isImplied) this.pop();
    const parent = this.blocks.at(-1)?.name;
    const isInPlace = parents === undefined || (parent !== undefined && parents.includes(parent));
    const fits = this.blocks.length < DEEPEST || TABLE_PART.test(name);
    // Paragraphs are made around lines, since the page's own may hold blocks.
    const isKept = name !== "p" && name !== "summary" && isInPlace && fits;
    this.kept.push(isKept);
    if (!isKept) return;
    if (parents === undefined) this.implyItem();
    this.blocks.push({ name, attributes, isImplied: false, hasContent: false });
    // An empty cell still holds its place.
    if (name === "td" || name === "th") this.writeStartTags();
  }

  closeBlock(): void {
    this.endLine();
    if (!this.kept.pop()) return;
    if (this.blocks.at(-1)?.isImplied) this.pop();
    this.pop();
  }

  openInline(name: string, attributes: string): void {
    this.inlines.push({ name, attributes });
  }

  closeInline(): void {
    this.closeInlinesTo(this.inlines.length - 1);
    this.inlines.pop();
  }

  addSpace(): void {
    this.gap ||= " ";
  }

  addLineBreak(): void {
    if (this.gap === "<br>") this.endLine();
    else this.gap = "<br>";
  }

  addInline(html: string): void {
    if (this.line === "none") {
      this.implyItem();
      const holder = this.blocks.at(-1);
      const isBare = holder !== undefined && !holder.hasContent && HOLDS_TEXT.test(holder.name);
      this.writeStartTags();
      if (holder !== undefined) holder.hasContent = true;
      this.line = isBare ? "bare" : "paragraph";
      if (!isBare) this.startLine("<p>");
    } else this.output.add(this.gap);
    this.gap = "";
    for (; this.writtenInlines < this.inlines.length; this.writtenInlines++) {
      const { name, attributes } = this.inlines[this.writtenInlines];
      this.output.add(`<${name}${attributes}>`);
    }
    this.output.add(html);
  }

  addBlock(html: string): void {
    this.endLine();
    this.implyItem();
    this.writeStartTags();
    const holder = this.blocks.at(-1);
    if (holder !== undefined) holder.hasContent = true;
    this.startLine(html);
  }

  endLine(): void {
    this.closeInlinesTo(0);
    if (this.line === "paragraph") this.output.add("</p>");
    this.line = "none";
    this.gap = "";
  }

  finish(): void {
    this.endLine();
    while (this.blocks.length > 0) this.pop();
  }

  private implyItem(): void {
    const list = this.blocks.at(-1);
    const name = list && ITEM_OF[list.name];
    if (name !== undefined) this.blocks.push({ name, attributes: "", isImplied: true, hasContent: false });
  }

  private closeInlinesTo(count: number): void {
    while (this.writtenInlines > count) this.output.add(`</${this.inlines[--this.writtenInlines].name}>`);
  }

  private startLine(html: string): void {
    this.output.add(this.output.isEmpty ? html : `\n${html}`);
  }

  private writeStartTags(): void {
    for (; this.writtenBlocks < this.blocks.length; this.writtenBlocks++) {
      const { name, attributes } = this.blocks[this.writtenBlocks];
      if (this.writtenBlocks > 0) this.blocks[this.writtenBlocks - 1].hasContent = true;
      if (name === "td" || name === "th") this.output.add(`<${name}${attributes}>`);
      else this.startLine(`<${name}${attributes}>`);
    }
  }

  private pop(): void {
    const { name } = this.blocks.pop() as Open;
    if (this.writtenBlocks <= this.blocks.length) return;
    this.writtenBlocks--;
    this.output.add(`</${name}>`);
  }
}
