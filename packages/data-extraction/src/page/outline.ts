import { oneLine } from "@tagmill/content-extraction/internal";
import { knownName, NameValues, skipWhitespace } from "@tagmill/tokenizer/internal";
import type { Document, Element } from "@tagmill/tree";
import {
  attributeStart,
  Display,
  idOf,
  type NodeId,
  type NodeStore,
  storeOf,
  traverse,
  Visibility,
  viewOf,
} from "@tagmill/tree/internal";

const [A, BR, HREF, CLASS, ID, ITEMPROP] = "a br href class id itemprop".split(" ").map(knownName);
const UNREAD = new NameValues([1, "svg select textarea iframe video audio canvas object"]);
const EAST_ASIAN = /[\u3040-\u9fff\uac00-\ud7af]/;

/** A shown element, or a text that is not blank. Parts are numbered in reading order. */
export class Part {
  /** The number after its last descendant's. */
  end: number;
  /** In characters, where Chinese, Japanese and Korean ones count three times. */
  length = 0;
  linkLength = 0;
  /** The line of a text, or that in which an element starts. */
  line = 0;
  isBlock = false;
  /** The link that it is, or is in. */
  link: Part | null;
  knownNames: string | undefined = undefined;

  constructor(
    readonly index: number,
    readonly node: NodeId,
    /** The element's name as a number; 0 for a text. */
    readonly tag: number,
    readonly parent: Part | null,
  ) {
    this.end = index + 1;
    this.link = parent === null ? null : parent.link;
  }

  holds(other: Part): boolean {
    return this.index <= other.index && other.index < this.end;
  }
}

/** A stretch of parts, from the number `index` to before `end`. A part is one. */
export interface Span {
  index: number;
  end: number;
}

/** The texts between two line breaks or edges of blocks. */
export class Line {
  readonly texts: Part[] = [];
  length = 0;
  linkLength = 0;
  knownText: string | undefined = undefined;
  /** Where each of `texts` starts in the line's text, once that is known. */
  readonly starts: number[] = [];
}

/** What a page shows, flat, so that stretches of it can be measured and compared cheaply. */
export class Outline {
  readonly store: NodeStore;
  readonly parts: Part[] = [];
  readonly lines: Line[] = [];
  private readonly indexes: Int32Array;

  constructor(readonly document: Document) {
    const view = viewOf(storeOf(document));
    const { store } = view;
    const { parts, lines } = this;
    this.store = store;
    this.indexes = new Int32Array(store.size);
    let open = new Part(0, idOf(document), 0, null);
    let line: Line | null = null;
    parts.push(open);
    const add = (node: NodeId, tag: number): Part => {
      const part = new Part(parts.length, node, tag, open);
      this.indexes[node] = parts.push(part) - 1;
      part.line = lines.length - (line === null ? 0 : 1);
      return part;
    };
    const addText = (node: NodeId): void => {
      const end = store.end(node);
      if (store.isSpan(node) && skipWhitespace(store.source, store.start(node), end) === end) return;
      const data = store.data(node).trim();
      if (data === "" || !view.drawsText(node)) return;
      const text = add(node, 0);
      text.length = data.length * (EAST_ASIAN.test(data) ? 3 : 1);
      text.linkLength = text.link === null ? 0 : text.length;
      if (line === null) {
        line = new Line();
        lines.push(line);
      }
      line.texts.push(text);
      for (const holder of [line, open]) {
        holder.length += text.length;
        holder.linkLength += text.linkLength;
      }
    };
    traverse(store, open.node, {
      enter(node) {
        if (store.isText(node)) addText(node);
        if (!store.isElement(node)) return node === parts[0].node;
        const tag = store.name(node);
        if (UNREAD.of(tag) || view.visibility(node) >= Visibility.Spoken) return false;
        const isBlock = view.display(node) !== Display.Inline;
        if (isBlock || tag === BR) line = null;
        open = add(node, tag);
        open.isBlock = isBlock;
        if (tag === A && store.attributeIndex(node, HREF) >= 0) open.link = open;
        return true;
      },
      leave() {
        const { parent } = open;
        open.end = parts.length;
        if (open.isBlock) line = null;
        if (parent === null) return;
        parent.length += open.length;
        parent.linkLength += open.linkLength;
        open = parent;
      },
    });
  }

  /** The part of an element; the whole page's if it is not shown. */
  partOf(node: NodeId): Part {
    return this.parts[this.indexes[node]];
  }

  elementOf(part: Part): Element {
    return this.store.handle((part.tag === 0 && part.parent ? part.parent : part).node) as Element;
  }

  /** The outermost parts of a span, or for a part its children. */
  childrenOf(span: Span): Part[] {
    const children: Part[] = [];
    for (let at = span.index + (span instanceof Part ? 1 : 0); at < span.end; at = this.parts[at].end)
      children.push(this.parts[at]);
    return children;
  }

  /** The lines that have a text in a span. */
  linesIn({ index, end }: Span): Line[] {
    const found: Line[] = [];
    for (let at = this.parts[index]?.line; at < this.lines.length && this.lines[at].texts[0].index < end; at++) {
      if ((this.lines[at].texts.at(-1) as Part).index >= index) found.push(this.lines[at]);
    }
    return found;
  }

  attribute(part: Part, name: number): string {
    return part.tag === 0 ? "" : attributeStart(this.store, part.node, name);
  }

  /** An element's classes, id and microdata property. */
  namesOf(part: Part): string {
    part.knownNames ??=
      part.tag === 0 || this.store.attributeCount(part.node) === 0
        ? ""
        : `${this.attribute(part, CLASS)} ${this.attribute(part, ID)} ${this.attribute(part, ITEMPROP)}`.trim();
    return part.knownNames;
  }

  /** A line's words. Tags part them, since a style sheet often does. */
  textOfLine(line: Line): string {
    if (line.knownText !== undefined) return line.knownText;
    let text = "";
    for (const { node } of line.texts) {
      const piece = oneLine(this.store.data(node));
      if (text !== "" && !/^[,.:;)/]/.test(piece)) text += " ";
      line.starts.push(text.length);
      text += piece;
    }
    line.knownText = text;
    return text;
  }

  /** The words of a small part, on one line. */
  textOf(part: Part): string {
    let text = "";
    for (let at = part.index; at < part.end; at++) {
      const { tag, node, isBlock } = this.parts[at];
      if (tag === 0) text += this.store.data(node);
      else if (isBlock) text += " ";
    }
    return oneLine(text);
  }
}
