import { LimitError } from "@tagmill/tokenizer";
import { isVoid, knownName, Namespace, TokenKind } from "@tagmill/tokenizer/internal";
import { Category, isIn } from "../categories.js";
import type { MendLog } from "../nesting/mend-log.js";
import type { PolicyOptions } from "../nesting/nesting-reader.js";
import { mayOmitEnd, Trait, traitsOf } from "../nesting/traits.js";
import * as Tag from "../tags.js";
import { type Link, Mark, NO_LINK, type TokenChain } from "./token-chain.js";

const PLAINTEXT = knownName("plaintext");

export interface SplitOptions extends PolicyOptions {
  dropEmptyCopies?: boolean;
  keepUnpaired?: boolean;
}

/** Why an element ends where its author wrote no end tag. */
export const enum Closing {
  /** The standard lets authors omit the tag. */
  Optional,
  Needed,
  /** No tag is to be written. */
  Silent,
}

/** Hears the mended page, well nested and in order. */
export interface SplitVisitor {
  /** A token that opens and closes nothing. */
  leaf(token: Link): void;
  drop(token: Link): void;
  /** An element with no content: a void one, `</br>`, or `<x/>`. */
  empty(tag: Link): void;
  open(element: Link): void;
  openCopy(element: Link, offset: number): void;
  close(element: Link, endTag: Link): void;
  closeBefore(element: Link, token: Link, closing: Closing): void;
}

/** The second pass of `split`: closes what is unpaired, and splits pairs that overlap. */
export class Uncrosser {
  private readonly stack: Link[] = [];
  /** How much of the stack the visitor has heard of. Above it are copies that have no content yet. */
  private shown = 0;
  /** Elements that were cut and are to be opened again, the innermost first. */
  private readonly cut: Link[] = [];
  private copies = 0;
  private nextImplied = 0;

  constructor(
    private readonly chain: TokenChain,
    private readonly visitor: SplitVisitor,
    private readonly options: SplitOptions,
    private readonly log?: MendLog,
  ) {}

  run(): void {
    const { chain } = this;
    const { impliedEnds } = chain;
    const last = chain.length - 1;
    for (let token = 0; token < last; token++) {
      if (this.nextImplied < impliedEnds.length && impliedEnds[this.nextImplied] === token) this.closeImplied(token);
      const kind = chain.kind(token);
      if (kind === TokenKind.StartTag) this.startTag(token);
      else if (kind === TokenKind.EndTag) this.endTag(token);
      else this.leaf(token, kind);
    }
    const innermost = this.stack.at(-1);
    const isPlaintext =
      innermost !== undefined && chain.name(innermost) === PLAINTEXT && chain.has(innermost, Mark.RawText);
    while (this.stack.length > 0) {
      if (isPlaintext || this.options.keepUnpaired) this.closeTop(last, Closing.Silent);
      else this.closeUnpaired(last);
    }
  }

  private startTag(tag: Link): void {
    const { chain } = this;
    const isEmpty =
      chain.has(tag, Mark.Complete) ||
      (chain.has(tag, Mark.SelfClosing) && chain.partner(tag) === NO_LINK && !chain.has(tag, Mark.RawText));
    if (this.cut.length > 0 && (isEmpty || !this.takesCopiesInside(tag))) this.reopen(chain.start(tag));
    this.showCopies(chain.start(tag));
    if (isEmpty) {
      if (!chain.has(tag, Mark.Complete)) this.log?.selfClosed(chain.mention(tag));
      this.visitor.empty(tag);
      return;
    }
    this.push(tag);
    this.shown++;
    this.visitor.open(tag);
    if (this.cut.length > 0) this.reopen(chain.end(tag));
  }

  /** In `<li><b>1<li>2</b>3`, a copy of `b` around the second item would cut that in two. */
  private takesCopiesInside(tag: Link): boolean {
    const { chain } = this;
    const name = chain.name(tag);
    if (chain.has(tag, Mark.RawText) || traitsOf(name) & (Trait.Edge | Trait.SkipsNewline)) return false;
    if (chain.variant(tag) !== Namespace.Html || chain.has(tag, Mark.Overdue)) return false;
    return isIn(Category.OptionalEnd, name) || this.cut.some((element) => chain.partner(element) < chain.partner(tag));
  }

  private endTag(tag: Link): void {
    const { chain } = this;
    const element = chain.partner(tag);
    if (element === NO_LINK) {
      this.strayEndTag(tag);
      return;
    }
    this.closeInside(element, tag);
    if (chain.name(element) !== chain.name(tag))
      this.log?.mismatchedHeading(chain.mention(element), chain.mention(tag));
    if (this.pop()) this.visitor.close(element, tag);
    else this.visitor.drop(tag);
    if (this.cut.length > 0) this.reopen(chain.end(tag));
  }

  private strayEndTag(tag: Link): void {
    const { chain } = this;
    const name = chain.name(tag);
    const isKept = this.options.keepUnpaired && !isVoid(name);
    if (isVoid(name)) this.log?.voidEndTag(chain.mention(tag));
    else if (!isKept) this.log?.stray(chain.mention(tag));
    if (name !== Tag.BR && !isKept) {
      this.visitor.drop(tag);
      return;
    }
    this.reopen(chain.start(tag));
    this.showCopies(chain.start(tag));
    if (isKept) this.visitor.leaf(tag);
    else this.visitor.empty(tag);
  }

  private leaf(token: Link, kind: TokenKind): void {
    const { chain } = this;
    if (this.cut.length > 0) this.reopen(chain.start(token));
    if (kind === TokenKind.Invalid) this.log?.invalid(chain.mention(token));
    else if (chain.ending !== "" && token === chain.length - 2) this.log?.unfinished(chain.mention(token));
    if (kind === TokenKind.Invalid || (kind === TokenKind.Comment && this.options.dropComments)) {
      this.visitor.drop(token);
    } else {
      this.showCopies(chain.start(token));
      this.visitor.leaf(token);
    }
  }

  private closeImplied(token: Link): void {
    const { chain } = this;
    const { impliedEnds } = chain;
    for (; impliedEnds[this.nextImplied] === token; this.nextImplied += 2) {
      const element = impliedEnds[this.nextImplied + 1];
      if (chain.partner(element) !== NO_LINK || !chain.has(element, Mark.Open)) continue;
      this.closeInside(element, token);
      this.closeUnpaired(token);
    }
  }

  /** Closes everything that is open inside `outer`, which ends at `cause`. */
  private closeInside(outer: Link, cause: Link): void {
    const { chain, stack } = this;
    for (let element = stack[stack.length - 1]; element !== outer; element = stack[stack.length - 1]) {
      if (chain.has(element, Mark.Overdue) && chain.partner(element) !== NO_LINK) chain.unpair(element);
      if (chain.partner(element) === NO_LINK) {
        this.closeUnpaired(cause);
        continue;
      }
      const { repairElements } = this.options.limits;
      if (++this.copies > repairElements) throw new LimitError("repairElements", repairElements);
      this.log?.crossed(chain.mention(element), chain.mention(cause));
      this.cut.push(element);
      this.closeTop(cause, Closing.Needed);
    }
  }

  private closeUnpaired(cause: Link): void {
    const { chain } = this;
    const element = this.stack[this.stack.length - 1];
    const outer = chain.kind(cause) === TokenKind.EndTag && chain.partner(cause) !== NO_LINK ? chain.name(cause) : 0;
    if (chain.variant(element) === Namespace.Html && mayOmitEnd(chain.name(element), outer)) {
      this.log?.omittedEnd(chain.mention(element), chain.mention(cause));
      this.closeTop(cause, Closing.Optional);
    } else if (this.options.keepUnpaired && !isIn(Category.OptionalEnd, chain.name(element))) {
      this.closeTop(cause, Closing.Silent);
    } else {
      this.log?.missingEnd(chain.mention(element), chain.mention(cause));
      this.closeTop(cause, Closing.Needed);
    }
  }

  private closeTop(before: Link, closing: Closing): void {
    const element = this.stack[this.stack.length - 1];
    if (this.pop()) this.visitor.closeBefore(element, before, closing);
  }

  private reopen(offset: number): void {
    while (this.cut.length > 0) this.push(this.cut.pop() as Link);
    if (!this.options.dropEmptyCopies) this.showCopies(offset);
  }

  private showCopies(offset: number): void {
    while (this.shown < this.stack.length) this.visitor.openCopy(this.stack[this.shown++], offset);
  }

  private push(element: Link): void {
    const { depth } = this.options.limits;
    this.chain.mark(element, Mark.Open);
    if (this.stack.push(element) <= depth) return;
    const frame = this.stack.slice(0, 2).filter((outer) => traitsOf(this.chain.name(outer)) & Trait.Page);
    if (this.stack.length - frame.length > depth) throw new LimitError("depth", depth);
  }

  /** Returns whether the visitor has heard of the element. */
  private pop(): boolean {
    this.chain.unmark(this.stack.pop() as Link, Mark.Open);
    if (this.shown <= this.stack.length) return false;
    this.shown--;
    return true;
  }
}
