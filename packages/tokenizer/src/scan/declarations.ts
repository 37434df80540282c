import { indexIn, lengthOf } from "../any-string.js";
import { Char, hasWordAt, isWhitespace, skipWhitespace } from "../characters.js";
import type { Scanner } from "./scanner.js";
import { State, TokenKind } from "./states.js";

const TARGET = /[A-Za-z_][\w-]*/y;

function complete(scanner: Scanner, end: number, openerLength: number, closerLength: number): void {
  scanner.complete(end, State.Data);
  scanner.dataStart = scanner.start + openerLength;
  scanner.dataEnd = Math.max(scanner.dataStart, scanner.end - closerLength);
}

/** Reads a comment. The search starts on the opener's dashes, since `<!-->` and `<!--->` are whole comments. */
export function scanComment(scanner: Scanner, from: number): TokenKind {
  const { source, hasEnded } = scanner;
  const length = lengthOf(source);
  let at = indexIn(source, "--", from);
  for (; at >= 0 && at + 2 < length; at = indexIn(source, "--", at + 1)) {
    const third = source.charCodeAt(at + 2);
    let closerLength = third === Char.GreaterThan ? 3 : 0;
    if (third === Char.Bang && at >= scanner.start + 4) {
      if (at + 3 === length) break;
      if (source.charCodeAt(at + 3) === Char.GreaterThan) closerLength = 4;
    }
    if (closerLength > 0) {
      complete(scanner, at + closerLength, 4, closerLength);
      return TokenKind.Comment;
    }
  }
  if (!hasEnded) return scanner.suspend(at >= 0 ? at : Math.max(from, length - 1), State.Comment);
  complete(scanner, length, 4, 0);
  const tail = scanner.source.slice(Math.max(scanner.dataStart, scanner.end - 3));
  scanner.dataEnd -= /(?:--!|--?)$/.exec(tail)?.[0].length ?? 0;
  return TokenKind.Comment;
}

export function scanCdata(scanner: Scanner, from: number): TokenKind {
  const { source } = scanner;
  const at = indexIn(source, "]]>", from);
  if (at < 0 && !scanner.hasEnded) return scanner.suspend(Math.max(from, lengthOf(source) - 2), State.CdataSection);
  complete(scanner, at < 0 ? lengthOf(source) : at + 3, "<![CDATA[".length, at < 0 ? 0 : 3);
  return TokenKind.Cdata;
}

/** Reads whatever starts with `<!`, `</` or `<?` and is no tag, comment or CDATA section. */
export function scanDeclaration(scanner: Scanner, from: number): TokenKind {
  const closer = indexIn(scanner.source, ">", from);
  if (closer < 0 && !scanner.hasEnded) return scanner.suspend(lengthOf(scanner.source), State.Declaration);
  complete(scanner, closer < 0 ? lengthOf(scanner.source) : closer + 1, 2, closer < 0 ? 0 : 1);
  const { source, start } = scanner;
  const second = source.charCodeAt(start + 1);
  if (second === Char.Question) return classifyInstruction(scanner, closer >= 0);
  if (second === Char.Bang) return hasWordAt(source, start + 2, "doctype") ? TokenKind.Doctype : TokenKind.Comment;
  return scanner.dataEnd === scanner.dataStart ? TokenKind.Invalid : TokenKind.Comment;
}

/** Where the target of the instruction that starts at `start` ends; `start + 2` if it has none. */
export function targetEnd(source: string, start: number): number {
  TARGET.lastIndex = start + 2;
  return TARGET.test(source) ? TARGET.lastIndex : start + 2;
}

export function endsTarget(code: number): boolean {
  return code === Char.GreaterThan || code === Char.Question || isWhitespace(code);
}

function classifyInstruction(scanner: Scanner, isClosed: boolean): TokenKind {
  const { source, start, dataEnd } = scanner;
  const end = targetEnd(source, start);
  if (end === lengthOf(source)) return TokenKind.Invalid;
  const target = source.slice(start + 2, end);
  if (target === "" || !endsTarget(source.charCodeAt(end)) || /^xml(?:-stylesheet)?$/i.test(target)) {
    scanner.dataStart = start + 1;
    return TokenKind.Comment;
  }
  if (!isClosed) return TokenKind.Invalid;
  scanner.nameEnd = end - start;
  scanner.dataStart = skipWhitespace(source, end, dataEnd);
  if (dataEnd > scanner.dataStart && source.charCodeAt(dataEnd - 1) === Char.Question) scanner.dataEnd--;
  return TokenKind.ProcessingInstruction;
}
