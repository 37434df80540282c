import { Decoding, Namespace, type Scanner, TokenKind } from "@tagmill/tokenizer/internal";
import { NO_NODE, type SinkNode, type TreeSink } from "../sink.js";
import { skipNulls, skipOneNewline } from "../standard/blank-text.js";
import { createForeignElement } from "../standard/foreign-content.js";
import * as Tag from "../tags.js";
import { Trait, traitsOf } from "./traits.js";

/** Fills a sink from well-nested steps. Its scanner holds the whole input, so offsets are those of the source. */
export class TreeWriter {
  private readonly elements: SinkNode[] = [];
  private readonly outerParents: SinkNode[] = [];
  private parent: SinkNode;
  private skipsNewlineAt = -1;

  constructor(private readonly sink: TreeSink) {
    this.parent = sink.root;
  }

  /** Opens the element of the tag on which the scanner stands. */
  open(tag: Scanner, namespace: Namespace): SinkNode {
    const { sink } = this;
    const isHtml = namespace === Namespace.Html;
    const element = isHtml ? sink.createElement(tag.name, namespace, tag) : createForeignElement(sink, tag, namespace);
    this.enter(element);
    if (isHtml && tag.name === Tag.TEMPLATE) this.parent = sink.contentOf(element);
    if (isHtml && traitsOf(tag.name) & Trait.SkipsNewline && !tag.selfClosing) this.skipsNewlineAt = tag.end;
    return element;
  }

  enter(element: SinkNode): void {
    this.sink.insert(this.parent, element, NO_NODE);
    this.elements.push(element);
    this.outerParents.push(this.parent);
    this.parent = element;
  }

  close(offset: number): void {
    this.sink.closeElement(this.elements.pop() as SinkNode, offset);
    this.parent = this.outerParents.pop() as SinkNode;
  }

  text(source: string, start: number, end: number, decoding: Decoding): void {
    const from = start === this.skipsNewlineAt ? skipOneNewline(source, start) : start;
    if ((decoding === Decoding.Body ? skipNulls(source, from, end) : from) === end) return;
    this.sink.insertText(this.parent, NO_NODE, from, end, decoding);
  }

  /** Adds the comment, doctype, processing instruction or CDATA section on which the scanner stands. */
  leaf(token: Scanner, kind: TokenKind): void {
    if (kind === TokenKind.Cdata) this.text(token.source, token.dataStart, token.dataEnd, Decoding.Raw);
    else this.sink.insert(this.parent, this.sink.createLeaf(kind, token), NO_NODE);
  }
}
