export type { Repair, RepairCode } from "@tagmill/normalizer";
export {
  type DecodedHtml,
  type DecodeOptions,
  decodeHtml,
  EncodingError,
  sniffEncoding,
} from "@tagmill/normalizer/decode";
export { DEFAULT_LIMITS, LimitError, type Limits } from "@tagmill/tokenizer";
export type { Box, ElementLayout, Font } from "./layout.js";
export { Attr, type Attr as Attribute } from "./nodes/attr.js";
export { Document } from "./nodes/document.js";
export { Element, type InsertPosition } from "./nodes/element.js";
export { CharacterData, Comment, DocumentType, ProcessingInstruction, Text } from "./nodes/leaves.js";
export { type ChildNode, Node, type SourcePosition, type SourceRange } from "./nodes/node.js";
export { DocumentFragment, ParentNode } from "./nodes/parent-node.js";
export { NodeFilter, TreeWalker } from "./nodes/tree-walker.js";
export { DocumentParser, type ParseOptions, parse } from "./parsing/parse.js";
export { type FragmentOptions, FragmentParser, parseFragment } from "./parsing/parse-fragment.js";
export type { RepairPolicy, TreeOptions } from "./parsing/tree-parser.js";
export type { DOMStringMap } from "./properties/dataset.js";
export type { CSSStyleDeclaration } from "./properties/inline-style.js";
export { DOMTokenList } from "./properties/token-list.js";
export { NodeType } from "./store/node-store.js";
export type { NodeJson } from "./writing/json.js";
export { outline } from "./writing/outline.js";
export { type SerializeOptions, serialize } from "./writing/serialize.js";
export { parseXml, type XmlOptions } from "./xml/parse-xml.js";
export { XmlError } from "./xml/xml-error.js";
