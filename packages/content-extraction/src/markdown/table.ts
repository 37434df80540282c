import { tableGrid } from "@tagmill/query";
import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import type { Output } from "../elements/output.js";

const [ALIGN, STYLE] = ["align", "style"].map(knownName);
const RULES = new Map([
  ["center", ":-:"],
  ["right", "--:"],
]);
const MOST_HEADER_ROWS = 3;
/** A cell this short is written in each row that it spans, so that a row can be read alone. */
const LONGEST_REPEATED = 200;

export interface Cell {
  markdown: string;
  /** A `<th>`, or a cell that is all bold. */
  isHeader: boolean;
}

/** Writes one page's tables, whose slots share a limit. */
export class TableWriter {
  /** The cells of the table being read that hold anything. */
  readonly cells = new Map<NodeId, Cell>();
  private slots = 0;

  constructor(
    private readonly store: NodeStore,
    private readonly output: Output,
  ) {}

  /** A GFM table without its empty rows and columns, or "" if nothing is left. */
  take(table: NodeId): string {
    const grid = tableGrid(this.store, table, this.slots);
    this.slots += grid.rows.length * (grid.rows[0]?.length ?? 0);
    const hasText = (row: NodeId[]): boolean => row.some((cell) => this.cells.has(cell));
    const rows = grid.rows.filter(hasText);
    const markdown =
      rows.length === 0 ? "" : this.write(rows, grid.rows.slice(0, grid.headRows).filter(hasText).length);
    this.cells.clear();
    return markdown;
  }

  private write(rows: NodeId[][], headRows: number): string {
    const textAt = (y: number, x: number): string => {
      const text = rows[y][x] === rows[y][x - 1] ? "" : this.textOf(rows[y][x]);
      return text.length > LONGEST_REPEATED && rows[y][x] === rows[y - 1]?.[x] ? "" : text;
    };
    const columns = rows[0].map((_, x) => x).filter((x) => rows.some((_, y) => textAt(y, x) !== ""));
    const headers = rows.slice(0, this.countHeaders(rows, headRows));
    let table = "";
    const addLine = (cellAt: (x: number) => string): void => {
      table += table === "" ? "|" : "\n|";
      for (const x of columns) {
        const text = cellAt(x);
        this.output.expect(table.length + text.length);
        table += text === "" ? " |" : ` ${text} |`;
      }
    };
    // GFM has one header row, so a group's name goes before each of its columns' own.
    const stacked = (x: number): string =>
      [...new Set(headers.map((row) => row[x]))]
        .map((cell) => this.textOf(cell))
        .filter(Boolean)
        .join(" ");
    addLine((x) => (headers.length === 1 ? textAt(0, x) : stacked(x)));
    addLine((x) => this.ruleOver(rows[rows.length - 1][x]));
    for (let y = headers.length; y < rows.length; y++) addLine((x) => textAt(y, x));
    return table;
  }

  private textOf(cell: NodeId): string {
    return this.cells.get(cell)?.markdown ?? "";
  }

  private countHeaders(rows: NodeId[][], headRows: number): number {
    const isHeader = (y: number): boolean =>
      y < headRows || rows[y].every((cell) => this.cells.get(cell)?.isHeader ?? true);
    const hasGroups = (row: NodeId[]): boolean =>
      row.some((cell, x) => cell === row[x - 1] && this.cells.has(cell)) &&
      row.every((cell) => this.textOf(cell).length < 60);
    if (!isHeader(0)) return 0;
    let count = 1;
    while (count < Math.min(MOST_HEADER_ROWS, rows.length - 1) && isHeader(count) && hasGroups(rows[count - 1]))
      count++;
    return count;
  }

  private ruleOver(cell: NodeId): string {
    if (cell === NONE) return "---";
    const styled = /text-align: ?(\w+)/.exec(this.store.attribute(cell, STYLE) ?? "")?.[1];
    return RULES.get((styled ?? this.store.attribute(cell, ALIGN) ?? "").toLowerCase()) ?? "---";
  }
}
