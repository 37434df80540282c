import { tableGrid } from "@tagmill/query/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { type Cell, eachPart, Kind, type Part, type Row, type Run, Style, startsCell } from "./content-tree.js";
import { charactersOf, INSET, isAllIn, runsOf } from "./lines.js";
import type { PartStack } from "./part-stack.js";

const [TH, THEAD, ROLE, ALIGN, STYLE] = "th thead role align style".split(" ").map(knownName);
/** A cell with more than this, in a table without headers, is a column of the page. */
const LONGEST_CELL = 600;
const MOST_LINES = 16;
const LONGEST_JOINED_ROW = 120;
const MOST_HEAD_ROWS = 3;
const LONGEST_GROUP_NAME = 60;
const SPACE: Run = { text: " ", styles: 0, link: null, inset: null };

/** Where the parts of a cell or caption lie in the stack. */
interface Stretch {
  element: NodeId;
  start: number;
  end: number;
}

/** A table whose end is still to come. Only then can data be told from layout, by what the cells hold. */
export class OpenTable {
  readonly cells: Stretch[] = [];
  caption: Stretch | null = null;
  holdsTable = false;

  constructor(
    readonly element: NodeId,
    readonly start: number,
    /** How many groups were open around it. */
    readonly depth: number,
  ) {}
}

interface Extent {
  /** Of the text alone. */
  length: number;
  lines: number;
  hasStructure: boolean;
}

function extentOf(parts: Part[]): Extent {
  const extent = { length: 0, lines: 0, hasStructure: false };
  eachPart(parts, (part) => {
    if (part.kind === Kind.Paragraph || part.kind === Kind.Heading) {
      const characters = charactersOf(part.line);
      extent.length += characters.replaceAll(INSET, "").trim().length;
      extent.lines += characters.split("\n").length;
      if (runsOf(part.line).some(({ inset }) => inset?.kind === Kind.Formula)) extent.length++;
    } else if (part.kind === Kind.Code) extent.length += part.code.text.length;
    else if (part.kind === Kind.Formula) extent.length++;
    extent.hasStructure ||= [Kind.Heading, Kind.Code, Kind.Quote, Kind.Rule].includes(part.kind);
  });
  return extent;
}

function isColumnOfPage({ length, lines, hasStructure }: Extent): boolean {
  return (hasStructure && length > 80) || (length > LONGEST_CELL && lines > 1) || lines > MOST_LINES;
}

function alignmentOf(store: NodeStore, cell: NodeId): Cell["alignment"] {
  if (store.attributeCount(cell) === 0) return null;
  const styled = /text-align: ?(\w+)/.exec(attributeStart(store, cell, STYLE))?.[1];
  const alignment = (styled ?? attributeStart(store, cell, ALIGN)).toLowerCase();
  return alignment === "center" ? "center" : alignment === "right" ? "right" : null;
}

/** Under a first row of headers, another counts too if the one above names groups of columns. */
function countHeadRows(rows: Row[], declared: number): number {
  const isBold = (part: Part): boolean => part.kind === Kind.Paragraph && isAllIn(part.line, Style.Strong);
  const isHead = (y: number): boolean =>
    y < declared || rows[y].every((cell) => cell === null || cell.isHeader || cell.parts.every(isBold));
  const namesGroups = (row: Row): boolean =>
    row.some((cell, x) => cell !== null && cell === row[x - 1]) &&
    [...new Set(row)].every((cell) => cell === null || extentOf(cell.parts).length < LONGEST_GROUP_NAME);
  if (!isHead(0)) return 0;
  let count = 1;
  while (count < Math.min(MOST_HEAD_ROWS, rows.length - 1) && isHead(count) && namesGroups(rows[count - 1])) count++;
  return count;
}

/** Makes the tables of one page, whose slots share a limit. */
export class TableBuilder {
  private slots = 0;

  constructor(private readonly store: NodeStore) {}

  /** Replaces the parts of a table of data by the table. Those of a layout stay, with each short row on one line. */
  close(table: OpenTable, stack: PartStack): void {
    if (table.cells.length === 0) return;
    const cells = table.holdsTable ? null : this.dataCells(table, stack);
    const grid = cells && this.arrange(table.element, cells);
    if (grid === null) {
      this.joinShortRows(table, stack);
      return;
    }
    const caption = table.caption === null ? [] : stack.between(table.caption.start, table.caption.end);
    stack.takeFrom(table.start);
    stack.add({ kind: Kind.Table, caption, ...grid });
  }

  /** The cells that hold anything, or null if the table is a layout. */
  private dataCells({ element, cells, caption, start }: OpenTable, stack: PartStack): Map<NodeId, Cell> | null {
    const { store } = this;
    if (/^(?:presentation|none)$/i.test(attributeStart(store, element, ROLE))) return null;
    const found = new Map<NodeId, Cell>();
    let outside = stack.size - start - (caption === null ? 0 : caption.end - caption.start);
    // Only cells with text count, since layouts are full of spacers and bullets.
    let [rows, columns, cellsInRow, lastRow] = [0, 0, 0, NONE];
    let [hasHeaders, hasPage] = [false, false];
    for (const cell of cells) {
      outside -= cell.end - cell.start;
      const parts = stack.between(cell.start, cell.end);
      if (parts.length === 0) continue;
      const row = store.parent(cell.element);
      const isHeader = store.tag(cell.element) === TH;
      found.set(cell.element, { parts, isHeader, alignment: alignmentOf(store, cell.element) });
      hasHeaders ||= isHeader || store.tag(store.parent(row)) === THEAD;
      const extent = extentOf(parts);
      hasPage ||= isColumnOfPage(extent);
      if (extent.length === 0) continue;
      if (row !== lastRow) [rows, cellsInRow, lastRow] = [rows + 1, 0, row];
      columns = Math.max(columns, ++cellsInRow);
    }
    const isGrid = rows > 1 && columns > 1;
    const isData = hasHeaders ? isGrid || (!hasPage && rows + columns > 2) : isGrid && !hasPage;
    return isData && outside === 0 ? found : null;
  }

  /** The cells in their slots, without empty rows and columns; null if the table has no slot for one of them. */
  private arrange(table: NodeId, cells: Map<NodeId, Cell>): { rows: Row[]; headRows: number } | null {
    const grid = tableGrid(this.store, table, this.slots);
    this.slots += grid.rows.length * (grid.rows[0]?.length ?? 0);
    const slots = grid.rows.map((row) => row.map((element) => cells.get(element) ?? null));
    const placed = new Set<Cell | null>();
    const usedColumns = new Set<number>();
    const isUsed = slots.map((row, y) => {
      const before = placed.size;
      for (let x = 0; x < row.length; x++) {
        if (!startsCell(slots, y, x)) continue;
        // Where spans overlap, a cell may come in pieces; the first stands for it.
        if (placed.has(row[x])) row[x] = null;
        else {
          placed.add(row[x]);
          usedColumns.add(x);
        }
      }
      return placed.size > before;
    });
    if (placed.size < cells.size) return null;
    const rows = slots.filter((_, y) => isUsed[y]).map((row) => row.filter((_, x) => usedColumns.has(x)));
    return { rows, headRows: countHeadRows(rows, isUsed.slice(0, grid.headRows).filter(Boolean).length) };
  }

  /** A few words in a row, such as a label and its value, read best on one line. */
  private joinShortRows({ cells }: OpenTable, { parts }: PartStack): void {
    const { store } = this;
    for (let first = 0, last = 0; first < cells.length; first = ++last) {
      const row = store.parent(cells[first].element);
      while (last + 1 < cells.length && store.parent(cells[last + 1].element) === row) last++;
      const [start, end] = [cells[first].start, cells[last].end];
      if (end - start < 2 || cells.slice(first, last + 1).some((cell) => cell.end - cell.start > 1)) continue;
      if (end - start > last - first + 1) continue;
      const lines = parts.slice(start, end).map((part) => (part?.kind === Kind.Paragraph ? part.line : "\n"));
      const characters = lines.map(charactersOf).join("");
      if (characters.length > LONGEST_JOINED_ROW || characters.includes("\n")) continue;
      parts.fill(null, start, end);
      parts[start] = { kind: Kind.Paragraph, line: lines.flatMap((line) => [{ ...SPACE }, ...runsOf(line)]).slice(1) };
    }
  }
}
