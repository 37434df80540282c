import type { Position } from "@tagmill/tokenizer";
import { copyChildren, copyNode } from "../store/copy.js";
import { DOCUMENT, NO_OFFSET, NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { contains, precedes, topOf } from "../store/position.js";
import { reclaim } from "../store/reclaim.js";
import { type NodeJson, toJson } from "../writing/json.js";
import { preview } from "../writing/outline.js";
import type { Document } from "./document.js";
import { insertAll, joinTexts, requireChild } from "./editing.js";
import type { Element } from "./element.js";
import { areEqual } from "./equality.js";
import type { Comment, DocumentType, ProcessingInstruction, Text } from "./leaves.js";
import type { ParentNode } from "./parent-node.js";

/** What can be a child. Testing `nodeType` narrows it. */
export type ChildNode = Element | Text | Comment | ProcessingInstruction | DocumentType;

export interface SourcePosition extends Position {
  /** In UTF-16 code units of the decoded page. */
  offset: number;
}

/** `end` is just past the node: past an element's end tag, or where repair closed it. */
export interface SourceRange {
  start: SourcePosition;
  end: SourcePosition;
}

const NO_CHILDREN: readonly ChildNode[] = Object.freeze([]);

/** A thin handle on one node of a `NodeStore`, with the DOM's names. */
export abstract class Node {
  static readonly ELEMENT_NODE = NodeType.Element;
  static readonly ATTRIBUTE_NODE = 2;
  static readonly TEXT_NODE = NodeType.Text;
  static readonly CDATA_SECTION_NODE = 4;
  static readonly PROCESSING_INSTRUCTION_NODE = NodeType.ProcessingInstruction;
  static readonly COMMENT_NODE = NodeType.Comment;
  static readonly DOCUMENT_NODE = NodeType.Document;
  static readonly DOCUMENT_TYPE_NODE = NodeType.DocumentType;
  static readonly DOCUMENT_FRAGMENT_NODE = NodeType.DocumentFragment;
  static readonly DOCUMENT_POSITION_DISCONNECTED = 1;
  static readonly DOCUMENT_POSITION_PRECEDING = 2;
  static readonly DOCUMENT_POSITION_FOLLOWING = 4;
  static readonly DOCUMENT_POSITION_CONTAINS = 8;
  static readonly DOCUMENT_POSITION_CONTAINED_BY = 16;
  static readonly DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC = 32;

  static {
    // Libraries that cannot import `Node` read the constants from a node.
    Object.defineProperties(
      Node.prototype,
      Object.fromEntries(Object.entries(Node).map(([name, value]) => [name, { value }])),
    );
  }

  declare readonly ELEMENT_NODE: NodeType.Element;
  declare readonly TEXT_NODE: NodeType.Text;
  declare readonly COMMENT_NODE: NodeType.Comment;
  declare readonly DOCUMENT_NODE: NodeType.Document;
  declare readonly DOCUMENT_FRAGMENT_NODE: NodeType.DocumentFragment;

  /** @internal The flat tree beneath. Other packages read it with `storeOf`. */
  declare store: NodeStore;
  /** @internal */
  declare nodeId: NodeId;

  /** @internal */
  constructor(store: NodeStore, nodeId: NodeId) {
    this.store = store;
    this.nodeId = nodeId;
  }

  abstract get nodeType(): NodeType;
  abstract get nodeName(): string;
  abstract get textContent(): string | null;

  get nodeValue(): string | null {
    return null;
  }

  get ownerDocument(): Document | null {
    return this.nodeId === DOCUMENT ? null : (this.store.handle(DOCUMENT) as Document);
  }

  /** The address against which relative links resolve; `about:blank` if neither the page nor the caller gave one. */
  get baseURI(): string {
    return (this.store.handle(DOCUMENT) as Document).baseURI;
  }

  get isConnected(): boolean {
    return topOf(this.store, this.nodeId) === DOCUMENT;
  }

  get parentNode(): ParentNode | null {
    return this.nodeAt(this.store.parent(this.nodeId));
  }

  get parentElement(): Element | null {
    const parent = this.store.parent(this.nodeId);
    return this.store.isElement(parent) ? this.nodeAt(parent) : null;
  }

  get childNodes(): readonly ChildNode[] {
    return NO_CHILDREN;
  }

  get firstChild(): ChildNode | null {
    return this.nodeAt(this.store.firstChild(this.nodeId));
  }

  get lastChild(): ChildNode | null {
    return this.nodeAt(this.store.lastChild(this.nodeId));
  }

  get previousSibling(): ChildNode | null {
    return this.nodeAt(this.store.previousSibling(this.nodeId));
  }

  get nextSibling(): ChildNode | null {
    return this.nodeAt(this.store.nextSibling(this.nodeId));
  }

  get previousElementSibling(): Element | null {
    return this.elementBackFrom(this.store.previousSibling(this.nodeId));
  }

  get nextElementSibling(): Element | null {
    return this.elementFrom(this.store.nextSibling(this.nodeId));
  }

  /** Where the node is written in the page; null for one that was created or came from another document. */
  get sourceRange(): SourceRange | null {
    const { store, nodeId } = this;
    if (store.start(nodeId) === NO_OFFSET) return null;
    const at = (offset: number): SourcePosition => ({ offset, ...store.lines.position(offset) });
    return { start: at(store.start(nodeId)), end: at(store.end(nodeId)) };
  }

  hasChildNodes(): boolean {
    return this.store.firstChild(this.nodeId) !== NONE;
  }

  /** Whether `other` is this node or inside it. */
  contains(other: Node | null): boolean {
    return other?.store === this.store && contains(this.store, this.nodeId, other.nodeId);
  }

  getRootNode(): Node {
    return this.store.handle(topOf(this.store, this.nodeId));
  }

  isSameNode(other: Node | null): boolean {
    return other === this;
  }

  isEqualNode(other: Node | null): boolean {
    return other instanceof Node && areEqual(this, other);
  }

  /** Where `other` is, as a sum of the `DOCUMENT_POSITION_` constants. */
  compareDocumentPosition(other: Node): number {
    if (other === this) return 0;
    if (other.getRootNode() !== this.getRootNode()) {
      return Node.DOCUMENT_POSITION_DISCONNECTED | Node.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC;
    }
    if (this.contains(other)) return Node.DOCUMENT_POSITION_CONTAINED_BY | Node.DOCUMENT_POSITION_FOLLOWING;
    if (other.contains(this)) return Node.DOCUMENT_POSITION_CONTAINS | Node.DOCUMENT_POSITION_PRECEDING;
    const isAfter = precedes(this.store, this.nodeId, other.nodeId);
    return isAfter ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  }

  /** The nodes inside this one, in document order. The node just yielded may be edited or removed. */
  *descendants(): Generator<ChildNode, void, undefined> {
    // Objects are held across each `yield`, since an edit can give nodes outside the document other numbers.
    let parent: Node = this;
    for (let node = this.firstChild; node !== null; ) {
      const { store, nodeId } = node;
      if (parent.nodeId !== store.parent(nodeId)) parent = store.handle(store.parent(nodeId));
      const sibling: ChildNode | null = this.nodeAt(store.nextSibling(nodeId));
      yield node;
      const isInPlace: boolean = node.store === parent.store && node.store.parent(node.nodeId) === parent.nodeId;
      if (isInPlace) node = this.nodeAt(this.store.following(node.nodeId, this.nodeId));
      else node = sibling ?? this.nodeAt(this.store.followingOutside(parent.nodeId, this.nodeId));
    }
  }

  normalize(): void {
    joinTexts(this);
  }

  cloneNode(deep = false): this {
    reclaim(this.store);
    const { store, nodeId } = this;
    const copy = copyNode(store, nodeId, store);
    if (deep) copyChildren(store, nodeId, store, copy);
    return store.handle(copy) as this;
  }

  appendChild<Child extends Node>(node: Child): Child {
    return this.insertBefore(node, null);
  }

  insertBefore<Child extends Node>(node: Child, before: Node | null): Child {
    if (before) requireChild(this, before);
    insertAll(this, [node], before ?? null);
    return node;
  }

  replaceChild<Child extends Node>(node: Node, child: Child): Child {
    requireChild(this, child);
    child.replaceWith(node);
    return child;
  }

  removeChild<Child extends Node>(child: Child): Child {
    requireChild(this, child);
    child.remove();
    return child;
  }

  before(...nodes: (Node | string)[]): void {
    if (this.parentNode) insertAll(this.parentNode, nodes, this);
  }

  after(...nodes: (Node | string)[]): void {
    if (this.parentNode) insertAll(this.parentNode, nodes, this.nextSibling);
  }

  replaceWith(...nodes: (Node | string)[]): void {
    if (this.parentNode) insertAll(this.parentNode, nodes, this.nextSibling, [this]);
  }

  remove(): void {
    this.store.remove(this.nodeId);
  }

  toJSON(): NodeJson {
    return toJson(this.store, this.nodeId);
  }

  /** What `console.log` prints in Node. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return preview(this);
  }

  /** @internal Hears from the store that the children have changed, and by how many elements. */
  childrenChanged(_elements: number): void {}

  /** @internal */
  moveTo(store: NodeStore, nodeId: NodeId): void {
    this.store = store;
    this.nodeId = nodeId;
  }

  /** @internal */
  protected nodeAt<Kind extends Node>(node: NodeId): Kind | null {
    return node === NONE ? null : (this.store.handle(node) as Kind);
  }

  /** @internal */
  protected elementFrom(first: NodeId): Element | null {
    let at = first;
    while (at !== NONE && !this.store.isElement(at)) at = this.store.nextSibling(at);
    return this.nodeAt(at);
  }

  /** @internal */
  protected elementBackFrom(last: NodeId): Element | null {
    let at = last;
    while (at !== NONE && !this.store.isElement(at)) at = this.store.previousSibling(at);
    return this.nodeAt(at);
  }
}
