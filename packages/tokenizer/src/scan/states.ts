export enum TokenKind {
  /** The input so far is used up: write more, unless it has ended. */
  None,
  Text,
  StartTag,
  EndTag,
  Comment,
  Doctype,
  ProcessingInstruction,
  /** A CDATA section in SVG or MathML, which is text. */
  Cdata,
  /** `</>`, or a tag or processing instruction that the end of the input cuts off. */
  Invalid,
}

/** How the text after a start tag is read. */
export enum TextMode {
  Data,
  Rcdata,
  Rawtext,
  Script,
  Plaintext,
}

/**
 * Where scanning goes on. The standard's states for single characters of a marker are a short look-ahead here,
 * and its states for references and doctypes run when a token's value is read.
 */
export const enum State {
  Data,
  /** On the `<` of a start tag or an end tag whose first letter has been seen. */
  StartTagAhead,
  EndTagAhead,
  /** On a `<` that opens markup of any kind. */
  TagOpen,
  RawText,
  ScriptData,
  ScriptDataEscaped,
  ScriptDataDoubleEscaped,
  Plaintext,
  Comment,
  /** A bogus comment, doctype or processing instruction: each ends at the first `>`. */
  Declaration,
  CdataSection,
  TagName,
  BeforeAttributeName,
  /** Also after the name, until `=` or `/`. */
  AttributeName,
  BeforeAttributeValue,
  AttributeValueDoubleQuoted,
  AttributeValueSingleQuoted,
  AttributeValueUnquoted,
}
