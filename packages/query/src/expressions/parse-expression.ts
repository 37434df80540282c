import { LimitError } from "@tagmill/tokenizer";
import { ExpressionError, quoted } from "../errors.js";
import { readToken, type Token } from "./tokens.js";

export type Syntax = { start: number } & (
  | { kind: "literal"; token: Token }
  | { kind: "call"; name: string; arguments: Syntax[]; close: number }
  | { kind: "index"; list: Syntax; index: number; bracket: number }
  | { kind: "orelse"; options: Syntax[] }
);

class ExpressionParser {
  private token: Token;

  constructor(
    private readonly source: string,
    private readonly maximumDepth: number,
  ) {
    this.token = readToken(source, 0);
  }

  readAll(): Syntax {
    const syntax = this.readOptions(0);
    if (this.token.type !== "end") this.expected('"orelse" or the end');
    return syntax;
  }

  private take(): Token {
    const { token } = this;
    this.token = readToken(this.source, token.end);
    return token;
  }

  private isAt(text: string): boolean {
    return (this.token.type === "mark" || this.token.type === "name") && this.token.text === text;
  }

  private accept(text: string): boolean {
    const isThere = this.isAt(text);
    if (isThere) this.take();
    return isThere;
  }

  private expected(what: string): never {
    const { type, start, end } = this.token;
    const found = type === "end" ? "the end" : quoted(this.source.slice(start, end));
    throw new ExpressionError(`expected ${what} but found ${found}`, this.source, start);
  }

  private requireDepth(depth: number): void {
    if (depth > this.maximumDepth) throw new LimitError("queryDepth", this.maximumDepth);
  }

  private readOptions(depth: number): Syntax {
    this.requireDepth(depth);
    const options: Syntax[] = [];
    do options.push(this.readIndexed(depth));
    while (this.accept("orelse"));
    return options.length === 1 ? options[0] : { kind: "orelse", options, start: options[0].start };
  }

  private readIndexed(depth: number): Syntax {
    let list = this.readOperand(depth);
    for (let level = depth + 1; this.isAt("["); level++) {
      this.requireDepth(level);
      const bracket = this.take().start;
      if (this.token.type !== "number" || this.token.text.includes(".")) this.expected("a whole number");
      list = { kind: "index", list, index: Number(this.take().text), bracket, start: list.start };
      if (!this.accept("]")) this.expected('"]"');
    }
    return list;
  }

  private readOperand(depth: number): Syntax {
    if (this.accept("(")) {
      const inner = this.readOptions(depth + 1);
      return this.accept(")") ? inner : this.expected('")"');
    }
    if (this.token.type === "mark" || this.token.type === "end" || this.isAt("orelse")) this.expected("a value");
    const token = this.take();
    const { start, text } = token;
    if (token.type !== "name" || ["true", "false", "null"].includes(text)) return { kind: "literal", token, start };
    if (!this.accept("(")) {
      const advice = 'a selector goes in quotes inside a function, as in text(element("h1"))';
      throw new ExpressionError(`${quoted(text)} is not a value; ${advice}`, this.source, start);
    }
    const given: Syntax[] = [];
    if (!this.isAt(")")) {
      do given.push(this.readOptions(depth + 1));
      while (this.accept(","));
    }
    if (!this.isAt(")")) this.expected('"," or ")"');
    return { kind: "call", name: text, arguments: given, close: this.take().start, start };
  }
}

export function parseExpression(source: string, maximumDepth: number): Syntax {
  return new ExpressionParser(source, maximumDepth).readAll();
}
