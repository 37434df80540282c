// The layer beneath token objects, on which the other packages build.
export {
  asciiLowerCase,
  detach,
  hasWordAt,
  isWhitespace,
  skipWhitespace,
  skipWhitespaceBack,
  trimWhitespace,
} from "./characters.js";
export { ContextTracker } from "./context-tracker.js";
export { Decoding, decodeSpan, decodingOf } from "./decode-text.js";
export { type Doctype, readDoctype } from "./doctype.js";
export {
  attributeKeyword,
  attributeValueAt,
  IntegrationPoint,
  integrationPointOf,
  isHtmlInside,
  isVoid,
  leavesForeignContent,
  Namespace,
  textModeOf,
} from "./elements.js";
export type { ParseError, ParseErrorCode } from "./errors/codes.js";
export { tokenErrors } from "./errors/token-errors.js";
export { findText } from "./find-text.js";
export { keepShapes, noteShape } from "./keep-shapes.js";
export { KNOWN_NAMES, knownName, NameValues } from "./known-names.js";
export { DEFAULT_LIMITS, LimitError, type Limits, resolveLimits } from "./limits.js";
export { LineIndex, type Position } from "./line-index.js";
export { NameTable } from "./name-table.js";
export type { AttributeSpans } from "./scan/attribute-spans.js";
export { Scanner } from "./scan/scanner.js";
export { TextMode, TokenKind } from "./scan/states.js";
export { type TokenizeOptions, Tokenizer, tokenize } from "./tokenizer.js";
export type {
  Attributes,
  CommentToken,
  DoctypeToken,
  EndTagToken,
  InvalidToken,
  ProcessingInstructionToken,
  StartTagToken,
  TextToken,
  Token,
} from "./tokens.js";
export { readAttributes, readToken } from "./tokens.js";
