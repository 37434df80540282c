import { Allowance, clip } from "./excerpt.js";
import { type PackedList, pack } from "./packed-list.js";
import type { Span } from "./spans.js";

export type Cell = string | number | boolean | null;

export interface GridRow<Value = Cell> {
  cells: Value[];
  span?: Span | null;
  /** Where each cell's value came from. */
  cellSpans?: (Span | null)[];
}

/** Rows and columns to show. The columns past a screenful or so are left to the downloads. */
export interface Grid {
  columns: string[];
  hiddenColumns: number;
  rows: PackedList<GridRow>;
}

const MOST_COLUMNS = 40;

export function gridOf(
  columns: readonly string[],
  rows: Iterable<GridRow<unknown>>,
  allowance = new Allowance(),
): Grid {
  const cellOf = (value: unknown = null): Cell => {
    if (value === null || typeof value === "number" || typeof value === "boolean") return value;
    return allowance.keep(typeof value === "string" ? value : JSON.stringify(value));
  };
  function* shown(): Generator<GridRow> {
    for (const row of rows) yield { ...row, cells: row.cells.slice(0, MOST_COLUMNS).map(cellOf) };
  }
  return {
    columns: columns.slice(0, MOST_COLUMNS).map(clip),
    hiddenColumns: Math.max(0, columns.length - MOST_COLUMNS),
    rows: pack(shown()),
  };
}
