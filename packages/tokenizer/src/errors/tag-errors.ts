import { asciiLowerCase } from "../characters.js";
import type { ParseErrorCode, ReportError } from "../error-codes.js";
import { findReferenceErrors } from "./reference-errors.js";

const TAG_NAME = /^<\/?[^\t\n\f\r />]*/;
const ATTRIBUTE =
  /([\t\n\f\r /]*)(=?[^\t\n\f\r />=]*)(?:([\t\n\f\r ]*=[\t\n\f\r ]*)("[^"]*"?|'[^']*'?|[^\t\n\f\r >]*))?/y;

export function reportEach(
  text: string,
  offset: number,
  pattern: RegExp,
  code: ParseErrorCode,
  report: ReportError,
): void {
  for (const match of text.matchAll(pattern)) report(code, offset + match.index);
}

/** Reports what is wrong inside a tag, which the end of the input may have cut off. */
export function findTagErrors(raw: string, isCutOff: boolean, report: ReportError): void {
  const names = new Set<string>();
  let at = TAG_NAME.exec(raw)?.[0].length ?? 0;
  for (;;) {
    ATTRIBUTE.lastIndex = at;
    const [written, gap, name, equals, value] = ATTRIBUTE.exec(raw) as RegExpExecArray;
    const nameStart = at + gap.length;
    reportEach(name === "" ? gap.slice(0, -1) : gap, at + 1, /\//g, "unexpected-solidus-in-tag", report);
    if (name === "") {
      if (isCutOff) report("eof-in-tag", raw.length);
      if (isCutOff || raw[1] !== "/") return;
      if (names.size > 0) report("end-tag-with-attributes", nameStart);
      if (gap.endsWith("/")) report("end-tag-with-trailing-solidus", nameStart);
      return;
    }
    if (gap === "") report("missing-whitespace-between-attributes", at);
    if (name[0] === "=") report("unexpected-equals-sign-before-attribute-name", nameStart);
    reportEach(name, nameStart, /["'<]/g, "unexpected-character-in-attribute-name", report);
    const lowerName = asciiLowerCase(name);
    if (names.has(lowerName)) report("duplicate-attribute", nameStart + name.length);
    names.add(lowerName);
    at += written.length;
    if (equals === undefined) continue;
    if (value === "" && at < raw.length) report("missing-attribute-value", at);
    if (!/^["']/.test(value)) {
      reportEach(value, at - value.length, /["'<=`]/g, "unexpected-character-in-unquoted-attribute-value", report);
    }
    findReferenceErrors(value, at - value.length, true, report);
  }
}
