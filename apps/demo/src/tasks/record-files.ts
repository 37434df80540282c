import { toCsv } from "@tagmill/query";

export type RecordFormat = "csv" | "json";

export function csvFile(columns: readonly string[], rows: unknown[][]): Blob {
  const text = toCsv([columns, ...rows], { newline: "\r\n" });
  // Without a byte order mark, Excel reads the file in the system's legacy encoding.
  return new Blob(["\ufeff", text], { type: "text/csv" });
}

export function jsonFile(value: unknown): Blob {
  return new Blob([JSON.stringify(value, null, 2), "\n"], { type: "application/json" });
}

export function cellsOf(columns: readonly string[], record: object): unknown[] {
  return columns.map((column) => (record as Record<string, unknown>)[column]);
}

export function recordFile(format: RecordFormat, columns: readonly string[], records: object[]): Blob {
  return format === "json"
    ? jsonFile(records)
    : csvFile(
        columns,
        records.map((record) => cellsOf(columns, record)),
      );
}
