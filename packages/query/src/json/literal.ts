import type { JsonValue } from "./json-value.js";

/** An integer with more digits than a double is sure to hold. */
export const LONG_INTEGER: RegExp = /(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/;
const NUMBER = /-?(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy;
const NAME = /[\w$\u0080-\uffff]+/y;
const SPACE = /(?:\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))?/y;
const CONSTANT = /true|false|null|!0|!1/y;
const PLAIN_STRING = /^[^\\\0-\x1f"]*$/;
const ESCAPES: Record<string, string | undefined> = {
  n: "\n",
  r: "\r",
  t: "\t",
  b: "\b",
  f: "\f",
  v: "\v",
  0: "\0",
  "\n": "",
};

/** The offset just past the string that starts at `start`, or -1 if it is never closed. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf(text[start], start + 1); at >= 0; at = text.indexOf(text[start], at + 1)) {
    let slashes = 0;
    while (text.charCodeAt(at - 1 - slashes) === 0x5c) slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return -1;
}

/** The value of what stands between a JavaScript string's quotes. */
export function unescaped(body: string): string {
  return body.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{(10[\da-f]{4}|[\da-f]{1,5})\}|([\s\S]))/gi,
    (_, ...codes: string[]) =>
      codes[3]
        ? (ESCAPES[codes[3]] ?? codes[3])
        : String.fromCodePoint(Number.parseInt(codes[0] ?? codes[1] ?? codes[2], 16)),
  );
}

/**
 * Rewrites a JavaScript object or array as JSON, running nothing. It takes names without quotes, single quotes,
 * comments and last commas, and a value that only running could give becomes null.
 */
class LiteralRewriter {
  json = "";
  hasCode = false;
  /** All before this offset is in `json`. */
  private copied: number;

  constructor(
    private readonly text: string,
    public at: number,
  ) {
    this.copied = at;
  }

  /** False if it is no literal; `at` is then where that showed. */
  rewrite(): boolean {
    const { text } = this;
    const closers: string[] = [];
    for (;;) {
      const opener = text[this.at];
      const isOpener = opener === "{" || opener === "[";
      if (isOpener) closers.push(opener === "{" ? "}" : "]");
      if (isOpener) this.at++;
      else if (!this.scalar()) return false;
      for (let needsComma = !isOpener; ; needsComma = true) {
        if (needsComma) this.skipSpace();
        if (needsComma && text[this.at] === ",") this.comma(closers[closers.length - 1]);
        else if (needsComma && text[this.at] !== closers[closers.length - 1]) return false;
        this.skipSpace();
        if (text[this.at] !== closers[closers.length - 1]) break;
        this.at++;
        closers.pop();
        if (closers.length === 0) return this.replace(this.at, "");
      }
      if (closers[closers.length - 1] === "}" && !this.key()) return false;
    }
  }

  /** Writes `json` in place of the text from `at` to `end`. */
  private replace(end: number, json: string): true {
    this.json += this.text.slice(this.copied, this.at) + json;
    this.copied = this.at = end;
    return true;
  }

  private endOf(pattern: RegExp, from = this.at): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : from;
  }

  private endOfSpace(from: number): number {
    const code = this.text.charCodeAt(from);
    if (code > 0x20 && code < 0x80 && code !== 0x2f) return from;
    let at = from;
    for (let end = this.endOf(SPACE, at); end > at; end = this.endOf(SPACE, at)) at = end;
    return at;
  }

  private skipSpace(): void {
    const end = this.endOfSpace(this.at);
    if (end > this.at) this.replace(end, "");
  }

  private comma(closer: string): void {
    if (this.text[this.endOfSpace(this.at + 1)] === closer) this.replace(this.at + 1, "");
    else this.at++;
  }

  private key(): boolean {
    const end = this.endOf(NAME);
    if (end > this.at) this.replace(end, `"${this.text.slice(this.at, end)}"`);
    else if (this.text[this.at] === '"' || this.text[this.at] === "'") {
      const close = endOfString(this.text, this.at);
      if (close < 0) return this.giveUp();
      this.string(close);
    } else return false;
    this.skipSpace();
    if (this.text[this.at] !== ":") return false;
    this.at++;
    this.skipSpace();
    return true;
  }

  private string(end: number): true {
    const body = this.text.slice(this.at + 1, end - 1);
    if (this.text[this.at] !== '"' || !PLAIN_STRING.test(body))
      return this.replace(end, JSON.stringify(unescaped(body)));
    this.at = end;
    return true;
  }

  private scalar(): boolean {
    const { text, at } = this;
    const isString = text[at] === '"' || text[at] === "'";
    const end = isString ? endOfString(text, at) : Math.max(this.endOf(NUMBER), this.endOf(CONSTANT));
    if (end < 0) return this.giveUp();
    if (end === at || !",]}".includes(text[this.endOfSpace(end)])) return this.skipCode();
    if (isString) return this.string(end);
    const written = text.slice(at, end);
    if (/^(?:true|false|null|0|[1-9]\d{0,14})$/.test(written)) this.at = end;
    else if (written[0] === "!") this.replace(end, String(written === "!0"));
    else if (LONG_INTEGER.test(written) && !Number.isSafeInteger(Number(written))) this.replace(end, `"${written}"`);
    else this.replace(end, JSON.stringify(Number(written)));
    return true;
  }

  /** Passes over an expression, to the comma or bracket that ends it. */
  private skipCode(): boolean {
    const { text } = this;
    this.hasCode = true;
    let depth = 0;
    for (let at = this.at; at >= 0 && at < text.length; at = this.endOfSpace(at)) {
      const character = text[at];
      if (depth === 0 && ",]})".includes(character)) return this.replace(at, "null");
      if ("{[(".includes(character)) depth++;
      if ("}])".includes(character)) depth--;
      at = "\"'`".includes(character) ? endOfString(text, at) : at + 1;
      if (at < 0) break;
    }
    return this.giveUp();
  }

  /** What is never closed is not sought again from each later bracket. */
  private giveUp(): false {
    this.at = this.text.length;
    return false;
  }
}

export interface Literal {
  /** Undefined if it is no literal. */
  value: JsonValue | undefined;
  /** Where reading stopped. */
  end: number;
  /** Whether some null in it stands for code. */
  hasCode: boolean;
}

/** The object or array that starts at `start`. */
export function readLiteral(text: string, start: number): Literal {
  const rewriter = new LiteralRewriter(text, start);
  const value = rewriter.rewrite() ? JSON.parse(rewriter.json) : undefined;
  return { value, end: Math.max(rewriter.at, start + 1), hasCode: rewriter.hasCode };
}
