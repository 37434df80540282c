import { sliceOf } from "./any-string.js";
import { Decoding, decodeSpan, decodingOf } from "./decode-text.js";
import { type Doctype, readDoctype } from "./doctype.js";
import { isVoid, Namespace } from "./elements.js";
import type { Scanner } from "./scan/scanner.js";
import { TokenKind } from "./scan/states.js";

export interface TokenSource {
  /** The token exactly as written. */
  raw: string;
  /** Offsets into the whole input, in UTF-16 code units. */
  start: number;
  end: number;
}

/** Values by lower-case name. It inherits nothing, so `__proto__` and `constructor` are names like any other. */
export type Attributes = Record<string, string>;

export interface StartTagToken extends TokenSource {
  type: "startTag";
  name: string;
  attributes: Attributes;
  /** Whether the tag ends in `/>`. */
  selfClosing: boolean;
  /** Whether the element can have no content, like `br` and `img`. */
  void: boolean;
}

export interface EndTagToken extends TokenSource {
  type: "endTag";
  name: string;
}

export interface TextToken extends TokenSource {
  type: "text";
  /** With references expanded and line ends as LF. */
  data: string;
}

export interface CommentToken extends TokenSource {
  type: "comment";
  data: string;
}

export interface DoctypeToken extends TokenSource, Doctype {
  type: "doctype";
}

export interface ProcessingInstructionToken extends TokenSource {
  type: "processingInstruction";
  /** The instruction's target. */
  name: string;
  data: string;
}

/** `</>`, or markup that the end of the input cuts off. It leaves nothing in a tree. */
export interface InvalidToken extends TokenSource {
  type: "invalid";
}

export type Token =
  StartTagToken | EndTagToken | TextToken | CommentToken | DoctypeToken | ProcessingInstructionToken | InvalidToken;

/** `Object.create(null)` gives a slow dictionary; an empty prototype of our own gives a fast object. */
class BareAttributes {}
Object.setPrototypeOf(BareAttributes.prototype, null);
Reflect.deleteProperty(BareAttributes.prototype, "constructor");

/** The attributes of the scanner's current start tag. */
export function readAttributes(scanner: Scanner): Attributes {
  const { source, start: tagStart, names, literals, attributes: spans } = scanner;
  const attributes = new BareAttributes() as Attributes;
  for (let index = 0; index < spans.count; index++) {
    const start = tagStart + spans.valueStart(index);
    const end = tagStart + spans.valueEnd(index);
    const value = literals.has(start, end)
      ? sliceOf(source, start, end)
      : decodeSpan(source, start, end, Decoding.Attribute);
    attributes[names.text(spans.name(index))] = value;
  }
  return attributes;
}

/** The scanner's current token as an object. `namespace` is that of a start tag's element. */
export function readToken(scanner: Scanner, kind: TokenKind, namespace: Namespace): Token {
  const raw = sliceOf(scanner.source, scanner.start, scanner.end);
  const start = scanner.offset + scanner.start;
  const end = scanner.offset + scanner.end;
  switch (kind) {
    case TokenKind.Text:
      return { type: "text", raw, start, end, data: readText(scanner, raw) };
    case TokenKind.StartTag:
      return {
        type: "startTag",
        raw,
        start,
        end,
        name: scanner.names.text(scanner.name),
        attributes: readAttributes(scanner),
        selfClosing: scanner.selfClosing,
        void: namespace === Namespace.Html && isVoid(scanner.name),
      };
    case TokenKind.EndTag:
      return { type: "endTag", raw, start, end, name: scanner.names.text(scanner.name) };
    case TokenKind.Cdata:
      return { type: "text", raw, start, end, data: readData(scanner, Decoding.Cdata) };
    case TokenKind.Comment:
      return { type: "comment", raw, start, end, data: readData(scanner, Decoding.Raw) };
    case TokenKind.Doctype:
      return { type: "doctype", raw, start, end, ...readDoctype(raw) };
    case TokenKind.ProcessingInstruction: {
      const name = raw.slice(2, scanner.nameEnd);
      return { type: "processingInstruction", raw, start, end, name, data: readData(scanner, Decoding.Raw) };
    }
    default:
      return { type: "invalid", raw, start, end };
  }
}

function readText({ source, start, end, literals, textMode }: Scanner, raw: string): string {
  return literals.has(start, end) ? raw : decodeSpan(source, start, end, decodingOf(textMode));
}

function readData(scanner: Scanner, decoding: Decoding): string {
  return decodeSpan(scanner.source, scanner.dataStart, scanner.dataEnd, decoding);
}
