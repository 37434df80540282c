import { skipWhitespace } from "@tagmill/tokenizer/internal";

export enum XmlToken {
  End,
  Text,
  Cdata,
  Comment,
  Instruction,
  /** `<!DOCTYPE …>`, or anything else that starts with `<!`. */
  Declaration,
  StartTag,
  EndTag,
}

export interface XmlAttribute {
  name: string;
  start: number;
  valueStart: number;
  valueEnd: number;
  isQuoted: boolean;
}

const MARKUP = /<(?:[!?A-Za-z_:\xc0-\uffff]|\/\s*[A-Za-z_:\xc0-\uffff])/g;
const TAG_NAME = /[^\t\n\f\r />]*/y;
const ATTRIBUTE_NAME = /=?[^\t\n\f\r />=]*/y;
const BARE_VALUE = /[^\t\n\f\r >]*/y;
const IN_DOCTYPE = /["'[\]>]|<!--|<\?/g;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "<!--": "-->", "<?": "?>" };

/**
 * Cuts XML into tokens, as offsets into the source. It refuses nothing: a `<` that starts no markup is text, and what
 * else is amiss shows in `isCut` and `isQuoted`, for the caller to judge.
 */
export class XmlScanner {
  start = 0;
  end = 0;
  /** The token without its delimiters. */
  dataStart = 0;
  dataEnd = 0;
  name = "";
  attributes: XmlAttribute[] = [];
  isSelfClosing = false;
  /** Whether the source ended inside the token. */
  isCut = false;

  constructor(
    readonly source: string,
    private readonly instructionEnd = "?>",
    private readonly markup = MARKUP,
  ) {}

  get data(): string {
    return this.source.slice(this.dataStart, this.dataEnd);
  }

  next(): XmlToken {
    const { source, end: start } = this;
    this.start = start;
    if (start >= source.length) return XmlToken.End;
    if (this.takeTextUntil(this.markup)) return XmlToken.Text;
    switch (source[start + 1]) {
      case "/":
        this.takeUntil(this.takeName(skipWhitespace(source, start + 2, source.length)), ">");
        return XmlToken.EndTag;
      case "?":
        this.takeUntil(start + 2, this.instructionEnd);
        return XmlToken.Instruction;
      case "!":
        return this.takeDeclaration();
      default:
        this.takeAttributes(this.takeName(start + 1));
        return XmlToken.StartTag;
    }
  }

  /** Makes the text up to the next match of a global pattern the token. Returns whether there is any. */
  takeTextUntil(pattern: RegExp): boolean {
    this.start = this.dataStart = pattern.lastIndex = this.end;
    this.end = this.dataEnd = pattern.exec(this.source)?.index ?? this.source.length;
    return this.end > this.start;
  }

  private takeUntil(from: number, closer: string): void {
    const found = this.source.indexOf(closer, from);
    this.isCut = found < 0;
    this.dataStart = from;
    this.dataEnd = this.isCut ? this.source.length : found;
    this.end = this.isCut ? this.source.length : found + closer.length;
  }

  private endOf(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    pattern.test(this.source);
    return pattern.lastIndex;
  }

  private takeName(from: number): number {
    const end = this.endOf(TAG_NAME, from);
    this.name = this.source.slice(from, end);
    return end;
  }

  private takeDeclaration(): XmlToken {
    const { source, start } = this;
    if (source.startsWith("<!--", start)) {
      this.takeUntil(start + "<!--".length, "-->");
      return XmlToken.Comment;
    }
    if (source.startsWith("<![CDATA[", start)) {
      this.takeUntil(start + "<![CDATA[".length, "]]>");
      return XmlToken.Cdata;
    }
    this.takeUntil(/^<!DOCTYPE/i.test(source.slice(start, start + 9)) ? this.doctypeEnd() : start + 2, ">");
    this.dataStart = start + 2;
    return XmlToken.Declaration;
  }

  /** Where a doctype's own `>` is, past those of its identifiers and of the declarations inside it. */
  private doctypeEnd(): number {
    const { source } = this;
    let isInSubset = false;
    IN_DOCTYPE.lastIndex = this.start;
    for (let match = IN_DOCTYPE.exec(source); match; match = IN_DOCTYPE.exec(source)) {
      const [mark] = match;
      if (mark === ">" && !isInSubset) return match.index;
      if (mark === "[" || mark === "]") isInSubset = mark === "[";
      else if (mark !== ">") {
        const closer = source.indexOf(CLOSERS[mark], IN_DOCTYPE.lastIndex);
        if (closer < 0) break;
        IN_DOCTYPE.lastIndex = closer + CLOSERS[mark].length;
      }
    }
    return source.length;
  }

  private takeAttributes(from: number): void {
    const { source } = this;
    const { length } = source;
    this.attributes = [];
    this.isSelfClosing = false;
    let at = skipWhitespace(source, from, length);
    while (at < length && source[at] !== ">") {
      this.isSelfClosing = source[at] === "/";
      at = skipWhitespace(source, this.isSelfClosing ? at + 1 : this.takeAttribute(at), length);
    }
    this.takeUntil(at, ">");
  }

  private takeAttribute(from: number): number {
    const { source } = this;
    const nameEnd = this.endOf(ATTRIBUTE_NAME, from);
    const attribute = {
      name: source.slice(from, nameEnd),
      start: from,
      valueStart: nameEnd,
      valueEnd: nameEnd,
      isQuoted: false,
    };
    this.attributes.push(attribute);
    const equals = skipWhitespace(source, nameEnd, source.length);
    if (source[equals] !== "=") return equals;
    const value = skipWhitespace(source, equals + 1, source.length);
    attribute.isQuoted = source[value] === '"' || source[value] === "'";
    if (!attribute.isQuoted) {
      attribute.valueStart = value;
      attribute.valueEnd = this.endOf(BARE_VALUE, value);
      return attribute.valueEnd;
    }
    this.takeUntil(value + 1, source[value]);
    attribute.valueStart = this.dataStart;
    attribute.valueEnd = this.dataEnd;
    return this.end;
  }
}
