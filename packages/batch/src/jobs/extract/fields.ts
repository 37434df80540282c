import type { Extraction } from "@tagmill/content-extraction";
import { Failure } from "../../failure.js";
import type { ColumnType } from "../../job.js";

export const METADATA = [
  "url",
  "title",
  "author",
  "published",
  "modified",
  "language",
  "siteName",
  "description",
  "image",
  "canonicalUrl",
] as const;
const VERDICT = ["type", "confidence"] as const;
const WHOLE_CONTENT = ["markdown", "html", "comments"] as const;
const OF_CHUNK = ["chunk", "headings"] as const;

/** `language` is what the page declares, and `detectedLanguage` what its text is in. */
export type Field = keyof Extraction | "detectedLanguage" | (typeof OF_CHUNK)[number];

const JSON_FIELDS: Field[] = [...METADATA, ...VERDICT, "text", ...WHOLE_CONTENT, "usedTemplate"];
const CSV_FIELDS: Field[] = [...METADATA, ...VERDICT, "text"];
const CHUNK_FIELDS: Field[] = [...METADATA, ...VERDICT, ...OF_CHUNK, "text"];

export const FIELDS: readonly Field[] = [...JSON_FIELDS, "detectedLanguage", ...OF_CHUNK];

/** The other fields are text. */
export const COLUMN_TYPES: Record<string, ColumnType> = {
  confidence: "number",
  usedTemplate: "boolean",
  blocks: "json",
  chunk: "integer",
  headings: "texts",
};

/** The options that decide which fields a row has. */
export interface FieldOptions {
  fields?: Field[];
  comments?: boolean;
  explain?: boolean;
  language?: string[];
  chunk?: number;
}

export function columnsOf(options: FieldOptions, format: string): Field[] {
  const fields = new Set(
    options.fields ?? (options.chunk ? CHUNK_FIELDS : format === "csv" ? CSV_FIELDS : JSON_FIELDS),
  );
  const stray = (options.chunk ? WHOLE_CONTENT : OF_CHUNK).find((field) => fields.has(field));
  if (stray) {
    throw new Failure(
      options.chunk ? `a chunk has no field "${stray}"; its Markdown is "text"` : `the field "${stray}" needs --chunk`,
    );
  }
  if (options.comments) fields.add("comments");
  if (options.explain) fields.add("blocks");
  if (options.language && !options.fields) fields.add("detectedLanguage");
  return [...fields];
}

/** Each field from `own` if it is there, and else from the result, whose larger fields are made only when read. */
export function pickFields(
  result: Extraction,
  fields: readonly Field[],
  own: Partial<Record<Field, unknown>> = {},
): Record<string, unknown> {
  return Object.fromEntries(
    fields.map((field) => [field, field in own ? own[field] : result[field as keyof Extraction]]),
  );
}
