import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import type { Code } from "../elements/code.js";
import { findNearby, oneLine } from "../elements/element-text.js";
import type { Image } from "../elements/images.js";
import { countsDown, declaredNumber, firstNumber } from "../elements/lists.js";
import type { Formula } from "../elements/math.js";
import { Output } from "../elements/output.js";
import { ROLES, Role } from "../elements/roles.js";
import type { Block, ContentWriter, Link, Style } from "../elements/writer.js";
import { Containers, type List } from "./containers.js";
import { Place } from "./escapes.js";
import { texOfMathMl } from "./mathml-to-tex.js";
import { Paragraph } from "./paragraph.js";
import { Kind, Mark } from "./runs.js";
import { blockMath, codeBlock, imageMarkup, inlineMath } from "./syntax.js";
import { TableWriter } from "./table.js";

const MARK_OF: Partial<Record<Style, Mark>> = { strong: Mark.Strong, em: Mark.Emphasis, del: Mark.Deleted };
/** An exponent or index changes the meaning of what it follows. An ordinal's ending, or a sign such as ®, does not. */
const SCRIPT = /^(?!(?:st|nd|rd|th|e|er|re|ème|TM)$)[\p{L}\p{N}+−–=(),./ -]{1,12}$/u;

/** An open list or quote. */
interface Level {
  list: List | null;
  /** An item stays open until the next, since pages put a sublist after its item as often as inside it. */
  hasItem: boolean;
  /** Whether it is the list that an item outside any list gets. */
  isImplied: boolean;
  openItems: number;
}

function newList(number: number | null, step = 1): List {
  return { number, step, written: null, sign: "", isLoose: false };
}

export class MarkdownWriter implements ContentWriter {
  private readonly output: Output;
  private readonly containers: Containers;
  private readonly tables: TableWriter;
  private readonly paragraph = new Paragraph();
  private readonly levels: Level[] = [];
  private readonly impliedList = newList(null);
  private readonly markDepths = new Map<Mark, number>();
  private headingLevel = 0;
  private codeDepth = 0;
  private script: Style | null = null;
  private table: NodeId = NONE;
  private cell: NodeId = NONE;
  /** A link around several blocks goes to the heading among them. */
  private linkForHeading: Link | null = null;

  constructor(private readonly store: NodeStore) {
    this.output = new Output(store.limits);
    this.containers = new Containers(this.output);
    this.tables = new TableWriter(store, this.output);
  }

  finish(): string {
    this.flush();
    return this.output.result();
  }

  text(text: string): void {
    const { paragraph, script } = this;
    if (script !== null && this.codeDepth === 0 && text === text.trim() && SCRIPT.test(text)) {
      paragraph.addMarkup(`<${script}>${text}</${script}>`);
    } else paragraph.addText(text, this.codeDepth > 0 ? Kind.Code : Kind.Text);
    this.output.expect(paragraph.size);
  }

  lineBreak(): void {
    if (this.paragraph.endsInLineBreak && !this.isInCell) this.write(this.paragraph.take(Place.Paragraph), true);
    else this.paragraph.addLineBreak();
  }

  boundary(): void {
    if (this.isInCell) this.paragraph.addLineBreak();
    else this.flush();
  }

  rule(): void {
    this.boundary();
    if (!this.isInCell) this.containers.addRule();
  }

  openBlock(block: Block, element: NodeId): void {
    this.boundary();
    if (block === "dt" || block === "summary") this.changeMark(Mark.Strong, 1);
    if (this.isInCell) return;
    const { store } = this;
    if (block === "ul" || block === "ol") {
      this.openLevel(
        block === "ol" ? newList(firstNumber(store, element), countsDown(store, element) ? -1 : 1) : newList(null),
      );
    } else if (block === "blockquote") {
      this.openLevel(null);
      this.containers.openQuote();
    } else if (block === "li") this.openItem(element);
    else if (block === "table") this.table = element;
    else if (block === "td" || block === "th") this.cell = element;
    else if (/^h\d/.test(block)) {
      this.headingLevel = Number(block[1]);
      this.paragraph.link ??= this.linkForHeading;
    }
  }

  closeBlock(block: Block): void {
    if (block === "td" || block === "th") this.closeCell(block);
    else this.boundary();
    if (block === "dt" || block === "summary") this.changeMark(Mark.Strong, -1);
    if (this.isInCell) return;
    this.headingLevel = 0;
    if (block === "ul" || block === "ol" || block === "blockquote") this.closeLevel();
    else if (block === "li") {
      const level = this.levels[this.levels.length - 1];
      level.openItems--;
      if (level.isImplied) this.closeLevel();
    } else if (block === "table") this.write(this.tables.take(this.table));
  }

  openStyle(style: Style): void {
    this.changeStyle(style, 1);
  }

  closeStyle(style: Style): void {
    this.changeStyle(style, -1);
  }

  openLink(link: Link): void {
    const { store } = this;
    const heading = findNearby(store, link.element, 60, (node) => ROLES.of(store.tag(node)) === Role.Heading);
    if (heading !== NONE && !this.isInCell && this.headingLevel === 0) this.linkForHeading = link;
    else this.paragraph.link = link;
  }

  closeLink(): void {
    this.paragraph.link = this.linkForHeading = null;
  }

  image(image: Image): void {
    this.paragraph.addMarkup(imageMarkup(image));
    this.output.expect(this.paragraph.size);
  }

  code(code: Code): void {
    this.boundary();
    if (!this.isInCell) {
      this.write(codeBlock(code));
      return;
    }
    for (const line of code.text.split("\n").map(oneLine)) {
      if (line !== "") this.paragraph.addText(line, Kind.Code);
      this.paragraph.addLineBreak();
    }
  }

  formula(formula: Formula): void {
    const tex = formula.tex || (formula.mathMl === NONE ? "" : texOfMathMl(this.store, formula.mathMl));
    if (tex === "") return;
    if (formula.isBlock && !this.isInCell) {
      this.flush();
      this.write(blockMath(tex));
    } else this.paragraph.addMarkup(inlineMath(tex));
  }

  checkbox(isChecked: boolean): void {
    if (this.isInCell) this.paragraph.addText(isChecked ? "☑" : "☐", Kind.Text);
    else if (this.paragraph.isEmpty) this.containers.markTask(isChecked);
  }

  rubyText(text: string): void {
    this.text(`(${text})`);
  }

  noteReference(note: number): void {
    const { link } = this.paragraph;
    this.paragraph.link = null;
    this.paragraph.addMarkup(`[^${note}]`);
    this.paragraph.link = link;
  }

  openNote(note: number): void {
    this.flush();
    this.containers.openNote(note);
  }

  closeNote(): void {
    this.flush();
    // Without a definition, the references to an empty note would show as they are written.
    if (this.containers.isAtStart) this.containers.write("");
    this.containers.close();
  }

  private changeStyle(style: Style, change: 1 | -1): void {
    const mark = MARK_OF[style];
    if (mark !== undefined) this.changeMark(mark, change);
    else if (style === "code" || style === "kbd") this.codeDepth += change;
    else if (style === "sup" || style === "sub") this.script = change > 0 ? style : null;
  }

  private changeMark(mark: Mark, change: 1 | -1): void {
    const depth = (this.markDepths.get(mark) ?? 0) + change;
    this.markDepths.set(mark, depth);
    this.paragraph.marks = depth > 0 ? this.paragraph.marks | mark : this.paragraph.marks & ~mark;
  }

  private openLevel(list: List | null, isImplied = false): void {
    this.levels.push({ list, hasItem: false, isImplied, openItems: 0 });
  }

  private closeLevel(): void {
    const level = this.levels.pop() as Level;
    if (level.hasItem || level.list === null) this.containers.close();
  }

  private openItem(element: NodeId): void {
    const around = this.levels.at(-1);
    if (!around?.list || around.openItems > 0)
      this.openLevel(around?.openItems ? newList(null) : this.impliedList, true);
    const level = this.levels[this.levels.length - 1];
    const list = level.list as List;
    if (level.hasItem) this.containers.close();
    if (list.number !== null) list.number = declaredNumber(this.store, element) ?? list.number;
    level.hasItem = true;
    level.openItems++;
    this.containers.openItem(list);
  }

  private get isInCell(): boolean {
    return this.cell !== NONE;
  }

  private closeCell(kind: "td" | "th"): void {
    const { paragraph } = this;
    if (!paragraph.isEmpty) {
      const isHeader = kind === "th" || paragraph.isAll(Mark.Strong);
      const markdown = paragraph.take(Place.Cell);
      this.tables.cells.set(this.cell, { markdown, isHeader });
    }
    this.cell = NONE;
  }

  private flush(): void {
    const { paragraph, headingLevel } = this;
    // Repeating a link on each of its blocks would bury them in addresses.
    if (paragraph.hasLinkedText) paragraph.link = this.linkForHeading = null;
    if (headingLevel === 0) this.write(paragraph.take(Place.Paragraph), true);
    else if (!paragraph.isEmpty)
      this.write(`${"#".repeat(headingLevel)} ${paragraph.take(Place.Heading, Mark.Strong)}`);
  }

  private write(block: string, isParagraph = false): void {
    if (block !== "") this.containers.write(block, isParagraph);
  }
}
