import { knownName, NameValues } from "@tagmill/tokenizer";
import { Display, DOCUMENT, displayOf, NONE, type NodeId, type NodeStore } from "@tagmill/tree";
import { classOf, oneLine } from "../conversion/element-text.js";
import { readImage } from "../conversion/images.js";

const [CLASS, ID, ITEMPROP, REL, HREF, BR, IMG, TIME, A, BODY, WIDTH, TEST_ID, PROPERTY] =
  "class id itemprop rel href br img time a body width data-testid property".split(" ").map(knownName);
const PASSED_OVER = new NameValues([1, "svg nav select button head script style template textarea"]);
/** Their names and dates belong to other texts. */
const ELSEWHERE =
  /(?:^|[\s_-])(?:comments?(?:list|area)?|related|recommend(?:ed)?|replies|testimonials?|reviews)(?:$|[\s_-])/i;
const NOT_ELSEWHERE = /(?:has|with|no|show|and)[-_]comments|comments[-_](?:open|on|enabled|closed)|(?:tag|category)-/;
const AUTHOR_MARK =
  /author(?!i[tsz])|byline|by-line|autor|auteur|writer|posted-?by|written-?by|username|creator|contributor|zuozhe/i;
const AUTHOR_PATH = /\/(?:authors?|autor(?:en|in)?|auteur|writers?|contributors?|by|journalists?)\/[^/]/;
const DATE_MARK = /date|time|publish|posted|created|updated|modified|datum/i;
const [NODES_BEFORE, NODES_AFTER, MOST_NODES] = [80, 400, 4000];

export interface Line {
  text: string;
  /** The line's text nodes, which often end where a name does. */
  pieces: string[];
  /** In nodes from the headline; negative before it. */
  distance: number;
}

export interface Marked {
  element: NodeId;
  /** The class names and the like that marked it. */
  mark: string;
  distance: number;
}

interface Surroundings {
  lines: Line[];
  authors: Marked[];
  dates: Marked[];
  images: NodeId[];
}

/** The part of a page around its headline, read only if what the page declares is not enough. */
export class Byline {
  private surroundings: Surroundings | null = null;

  constructor(
    readonly store: NodeStore,
    readonly headline: NodeId,
  ) {}

  /** The lines of text, in order. */
  get lines(): Line[] {
    return this.read().lines;
  }

  /** The elements marked as an author's, in order. */
  get authors(): Marked[] {
    return this.read().authors;
  }

  get dates(): Marked[] {
    return this.read().dates;
  }

  /** The first large picture under the headline. */
  leadImage(base: string): string | null {
    const { store } = this;
    for (const element of this.headline === NONE ? [] : this.read().images) {
      const width = store.attribute(element, WIDTH) ?? "";
      if (/^\d+(?:px)?$/.test(width) && Number.parseInt(width, 10) < 300) continue;
      const url = readImage(store, element, base)?.url;
      if (url && !/logo|icon|avatar|sprite|button|badge|\.(?:svg|gif)/i.test(`${url} ${classOf(store, element)}`))
        return url;
    }
    return null;
  }

  private read(): Surroundings {
    this.surroundings ??= this.walk();
    return this.surroundings;
  }

  /** The node some way before the headline, and how far before it is. */
  private findStart(): [NodeId, number] {
    const { store } = this;
    if (this.headline === NONE) return [store.firstChild(DOCUMENT), 0];
    let at = this.headline;
    let distance = 0;
    while (distance > -NODES_BEFORE && store.tag(at) !== BODY && store.parent(at) !== DOCUMENT) {
      const previous = store.previousSibling(at);
      at = previous === NONE ? store.parent(at) : previous;
      while (previous !== NONE && store.lastChild(at) !== NONE && !PASSED_OVER.of(store.name(at)))
        at = store.lastChild(at);
      distance--;
    }
    return [at, distance];
  }

  private walk(): Surroundings {
    const { store, headline } = this;
    const found: Surroundings = { lines: [], authors: [], dates: [], images: [] };
    let [at, distance] = this.findStart();
    let pieces: string[] = [];
    let lineStart = 0;
    let isPast = headline === NONE;
    const endLine = (): void => {
      if (pieces.length === 0) return;
      const text = oneLine(pieces.join(""));
      if (text !== "") found.lines.push({ text, pieces, distance: lineStart });
      pieces = [];
    };
    const lineLimit = headline === NONE ? MOST_NODES : NODES_AFTER;
    const blocks = new Set<NodeId>();
    for (; at !== NONE && distance < MOST_NODES; distance++) {
      if (at === headline) [isPast, distance] = [true, 0];
      else if (!isPast) distance = Math.min(distance, -1);
      const isNear = distance < lineLimit;
      let isEntered = store.isElement(at) && !PASSED_OVER.of(store.name(at));
      if (isEntered) isEntered = this.noteElement(at, distance, found);
      if (isEntered && isNear) {
        const display = displayOf(store, at);
        if (display !== Display.Inline) blocks.add(at);
        if (display !== Display.Inline || store.tag(at) === BR) endLine();
      } else if (isNear && store.isText(at)) {
        if (pieces.length === 0) lineStart = distance;
        pieces.push(store.data(at));
      }
      if (isEntered && at !== headline && store.firstChild(at) !== NONE) {
        at = store.firstChild(at);
        continue;
      }
      while (at !== DOCUMENT && store.nextSibling(at) === NONE) {
        at = store.parent(at);
        if (isNear && (blocks.has(at) || distance < 0)) endLine();
      }
      at = store.nextSibling(at);
    }
    endLine();
    return found;
  }

  /** Returns whether to look inside. */
  private noteElement(element: NodeId, distance: number, found: Surroundings): boolean {
    const { store } = this;
    const tag = store.tag(element);
    if (tag === IMG && distance > 0 && distance < NODES_AFTER) found.images.push(element);
    let mark = tag === TIME ? "time" : "";
    for (let index = store.attributeCount(element) - 1; index >= 0; index--) {
      const name = store.attributeName(element, index);
      if (name === CLASS || name === ID || name === ITEMPROP || name === REL || name === TEST_ID || name === PROPERTY) {
        mark += ` ${store.attributeValue(element, index)}`;
      } else if (name === HREF && tag === A && AUTHOR_PATH.test(store.attributeValue(element, index)))
        mark += " author-link";
    }
    if (mark === "" || tag === BODY) return true;
    if (distance > 0 && this.headline !== NONE && ELSEWHERE.test(mark) && !NOT_ELSEWHERE.test(mark)) return false;
    if (AUTHOR_MARK.test(mark) && found.authors.length < 40) found.authors.push({ element, mark, distance });
    if (DATE_MARK.test(mark) && found.dates.length < 40) found.dates.push({ element, mark, distance });
    return true;
  }
}
