import type { Output } from "../elements/output.js";

/** Every line repeats its containers' prefixes, so without a bound the output would be quadratic in the depth. */
const DEEPEST = 16;

export interface List {
  /** The next item's number, or null for bullets. */
  number: number | null;
  step: number;
  /** The number of the last item that was written. */
  written: number | null;
  /** Chosen when the first item is written. */
  sign: string;
  /** Whether the last item had several paragraphs, so that the next needs a blank line to stand apart. */
  isLoose: boolean;
}

interface Container {
  /** The prefix of a quote or a note's first line. */
  marker: string;
  /** The prefix of the other lines. */
  indent: string;
  list: List | null;
  /** The list that the last block written directly inside belongs to. */
  lastList: List | null;
  task: string;
}

function container(marker: string, indent: string, list: List | null = null): Container {
  return { marker, indent, list, lastList: null, task: "" };
}

/** Writes blocks inside quotes, list items and notes. A container shows only once something is written in it. */
export class Containers {
  private readonly open: Container[] = [container("", "")];
  /** How many of `open` have had their first line. */
  private started = 1;
  private tooDeep = 0;
  private owesRule = false;

  constructor(private readonly output: Output) {}

  openQuote(): void {
    this.push(container("> ", "> "));
  }

  openItem(list: List): void {
    this.push(container("", "", list));
  }

  openNote(number: number): void {
    this.owesRule = false;
    this.push(container(`[^${number}]: `, "    "));
  }

  close(): void {
    if (this.tooDeep > 0) this.tooDeep--;
    else this.open.pop();
    this.owesRule &&= this.started <= this.open.length;
    this.started = Math.min(this.started, this.open.length);
  }

  /** A rule is written only between two blocks of one container. */
  addRule(): void {
    this.owesRule ||= !this.isAtStart;
  }

  /** Makes a task of the innermost item, if nothing is written in it yet. */
  markTask(isDone: boolean): void {
    const item = this.open[this.open.length - 1];
    if (item.list !== null && this.started < this.open.length) item.task = isDone ? "[x] " : "[ ] ";
  }

  get isAtStart(): boolean {
    return this.output.isEmpty || this.started < this.open.length;
  }

  write(block: string, isParagraph = false): void {
    const { open, output } = this;
    let indent = "";
    for (let at = 1; at < this.started; at++) indent += open[at].indent;
    if (this.owesRule) {
      output.add(`\n${indent.trimEnd()}\n${indent}---`);
      open[this.started - 1].lastList = null;
      this.owesRule = false;
    }
    if (!output.isEmpty) output.add(this.needsBlankLine() ? `\n${indent.trimEnd()}\n` : "\n");
    let prefix = indent;
    for (let at = this.started; at < open.length; at++) {
      this.start(open[at], open[at - 1]);
      prefix += open[at].marker;
      indent += open[at].indent;
    }
    const innermost = open[open.length - 1];
    output.add(isParagraph ? prefix + innermost.task : prefix);
    innermost.task = "";
    innermost.lastList = null;
    this.started = open.length;
    if (indent === "") output.add(block);
    else {
      block.split("\n").forEach((line, index) => {
        output.add(index === 0 ? line : `\n${line === "" ? indent.trimEnd() : indent + line}`);
      });
    }
  }

  private push(opened: Container): void {
    if (this.open.length > DEEPEST) this.tooDeep++;
    else this.open.push(opened);
  }

  private needsBlankLine(): boolean {
    const parent = this.open[this.started - 1];
    const list = this.open[this.started]?.list ?? null;
    if (list !== null && parent.lastList === list) {
      const { isLoose } = list;
      list.isLoose = false;
      return isLoose;
    }
    // Only a list of bullets, or one that counts from 1, may follow a paragraph directly.
    const countsFromOne = (opened: Container): boolean => (opened.list?.number ?? 1) === 1;
    if (list !== null && parent.list !== null && this.open.slice(this.started).every(countsFromOne)) return false;
    if (parent.list !== null) parent.list.isLoose = true;
    return true;
  }

  private start(opened: Container, parent: Container): void {
    const { list } = opened;
    if (list !== null) {
      const [usual, other] = list.number === null ? "-*" : ".)";
      // Two lists in a row would merge if they had the same sign.
      list.sign ||= parent.lastList?.sign === usual ? other : usual;
      if (list.number !== null) {
        // A reader heeds only a list's first number, so an item out of sequence must start a list of its own.
        if (list.written !== null && list.number !== list.written + 1) list.sign = list.sign === usual ? other : usual;
        list.written = list.number;
        list.number = Math.max(0, list.number + list.step);
      }
      opened.marker = `${list.written ?? ""}${list.sign} `;
      opened.indent = " ".repeat(opened.marker.length);
    }
    parent.lastList = list;
  }
}
