import { readDoctype } from "../doctype.js";
import type { ParseError, ReportError } from "../error-codes.js";
import { endsTarget, targetEnd } from "../scan/declarations.js";
import type { Scanner } from "../scan/scanner.js";
import { State, TextMode, TokenKind } from "../scan/states.js";
import { findReferenceErrors, isNoncharacter } from "./reference-errors.js";
import { findTagErrors, reportEach } from "./tag-errors.js";

const SUSPECT_CHARACTER = /[\x01-\x08\x0b\x0e-\x1f\x7f-\x9f\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;

/** The parse errors of the scanner's current token, in order. A pass of its own, so scanning pays nothing for it. */
export function tokenErrors(scanner: Scanner, kind: TokenKind): ParseError[] {
  const errors: ParseError[] = [];
  const report: ReportError = (code, at) => errors.push({ code, offset: scanner.offset + scanner.start + at });
  const raw = scanner.source.slice(scanner.start, scanner.end);
  findCharacterErrors(raw, report);
  if (kind === TokenKind.Text) findTextErrors(scanner, raw, report);
  else if (kind === TokenKind.Doctype) readDoctype(raw, report);
  else if (kind === TokenKind.Comment) findCommentErrors(scanner, raw, report);
  else if (kind === TokenKind.Cdata) {
    if (scanner.dataEnd === scanner.end) report("eof-in-cdata", raw.length);
  } else if (raw === "</>") report("missing-end-tag-name", 2);
  else if (raw[1] !== "?") findTagErrors(raw, kind === TokenKind.Invalid, report);
  else if (kind === TokenKind.Invalid) report("eof-in-processing-instruction", raw.length);
  if (kind !== TokenKind.Cdata) reportEach(raw, 0, /\0/g, "unexpected-null-character", report);
  return errors.sort((first, second) => first.offset - second.offset);
}

function findCharacterErrors(raw: string, report: ReportError): void {
  for (const { 0: character, index } of raw.matchAll(SUSPECT_CHARACTER)) {
    const point = character.codePointAt(0) as number;
    if (point <= 0x9f) report("control-character-in-input-stream", index);
    else report(isNoncharacter(point) ? "noncharacter-in-input-stream" : "surrogate-in-input-stream", index);
  }
}

function findTextErrors(scanner: Scanner, raw: string, report: ReportError): void {
  const { textMode, state } = scanner;
  if (textMode === TextMode.Data || textMode === TextMode.Rcdata) findReferenceErrors(raw, 0, false, report);
  if (state === State.ScriptDataEscaped || state === State.ScriptDataDoubleEscaped) {
    report("eof-in-script-html-comment-like-text", raw.length);
  }
  if (textMode !== TextMode.Data) return;
  const endsInput = state === State.Data;
  for (let at = raw.indexOf("<"); at >= 0; at = raw.indexOf("<", at + 1)) {
    if (endsInput && (at + 1 === raw.length || raw[at + 1] === "/")) report("eof-before-tag-name", raw.length);
    else report("invalid-first-character-of-tag-name", at + 1);
  }
}

function findCommentErrors(scanner: Scanner, raw: string, report: ReportError): void {
  if (raw.startsWith("<!--")) {
    reportEach(raw.slice(4), 8, /<!--[^>]/g, "nested-comment", report);
    if (/^<!---?>$/.test(raw)) report("abrupt-closing-of-empty-comment", raw.length - 1);
    else if (scanner.isUnfinishedComment()) report("eof-in-comment", raw.length);
    else if (raw.endsWith("!>")) report("incorrectly-closed-comment", raw.length - 1);
  } else if (raw.startsWith("<![CDATA[")) report("cdata-in-html-content", 8);
  else if (raw[1] === "!") report("incorrectly-opened-comment", 2);
  else if (raw[1] === "/") report("invalid-first-character-of-tag-name", 2);
  else {
    const end = targetEnd(raw, 0);
    if (end === 2) report("invalid-first-character-of-processing-instruction-target", end);
    else if (endsTarget(raw.charCodeAt(end))) report("disallowed-processing-instruction-target", end);
    else report("invalid-processing-instruction-target", end);
  }
}
