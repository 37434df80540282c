import type { DocumentMode, TreeSink } from "@tagmill/normalizer/internal";
import {
  Decoding,
  knownName,
  Namespace,
  type NameTable,
  readDoctype,
  type Scanner,
  TokenKind,
} from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { fillSelectedContent } from "./selected-content.js";

const HTML = Namespace.Html;
const SELECTED_CONTENT = knownName("selectedcontent");

/** Stores what a repair policy decides. It reads no text, so the source can be set once it has all arrived. */
export class StoreSink implements TreeSink {
  readonly names: NameTable;
  private hasSelectedContent = false;
  /** Attributes from repeated `html` and `body` tags, by element and name. Adding them one by one is quadratic. */
  private readonly merged = new Map<NodeId, Map<number, [start: number, end: number]>>();

  constructor(
    readonly store: NodeStore,
    readonly root: NodeId,
  ) {
    this.names = store.names;
    store.root = root;
  }

  createElement(name: number, namespace: Namespace, tag: Scanner): NodeId {
    const { store } = this;
    const element = store.create(NodeType.Element, name, namespace, tag.offset + tag.start, tag.offset + tag.end);
    if (tag.attributes.count > 0) store.setBlock(element, store.attributes.addFromTag(tag));
    if (name === SELECTED_CONTENT) this.hasSelectedContent = true;
    return element;
  }

  appendElement(parent: NodeId, name: number, tag: Scanner): NodeId {
    const { store } = this;
    const block = tag.attributes.count > 0 ? store.attributes.addFromTag(tag) : 0;
    if (name === SELECTED_CONTENT) this.hasSelectedContent = true;
    return store.append(parent, NodeType.Element, name, HTML, tag.offset + tag.start, tag.offset + tag.end, block);
  }

  createImpliedElement(name: number, offset: number): NodeId {
    const element = this.store.create(NodeType.Element, name, HTML, offset, offset);
    this.store.setImplied(element, offset);
    return element;
  }

  copyElement(element: NodeId, offset: number): NodeId {
    const copy = this.store.createCopy(element);
    this.store.setImplied(copy, offset);
    return copy;
  }

  createLeaf(kind: TokenKind, token: Scanner): NodeId {
    const { store } = this;
    const { source, offset, start, end } = token;
    if (kind === TokenKind.Doctype) {
      const doctype = store.create(NodeType.DocumentType, 0, 0, offset + start, offset + end);
      const { name, publicId, systemId } = readDoctype(source.slice(start, end));
      store.doctypes.set(doctype, { name: name ?? "", publicId: publicId ?? "", systemId: systemId ?? "" });
      return doctype;
    }
    const isComment = kind === TokenKind.Comment;
    const target = isComment ? 0 : this.names.intern(source.slice(start + 2, start + token.nameEnd));
    const leaf = store.create(
      isComment ? NodeType.Comment : NodeType.ProcessingInstruction,
      target,
      0,
      offset + start,
      offset + end,
    );
    store.appendPiece(leaf, offset + token.dataStart, offset + token.dataEnd, Decoding.Raw);
    return leaf;
  }

  mergeAttributes(element: NodeId, { attributes, offset, start }: Scanner): void {
    const added = this.merged.get(element) ?? new Map();
    this.merged.set(element, added);
    for (let index = 0; index < attributes.count; index++) {
      const span = [offset + start + attributes.valueStart(index), offset + start + attributes.valueEnd(index)];
      if (!added.has(attributes.name(index))) added.set(attributes.name(index), span);
    }
  }

  closeElement(element: NodeId, offset: number): void {
    this.store.extendTo(element, offset);
  }

  insert(parent: NodeId, node: NodeId, before: NodeId): void {
    this.store.insert(parent, node, before);
  }

  insertText(parent: NodeId, before: NodeId, start: number, end: number, decoding: Decoding): void {
    const { store } = this;
    const previous = before === NONE ? store.lastChild(parent) : store.previousSibling(before);
    if (store.isText(previous)) this.extendText(previous, start, end, decoding);
    else if (before === NONE) store.append(parent, NodeType.Text, 0, decoding, start, end, 0);
    else store.insert(parent, store.create(NodeType.Text, 0, decoding, start, end), before);
  }

  remove(node: NodeId): void {
    this.store.remove(node);
  }

  moveChildren(from: NodeId, to: NodeId): void {
    this.store.moveChildren(from, to, NONE);
  }

  parentOf(node: NodeId): NodeId {
    return this.store.parent(node);
  }

  contentOf(template: NodeId): NodeId {
    return this.store.content(template);
  }

  setDocumentMode(mode: DocumentMode): void {
    this.store.mode = mode;
  }

  /** Completes the tree, once `source` is all the text that the policy read. */
  finish(source: string, fillsSelectedContent: boolean): void {
    const { store } = this;
    store.source = source;
    store.setRange(this.root, 0, source.length);
    for (const [element, added] of this.merged) {
      for (let index = 0; index < store.attributeCount(element); index++)
        added.delete(store.attributeName(element, index));
      for (const [name, [start, end]] of added) {
        store.setBlock(element, store.attributes.appendSpan(store.ownBlock(element), name, start, end));
      }
    }
    if (this.hasSelectedContent && fillsSelectedContent) fillSelectedContent(store, this.root);
    store.compact();
  }

  private extendText(text: NodeId, start: number, end: number, decoding: Decoding): void {
    const { store } = this;
    const continuesSpan = store.isSpan(text) && store.end(text) === start && store.decoding(text) === decoding;
    if (!continuesSpan) {
      if (store.isSpan(text)) store.appendPiece(text, store.start(text), store.end(text), store.decoding(text));
      store.appendPiece(text, start, end, decoding);
    }
    store.setRange(text, store.start(text), end);
  }
}
