export type { ParseError, ParseErrorCode } from "./error-codes.js";
export { findText } from "./find-text.js";
export { DEFAULT_LIMITS, LimitError, type Limits } from "./limits.js";
export { LineIndex, type Position } from "./line-index.js";
export { TextMode } from "./scan/states.js";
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
