import type { Limits } from "@tagmill/tree";
import {
  type Cell,
  type Heading,
  type Item,
  Kind,
  type Note,
  type Paragraph,
  type Part,
  type Row,
  type Table,
} from "../content/content-tree.js";
import { LineSlicer } from "../content/lines.js";
import type { Code } from "../elements/code.js";
import { fitsGrid, tableAsParts } from "../markdown/table.js";
import { writeMarkdown } from "../markdown/write-markdown.js";
import { boundariesIn, CODE_BOUNDARIES, PROSE_BOUNDARIES } from "./boundaries.js";
import type { Section } from "./sections.js";
import { spellOutOversized } from "./spell-out.js";

/** Puts around a piece what stands around the whole: a quote, an item, a table's header. */
type Wrap = (parts: Part[]) => (Part | Note)[];

/** The share of a chunk that signs and headers may take. */
const MOST_OVERHEAD = 0.75;
const BARE: Wrap = (parts) => parts;
const ONE_WORD: Part[] = [{ kind: Kind.Paragraph, line: "a" }];
const ONE_CELL: Cell = { parts: ONE_WORD, isHeader: false, alignment: null };

/**
 * Cuts a section into texts of Markdown. It cuts the tree and writes each piece by itself, so every piece is whole
 * Markdown, and as safe as any. A thing is cut only if it is too long alone.
 */
export class Cutter {
  private texts: string[] = [];
  /** The headings that the next text opens with. */
  private lead: Heading[] = [];
  /** How many texts hold more than those. */
  private bodyTexts = 0;

  constructor(
    private readonly maxLength: number,
    private readonly limits: Readonly<Limits>,
  ) {}

  cut({ lead, body }: Section): string[] {
    this.texts = [];
    this.lead = lead;
    this.pack(
      body.length,
      (from, to) => body.slice(from, to),
      (at) => {
        const part = body[at];
        if (part.kind === Kind.Note) this.cutOpened(part.parts, BARE, (parts) => [{ ...part, parts }]);
        else this.cutPart(part, BARE);
      },
    );
    this.releaseLead();
    return this.texts;
  }

  private write(content: (Part | Note)[], lead = this.lead): string {
    const parts = [...lead, ...content.filter((part) => part.kind !== Kind.Note)];
    return writeMarkdown({ parts, notes: content.filter((part) => part.kind === Kind.Note), limits: this.limits });
  }

  private fitsAlone(content: (Part | Note)[]): boolean {
    return this.write(content, []).length <= this.maxLength;
  }

  private add(text: string): void {
    this.texts.push(text);
    this.lead = [];
    this.bodyTexts++;
  }

  /** Adds the headings by themselves, where what follows them needs all the room. */
  private releaseLead(): void {
    const { lead, bodyTexts } = this;
    this.lead = [];
    this.cutParts(lead, BARE);
    this.bodyTexts = bodyTexts;
  }

  /** Adds units in the longest rows that fit, and hands each unit that fits in none to `cutOne`. */
  private pack(count: number, make: (from: number, to: number) => (Part | Note)[], cutOne: (at: number) => void): void {
    for (let from = 0; from < count; ) {
      let [text, fitting, failing] = ["", from, count + 1];
      // The row doubles until it is too long, and then the difference halves.
      while (fitting + 1 < failing) {
        const to = failing > count ? Math.min(count, 2 * fitting - from + 1) : (fitting + failing) >> 1;
        const written = this.write(make(from, to));
        if (written.length <= this.maxLength) [text, fitting] = [written, to];
        else failing = to;
      }
      if (fitting === from) cutOne(from);
      else if (make(from, fitting).length > 0) this.add(text);
      from = Math.max(fitting, from + 1);
    }
  }

  /** Adds what is too long only for the headings before it or, unless it is prose, the signs around it. Returns whether it could. */
  private addsUncut(parts: Part[], wrap: Wrap): boolean {
    const wrapped = wrap(parts);
    const content = parts[0].kind === Kind.Paragraph || this.fitsAlone(wrapped) ? wrapped : parts;
    if (!this.fitsAlone(content)) return false;
    if (this.write(content).length > this.maxLength) this.releaseLead();
    this.add(this.write(content));
    return true;
  }

  private leavesRoom(wrap: Wrap): boolean {
    return this.write(wrap(ONE_WORD), []).length <= this.maxLength * MOST_OVERHEAD;
  }

  private cutParts(parts: Part[], wrap: Wrap): void {
    this.pack(
      parts.length,
      (from, to) => wrap(parts.slice(from, to)),
      (at) => this.cutPart(parts[at], wrap),
    );
  }

  private cutPart(part: Part, around: Wrap): void {
    const wrap = this.leavesRoom(around) ? around : BARE;
    if (part.kind === Kind.List) {
      const make = (items: Item[]): (Part | Note)[] => wrap([{ kind: Kind.List, items }]);
      this.pack(
        part.items.length,
        (from, to) => make(part.items.slice(from, to)),
        (at) => this.cutOpened(part.items[at].parts, wrap, (parts) => make([{ ...part.items[at], parts }])),
      );
    } else if ("parts" in part) this.cutParts(part.parts, (parts) => wrap([{ kind: part.kind, parts }]));
    else if (this.addsUncut([part], wrap)) return;
    else if (part.kind === Kind.Code) this.cutCode(part.code, wrap);
    else if (part.kind === Kind.Formula) this.cutCode({ text: part.formula.tex, language: "tex" }, wrap);
    else if (part.kind === Kind.Table) this.cutTable(part, wrap);
    else if (part.kind !== Kind.Rule) this.cutLine(part, wrap);
  }

  /** Of an item or a note, only the first piece has the sign. */
  private cutOpened(parts: Part[], wrap: Wrap, opened: Wrap): void {
    if (this.lead.length > 0 && this.fitsAlone(opened(parts))) this.releaseLead();
    const { bodyTexts } = this;
    this.cutParts(parts, (piece) => (this.bodyTexts === bodyTexts ? opened(piece) : wrap(piece)));
  }

  /** Cuts at the first kind of boundary, and a unit that is too long at the next. */
  private cutText(
    text: string,
    start: number,
    end: number,
    kinds: readonly RegExp[],
    make: (start: number, end: number) => Part[],
    wrap: Wrap,
  ): void {
    const offsets = boundariesIn(text, start, end, kinds[0]);
    const wrapped = (parts: Part[]): (Part | Note)[] => (parts.length > 0 ? wrap(parts) : parts);
    this.pack(
      offsets.length - 1,
      (from, to) => wrapped(make(offsets[from], offsets[to])),
      (at) => {
        const parts = make(offsets[at], offsets[at + 1]);
        if (parts.length === 0 || this.addsUncut(parts, wrap)) return;
        if (kinds.length > 1) this.cutText(text, offsets[at], offsets[at + 1], kinds.slice(1), make, wrap);
        else this.addsUncut([{ kind: Kind.Paragraph, line: text.slice(offsets[at], offsets[at + 1]) }], BARE);
      },
    );
  }

  private cutLine(part: Paragraph | Heading, wrap: Wrap): void {
    const slicer = new LineSlicer(spellOutOversized(part.line, (run) => this.fitsAlone([{ ...part, line: [run] }])));
    const make = (start: number, end: number): Part[] => {
      const line = slicer.slice(start, end);
      return line.length === 0 ? [] : [{ ...part, line }];
    };
    this.cutText(slicer.characters, 0, slicer.characters.length, PROSE_BOUNDARIES, make, wrap);
  }

  private cutCode({ text, language: named }: Code, wrap: Wrap): void {
    const language = named.length * 3 > this.maxLength ? "" : named;
    const make = (start: number, end: number): Part[] => [
      { kind: Kind.Code, code: { text: text.slice(start, text[end - 1] === "\n" ? end - 1 : end), language } },
    ];
    this.cutText(text, 0, text.length, CODE_BOUNDARIES, make, wrap);
  }

  private cutTable(table: Table, wrap: Wrap): void {
    if (table.caption.length > 0) this.cutParts([...table.caption, { ...table, caption: [] }], wrap);
    else if (!fitsGrid(table)) this.cutParts(tableAsParts(table), wrap);
    else {
      const headRows = table.headRows < table.rows.length ? table.headRows : 0;
      const [head, body] = [table.rows.slice(0, headRows), table.rows.slice(headRows)];
      const make = (rows: Row[]): Part[] => [{ ...table, headRows, rows: [...head, ...rows] }];
      if (!this.leavesRoom(() => wrap(make([body[0].map((_, x) => (x === 0 ? ONE_CELL : null))]))))
        this.cutWideTable(head, body, wrap);
      else {
        this.pack(
          body.length,
          (from, to) => wrap(make(body.slice(from, to))),
          (y) => {
            if (this.addsUncut(make([body[y]]), wrap)) return;
            // Its cells go apart, each in its column.
            const only = (cells: Map<number, Cell>): Row[] => [body[y].map((_, x) => cells.get(x) ?? null)];
            this.cutRow(body[y], (cells) => wrap(make(only(cells))), wrap);
          },
        );
      }
    }
  }

  /** Where the whole header would leave no room, cells go under the names of their own columns alone. */
  private cutWideTable(head: Row[], body: Row[], wrap: Wrap): void {
    const unnamed = new Set(head.flat());
    const takeNames = (x: number): Part[] => head.flatMap((row) => (unnamed.delete(row[x]) && row[x]?.parts) || []);
    const make = (cells: Map<number, Cell>): (Part | Note)[] => {
      const rows = [...head.map((row) => [...cells.keys()].map((x) => row[x])), [...cells.values()]];
      return wrap([{ kind: Kind.Table, caption: [], headRows: head.length, rows }]);
    };
    const emptyColumns = [...body[0].keys()].filter((x) =>
      body.every((row) => row[x] === null || row[x] === row[x - 1]),
    );
    this.cutParts(emptyColumns.flatMap(takeNames), wrap);
    for (const row of body) this.cutRow(row, make, wrap, (x) => this.cutParts(takeNames(x), wrap));
  }

  /** `make` gives a table of some cells, by their columns. Where that leaves no room, a cell is written bare. */
  private cutRow(
    row: Row,
    make: (cells: Map<number, Cell>) => (Part | Note)[],
    wrap: Wrap,
    beforeBare?: (x: number) => void,
  ): void {
    const cells: [x: number, cell: Cell][] = [];
    row.forEach((cell, x) => {
      if (cell !== null && (x === 0 || cell !== row[x - 1])) cells.push([x, cell]);
    });
    this.pack(
      cells.length,
      (from, to) => make(new Map(cells.slice(from, to))),
      (at) => {
        const [x, cell] = cells[at];
        const inCell: Wrap = (parts) => make(new Map([[x, { ...cell, parts }]]));
        const hasRoom = this.leavesRoom(inCell);
        if (!hasRoom) beforeBare?.(x);
        this.cutParts(cell.parts, hasRoom ? inCell : wrap);
      },
    );
  }
}
