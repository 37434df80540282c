import { stringify } from "csv-stringify/browser/esm/sync";

export type RecordFormat = "csv" | "json";

/** A cell that a spreadsheet would run as a formula is written with a leading apostrophe. */
export function csvFile(columns: readonly string[], rows: unknown[][]): Blob {
  const text = stringify([columns, ...rows], {
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    cast: { boolean: String },
  });
  // Without a byte order mark, Excel reads the file in the system's legacy encoding.
  return new Blob(["\ufeff", text], { type: "text/csv" });
}

export function jsonFile(value: unknown): Blob {
  return new Blob([JSON.stringify(value, null, 2), "\n"], { type: "application/json" });
}
