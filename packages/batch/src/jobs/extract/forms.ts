import { type DocumentOptions, type Extraction, frontMatter, toDocument } from "@tagmill/content-extraction";
import type { ColumnType } from "../../job.js";

const METADATA = [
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

/** `language` is what the page declares, and `detectedLanguage` what its text is in. */
export type Field = keyof Extraction | "detectedLanguage";

export const FIELDS: readonly Field[] = [
  ...METADATA,
  ...VERDICT,
  "text",
  "markdown",
  "html",
  "comments",
  "usedTemplate",
];
export const CSV_FIELDS: readonly Field[] = [...METADATA, ...VERDICT, "text"];

/** The other fields are text. */
export const COLUMN_TYPES: Record<string, ColumnType> = {
  confidence: "number",
  usedTemplate: "boolean",
  blocks: "json",
};

export interface Parts {
  frontMatter?: boolean;
  comments?: boolean;
}

export function pick<Name extends string>(
  result: Record<Name, unknown>,
  fields: readonly Name[],
): Record<string, unknown> {
  return Object.fromEntries(fields.map((field) => [field, result[field]]));
}

export function frontMatterOf(metadata: Partial<Extraction>): string {
  return frontMatter(pick(metadata as Extraction, METADATA));
}

/** A page's content for a reader, under its front matter if that was asked for. */
export function readerForm(result: Extraction, format: string, parts: Parts): string {
  const document = toDocument(result, { format: format as DocumentOptions["format"], comments: parts.comments });
  return parts.frontMatter ? frontMatterOf(result) + document : document;
}

/** A line for each block: whether it was kept, its score, its place, why, and how it starts. */
export function explanation({ blocks }: Extraction): string {
  const lines = (blocks ?? []).map(({ kept, score, sourceRange, tag, reason, text }) => {
    const place = sourceRange ? `${sourceRange.start.line}:${sourceRange.start.column}` : "-";
    const start = JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
    return `${kept ? "keep" : "drop"} ${score.toFixed(2)} ${place.padEnd(8)} <${tag}> ${start}: ${reason}`;
  });
  return lines.join("\n");
}
