import { knownName, LimitError } from "@tagmill/tokenizer";
import type { NodeId, NodeStore } from "@tagmill/tree";
import type { Output } from "../conversion/output.js";

const [COLSPAN, ROWSPAN, ALIGN, STYLE] = "colspan rowspan align style".split(" ").map(knownName);
const RULES: Record<string, string> = { center: ":-:", right: "--:" };

export interface Cell {
  element: NodeId;
  markdown: string;
  /** A `<th>`, or a cell that is all bold. */
  isHeader: boolean;
}

export interface Row {
  cells: Cell[];
  /** The element that holds the row; no cell spans out of it. */
  section: NodeId;
  isInHead: boolean;
}

/** Writes one page's tables, whose slots share a limit. */
export class TableWriter {
  private slots = 0;

  constructor(
    private readonly store: NodeStore,
    private readonly output: Output,
  ) {}

  /** A GFM table, or "" if every cell is empty. */
  write(rows: Row[]): string {
    const grid = this.fill(rows);
    const isFilled = (cell: Cell | undefined): boolean => cell !== undefined && cell.markdown !== "";
    const kept = rows.map((_, y) => y).filter((y) => rows[y].cells.some(isFilled));
    if (kept.length === 0) return "";
    // A cell is written in its first column only, but in each of its rows, so that every row can be read alone.
    const starts = (y: number, x: number): boolean => grid[y][x] !== grid[y][x - 1] && isFilled(grid[y][x]);
    const columns = grid[0].map((_, x) => x).filter((x) => kept.some((y) => starts(y, x)));
    const isHeader = (y: number): boolean =>
      rows[y].isInHead || rows[y].cells.every((cell) => cell.isHeader || !isFilled(cell));
    let headerRows = isHeader(kept[0]) ? 1 : 0;
    const isGrouped = (y: number): boolean => columns.some((x) => x > 0 && grid[y][x] && grid[y][x] === grid[y][x - 1]);
    while (headerRows > 0 && headerRows < Math.min(3, kept.length - 1)) {
      if (!isHeader(kept[headerRows]) || !isGrouped(kept[headerRows - 1])) break;
      headerRows++;
    }
    const heading = (x: number): string => {
      const above = kept.slice(0, headerRows).filter((y) => headerRows > 1 || starts(y, x));
      return [...new Set(above.map((y) => grid[y][x]?.markdown))].filter(Boolean).join(" ");
    };
    let table = "";
    const addLine = (cellAt: (x: number) => string): void => {
      table += table === "" ? "|" : "\n|";
      for (const x of columns) {
        const text = cellAt(x);
        this.output.expect(table.length + text.length);
        table += text === "" ? " |" : ` ${text} |`;
      }
    };
    addLine(heading);
    addLine((x) => this.ruleUnder(grid[kept[0]][x]));
    for (const y of kept.slice(headerRows)) addLine((x) => (starts(y, x) ? (grid[y][x] as Cell).markdown : ""));
    return table;
  }

  private ruleUnder(cell: Cell | undefined): string {
    if (cell === undefined) return "---";
    const styled = /text-align: ?(\w+)/.exec(this.store.attribute(cell.element, STYLE) ?? "")?.[1];
    const alignment = (styled ?? this.store.attribute(cell.element, ALIGN) ?? "").toLowerCase();
    return Object.hasOwn(RULES, alignment) ? RULES[alignment] : "---";
  }

  private span(cell: Cell, name: number): number {
    return Number.parseInt(this.store.attribute(cell.element, name) ?? "", 10);
  }

  private fill(rows: Row[]): (Cell | undefined)[][] {
    const grid: (Cell | undefined)[][] = rows.map(() => []);
    const { tableSlots } = this.store.limits;
    let [width, filled] = [0, 0];
    rows.forEach((row, y) => {
      let x = 0;
      for (const cell of row.cells) {
        while (grid[y][x] !== undefined) x++;
        const end = x + Math.min(Math.max(this.span(cell, COLSPAN) || 1, 1), 1000);
        const declared = this.span(cell, ROWSPAN);
        const bottom = declared === 0 ? rows.length : y + Math.max(declared || 1, 1);
        width = Math.max(width, end);
        for (let below = y; below < bottom && rows[below]?.section === row.section; below++) {
          filled += end - x;
          if (this.slots + Math.max(filled, width * rows.length) > tableSlots)
            throw new LimitError("tableSlots", tableSlots);
          for (let column = x; column < end; column++) grid[below][column] ??= cell;
        }
        x = end;
      }
    });
    this.slots += width * rows.length;
    return grid.map((line) => Array.from({ length: width }, (_, x) => line[x]));
  }
}
