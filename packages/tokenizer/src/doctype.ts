import { asciiLowerCase, hasWordAt, isWhitespace, skipWhitespace } from "./characters.js";
import { Decoding, decodeSpan } from "./decode-text.js";
import type { ParseErrorCode, ReportError } from "./error-codes.js";

export interface Doctype {
  name: string | null;
  publicId: string | null;
  systemId: string | null;
  forceQuirks: boolean;
}

type Identifier = "public" | "system";

/** Reads the parts of a doctype token, given from `<!` to its `>` or to the end of the input. */
export function readDoctype(raw: string, report?: ReportError): Doctype {
  return new DoctypeReader(raw, report).read();
}

class DoctypeReader {
  private readonly doctype: Doctype = { name: null, publicId: null, systemId: null, forceQuirks: false };
  private readonly isClosed: boolean;
  private readonly end: number;
  private at = "<!doctype".length;

  constructor(
    private readonly raw: string,
    private readonly report?: ReportError,
  ) {
    this.isClosed = raw.endsWith(">");
    this.end = this.isClosed ? raw.length - 1 : raw.length;
  }

  read(): Doctype {
    if (this.readName() && this.readIdentifiers() && !this.isClosed) this.fail("eof-in-doctype");
    return this.doctype;
  }

  private readName(): boolean {
    const hadSpace = this.skipSpace();
    if (this.at === this.end) return this.failAtEnd("missing-doctype-name");
    if (!hadSpace) this.report?.("missing-whitespace-before-doctype-name", this.at);
    const start = this.at;
    while (this.at < this.end && !isWhitespace(this.raw.charCodeAt(this.at))) this.at++;
    this.doctype.name = asciiLowerCase(decodeSpan(this.raw, start, this.at, Decoding.Raw));
    return true;
  }

  /** Returns whether it came to the end with nothing wrong. */
  private readIdentifiers(): boolean {
    this.skipSpace();
    if (this.at === this.end) return true;
    const keyword = (["public", "system"] as const).find((word) => hasWordAt(this.raw, this.at, word));
    if (!keyword) return this.fail("invalid-character-sequence-after-doctype-name");
    this.at += keyword.length;
    if (!this.readIdentifier(keyword, `missing-whitespace-after-doctype-${keyword}-keyword`)) return false;
    if (keyword === "public" && skipWhitespace(this.raw, this.at, this.end) < this.end) {
      const unspaced = "missing-whitespace-between-doctype-public-and-system-identifiers";
      if (!this.readIdentifier("system", unspaced)) return false;
    }
    this.skipSpace();
    if (this.at < this.end) this.report?.("unexpected-character-after-doctype-system-identifier", this.at);
    return this.at === this.end;
  }

  private readIdentifier(kind: Identifier, ifUnspaced: ParseErrorCode): boolean {
    const hadSpace = this.skipSpace();
    if (this.at === this.end) return this.failAtEnd(`missing-doctype-${kind}-identifier`);
    const quote = this.raw[this.at];
    if (quote !== '"' && quote !== "'") return this.fail(`missing-quote-before-doctype-${kind}-identifier`);
    if (!hadSpace) this.report?.(ifUnspaced, this.at);
    const start = this.at + 1;
    const closer = this.raw.indexOf(quote, start);
    this.doctype[`${kind}Id`] = decodeSpan(this.raw, start, closer < 0 ? this.end : closer, Decoding.Raw);
    this.at = closer < 0 ? this.end : closer + 1;
    return closer >= 0 || this.failAtEnd(`abrupt-doctype-${kind}-identifier`);
  }

  private skipSpace(): boolean {
    const before = this.at;
    this.at = skipWhitespace(this.raw, before, this.end);
    return this.at > before;
  }

  private failAtEnd(ifClosed: ParseErrorCode): false {
    return this.fail(this.isClosed ? ifClosed : "eof-in-doctype");
  }

  private fail(code: ParseErrorCode): false {
    this.report?.(code, this.at);
    this.doctype.forceQuirks = true;
    return false;
  }
}
