import { indexIn, lengthOf, sliceOf } from "./any-string.js";
import { Char } from "./characters.js";
import { expandReferences } from "./references.js";
import { TextMode } from "./scan/states.js";

/** What a span of source needs before it is a value. Line ends always become LF. */
export enum Decoding {
  /** References are expanded, and NUL is kept, as the tokenizer gives text. */
  Data,
  /** References are expanded, and NUL is dropped, as text in a page's body. */
  Body,
  /** References are expanded, and NUL becomes U+FFFD. */
  Rcdata,
  /** As `Rcdata`, but `&copy=1` stays, as in a URL. */
  Attribute,
  /** NUL becomes U+FFFD: scripts, styles and comments. */
  Raw,
  /** NUL is kept: a CDATA section, as the tokenizer gives it. */
  Cdata,
}

const NEEDS_WORK = /[&\r\0]/;
/** Below this length a loop is faster than starting a regular expression. */
const SHORT = 12;

export function decodingOf(mode: TextMode): Decoding {
  if (mode === TextMode.Data) return Decoding.Data;
  return mode === TextMode.Rcdata ? Decoding.Rcdata : Decoding.Raw;
}

/** Whether a short span's value is the span itself, under every decoding. */
function isLiteral(source: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const code = source.charCodeAt(at);
    if (code === Char.Ampersand || code === Char.CarriageReturn || code === Char.Null) return false;
  }
  return true;
}

export function decodeSpan(source: string, start: number, end: number, decoding: Decoding): string {
  // Indentation after CR LF is the commonest text of all, and needs only its first character left out.
  const skipsReturn =
    start + 1 < end &&
    source.charCodeAt(start) === Char.CarriageReturn &&
    source.charCodeAt(start + 1) === Char.LineFeed;
  const from = skipsReturn ? start + 1 : start;
  const text = sliceOf(source, from, end);
  const isPlain = end - from > SHORT ? !NEEDS_WORK.test(text) : isLiteral(source, from, end);
  return isPlain ? text : decode(text, decoding);
}

function withLineFeeds(text: string): string {
  const length = lengthOf(text);
  let joined = "";
  let from = 0;
  for (let at = indexIn(text, "\r", 0); at >= 0; at = indexIn(text, "\r", from)) {
    joined += sliceOf(text, from, at);
    from = at + 1;
    if (from === length || text.charCodeAt(from) !== Char.LineFeed) joined += "\n";
  }
  return from === 0 ? text : joined + sliceOf(text, from, length);
}

function decode(written: string, decoding: Decoding): string {
  let text = withLineFeeds(written);
  if (decoding < Decoding.Raw) text = expandReferences(text, decoding === Decoding.Attribute);
  if (decoding === Decoding.Data || decoding === Decoding.Cdata || indexIn(written, "\0", 0) < 0) return text;
  return text.replaceAll("\0", decoding === Decoding.Body ? "" : "\ufffd");
}
