import { quoted, SelectorError } from "../../errors.js";
import { type CssToken, cssTokens } from "./css-tokens.js";

const CLOSERS: Record<string, string | undefined> = { "(": ")", "[": "]", "{": "}" };

/** A fault before it becomes a `SelectorError`: `:is()` may drop thousands, and a message costs the selector's length. */
export class SyntaxFault {
  constructor(
    readonly reason: string,
    readonly offset: number,
  ) {}

  toError(source: string): SelectorError {
    return new SelectorError(this.reason, source, this.offset);
  }
}

/** A place in a selector's tokens. */
export class TokenReader {
  index = 0;
  private readonly tokens: CssToken[];

  constructor(readonly source: string) {
    this.tokens = cssTokens(source);
  }

  peek(ahead = 0): CssToken {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)];
  }

  take(): CssToken {
    const token = this.peek();
    if (token.type !== "end") this.index++;
    return token;
  }

  isAt(delimiter: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.type === "delimiter" && token.value === delimiter;
  }

  accept(delimiter: string): boolean {
    const isThere = this.isAt(delimiter);
    if (isThere) this.index++;
    return isThere;
  }

  skipSpace(): boolean {
    const start = this.index;
    while (this.peek().type === "space") this.index++;
    return this.index > start;
  }

  /** CSS closes every open bracket at the end of the text. */
  close(bracket: string): void {
    this.skipSpace();
    if (!this.accept(bracket) && this.peek().type !== "end") this.expected(`"${bracket}"`);
  }

  isAtItemEnd(): boolean {
    return this.peek().type === "end" || this.isAt(",") || this.isAt(")");
  }

  /** Moves to the comma or bracket that ends this item of a list. */
  skipItem(): void {
    const closers: string[] = [];
    while (this.peek().type !== "end" && (closers.length > 0 || !this.isAtItemEnd())) {
      const { type, value } = this.take();
      const closer = type === "function" ? ")" : type === "delimiter" ? CLOSERS[value] : undefined;
      if (closer) closers.push(closer);
      else if (type === "delimiter" && value === closers[closers.length - 1]) closers.pop();
    }
  }

  fail(reason: string, token: CssToken = this.peek()): never {
    throw new SyntaxFault(reason, token.start);
  }

  expected(what: string, advice = ""): never {
    const { type, start, end } = this.peek();
    if (type === "broken-string") this.fail("a string cannot hold a line break; write it as \\a");
    const found = type === "end" ? "the end" : quoted(this.source.slice(start, end));
    return this.fail(`expected ${what} but found ${found}${advice && `; ${advice}`}`);
  }
}
