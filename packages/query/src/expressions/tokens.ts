import { ExpressionError, quoted } from "../errors.js";

export interface Token {
  type: "name" | "number" | "string" | "pattern" | "mark" | "end";
  /** A string's value, a pattern's body, or the token as written. */
  text: string;
  start: number;
  end: number;
  /** For a string: where each character of `text` is written, and then the closing quote. */
  offsets?: number[];
  flags?: string;
}

const WORD = /([A-Za-z_]\w*)|(-?\d+(?:\.\d+)?)|[()[\],]/y;
const ESCAPES: Record<string, string | undefined> = { n: "\n", r: "\r", t: "\t", "\\": "\\", '"': '"', "'": "'" };

/** Any other backslash stays, so that CSS escapes and `\d` need no doubling. */
function readString(source: string, start: number): Token {
  let text = "";
  const offsets: number[] = [];
  for (let at = start + 1; at < source.length; ) {
    offsets.push(at);
    if (source[at] === source[start]) return { type: "string", text, start, end: at + 1, offsets };
    const isEscape = source[at] === "\\";
    const code = isEscape ? /^u([\da-fA-F]{4})/.exec(source.slice(at + 1, at + 6))?.[1] : undefined;
    const escaped = isEscape ? ESCAPES[source[at + 1]] : undefined;
    text += code ? String.fromCharCode(Number.parseInt(code, 16)) : (escaped ?? source[at]);
    at += code ? 6 : escaped ? 2 : 1;
  }
  throw new ExpressionError("this string is never closed", source, start);
}

function readPattern(source: string, start: number): Token {
  let isInClass = false;
  for (let at = start + 1; at < source.length; at++) {
    const character = source[at];
    if (character === "\\") at++;
    else if (character === "[" || character === "]") isInClass = character === "[";
    else if (character === "/" && !isInClass) {
      const flags = /^[a-z]*/.exec(source.slice(at + 1, at + 10))?.[0] ?? "";
      return { type: "pattern", text: source.slice(start + 1, at), start, end: at + 1 + flags.length, flags };
    }
  }
  throw new ExpressionError("this pattern is never closed", source, start);
}

/** The token at or after `from`. */
export function readToken(source: string, from: number): Token {
  let start = from;
  while (start < source.length && /\s/.test(source[start])) start++;
  if (start === source.length) return { type: "end", text: "", start, end: start };
  const character = source[start];
  if (character === '"' || character === "'") return readString(source, start);
  if (character === "/") return readPattern(source, start);
  WORD.lastIndex = start;
  const match = WORD.exec(source);
  if (match)
    return { type: match[1] ? "name" : match[2] ? "number" : "mark", text: match[0], start, end: WORD.lastIndex };
  const advice = "“”‘’".includes(character)
    ? "use straight quotes"
    : "|?".includes(character)
      ? "for a fallback, write a orelse b"
      : 'a selector goes in quotes inside a function, as in text(element(".name"))';
  throw new ExpressionError(`unexpected ${quoted(character)}; ${advice}`, source, start);
}
