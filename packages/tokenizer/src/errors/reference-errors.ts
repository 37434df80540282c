import type { ParseErrorCode, ReportError } from "../error-codes.js";
import { namedCharacter, oldNameLength } from "../references.js";

const REFERENCE = /&(?:#([xX][\da-fA-F]*|\d*)|[a-zA-Z\d]+)(;?)/g;

export function isNoncharacter(point: number): boolean {
  return (point >= 0xfdd0 && point <= 0xfdef) || (point & 0xfffe) === 0xfffe;
}

function numericError(point: number): ParseErrorCode | undefined {
  if (point === 0) return "null-character-reference";
  if (point > 0x10ffff) return "character-reference-outside-unicode-range";
  if (point >= 0xd800 && point <= 0xdfff) return "surrogate-character-reference";
  if (isNoncharacter(point)) return "noncharacter-character-reference";
  const isControl = point < 0x20 ? ![0x09, 0x0a, 0x0c].includes(point) : point >= 0x7f && point <= 0x9f;
  return isControl ? "control-character-reference" : undefined;
}

/** Reports the faulty character references of `text`, which starts at `offset`. */
export function findReferenceErrors(text: string, offset: number, inAttribute: boolean, report: ReportError): void {
  for (const match of text.matchAll(REFERENCE)) {
    const [written, number, semicolon] = match;
    const start = offset + match.index;
    const end = start + written.length;
    if (number !== undefined) {
      if (/^x?$/i.test(number)) {
        report("absence-of-digits-in-numeric-character-reference", end - semicolon.length);
        continue;
      }
      if (!semicolon) report("missing-semicolon-after-character-reference", end);
      const code = numericError(Number(`0${number}`));
      if (code) report(code, end);
    } else if (!semicolon || namedCharacter(written.slice(1, -1)) === undefined) {
      const matched = 1 + oldNameLength(written.slice(1));
      if (matched === 1) {
        if (semicolon) report("unknown-named-character-reference", end - 1);
      } else if (!inAttribute || !/[=a-zA-Z\d]/.test(text.charAt(match.index + matched))) {
        report("missing-semicolon-after-character-reference", start + matched);
      }
    }
  }
}
