export { type DecodedHtml, decodeHtml, sniffEncoding } from "./decoding/decode.js";
export { EncodingError } from "./decoding/encoding-error.js";
export { HtmlDecoder, textChunks } from "./decoding/html-decoder.js";
export type { DecodeOptions } from "./decoding/labels.js";
export type { Chunks } from "./decoding/text-chunks.js";
