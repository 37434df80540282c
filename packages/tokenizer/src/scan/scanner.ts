import { indexIn, lengthOf } from "../any-string.js";
import { Char, hasWordAt, isLetter } from "../characters.js";
import { DEFAULT_LIMITS, LimitError } from "../limits.js";
import { NameTable } from "../name-table.js";
import { AttributeSpans } from "./attribute-spans.js";
import { scanCdata, scanComment, scanDeclaration } from "./declarations.js";
import { LiteralSpans } from "./literal-spans.js";
import { scanRawText, scanScript } from "./raw-text.js";
import { State, TextMode, TokenKind } from "./states.js";
import { readTag, scanCutTag } from "./tag.js";

const LONGEST_OPENER = "<![CDATA[".length;

type Place = Pick<Scanner, "source" | "offset" | "end">;

/**
 * Cuts HTML into tokens, one for each call of `next`, and allocates nothing for them: the current token is a few
 * offsets into `source`. The caller says what only a tree builder knows, through `enterTextMode` and `allowsCdata`.
 */
export class Scanner {
  /** Text that holds the whole current token. With chunks, it is only a part of the input. */
  source = "";
  /** Where `source` starts in the input. */
  offset = 0;
  /** Where the current token starts in `source`. While a token is cut between chunks, it is negative. */
  start = 0;
  /** Where the current token ends in `source`, and where scanning goes on. */
  end = 0;
  /** The value of a comment, CDATA section or processing instruction, in `source`. */
  dataStart = 0;
  dataEnd = 0;
  /** A tag's name, in `names`. */
  name = 0;
  /** Where a tag's name or a processing instruction's target ends, counted from the token's start. */
  nameEnd = 0;
  selfClosing = false;
  readonly attributes = new AttributeSpans();
  /** How the current text token was read. Any other token resets it. */
  textMode: TextMode = TextMode.Data;
  /** Set while the current element is an SVG or MathML one. */
  allowsCdata = false;

  /** @internal */ state: State = State.Data;
  /** @internal */ hasEnded = false;
  /** @internal Where the last `>` of `source` stands. */ lastCloser = -1;
  /** @internal The element whose end tag closes the raw text. */ rawTextName = "";
  /** @internal */ readonly literals = new LiteralSpans();
  private isCut = false;
  private heldParts: string[] = [];
  /** Where scanning goes on, while `source` is one token that was joined from several chunks. */
  private setAside: Place | null = null;

  constructor(
    public names: NameTable = new NameTable(),
    private readonly longestToken: number = DEFAULT_LIMITS.pageSize,
  ) {}

  /** Adds input. Call `next` until it gives `None` before writing again. */
  write(chunk: string, isLast = false): void {
    if (this.hasEnded) throw new Error("the input has already ended");
    const { source, end } = this;
    if (!this.isCut) this.start = end;
    if (end - this.start > this.longestToken) throw new LimitError("pageSize", this.longestToken);
    if (end > Math.max(this.start, 0)) this.heldParts.push(source.slice(Math.max(this.start, 0), end));
    // Only an undecided marker is carried over; `join` makes a flat string, which reads faster than `+` gives.
    this.setSource(end < lengthOf(source) ? [source.slice(end), chunk].join("") : chunk);
    this.offset += end;
    this.start -= end;
    this.end = 0;
    this.hasEnded = isLast;
  }

  /** Reads what follows the current start tag as the text of the element `name`. */
  enterTextMode(mode: TextMode, name: string): void {
    this.textMode = mode;
    this.rawTextName = name;
    if (mode === TextMode.Script) this.state = State.ScriptData;
    else if (mode === TextMode.Plaintext) this.state = State.Plaintext;
    else if (mode !== TextMode.Data) this.state = State.RawText;
  }

  next(): TokenKind {
    const { source, end: start, state } = this;
    if (this.isCut) {
      this.isCut = false;
      return this.resume();
    }
    this.start = start;
    let isEndTag = state === State.EndTagAhead;
    if (!isEndTag && state !== State.StartTagAhead) {
      if (state > State.TagOpen || start >= this.lastCloser) {
        return this.setAside === null ? this.resume() : this.returnTo(this.setAside);
      }
      // Nearly every token is a tag, or text before one, well inside the source. Anything else takes the long way.
      const isText = source.charCodeAt(start) !== Char.LessThan;
      const at = isText ? indexIn(source, "<", start + 1) : start;
      if (at < 0 || at + 2 > this.lastCloser) return this.resume();
      const second = source.charCodeAt(at + 1);
      isEndTag = second === Char.Slash;
      if (!isLetter(isEndTag ? source.charCodeAt(at + 2) : second)) return this.resume();
      if (isText) {
        this.end = at;
        this.state = isEndTag ? State.EndTagAhead : State.StartTagAhead;
        return TokenKind.Text;
      }
    }
    this.textMode = TextMode.Data;
    return readTag(this, start, isEndTag) || this.resume();
  }

  /** Whether the end of the input cut off the current token, which is a comment. */
  isUnfinishedComment(): boolean {
    return this.dataEnd === this.end || this.source.charCodeAt(this.end - 1) !== Char.GreaterThan;
  }

  /** @internal Ends the current token at `end`, and makes `source` hold all of it. */
  complete(end: number, nextState: State): void {
    this.end = end;
    this.state = nextState;
    if (this.start < 0) this.joinHeldParts();
  }

  /** @internal Waits for the next chunk, to go on from `position`. */
  suspend(position: number, state: State): TokenKind {
    this.end = position;
    this.state = state;
    this.isCut = true;
    return TokenKind.None;
  }

  /** @internal Gives the text before the markup at `position`, or that markup if there is no text. */
  textBefore(position: number): TokenKind {
    if (position === this.start) return this.scanMarkup();
    this.complete(position, State.TagOpen);
    return TokenKind.Text;
  }

  /** @internal Gives the text up to the end of the input, or waits for more of it. */
  textToEnd(state: State): TokenKind {
    const length = lengthOf(this.source);
    if (!this.hasEnded || length === this.start) return this.suspend(length, state);
    this.complete(length, state);
    return TokenKind.Text;
  }

  private setSource(source: string): void {
    this.source = source;
    this.lastCloser = source.lastIndexOf(">");
    this.literals.reset(source);
  }

  /** Only the token is joined: to copy the rest of the chunk with it would cost as much as to scan it. */
  private joinHeldParts(): void {
    const { source, offset, end } = this;
    const held = -this.start;
    this.heldParts.push(source.slice(0, end));
    this.setSource(this.heldParts.join(""));
    this.heldParts = [];
    this.setAside = { source, offset, end };
    this.offset -= held;
    this.end += held;
    this.start = 0;
  }

  private returnTo({ source, offset, end }: Place): TokenKind {
    this.setAside = null;
    this.setSource(source);
    this.offset = offset;
    this.end = end;
    return this.next();
  }

  private resume(): TokenKind {
    switch (this.state) {
      case State.Data:
        return this.scanData();
      case State.StartTagAhead:
      case State.EndTagAhead:
      case State.TagOpen:
        return this.scanMarkup();
      case State.RawText:
        return scanRawText(this);
      case State.ScriptData:
      case State.ScriptDataEscaped:
      case State.ScriptDataDoubleEscaped:
        return scanScript(this);
      case State.Plaintext:
        return this.textToEnd(State.Plaintext);
      case State.Comment:
        return scanComment(this, this.end);
      case State.Declaration:
        return scanDeclaration(this, this.end);
      case State.CdataSection:
        return scanCdata(this, this.end);
      default:
        return scanCutTag(this, this.end, this.state);
    }
  }

  private scanData(): TokenKind {
    const source = this.source;
    const length = lengthOf(source);
    for (let at = this.end; at < length; at++) {
      if (source.charCodeAt(at) !== Char.LessThan) {
        at = indexIn(source, "<", at + 1);
        if (at < 0) break;
      }
      if (at + 2 >= length && !this.hasEnded) return this.suspend(at, State.Data);
      if (at + 1 === length) break;
      const next = source.charCodeAt(at + 1);
      const opensMarkup =
        next === Char.Slash ? at + 2 < length : isLetter(next) || next === Char.Bang || next === Char.Question;
      if (opensMarkup) return this.textBefore(at);
    }
    return this.textToEnd(State.Data);
  }

  /** Starts on a `<` that is known to open markup. */
  private scanMarkup(): TokenKind {
    const { source, start } = this;
    const second = source.charCodeAt(start + 1);
    this.textMode = TextMode.Data;
    if (second === Char.Slash ? isLetter(source.charCodeAt(start + 2)) : isLetter(second)) {
      return readTag(this, start, second === Char.Slash) || scanCutTag(this, start + 2, State.TagName);
    }
    if (second === Char.Bang) {
      if (hasWordAt(source, start, "<!--")) return scanComment(this, start + 2);
      if (start + LONGEST_OPENER > lengthOf(source) && !this.hasEnded) return this.suspend(start, State.TagOpen);
      if (this.allowsCdata && source.startsWith("<![CDATA[", start)) return scanCdata(this, start + LONGEST_OPENER);
    }
    return scanDeclaration(this, start + 2);
  }
}
