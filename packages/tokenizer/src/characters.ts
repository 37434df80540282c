import { lengthOf } from "./any-string.js";

export const enum Char {
  Null = 0x00,
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  Space = 0x20,
  Bang = 0x21,
  DoubleQuote = 0x22,
  Ampersand = 0x26,
  SingleQuote = 0x27,
  Dash = 0x2d,
  Slash = 0x2f,
  LessThan = 0x3c,
  Equals = 0x3d,
  GreaterThan = 0x3e,
  Question = 0x3f,
  UpperA = 0x41,
  UpperZ = 0x5a,
  LowerA = 0x61,
  LowerZ = 0x7a,
}

/** HTML's five white-space characters; U+00A0 and U+3000 are not among them. */
export function isWhitespace(code: number): boolean {
  return (
    code <= Char.Space &&
    (code === Char.Space ||
      code === Char.LineFeed ||
      code === Char.Tab ||
      code === Char.CarriageReturn ||
      code === Char.FormFeed)
  );
}

export function isLetter(code: number): boolean {
  return (code | 0x20) >= Char.LowerA && (code | 0x20) <= Char.LowerZ;
}

/** The first offset from `start` that is not white space, or `end`. */
export function skipWhitespace(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isWhitespace(text.charCodeAt(at))) at++;
  return at;
}

/** The offset just after the last character before `end` that is not white space, or `start`. */
export function skipWhitespaceBack(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isWhitespace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** Like `trim`, but for HTML's five white-space characters only. */
export function trimWhitespace(text: string): string {
  const start = skipWhitespace(text, 0, text.length);
  return text.slice(start, skipWhitespaceBack(text, start, text.length));
}

/** Lower-cases A to Z only, as HTML and CSS do. */
export function asciiLowerCase(text: string): string {
  if (!/[A-Z]/.test(text)) return text;
  return /[^\0-\x7f]/.test(text) ? text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : text.toLowerCase();
}

/** Whether `text` has `lowerCase` at `start`, in any ASCII letter case. */
export function hasWordAt(text: string, start: number, lowerCase: string): boolean {
  const length = lengthOf(lowerCase);
  return start + length <= lengthOf(text) && spells(text, start, lowerCase, length);
}

/** As `hasWordAt`, for a caller that knows the word's length, and that the text has room for it. */
export function spells(text: string, start: number, lowerCase: string, length: number): boolean {
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(start + at);
    if ((code >= Char.UpperA && code <= Char.UpperZ ? code | 0x20 : code) !== lowerCase.charCodeAt(at)) return false;
  }
  return true;
}

/** A copy that shares no memory with the string it was cut from: a slice keeps its whole source alive. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
