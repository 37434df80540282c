// The layer beneath token objects, on which the other packages build. It may change in any release.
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
export { tokenErrors } from "./errors/token-errors.js";
export { keepShapes, noteShape } from "./keep-shapes.js";
export { KNOWN_NAMES, knownName, NameValues } from "./known-names.js";
export { resolveLimits } from "./limits.js";
export { NameTable } from "./name-table.js";
export type { AttributeSpans } from "./scan/attribute-spans.js";
export { Scanner } from "./scan/scanner.js";
export { TokenKind } from "./scan/states.js";
export { readAttributes, readToken } from "./tokens.js";
