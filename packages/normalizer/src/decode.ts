export { type DecodedHtml, type DecodeOptions, decodeHtml, sniffEncoding } from "./decoding/decode.js";
export { EncodingError } from "./decoding/garbling.js";
export { HtmlDecoder } from "./decoding/html-decoder.js";
export { type Chunks, textChunks } from "./decoding/text-chunks.js";
