import { type Token, tokenize } from "@tagmill/tokenizer";
import { attributeExcerpts, clip } from "./excerpt.js";
import { type PackedList, pack } from "./packed-list.js";
import type { Span } from "./spans.js";

export interface TokenRow {
  type: Token["type"];
  /** A tag's name, a text's decoded data in quotes, or else the token as written. */
  label: string;
  attributes?: [string, string][];
  span: Span;
}

function rowOf(token: Token): TokenRow {
  const { type } = token;
  const span: Span = [token.start, token.end];
  if (type === "startTag") {
    return { type, label: clip(token.name), attributes: attributeExcerpts(Object.entries(token.attributes)), span };
  }
  if (type === "endTag") return { type, label: clip(token.name), span };
  return { type, label: type === "text" ? JSON.stringify(clip(token.data)) : clip(token.raw), span };
}

function* rowsOf(html: string, trim: boolean): Generator<TokenRow> {
  for (const token of tokenize(html, { trim })) yield rowOf(token);
}

export function tokens({ html, trim }: { html: string; trim: boolean }): PackedList<TokenRow> {
  return pack(rowsOf(html, trim));
}
