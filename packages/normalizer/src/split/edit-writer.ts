import { LimitError, type Limits } from "@tagmill/tokenizer";
import { Decoding, decodeSpan, Namespace, TokenKind } from "@tagmill/tokenizer/internal";
import { openReferenceAt, scriptEnding, selfClosingAt, writtenName } from "../nesting/endings.js";
import { Trait, traitsOf } from "../nesting/traits.js";
import { skipOneNewline } from "../standard/blank-text.js";
import * as Tag from "../tags.js";
import { copyOfTag, type Piece } from "./copy-tag.js";
import type { Edit } from "./edits.js";
import { type Link, Mark, NO_LINK, type TokenChain } from "./token-chain.js";
import { Closing, type SplitVisitor } from "./uncross.js";

/** What stands before an `id`, a space, what stands after it, and `>`. */
const USUAL_PIECES = 4;

/** Turns the mended page into edits against its source. */
export class EditWriter implements SplitVisitor {
  readonly edits: Edit[] = [];
  /** The length of the output, if no more edits come. */
  length: number;
  private readonly source: string;
  private readonly copies = new Map<Link, Piece[]>();
  /** The text or start tag that the output so far ends in, if it is one of the source's or a copy of one. */
  private previous: Link = NO_LINK;
  private editsAtPrevious = 0;
  private copiedPieces = 0;

  constructor(
    private readonly chain: TokenChain,
    private readonly limits: Readonly<Limits>,
  ) {
    this.source = chain.source;
    this.length = chain.source.length;
  }

  leaf(token: Link): void {
    const { chain } = this;
    const isText = chain.kind(token) === TokenKind.Text;
    if (isText && this.previous !== NO_LINK && this.previous !== token - 1) this.keepApart(this.previous, token);
    this.follow(isText ? token : NO_LINK);
    if (chain.ending !== "" && token === chain.length - 2) this.insert(chain.end(token), chain.ending);
  }

  drop(token: Link): void {
    const { chain } = this;
    const isUnfinished = chain.ending !== "" && token === chain.length - 2;
    this.delete(chain.start(token), chain.end(token), chain.kind(token) === TokenKind.Comment && !isUnfinished);
  }

  empty(tag: Link): void {
    const { chain, source } = this;
    this.previous = NO_LINK;
    if (chain.has(tag, Mark.Complete)) return;
    const start = chain.start(tag);
    const end = chain.end(tag);
    if (chain.kind(tag) === TokenKind.EndTag) {
      this.delete(start + "<".length, start + "</".length);
      // A browser ignores the attributes of `</br>`.
      if (end - start > "</br>".length) this.delete(start + "</br".length, end - 1);
    } else {
      this.delete(selfClosingAt(source, end), end - 1);
      this.insertEndTag(tag, end, false);
    }
  }

  open(element: Link): void {
    this.follow(element);
  }

  openCopy(element: Link, offset: number): void {
    const pieces =
      this.copies.get(element) ?? copyOfTag(this.source, this.chain.start(element), this.chain.end(element));
    this.copies.set(element, pieces);
    // A tag that repeats its `id` between other attributes falls into many pieces, and each costs as much as a copy.
    const { repairElements } = this.limits;
    this.copiedPieces += pieces.length;
    if (this.copiedPieces > repairElements * USUAL_PIECES) throw new LimitError("repairElements", repairElements);
    this.follow(element);
    for (const piece of pieces) {
      if (typeof piece === "string") this.insert(offset, piece);
      else this.copy(offset, piece.start, piece.end);
    }
  }

  close(element: Link, endTag: Link): void {
    const { chain } = this;
    this.previous = NO_LINK;
    if (chain.name(element) === chain.name(endTag)) return;
    const digit = chain.start(endTag) + "</h".length;
    this.delete(digit, digit + 1);
    this.insert(digit + 1, this.source[chain.start(element) + "<h".length]);
  }

  closeBefore(element: Link, token: Link, closing: Closing): void {
    if (closing === Closing.Silent) return;
    const { chain, source, previous } = this;
    const offset = chain.start(token);
    const isOptional = closing === Closing.Optional;
    if (previous !== NO_LINK && chain.kind(previous) === TokenKind.Text) {
      const end = chain.end(previous);
      if (chain.has(element, Mark.RawText)) {
        const ending = chain.name(element) === Tag.SCRIPT ? scriptEnding(source.slice(chain.start(previous), end)) : "";
        if (ending !== "") this.insert(offset, ending);
      } else if (end - chain.start(previous) >= 2 && source.startsWith("</", end - 2)) {
        // At the end of the input `</` is text, but before a tag it would open a comment.
        this.escapeInPrevious(end - 2, "&lt;", isOptional);
      }
    }
    this.insertEndTag(element, offset, isOptional);
    this.previous = NO_LINK;
  }

  private follow(token: Link): void {
    this.previous = token;
    this.editsAtPrevious = this.edits.length;
  }

  /** Two tokens that stood apart now meet; together they must not read differently. */
  private keepApart(before: Link, text: Link): void {
    const { chain, source } = this;
    const start = chain.start(text);
    const first = source[start];
    const isOptional = this.edits.slice(this.editsAtPrevious).every((edit) => edit.optional);
    if (chain.kind(before) === TokenKind.StartTag) {
      const skipsNewline =
        chain.variant(before) === Namespace.Html && traitsOf(chain.name(before)) & Trait.SkipsNewline;
      if (skipsNewline && skipOneNewline(source, start) > start) this.insert(start, "\n", isOptional);
      return;
    }
    const end = chain.end(before);
    if (source[end - 1] === "<") {
      // Chromium shows a NUL right after `<`, though it drops any other.
      if (/[\0!/?A-Za-z]/.test(first)) this.escapeInPrevious(end - 1, "&lt;", isOptional);
    } else if (source[end - 1] === "\r") {
      if (first === "\n") this.insert(start, "\n", isOptional);
    } else if (/[#;\dA-Za-z]/.test(first)) {
      const ampersand = openReferenceAt(source, chain.start(before), end);
      if (ampersand < 0) return;
      if (decodeSpan(source, ampersand, end, Decoding.Data) === source.slice(ampersand, end)) {
        this.escapeInPrevious(ampersand, "&amp;", isOptional);
      } else {
        // The `&` already starts a reference, as in `&not`, so the character that would lengthen it is escaped.
        this.delete(start, start + 1, isOptional);
        this.insert(start + 1, `&#${first.charCodeAt(0)};`, isOptional);
      }
    }
  }

  private escapeInPrevious(offset: number, reference: string, optional: boolean): void {
    const later = this.edits.splice(this.editsAtPrevious);
    this.delete(offset, offset + 1, optional);
    this.insert(offset + 1, reference, optional);
    for (const edit of later) this.edits.push(edit);
  }

  private insertEndTag(element: Link, offset: number, optional: boolean): void {
    const start = this.chain.start(element);
    const name = writtenName(this.source, start);
    if (/^[!-~]*$/.test(name)) this.insert(offset, `</${name}>`, optional);
    else {
      this.insert(offset, "</");
      this.copy(offset, start + 1, start + 1 + name.length);
      this.insert(offset, ">");
    }
  }

  private delete(start: number, end: number, optional = false): void {
    this.edits.push({ type: "delete", start, end, optional });
    this.length -= end - start;
  }

  private insert(at: number, text: string, optional = false): void {
    this.edits.push({ type: "insert", at, text, optional });
    this.grow(at, text.length);
  }

  private copy(at: number, start: number, end: number): void {
    this.edits.push({ type: "copy", at, start, end, optional: false });
    this.grow(at, end - start);
  }

  /** What follows `at` may yet be dropped, so only the output up to there counts. */
  private grow(at: number, length: number): void {
    const { outputSize } = this.limits;
    this.length += length;
    if (this.length - (this.source.length - at) > outputSize) throw new LimitError("outputSize", outputSize);
  }
}
