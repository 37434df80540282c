import { isWhitespace } from "@tagmill/tokenizer/internal";

const AMPERSAND = 0x26;
const SPACE_REFERENCE = /&(?:#0*(?:9|10|12|13|32)(?!\d);?|#[xX]0*(?:[9aAcCdD]|20)(?![\da-fA-F]);?|Tab;|NewLine;)/y;
const NEWLINE = /\r\n?|\n|&(?:#0*10(?!\d);?|#[xX]0*[aA](?![\da-fA-F]);?|NewLine;)/y;

function skip(pattern: RegExp, source: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(source) ? pattern.lastIndex : at;
}

/** Skips white space in text that is not decoded yet, so `&#32;` counts too. */
export function skipBlank(source: string, start: number, end: number): number {
  let at = start;
  while (at < end) {
    const code = source.charCodeAt(at);
    const next = isWhitespace(code) ? at + 1 : code === AMPERSAND ? skip(SPACE_REFERENCE, source, at) : at;
    if (next === at) break;
    at = next;
  }
  return at;
}

export function skipNulls(source: string, start: number, end: number): number {
  let at = start;
  while (at < end && source.charCodeAt(at) === 0) at++;
  return at;
}

/** Whether text has anything but white space and NUL. */
export function hasInk(source: string, start: number, end: number): boolean {
  let at = skipBlank(source, start, end);
  while (at < end && source.charCodeAt(at) === 0) at = skipBlank(source, at + 1, end);
  return at < end;
}

export function skipOneNewline(source: string, start: number): number {
  return skip(NEWLINE, source, start);
}
