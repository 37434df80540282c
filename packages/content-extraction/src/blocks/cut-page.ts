import { NameValues } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { type HashList, joinHashes } from "./hashes.js";
import { TextMeasure } from "./measure-text.js";

/** The kinds of element that a piece of text is inside. */
export const enum Within {
  Link = 1 << 0,
  Bold = 1 << 1,
  Italic = 1 << 2,
  Small = 1 << 3,
  Code = 1 << 4,
  Control = 1 << 5,
  Time = 1 << 6,
  Heading = 1 << 7,
  Preformatted = 1 << 8,
  Article = 1 << 9,
  Main = 1 << 10,
  Nav = 1 << 11,
  Aside = 1 << 12,
  Header = 1 << 13,
  Footer = 1 << 14,
  Form = 1 << 15,
  Figure = 1 << 16,
  Caption = 1 << 17,
  Quote = 1 << 18,
  ListItem = 1 << 19,
  Table = 1 << 20,
  Details = 1 << 21,
  Noscript = 1 << 22,
  Section = 1 << 23,
  /** Hidden until the reader opens it, as a tab or an accordion is. */
  Folded = 1 << 24,
  AriaHidden = 1 << 25,
  /** An element that the user's `select` matched. */
  Selected = 1 << 26,
}

export const WITHIN = new NameValues(
  [Within.Bold, "b strong"],
  [Within.Italic, "i em cite"],
  [Within.Small, "small sup sub"],
  [Within.Code, "code kbd samp tt pre"],
  [Within.Control, "button label legend"],
  [Within.Time, "time"],
  [Within.Heading, "h1 h2 h3 h4 h5 h6"],
  [Within.Preformatted, "pre listing xmp plaintext"],
  [Within.Article, "article"],
  [Within.Main, "main"],
  [Within.Nav, "nav menu"],
  [Within.Aside, "aside"],
  [Within.Header, "header"],
  [Within.Footer, "footer address"],
  [Within.Form, "form"],
  [Within.Figure, "figure"],
  [Within.Caption, "figcaption"],
  [Within.Quote, "blockquote"],
  [Within.ListItem, "li dd dt"],
  [Within.Table, "table"],
  [Within.Details, "details"],
  [Within.Noscript, "noscript"],
  [Within.Section, "section"],
);

export const enum LinkKind {
  None,
  Absolute,
  Relative,
  Fragment,
  Action,
}

export const HEADING_LEVELS = new NameValues([1, "h1"], [2, "h2"], [3, "h3"], [4, "h4"], [5, "h5"], [6, "h6"]);

/** Below the document and `html`. */
export const BODY_DEPTH = 2;

/** An element that holds at least one block, with totals of all that is inside it. */
export class Region {
  /** Its blocks are `firstBlock` up to `endBlock`. */
  endBlock = 0;
  /** Its own markup words are `firstWord` up to `endWord` in the page's `markupWords`. */
  firstWord = 0;
  endWord = 0;
  hints = 0;
  /** Those of its hints that come from a heading beside it, or that it gives as that heading. */
  titleHints = 0;
  /** Equal for elements of one name and first class. */
  shape = 0;
  /** Equal for elements whose shapes are equal all the way up. */
  path = 0;
  children = 0;
  length = 0;
  linkLength = 0;
  prose = 0;
  images = 0;
  fields = 0;
  readonly depth: number;
  /** The nearest ancestor with more blocks, which looks past mere wrappers. The root's is itself. */
  outer: Region = this;

  constructor(
    readonly index: number,
    readonly node: NodeId,
    readonly tag: number,
    readonly parent: Region | null,
    readonly within: number,
    readonly firstBlock: number,
  ) {
    this.depth = parent === null ? 0 : parent.depth + 1;
  }

  get blockCount(): number {
    return this.endBlock - this.firstBlock;
  }

  holds(block: number): boolean {
    return block >= this.firstBlock && block < this.endBlock;
  }
}

/** A run of text that a browser shows as one paragraph, heading, item or cell. */
export class Block extends TextMeasure {
  /** The nearest block-level element around it. */
  region!: Region;
  /** Its text nodes and line breaks are `firstPiece` up to `endPiece` in the page's `pieces`. */
  endPiece = 0;
  /** Its words are `firstWord` up to `endWord` in the page's `words`. */
  endWord = 0;
  /** The markup words of the inline element around its longest text. */
  firstInlineWord = 0;
  endInlineWord = 0;
  inlineHints = 0;
  /** What all of its text is inside, and what any of it is. */
  within = -1;
  partlyWithin = 0;
  linkLength = 0;
  links = 0;
  lastLink = NONE;
  /** Of the first link in it or around it. */
  linkKind = LinkKind.None;
  lineBreaks = 0;
  /** Pictures, and form fields, since the end of the block before. */
  images = 0;
  fields = 0;
  /** The length that reads as running text. */
  prose = 0;
  /** Equal for blocks of equal words. */
  hash = 0;

  constructor(
    readonly firstPiece: number,
    readonly firstWord: number,
  ) {
    super();
  }
}

/** Whether a block is the text of an `h1`. */
export function isTopHeading({ region }: Block): boolean {
  return HEADING_LEVELS.of(region.tag) === 1;
}

const LONGEST_STAMP = 90;

/** Whether a block is the kind of line that dates or numbers a post: short, with a time or several digits. */
export function isStamp({ partlyWithin, digits, length, prose, currencies }: Block): boolean {
  if (length > LONGEST_STAMP || currencies > 0) return false;
  return (partlyWithin & Within.Time) !== 0 || (digits >= 4 && (prose === 0 || digits >= 8));
}

/** Equal for blocks that sit in the same two elements, whatever wraps those. */
export function placeOf({ region }: Block): number {
  return joinHashes(region.shape, region.parent?.shape ?? 0);
}

/** A picture, formula or rule that stands outside any block. */
export interface Figure {
  node: NodeId;
  /** The number of blocks before it. */
  place: number;
}

/** A document cut into blocks. Regions are in document order, so a parent comes before its children. */
export interface CutPage {
  /** The tree as a browser arranges it. */
  store: NodeStore;
  blocks: Block[];
  regions: Region[];
  figures: Figure[];
  pieces: NodeId[];
  words: HashList;
  markupWords: HashList;
}
