import type { ParquetWriter } from "hyparquet-writer";
import type { ColumnType } from "../job.js";

type SchemaElement = ParquetWriter["schema"][number];
export type Row = Record<string, unknown>;

/** A column of the job's, or `warc`. */
export interface Column {
  name: string;
  type: ColumnType | "warc";
}

const TEXT = { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } } as const;
const LEAVES = {
  text: TEXT,
  json: { type: "BYTE_ARRAY", converted_type: "JSON", logical_type: { type: "JSON" } },
  integer: { type: "INT64" },
  number: { type: "DOUBLE" },
  boolean: { type: "BOOLEAN" },
} as const;

const isText = (value: unknown): boolean => typeof value === "string";

/** Text and JSON can hold any value. */
const FITS: Partial<Record<Column["type"], (value: unknown) => boolean>> = {
  integer: Number.isSafeInteger,
  number: (value) => typeof value === "number",
  boolean: (value) => typeof value === "boolean",
  texts: (value) => Array.isArray(value) && value.every(isText),
};

export function fits({ type }: Column, value: unknown): boolean {
  return value === undefined || value === null || (FITS[type]?.(value) ?? true);
}

/**
 * The type for a column that begins with these values. A whole number may be followed by a fraction, so it is a double.
 */
export function typeOfValues(values: unknown[]): ColumnType {
  const present = values.filter((value) => value !== undefined && value !== null);
  if (present.every(isText)) return "text";
  const hasItems = present.some((value) => Array.isArray(value) && value.length > 0);
  const candidates: ColumnType[] = hasItems ? ["texts"] : ["number", "boolean"];
  return candidates.find((type) => present.every((value) => fits({ name: "", type }, value))) ?? "json";
}

export function schemaOf({ name, type }: Column): SchemaElement[] {
  const optional = { name, repetition_type: "OPTIONAL" } as const;
  if (type === "texts") {
    return [
      { ...optional, converted_type: "LIST", logical_type: { type: "LIST" }, num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      { name: "element", repetition_type: "OPTIONAL", ...TEXT },
    ];
  }
  if (type !== "warc") return [{ ...optional, ...LEAVES[type] }];
  const fields = ["file", "offset", "id", "date"];
  return [
    { ...optional, num_children: fields.length },
    ...fields.flatMap((field) => schemaOf({ name: field, type: field === "offset" ? "integer" : "text" })),
  ];
}

/** A JSON value as the library takes it for a column. */
export function storedValue({ type }: Column, value: unknown): unknown {
  if (value === undefined || value === null) return null;
  if (type === "text") return isText(value) ? value : JSON.stringify(value);
  if (type === "integer") return BigInt(value as number);
  if (type !== "warc") return value;
  const { offset } = value as Row;
  return { ...value, offset: typeof offset === "number" ? BigInt(offset) : null };
}
