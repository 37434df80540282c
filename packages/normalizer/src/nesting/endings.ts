import { TextMode } from "@tagmill/tokenizer";
import { hasWordAt, Scanner, TokenKind } from "@tagmill/tokenizer/internal";

/** What finishes the current comment, doctype or CDATA section; nothing, unless the end of the input cut it off. */
export function missingEnding(scanner: Scanner, kind: TokenKind): string {
  const { source, start, end, dataEnd } = scanner;
  if (kind === TokenKind.Cdata) return dataEnd === end ? "]]>" : "";
  if (kind === TokenKind.Doctype) return source[end - 1] === ">" ? "" : ">";
  if (kind !== TokenKind.Comment || !scanner.isUnfinishedComment()) return "";
  return hasWordAt(source, start, "<!--") ? "-->".slice(Math.min(end - dataEnd, 2)) : ">";
}

/** What must follow a script's text for an end tag to count: after `<!--<script>`, one would be more text. */
export function scriptEnding(text: string): string {
  const scanner = new Scanner();
  scanner.enterTextMode(TextMode.Script, "script");
  scanner.write(`${text}</script>`, true);
  scanner.next();
  return scanner.end > text.length ? "-->" : "";
}

const REFERENCE_PART = /[#\dA-Za-z]/;

/** Where text ends in a `&` and characters that further text could turn into another reference; -1 if it does not. */
export function openReferenceAt(source: string, start: number, end: number): number {
  let at = end - 1;
  while (at >= start && REFERENCE_PART.test(source[at])) at--;
  return at >= start && source[at] === "&" ? at : -1;
}

/** Where a start tag's closing `/>` begins. */
export function selfClosingAt(source: string, end: number): number {
  let at = end - 1;
  while (source[at - 1] === "/") at--;
  return at;
}

const TAG_NAME = /[^\t\n\f\r />]*/y;

/** The name of the start tag at `start`, as its author spelled it. */
export function writtenName(source: string, start: number): string {
  TAG_NAME.lastIndex = start + 1;
  TAG_NAME.test(source);
  return source.slice(start + 1, TAG_NAME.lastIndex);
}
