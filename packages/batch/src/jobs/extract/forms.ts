import { type DocumentOptions, type Extraction, frontMatter, toDocument } from "@tagmill/content-extraction";
import { METADATA, pickFields } from "./fields.js";

export interface Parts {
  frontMatter?: boolean;
  comments?: boolean;
}

function frontMatterOf(result: Extraction): string {
  return frontMatter(pickFields(result, METADATA));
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
