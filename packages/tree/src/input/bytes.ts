import { type DecodeOptions, decodeHtml } from "@tagmill/normalizer/decode";
import { LimitError } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Document } from "../nodes/document.js";
import { REPAIR_SUPPORT } from "../parsing/repair-options.js";
import type { TreeOptions } from "../parsing/tree-parser.js";
import { documentParser, isBytes, withoutByteOrderMark } from "./text.js";

export interface ParseOptions extends TreeOptions, DecodeOptions {}

/** Parses a page, given as text or as the bytes of a file or response. */
export function parse(input: string | Uint8Array | ArrayBuffer, options: ParseOptions = {}): Document {
  const parser = documentParser(options, REPAIR_SUPPORT);
  if (!isBytes(input)) return parser.end(withoutByteOrderMark(input));
  const { pageSize } = resolveLimits(options.limits);
  if (input.byteLength > pageSize) throw new LimitError("pageSize", pageSize);
  const { text, encoding } = decodeHtml(input instanceof ArrayBuffer ? new Uint8Array(input) : input, options);
  const document = parser.end(text);
  document.store.encoding = encoding;
  return document;
}
