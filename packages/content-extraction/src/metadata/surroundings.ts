import { knownName, NameValues, skipWhitespace } from "@tagmill/tokenizer/internal";
import { Display, DOCUMENT, NONE, type NodeId, type NodeStore, type View, viewOf } from "@tagmill/tree/internal";
import { findNearby, oneLine } from "../elements/element-text.js";

const [HREF, BR, IMG, TIME, A, BODY] = "href br img time a body".split(" ").map(knownName);
const MARKS = new NameValues([1, "class id itemprop rel property data-testid"]);
const PASSED_OVER = new NameValues([1, "svg nav select button label meta head script style template textarea"]);
const HEADINGS = new NameValues([1, "h1 h2 h3 h4 h5 h6 summary"]);
const SUBHEADINGS = new NameValues([1, "h2 h3"]);
const ANY_MARK =
  /aut[eh]|autor|by|writer|post|name|creat|contrib|zuozhe|dat[eu]|time|publi|modif|comm|relate|recom|repl|revi|testim/i;
/** Their names and dates belong to other texts. */
const ELSEWHERE =
  /(?:^|[\s_-])(?:comments?(?:list|area)?|related|recommend(?:ed)?|replies|testimonials?|reviews|top-?contributors)(?:$|[\s_-])/i;
const NOT_ELSEWHERE = /(?:has|with|no|show|and)[-_]comments|comments[-_](?:open|on|enabled|closed)|(?:tag|category)-/;
const AUTHOR_MARK =
  /author(?!i[tsz])|by-?line|autor(?:en|in)?(?![a-z]{2})|autoren|auteur|writer|(?:posted|written)[-_]?by|user[-_]?name|creator|contributor|zuozhe|nick-?name/i;
const AUTHOR_PATH = /\/(?:authors?|autor(?:en|in)?|auteur|writers?|contributors?|by|journalists?|reporters?)\/[^/]/;
const DATE_MARK = /date|time|publish|posted|created|modified|datum/i;
/** Past the opening, only a line that starts so is read. */
const LATE_CREDIT = /^\s*(?:Written [Bb]y|Authors? ?:|Autor(?:in)? ?:|(?:Published|Last [Uu]pdated)(?: [Oo]n|:))/;
const LATE_CREDIT_HERE = new RegExp(LATE_CREDIT.source.slice(1), "y");
const NODES_BEFORE = 60;
/** A longer line is prose, which holds a credit only in Chinese and Japanese news. */
const LONGEST_LINE = 200;
const LONGEST_CJK_LINE = 2000;

/** How far past the headline to read, in nodes. */
export const enum Reach {
  Adjacent = 25,
  Byline = 80,
  Opening = 400,
  Article = 1200,
}

export interface Line {
  /** Empty for prose. */
  text: string;
  /** The line's text nodes, which often end where a name does. */
  pieces: string[];
  /** In nodes from the headline, where those before it count three times. */
  distance: number;
  isHeading: boolean;
}

export interface Marked {
  element: NodeId;
  /** The class names and the like that marked it. */
  mark: string;
  distance: number;
}

/** Whether a heading is a link to another page. */
function isTeaser(store: NodeStore, heading: NodeId): boolean {
  const parent = store.parent(heading);
  const isLink = (node: NodeId): boolean =>
    store.tag(node) === A && !(store.attribute(node, HREF) ?? "#").includes("#");
  return isLink(parent) || isLink(store.parent(parent)) || findNearby(store, heading, 2, isLink) !== NONE;
}

/** Without decoding, which a search for plain words does not need. */
function writtenValue(store: NodeStore, element: NodeId, index: number): string {
  const start = store.attributeStart(element, index);
  return start < 0
    ? store.attributeValue(element, index)
    : store.source.slice(start, store.attributeEnd(element, index));
}

/** The part of a page around its headline, in order. It is read only as far as is needed. */
export class Surroundings {
  readonly lines: Line[] = [];
  readonly authors: Marked[] = [];
  readonly dates: Marked[] = [];
  readonly images: NodeId[] = [];
  private teasers = 0;
  private at: NodeId | undefined;
  private position = 0;
  private isPastHeadline: boolean;
  private pieces: string[] = [];
  private lineStart = 0;
  private lineLength = 0;
  private isInHeading = false;
  private readonly longestLine: number;
  private readonly view: View;

  constructor(
    readonly store: NodeStore,
    readonly headline: NodeId,
    isCjk: boolean,
  ) {
    this.view = viewOf(store);
    this.longestLine = isCjk ? LONGEST_CJK_LINE : LONGEST_LINE;
    this.isPastHeadline = headline === NONE;
  }

  /** Whether what has been read is a list of other pages, whose names and dates are theirs. */
  get isListing(): boolean {
    return this.teasers >= 2;
  }

  private get distance(): number {
    // Without a headline, the page's own byline may be anywhere, and nothing is known to be next to it.
    if (this.headline === NONE) return Reach.Byline / 2 + this.position / 5;
    return this.isPastHeadline ? this.position : Math.max(1, -3 * this.position);
  }

  readTo(reach: Reach): this {
    const { store, headline } = this;
    let at = this.at ?? this.findStart();
    for (; at !== NONE && (!this.isPastHeadline || this.distance < reach); this.position++) {
      if (at === headline) {
        this.endLine();
        this.isPastHeadline = true;
        this.position = 0;
      }
      if (at === headline) this.noteDateInside(at);
      const isEntered = at !== headline && this.visit(at);
      if (isEntered && store.firstChild(at) !== NONE) {
        at = store.firstChild(at);
        continue;
      }
      while (at !== DOCUMENT && store.nextSibling(at) === NONE) {
        at = store.parent(at);
        if (this.pieces.length > 0 && this.view.display(at) !== Display.Inline) this.endLine();
      }
      at = store.nextSibling(at);
    }
    if (at === NONE) this.endLine();
    this.at = at;
    return this;
  }

  /** The node some way before the headline. */
  private findStart(): NodeId {
    const { store } = this;
    if (this.headline === NONE) return store.firstChild(DOCUMENT);
    let at = this.headline;
    while (this.position > -NODES_BEFORE && store.tag(at) !== BODY && store.parent(at) !== DOCUMENT) {
      const previous = store.previousSibling(at);
      at = previous === NONE ? store.parent(at) : previous;
      while (previous !== NONE && store.lastChild(at) !== NONE && !PASSED_OVER.of(store.name(at))) {
        at = store.lastChild(at);
      }
      this.position--;
    }
    return at;
  }

  /** Returns whether to look inside the node. */
  private visit(node: NodeId): boolean {
    const { store } = this;
    if (store.isText(node) && (this.distance < Reach.Opening || this.pieces.length > 0 || this.opensCredit(node)))
      this.addText(node);
    if (!store.isElement(node)) return false;
    const tag = store.tag(node);
    if (PASSED_OVER.of(store.name(node))) return !this.isPastHeadline && this.holdsHeadline(node);
    if (this.pieces.length > 0 && (tag === BR || this.view.display(node) !== Display.Inline)) this.endLine();
    if (tag === IMG && this.isPastHeadline) this.images.push(node);
    if (SUBHEADINGS.of(tag) && this.isPastHeadline && this.distance < Reach.Opening && isTeaser(store, node))
      this.teasers++;
    return tag === BODY || this.noteMarks(node, tag);
  }

  private noteDateInside(headline: NodeId): void {
    const element = findNearby(this.store, headline, 12, (node) => this.store.tag(node) === TIME);
    if (element !== NONE) this.dates.push({ element, mark: "time", distance: 0 });
  }

  private opensCredit(text: NodeId): boolean {
    const { store } = this;
    if (!store.isSpan(text)) return LATE_CREDIT.test(store.data(text));
    LATE_CREDIT_HERE.lastIndex = store.start(text);
    return LATE_CREDIT_HERE.test(store.source);
  }

  private holdsHeadline(element: NodeId): boolean {
    let at = this.headline;
    for (let left = NODES_BEFORE; left > 0 && at !== NONE && at !== element; left--) at = this.store.parent(at);
    return at === element;
  }

  private addText(node: NodeId): void {
    const { store } = this;
    const end = store.end(node);
    const isBlank = store.isSpan(node) && skipWhitespace(store.source, store.start(node), end) === end;
    if (this.pieces.length === 0) {
      if (isBlank) return;
      this.lineStart = this.distance;
      this.lineLength = 0;
      this.isInHeading = HEADINGS.of(store.tag(store.parent(node))) !== 0;
    }
    if (this.lineLength > this.longestLine) return;
    const data = isBlank ? " " : store.data(node);
    this.lineLength += data.trim().length;
    this.pieces.push(data);
  }

  private endLine(): void {
    const { pieces } = this;
    if (pieces.length === 0) return;
    const text = this.lineLength > this.longestLine ? "" : oneLine(pieces.join(""));
    this.lines.push({ text, pieces, distance: this.lineStart, isHeading: this.isInHeading });
    this.pieces = [];
  }

  private noteMarks(element: NodeId, tag: number): boolean {
    const { store } = this;
    let mark = tag === TIME ? "time" : "";
    for (let index = store.attributeCount(element) - 1; index >= 0; index--) {
      const name = store.attributeName(element, index);
      if (MARKS.of(name)) {
        const value = writtenValue(store, element, index);
        if (ANY_MARK.test(value)) mark += ` ${value}`;
      } else if (name === HREF && tag === A && AUTHOR_PATH.test(writtenValue(store, element, index))) {
        mark += " author-link";
      }
    }
    if (mark === "") return true;
    if (this.isPastHeadline && this.headline !== NONE && ELSEWHERE.test(mark) && !NOT_ELSEWHERE.test(mark))
      return false;
    if (AUTHOR_MARK.test(mark) && this.authors.length < 30)
      this.authors.push({ element, mark, distance: this.distance });
    if (DATE_MARK.test(mark) && this.dates.length < 30) this.dates.push({ element, mark, distance: this.distance });
    return true;
  }
}
