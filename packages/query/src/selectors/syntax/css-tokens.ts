/** The tokens of CSS Syntax 3 that a selector can hold. Any other character is a `delimiter`. */
export interface CssToken {
  type: "name" | "function" | "hash" | "string" | "broken-string" | "number" | "space" | "delimiter" | "end";
  /** With escapes resolved. A number includes its unit. */
  value: string;
  start: number;
  end: number;
}

const SPACE = /[\t\n\f\r ]+/y;
const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/iy;
const NAME_START = /--|-?(?:[A-Za-z_\0\u0080-\uffff]|\\(?![\n\f\r]))/y;
const NAME_RUN = /[\w\0\u0080-\uffff-]+/y;
const ESCAPE = /\\(?:([\da-f]{1,6})(?:\r\n|[\t\n\f\r ])?|([^\n\f\r])|$)/iy;
const CONTINUED_LINE = /\\(?:\r\n|[\n\f\r]|$)/y;

class CssScanner {
  at = 0;

  constructor(private readonly source: string) {}

  next(): CssToken {
    const { source } = this;
    while (source.startsWith("/*", this.at)) {
      const close = source.indexOf("*/", this.at + 2);
      this.at = close < 0 ? source.length : close + 2;
    }
    const start = this.at;
    const [type, value] = this.read();
    return { type, value: value.replaceAll("\0", "\ufffd"), start, end: this.at };
  }

  private read(): [CssToken["type"], string] {
    const character = this.source[this.at];
    if (character === undefined) return ["end", ""];
    if (this.take(SPACE)) return ["space", " "];
    if (character === '"' || character === "'") return this.readString(character);
    const number = this.take(NUMBER);
    if (number) return ["number", number[0] + (this.isAtName() ? this.readName() : "")];
    if (this.isAtName()) {
      const name = this.readName();
      if (this.source[this.at] !== "(") return ["name", name];
      this.at++;
      return ["function", name];
    }
    this.at++;
    return character === "#" && this.isAtName() ? ["hash", this.readName()] : ["delimiter", character];
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private isAtName(): boolean {
    NAME_START.lastIndex = this.at;
    return NAME_START.test(this.source);
  }

  private readName(): string {
    let name = "";
    for (;;) {
      const piece = this.take(NAME_RUN)?.[0] ?? this.readEscape();
      if (piece === null) return name;
      name += piece;
    }
  }

  private readEscape(): string | null {
    const match = this.take(ESCAPE);
    if (!match) return null;
    if (match[1] === undefined) return match[2] ?? "\ufffd";
    const code = Number.parseInt(match[1], 16);
    return code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? "\ufffd" : String.fromCodePoint(code);
  }

  private readString(quote: string): [CssToken["type"], string] {
    let value = "";
    for (this.at++; this.at < this.source.length; ) {
      const character = this.source[this.at];
      if ("\n\f\r".includes(character)) return ["broken-string", value];
      if (character === "\\") {
        if (!this.take(CONTINUED_LINE)) value += this.readEscape();
        continue;
      }
      this.at++;
      if (character === quote) break;
      value += character;
    }
    return ["string", value];
  }
}

/** The last token is always `end`. */
export function cssTokens(source: string): CssToken[] {
  const scanner = new CssScanner(source);
  const tokens: CssToken[] = [];
  do tokens.push(scanner.next());
  while (tokens[tokens.length - 1].type !== "end");
  return tokens;
}
