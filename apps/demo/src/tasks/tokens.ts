import { type StartTagToken, type Token, tokenize } from "@tagmill/tokenizer";
import { type Element, parseFragment } from "@tagmill/tree";
import { type PlacedList, packPlaced } from "./packed-list.js";
import type { Span } from "./spans.js";

export interface TokenRow {
  type: Token["type"];
  /** A tag's name, a text's decoded data, or else the token as written. */
  label: string;
  attributes?: [string, string][];
  selfClosing?: boolean;
}

/** An object lists names that are numbers first, so the order of those is read from the tag. */
function attributesOf({ attributes, raw }: StartTagToken): [string, string][] {
  const entries = Object.entries(attributes);
  if (!/^\d+$/.test(entries[0]?.[0] ?? "")) return entries;
  const element = parseFragment(raw.replace(/^<[^\t\n\f\r />]+/, "<span")).firstChild as Element;
  return element.attributes.map(({ name, value }) => [name, value]);
}

function rowOf(token: Token): TokenRow {
  const { type } = token;
  if (type === "startTag")
    return { type, label: token.name, attributes: attributesOf(token), selfClosing: token.selfClosing || undefined };
  return { type, label: type === "endTag" ? token.name : type === "text" ? token.data : token.raw };
}

function* rowsOf(html: string, trim: boolean): Generator<[TokenRow, Span]> {
  for (const token of tokenize(html, { trim })) yield [rowOf(token), [token.start, token.end]];
}

export function tokens({ html, trim }: { html: string; trim: boolean }): PlacedList<TokenRow> {
  return packPlaced(rowsOf(html, trim));
}
