import { asciiLowerCase, skipWhitespace, skipWhitespaceBack } from "./characters.js";
import { ContextTracker } from "./context-tracker.js";
import { Namespace } from "./elements.js";
import type { ParseError } from "./error-codes.js";
import { tokenErrors } from "./errors/token-errors.js";
import { keepShapes } from "./keep-shapes.js";
import { type Limits, resolveLimits } from "./limits.js";
import { NameTable } from "./name-table.js";
import { Scanner } from "./scan/scanner.js";
import { TextMode, TokenKind } from "./scan/states.js";
import { readToken, type Token } from "./tokens.js";

export interface TokenizeOptions {
  /** Cut HTML's five white-space characters from both ends of text, and drop text that has nothing else. */
  trim?: boolean;
  /** Read `<noscript>` as raw text, as a browser that runs scripts does. */
  scripting?: boolean;
  /** Hears of each of the standard's parse errors. */
  onError?: (error: ParseError) => void;
  /** Start inside the text of an element, as the part of a page after `<textarea>` does. */
  inside?: { name: string; mode: TextMode };
  limits?: Partial<Limits>;
}

/** A stream may invent names without end, and tokens carry theirs as text, so the table starts again now and then. */
const NAMES_KEPT = 10_000;

function specimens(): unknown {
  const tokenizer = new Tokenizer();
  return [tokenizer, tokenizer.end("<svg a>")];
}

class TokenReader {
  readonly scanner: Scanner;
  private readonly context: ContextTracker;
  private readonly trim: boolean;
  private readonly onError: TokenizeOptions["onError"];

  constructor({ trim = false, scripting = false, onError, inside, limits }: TokenizeOptions) {
    keepShapes(specimens);
    const { pageSize, depth } = resolveLimits(limits);
    this.scanner = new Scanner(new NameTable(), pageSize);
    this.context = new ContextTracker(this.scanner, scripting, depth);
    this.trim = trim;
    this.onError = onError;
    this.scanner.enterTextMode(inside?.mode ?? TextMode.Data, asciiLowerCase(inside?.name ?? ""));
  }

  write(chunk: string, isLast: boolean): void {
    if (typeof chunk !== "string") throw new TypeError("the tokenizer takes strings; decode bytes first");
    this.scanner.write(chunk, isLast);
  }

  next(): Token | undefined {
    const { scanner } = this;
    for (let kind = scanner.next(); kind !== TokenKind.None; kind = scanner.next()) {
      if (this.onError) for (const error of tokenErrors(scanner, kind)) this.onError(error);
      if (kind === TokenKind.EndTag) this.context.endTag();
      const namespace = kind === TokenKind.StartTag ? this.context.startTag() : Namespace.Html;
      const token = this.trim && kind === TokenKind.Text ? this.readTrimmed() : readToken(scanner, kind, namespace);
      if (scanner.names.ownCount > NAMES_KEPT) scanner.names = new NameTable();
      if (token) return token;
    }
    return undefined;
  }

  private readTrimmed(): Token | undefined {
    const { scanner } = this;
    const { source, end } = scanner;
    scanner.start = skipWhitespace(source, scanner.start, end);
    if (scanner.start === end) return undefined;
    scanner.end = skipWhitespaceBack(source, scanner.start, end);
    const token = readToken(scanner, TokenKind.Text, Namespace.Html);
    scanner.end = end;
    return token;
  }
}

/** Tokenizes HTML that arrives in chunks. The tokens are the same wherever the chunks are cut. */
export class Tokenizer {
  private readonly reader: TokenReader;

  constructor(options: TokenizeOptions = {}) {
    this.reader = new TokenReader(options);
  }

  /** Returns the tokens that this chunk completes. */
  write(chunk: string): Token[] {
    return this.read(chunk, false);
  }

  /** Ends the input, and returns the last tokens. */
  end(lastChunk = ""): Token[] {
    return this.read(lastChunk, true);
  }

  private read(chunk: string, isLast: boolean): Token[] {
    const { reader } = this;
    reader.write(chunk, isLast);
    const tokens: Token[] = [];
    for (let token = reader.next(); token; token = reader.next()) tokens.push(token);
    return tokens;
  }
}

/** Yields the tokens of `html` as they are asked for. Without `trim`, their `raw` values join to `html`. */
export function* tokenize(html: string, options: TokenizeOptions = {}): Generator<Token, void, undefined> {
  const reader = new TokenReader(options);
  reader.write(html, true);
  for (let token = reader.next(); token; token = reader.next()) yield token;
}
