export {
  type DecodedHtml,
  type DecodeOptions,
  decodeHtml,
  EncodingError,
  sniffEncoding,
} from "@tagmill/normalizer/decode";
export { type ParseOptions, parse } from "./input/bytes.js";
export * from "./lite.js";
export { parseXml, type XmlOptions } from "./xml/parse-xml.js";
export { XmlError } from "./xml/xml-error.js";
