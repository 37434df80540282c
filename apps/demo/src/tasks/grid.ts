import { clip } from "./excerpt.js";
import { type PackedList, pack } from "./packed-list.js";
import type { Span } from "./spans.js";

export type Cell = string | number | boolean | null;

export interface GridRow {
  cells: Cell[];
  span: Span | null;
}

/** Rows and columns to show. Long values and the columns past a screenful or so are left to the downloads. */
export interface Grid {
  columns: string[];
  hiddenColumns: number;
  rows: PackedList<GridRow>;
}

const MOST_COLUMNS = 40;

function cellOf(value: unknown): Cell {
  if (value === null || typeof value === "number" || typeof value === "boolean") return value;
  return clip(typeof value === "string" ? value : JSON.stringify(value));
}

export function gridOf(columns: readonly string[], rows: unknown[][], spans: (Span | null)[] = []): Grid {
  return {
    columns: columns.slice(0, MOST_COLUMNS).map(clip),
    hiddenColumns: Math.max(0, columns.length - MOST_COLUMNS),
    rows: pack(rows.map((row, at) => ({ cells: row.slice(0, MOST_COLUMNS).map(cellOf), span: spans[at] ?? null }))),
  };
}
