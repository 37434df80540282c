import { type DecodeOptions, decodeHtml } from "@tagmill/normalizer/decode";
import { LimitError } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Document } from "../nodes/document.js";
import { type TreeOptions, TreeParser } from "./tree-parser.js";

export interface ParseOptions extends TreeOptions, DecodeOptions {}

/** Parses a page that arrives as chunks of text: `write` each, then `end`. */
export class DocumentParser extends TreeParser<Document> {
  constructor(options: TreeOptions = {}) {
    super(options);
  }
}

/** Parses a page, given as text or as the bytes of a file or response. */
export function parse(input: string | Uint8Array | ArrayBuffer, options: ParseOptions = {}): Document {
  const parser = new DocumentParser(options);
  if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    // Reading a file as "utf8" keeps its byte order mark, which as text would end the head and force quirks mode.
    return parser.end(input?.[0] === "\ufeff" ? input.slice(1) : (input ?? null));
  }
  const { pageSize } = resolveLimits(options.limits);
  if (input.byteLength > pageSize) throw new LimitError("pageSize", pageSize);
  const { text, encoding } = decodeHtml(input instanceof ArrayBuffer ? new Uint8Array(input) : input, options);
  const document = parser.end(text);
  document.store.encoding = encoding;
  return document;
}
