/** The HTML standard's names for the tokenizer's parse errors. */
export type ParseErrorCode =
  | "abrupt-closing-of-empty-comment"
  | `abrupt-doctype-${"public" | "system"}-identifier`
  | "absence-of-digits-in-numeric-character-reference"
  | "cdata-in-html-content"
  | "character-reference-outside-unicode-range"
  | "control-character-in-input-stream"
  | "control-character-reference"
  | "disallowed-processing-instruction-target"
  | "duplicate-attribute"
  | "end-tag-with-attributes"
  | "end-tag-with-trailing-solidus"
  | "eof-before-tag-name"
  | `eof-in-${"cdata" | "comment" | "doctype" | "processing-instruction" | "script-html-comment-like-text" | "tag"}`
  | "incorrectly-closed-comment"
  | "incorrectly-opened-comment"
  | "invalid-character-sequence-after-doctype-name"
  | "invalid-first-character-of-processing-instruction-target"
  | "invalid-first-character-of-tag-name"
  | "invalid-processing-instruction-target"
  | "missing-attribute-value"
  | "missing-doctype-name"
  | `missing-doctype-${"public" | "system"}-identifier`
  | "missing-end-tag-name"
  | `missing-quote-before-doctype-${"public" | "system"}-identifier`
  | "missing-semicolon-after-character-reference"
  | `missing-whitespace-after-doctype-${"public" | "system"}-keyword`
  | "missing-whitespace-before-doctype-name"
  | "missing-whitespace-between-attributes"
  | "missing-whitespace-between-doctype-public-and-system-identifiers"
  | "nested-comment"
  | "noncharacter-character-reference"
  | "noncharacter-in-input-stream"
  | "null-character-reference"
  | "surrogate-character-reference"
  | "surrogate-in-input-stream"
  | "unexpected-character-after-doctype-system-identifier"
  | "unexpected-character-in-attribute-name"
  | "unexpected-character-in-unquoted-attribute-value"
  | "unexpected-equals-sign-before-attribute-name"
  | "unexpected-null-character"
  | "unexpected-solidus-in-tag"
  | "unknown-named-character-reference";

export interface ParseError {
  code: ParseErrorCode;
  /** Where in the input the standard's tokenizer notices it. */
  offset: number;
}

export type ReportError = (code: ParseErrorCode, offset: number) => void;
