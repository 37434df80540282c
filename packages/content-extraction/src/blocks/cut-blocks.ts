import { knownName, Namespace, NameValues, noteShape, skipWhitespace } from "@tagmill/tokenizer/internal";
import { LimitError } from "@tagmill/tree";
import {
  attributeStart,
  Display,
  DOCUMENT,
  displayOf,
  NONE,
  type NodeId,
  type NodeStore,
  type View,
  Visibility,
  viewOf,
} from "@tagmill/tree/internal";
import type { Overrides } from "../page/overrides.js";
import { Block, type CutPage, LinkKind, Region, WITHIN, Within } from "./cut-page.js";
import { describeRegions } from "./describe-regions.js";
import { HashList } from "./hashes.js";
import { addMarkupWords } from "./markup-words.js";

const enum Kind {
  Ordinary,
  Unread,
  Picture,
  Field,
  LineBreak,
  Rule,
  Script,
}

const KINDS = new NameValues(
  [Kind.Unread, "head style template title noembed noframes datalist rp rt canvas object map meta link"],
  [Kind.Picture, "img video audio iframe"],
  [Kind.Field, "input select textarea"],
  [Kind.LineBreak, "br"],
  [Kind.Rule, "hr"],
  [Kind.Script, "script"],
);
const [A, HREF, TYPE, MATH, CLASS, ARIA_HIDDEN] = "a href type math class aria-hidden".split(" ").map(knownName);

function linkKindOf(href: string): LinkKind {
  if (href.length < 2 || href.startsWith("javascript:")) return LinkKind.Action;
  return href[0] === "#" ? LinkKind.Fragment : href.startsWith("http") ? LinkKind.Absolute : LinkKind.Relative;
}

/** An open element. One is kept for each depth and used again. */
class Frame {
  node = NONE;
  within = 0;
  link = NONE;
  linkKind = LinkKind.None;
  /** The depth of the nearest block-level element, which may be this one. */
  blockDepth = 0;
  imagesBefore = 0;
  fieldsBefore = 0;
  region: Region | null = null;
}

class BlockCutter {
  private readonly page: CutPage;
  private readonly store: NodeStore;
  private readonly frames: Frame[] = [new Frame()];
  private depth = 0;
  private block: Block | null = null;
  private longestText = NONE;
  private longestLength = 0;
  private breaksInRow = 0;
  private images = 0;
  private fields = 0;
  private imagesAtLastBlock = 0;
  private fieldsAtLastBlock = 0;

  constructor(
    private readonly view: View,
    private readonly overrides: Overrides | null,
    private readonly readsHidden: boolean,
  ) {
    const { store } = view;
    this.store = store;
    const [words, markupWords] = [new HashList(2048), new HashList(1024)];
    this.page = { store, blocks: [], regions: [], figures: [], pieces: [], words, markupWords };
    this.frames[0].node = DOCUMENT;
  }

  cut(): CutPage {
    const { store } = this;
    let at = store.firstChild(DOCUMENT);
    while (at !== NONE || this.depth > 0) {
      if (at === NONE) {
        at = store.nextSibling(this.frames[this.depth].node);
        this.leave();
      } else if (store.isElement(at) && this.enter(at)) {
        at = store.firstChild(at);
      } else {
        if (store.isText(at)) this.addText(at);
        at = store.nextSibling(at);
      }
    }
    this.leave();
    return this.page;
  }

  /** Returns whether the element was opened. */
  private enter(element: NodeId): boolean {
    const { store, view, overrides } = this;
    if (overrides?.removed.has(element)) return false;
    const tag = store.tag(element);
    if (tag === 0 && store.namespace(element) !== Namespace.Other) return this.enterForeign(element);
    const kind: Kind = KINDS.of(tag);
    if (kind !== Kind.Ordinary) {
      this.addLeaf(element, kind);
      return false;
    }
    const parent = this.frames[this.depth];
    let within = parent.within | WITHIN.of(tag);
    const display = view.display(element);
    const visibility = view.visibility(element);
    if (visibility !== Visibility.Shown) {
      // Formulas are often a hidden `math` element beside a picture of it.
      if (store.name(store.firstChild(element)) === MATH) return this.enterForeign(store.firstChild(element));
      if (visibility === Visibility.Hidden && !this.readsHidden) return false;
      // Such as "opens in a new window", in the middle of a sentence.
      if (visibility === Visibility.Spoken && display === Display.Inline) return false;
      if (visibility !== Visibility.Spoken) within |= Within.Folded;
    }
    const isSelected = !(within & Within.Selected) && overrides?.selected?.has(element) === true;
    if (isSelected) within |= Within.Selected;
    if (store.attribute(element, ARIA_HIDDEN) === "true") {
      if (attributeStart(store, element, CLASS) === "katex-html") return false;
      within |= Within.AriaHidden;
    }
    const isLink = tag === A && store.attributeIndex(element, HREF) >= 0;
    const isBlock = isSelected || (display !== Display.Inline && !(parent.within & Within.Preformatted));
    if (isBlock) this.endBlock();
    else if (display !== Display.Inline && this.block) this.page.pieces.push(element);

    if (++this.depth === this.frames.length) this.frames.push(new Frame());
    const frame = this.frames[this.depth];
    frame.node = element;
    frame.within = isLink ? within | Within.Link : within;
    frame.link = isLink ? element : parent.link;
    frame.linkKind = isLink ? linkKindOf(attributeStart(store, element, HREF)) : parent.linkKind;
    frame.blockDepth = isBlock ? this.depth : parent.blockDepth;
    frame.imagesBefore = this.images;
    frame.fieldsBefore = this.fields;
    frame.region = null;
    return true;
  }

  private leave(): void {
    const frame = this.frames[this.depth];
    if (frame.blockDepth === this.depth) this.endBlock();
    const { region } = frame;
    if (region !== null) {
      region.endBlock = this.page.blocks.length;
      region.images = this.images - frame.imagesBefore;
      region.fields = this.fields - frame.fieldsBefore;
    }
    this.depth--;
  }

  private enterForeign(element: NodeId): false {
    const { store } = this;
    if (store.namespace(element) === Namespace.MathMl) this.addPiece(element, formulaText(store, element));
    return false;
  }

  private addLeaf(element: NodeId, kind: Kind): void {
    const { store, page } = this;
    if (kind === Kind.LineBreak) {
      if (this.block === null) return;
      page.pieces.push(element);
      if (++this.breaksInRow === 2 && !(this.frames[this.depth].within & Within.Preformatted)) this.endBlock();
    } else if (kind === Kind.Field) {
      if (store.attribute(element, TYPE) !== "hidden") this.fields++;
    } else if (kind === Kind.Script) {
      if (store.attribute(element, TYPE)?.startsWith("math/tex")) this.addPiece(element, store.descendantText(element));
    } else if (kind !== Kind.Unread && this.view.visibility(element) !== Visibility.Hidden) {
      if (kind === Kind.Rule) this.endBlock();
      else this.images++;
      page.figures.push({ node: element, place: page.blocks.length });
    }
  }

  private addText(node: NodeId): void {
    const { store } = this;
    const end = store.end(node);
    if (store.isSpan(node) && skipWhitespace(store.source, store.start(node), end) === end) {
      if (this.block !== null) this.page.pieces.push(node);
    } else if (this.view.drawsText(node)) {
      this.addPiece(node, store.data(node));
    }
  }

  private addPiece(node: NodeId, text: string): void {
    const { pieces, words } = this.page;
    const block = this.block ?? new Block(pieces.length, words.length);
    const before = block.length;
    block.add(text, words);
    if (block.length === 0) return;
    this.block = block;
    pieces.push(node);
    const length = block.length - before;
    if (length === 0) return;
    const { within, link, linkKind } = this.frames[this.depth];
    block.within &= within;
    block.partlyWithin |= within;
    block.lineBreaks += this.breaksInRow;
    this.breaksInRow = 0;
    if (link !== NONE) {
      block.linkLength += length;
      if (link !== block.lastLink) block.links++;
      block.linkKind ||= linkKind;
      block.lastLink = link;
    }
    if (length > this.longestLength) {
      this.longestLength = length;
      this.longestText = node;
    }
  }

  private endBlock(): void {
    const { block, page, store } = this;
    if (block === null) return;
    block.region = this.regionAt(this.frames[this.depth].blockDepth);
    block.endPiece = page.pieces.length;
    block.endWord = page.words.length;
    block.images = this.images - this.imagesAtLastBlock;
    block.fields = this.fields - this.fieldsAtLastBlock;
    block.firstInlineWord = page.markupWords.length;
    let inline = store.parent(this.longestText);
    for (let steps = 0; steps < 3 && inline !== block.region.node; steps++, inline = store.parent(inline)) {
      block.inlineHints |= addMarkupWords(store, inline, page.markupWords);
    }
    block.endInlineWord = page.markupWords.length;
    page.blocks.push(block);
    // Judging one takes some hundred times the memory of its markup.
    if (page.blocks.length + page.regions.length > store.limits.blocks)
      throw new LimitError("blocks", store.limits.blocks);
    this.imagesAtLastBlock = this.images;
    this.fieldsAtLastBlock = this.fields;
    this.block = null;
    this.longestLength = this.breaksInRow = 0;
  }

  /** Regions are made only when a block needs them, since most elements hold no text. */
  private regionAt(depth: number): Region {
    const { frames, store } = this;
    const { regions, blocks } = this.page;
    let known = depth;
    while (known >= 0 && frames[known].region === null) known--;
    for (let at = known + 1; at <= depth; at++) {
      const { node, within } = frames[at];
      const parent = at === 0 ? null : frames[at - 1].region;
      const region = new Region(regions.length, node, store.tag(node), parent, within, blocks.length);
      frames[at].region = region;
      regions.push(region);
    }
    return frames[depth].region as Region;
  }
}

/** The characters that a MathML formula shows. */
export function formulaText(store: NodeStore, math: NodeId): string {
  let text = "";
  for (let at = store.firstChild(math); at !== NONE; ) {
    if (store.isText(at)) text += store.data(at).trim();
    const isUnseen = store.isElement(at) && displayOf(store, at) === Display.None;
    at = isUnseen ? store.followingOutside(at, math) : store.following(at, math);
  }
  return text;
}

/** Cuts the visible text of a document into blocks, in one pass. */
export function cutBlocks(store: NodeStore, overrides: Overrides | null = null, readsHidden = false): CutPage {
  const page = noteShape(new BlockCutter(viewOf(store), overrides, readsHidden)).cut();
  describeRegions(page);
  return page;
}
