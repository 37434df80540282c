import type { DocumentMode } from "@tagmill/normalizer/internal";
import { DEFAULT_LIMITS, type Limits, LineIndex } from "@tagmill/tokenizer";
import { type Decoding, decodeSpan, knownName, type Namespace, NameTable } from "@tagmill/tokenizer/internal";
import type { ElementLayout } from "../layout.js";
import { AttributeTable, type Block } from "./attribute-table.js";
import { borrowBuffer, grown, returnBuffer } from "./buffers.js";
import { TextTable } from "./text-table.js";
import type { XmlName } from "./xml-names.js";

/** A node's number in its store. It says nothing about the node's place in document order. */
export type NodeId = number;

export const NONE: NodeId = 0;
export const DOCUMENT: NodeId = 1;
/** The source offset of a node that was not parsed. */
export const NO_OFFSET = -1;

const TEMPLATE = knownName("template");

/** The DOM's `nodeType` numbers. */
export enum NodeType {
  Element = 1,
  Text = 3,
  ProcessingInstruction = 7,
  Comment = 8,
  Document = 9,
  DocumentType = 10,
  DocumentFragment = 11,
}

const enum Field {
  Info,
  Parent,
  FirstChild,
  NextSibling,
  /** In a first child, this is the last child, which saves the parent a field. */
  PreviousSibling,
  Start,
  End,
  /** An element's block of attributes; for text, a `TextRef`, or 0 if the value is the node's own span. */
  Data,
  Size,
}

const enum Info {
  TypeMask = 0b1111,
  /** An element's namespace, or the decoding of a text's span. */
  VariantShift = 4,
  VariantMask = 0b111,
  TypeAndVariantMask = 0b1111111,
  SharesAttributes = 1 << 7,
  LacksTag = 1 << 8,
  NameShift = 10,
}

export interface DoctypeParts {
  name: string;
  publicId: string;
  systemId: string;
}

/** How an XML document reads and writes markup. Its store brings this, so a program without XML loads none of it. */
export interface XmlSyntax {
  createWriter(store: NodeStore): { enter(node: NodeId): boolean; leave(node: NodeId): void; result(): string };
  /** A fragment, in a store of its own, with the namespaces that hold inside `parent`. */
  parseInside(store: NodeStore, parent: NodeId, xml: string): Handle;
}

/** The object that stands for a node, as far as the layers beneath the node classes know it. */
export interface Handle {
  readonly nodeType: NodeType;
  /** @internal */ store: NodeStore;
  /** @internal */ nodeId: NodeId;
  /** @internal */ moveTo(store: NodeStore, nodeId: NodeId): void;
  /** @internal */ childrenChanged(elements: number): void;
}

/** Hears of each edit. */
export interface StoreObserver {
  inserted(node: NodeId, parent: NodeId): void;
  removed(node: NodeId, parent: NodeId): void;
  textChanged(parent: NodeId): void;
  /** These two go around a change to an element's name or attributes. */
  beforeChange(element: NodeId): void;
  afterChange(element: NodeId): void;
}

/** One document as flat arrays. It checks nothing: the node classes guard what users do. */
export class NodeStore {
  source = "";
  url: string | null = null;
  /** `url` as the caller wrote it, which is what microformats give for an empty link. */
  givenUrl: string | null = null;
  /** What the source was decoded from, if it came as bytes. */
  encoding: string | null = null;
  mode: DocumentMode = "no-quirks";
  scripting = false;
  limits: Readonly<Limits> = DEFAULT_LIMITS;
  /** By node, for a rendered page. */
  layouts: (ElementLayout | undefined)[] | null = null;
  /** Null for an HTML document. */
  xml: XmlSyntax | null = null;
  /** By node, for elements that came from XML. */
  xmlNames: (XmlName | undefined)[] | null = null;
  /** Grows with each edit, so that a cache can tell that it is stale. It is 0 for a tree as parsed. */
  version = 0;
  /** Every node's number is below this. */
  size = 1;
  /** What was parsed: the document, or a fragment. */
  root = DOCUMENT;
  /** @internal */ observer: StoreObserver | null = null;
  /** @internal What each `PerStore` keeps here. */
  attached: Map<object, unknown> | null = null;
  /** @internal How many nodes have been walked in search of an id. */
  searched = 0;
  /** @internal The `weight` at which the room of removed nodes is reclaimed; 0 until an edit asks. */
  reclaimAt = 0;
  /** For a store that only holds nodes removed from another, that other. */
  home: NodeStore | null = null;
  readonly doctypes = new Map<NodeId, DoctypeParts>();
  private fields = borrowBuffer();
  /** @internal */ attributes = new AttributeTable(borrowBuffer());
  /** @internal */ handles: (Handle | undefined)[] | null = null;
  private documentHandle: Handle | null = null;
  private texts = new TextTable();
  /** Numbers below `size` that no node has. */
  private unused: NodeId[] | null = null;
  private readonly contents = new Map<NodeId, NodeId>();
  private readonly hosts = new Map<NodeId, NodeId>();
  private lineIndex: LineIndex | undefined;

  constructor(
    private readonly makeHandle: (store: NodeStore, node: NodeId) => Handle,
    readonly names = new NameTable(),
  ) {
    this.fields.fill(0, 0, Field.Size);
    this.create(NodeType.Document, 0, 0, 0, 0);
  }

  /** The object for a node; always the same one. */
  handle<Kind extends Handle = Handle>(node: NodeId): Kind {
    // Apart, so that a tree that is only walked by number has no table of handles.
    if (node === DOCUMENT) {
      this.documentHandle ??= this.home?.handle(node) ?? this.makeHandle(this, node);
      return this.documentHandle as Kind;
    }
    this.handles ??= new Array(this.size);
    let handle = this.handles[node];
    if (handle === undefined) handle = this.handles[node] = this.makeHandle(this, node);
    return handle as Kind;
  }

  get isXml(): boolean {
    return this.xml !== null;
  }

  /** The room that nodes, attributes and texts take, in words of four bytes. */
  get weight(): number {
    return (this.size - (this.unused?.length ?? 0)) * Field.Size + this.attributes.weight + this.texts.weight;
  }

  get lines(): LineIndex {
    this.lineIndex ??= this.home?.lines ?? new LineIndex(this.source);
    return this.lineIndex;
  }

  type(node: NodeId): NodeType {
    return this.fields[node * Field.Size] & Info.TypeMask;
  }

  isElement(node: NodeId): boolean {
    return this.type(node) === NodeType.Element;
  }

  isText(node: NodeId): boolean {
    return this.type(node) === NodeType.Text;
  }

  /** Whether an element's range starts with the tag that it was made from. Repair's elements have no tag. */
  hasOwnTag(element: NodeId): boolean {
    return (this.fields[element * Field.Size] & Info.LacksTag) === 0 && this.start(element) !== NO_OFFSET;
  }

  /** The number in `names` of an element's local name or an instruction's target. */
  name(node: NodeId): number {
    return this.fields[node * Field.Size] >>> Info.NameShift;
  }

  /** The name of an HTML element, and 0 for any other node: one comparison tests type, namespace and name. */
  tag(node: NodeId): number {
    const info = this.fields[node * Field.Size];
    return (info & Info.TypeAndVariantMask) === NodeType.Element ? info >>> Info.NameShift : 0;
  }

  localName(node: NodeId): string {
    return this.names.text(this.name(node));
  }

  namespace(element: NodeId): Namespace {
    return (this.fields[element * Field.Size] >> Info.VariantShift) & Info.VariantMask;
  }

  parent(node: NodeId): NodeId {
    return this.fields[node * Field.Size + Field.Parent];
  }

  firstChild(node: NodeId): NodeId {
    return this.fields[node * Field.Size + Field.FirstChild];
  }

  lastChild(node: NodeId): NodeId {
    return this.fields[this.firstChild(node) * Field.Size + Field.PreviousSibling];
  }

  nextSibling(node: NodeId): NodeId {
    return this.fields[node * Field.Size + Field.NextSibling];
  }

  previousSibling(node: NodeId): NodeId {
    const previous = this.fields[node * Field.Size + Field.PreviousSibling];
    return this.nextSibling(previous) === NONE ? NONE : previous;
  }

  /** The next node in document order that is still inside `root`, or NONE. Template content is not entered. */
  following(node: NodeId, root: NodeId): NodeId {
    const child = this.firstChild(node);
    return child !== NONE ? child : this.followingOutside(node, root);
  }

  /** As `following`, but past everything inside `node`. */
  followingOutside(node: NodeId, root: NodeId): NodeId {
    for (let at = node; at !== root; at = this.parent(at)) {
      const next = this.nextSibling(at);
      if (next !== NONE) return next;
    }
    return NONE;
  }

  start(node: NodeId): number {
    return this.fields[node * Field.Size + Field.Start];
  }

  end(node: NodeId): number {
    return this.fields[node * Field.Size + Field.End];
  }

  /** The value of a text, comment or processing instruction. It may be a slice that keeps `source` alive. */
  data(node: NodeId): string {
    const ref = this.fields[node * Field.Size + Field.Data];
    if (ref !== 0) return this.texts.read(ref, this.source);
    return decodeSpan(this.source, this.start(node), this.end(node), this.decoding(node));
  }

  /** Whether a text's value is its own span of `source`, once decoded, so that it can be examined in place. */
  isSpan(text: NodeId): boolean {
    return this.fields[text * Field.Size + Field.Data] === 0;
  }

  decoding(text: NodeId): Decoding {
    return (this.fields[text * Field.Size] >> Info.VariantShift) & Info.VariantMask;
  }

  /** All the text inside a node, joined. */
  descendantText(root: NodeId): string {
    let text = "";
    for (let at = this.firstChild(root); at !== NONE; at = this.following(at, root)) {
      if (this.isText(at)) text += this.data(at);
    }
    return text;
  }

  attributeCount(element: NodeId): number {
    return this.attributes.count(this.block(element));
  }

  attributeName(element: NodeId, index: number): number {
    return this.attributes.name(this.block(element), index);
  }

  attributeValue(element: NodeId, index: number): string {
    return this.attributes.value(this.block(element), index, this.source);
  }

  /** Where an attribute's undecoded value starts in `source`; negative for a value that was set. */
  attributeStart(element: NodeId, index: number): number {
    return this.attributes.valueStart(this.block(element), index);
  }

  attributeEnd(element: NodeId, index: number): number {
    return this.attributes.valueEnd(this.block(element), index);
  }

  /** The place of the attribute with this name among an element's, or -1. */
  attributeIndex(element: NodeId, name: number): number {
    return this.attributes.indexOf(this.block(element), name);
  }

  attribute(element: NodeId, name: number): string | null {
    const index = this.attributeIndex(element, name);
    return index < 0 ? null : this.attributeValue(element, index);
  }

  /** The fragment that holds a template's content. */
  content(template: NodeId): NodeId {
    let content = this.contents.get(template);
    if (content === undefined) {
      content = this.create(NodeType.DocumentFragment, 0, 0, NO_OFFSET, NO_OFFSET);
      this.contents.set(template, content);
      this.hosts.set(content, template);
    }
    return content;
  }

  /** The template whose content a fragment is, or NONE. */
  host(fragment: NodeId): NodeId {
    return this.hosts.get(fragment) ?? NONE;
  }

  /** `variant` is an element's namespace or a text's decoding. */
  create(type: NodeType, name: number, variant: number, start: number, end: number): NodeId {
    const node = this.unused?.pop() ?? this.size++;
    // A cache may know this number as an unused one.
    if (this.unused !== null) this.version++;
    const record = node * Field.Size;
    if (record + Field.Size > this.fields.length) this.fields = grown(this.fields, record + Field.Size);
    const { fields } = this;
    fields[record + Field.Info] = type | (variant << Info.VariantShift) | (name << Info.NameShift);
    fields[record + Field.Parent] = NONE;
    fields[record + Field.FirstChild] = NONE;
    fields[record + Field.NextSibling] = NONE;
    fields[record + Field.PreviousSibling] = NONE;
    fields[record + Field.Start] = start;
    fields[record + Field.End] = end;
    fields[record + Field.Data] = 0;
    return node;
  }

  /** `create` and `insert` in one, for a new last child. It is most of what a parse stores, so it calls nothing. */
  append(
    parent: NodeId,
    type: NodeType,
    name: number,
    variant: number,
    start: number,
    end: number,
    data: number,
  ): NodeId {
    const node = this.size++;
    const record = node * Field.Size;
    if (record + Field.Size > this.fields.length) this.fields = grown(this.fields, record + Field.Size);
    const { fields } = this;
    const first = fields[parent * Field.Size + Field.FirstChild];
    let previous = node;
    if (first === NONE) fields[parent * Field.Size + Field.FirstChild] = node;
    else {
      previous = fields[first * Field.Size + Field.PreviousSibling];
      fields[first * Field.Size + Field.PreviousSibling] = node;
      fields[previous * Field.Size + Field.NextSibling] = node;
    }
    fields[record + Field.Info] = type | (variant << Info.VariantShift) | (name << Info.NameShift);
    fields[record + Field.Parent] = parent;
    fields[record + Field.FirstChild] = NONE;
    fields[record + Field.NextSibling] = NONE;
    fields[record + Field.PreviousSibling] = previous;
    fields[record + Field.Start] = start;
    fields[record + Field.End] = end;
    fields[record + Field.Data] = data;
    return node;
  }

  /** A node with the same name, attributes, value and source range, and no links. */
  createCopy(node: NodeId): NodeId {
    const copy = this.create(NodeType.Element, 0, 0, this.start(node), this.end(node));
    const { fields } = this;
    fields[node * Field.Size] |= Info.SharesAttributes;
    fields[copy * Field.Size] = fields[node * Field.Size];
    fields[copy * Field.Size + Field.Data] = fields[node * Field.Size + Field.Data];
    return copy;
  }

  /** As `createCopy`, from another store that has the same source and names. */
  createCopyFrom(from: NodeStore, node: NodeId): NodeId {
    const copy = this.create(NodeType.Element, 0, 0, from.start(node), from.end(node));
    const data = from.fields[node * Field.Size + Field.Data];
    this.fields[copy * Field.Size] = from.fields[node * Field.Size] & ~Info.SharesAttributes;
    if (from.isElement(node)) this.setBlock(copy, this.attributes.copyFrom(from.attributes, data));
    else if (data !== 0) this.setData(copy, from.data(node));
    return copy;
  }

  /** Links a node that has no parent, before `before` or, if that is NONE, last. */
  insert(parent: NodeId, node: NodeId, before: NodeId): void {
    const { fields } = this;
    const first = fields[parent * Field.Size + Field.FirstChild];
    const successor = before !== NONE ? before : first !== NONE ? first : node;
    const previous = first !== NONE ? fields[successor * Field.Size + Field.PreviousSibling] : node;
    fields[node * Field.Size + Field.Parent] = parent;
    fields[node * Field.Size + Field.NextSibling] = before;
    fields[node * Field.Size + Field.PreviousSibling] = previous;
    fields[successor * Field.Size + Field.PreviousSibling] = node;
    if (before === first) fields[parent * Field.Size + Field.FirstChild] = node;
    else fields[previous * Field.Size + Field.NextSibling] = node;
    this.childrenChanged(parent, node, 1);
    this.observer?.inserted(node, parent);
  }

  remove(node: NodeId): void {
    const parent = this.parent(node);
    if (parent === NONE) return;
    const { fields } = this;
    const first = this.firstChild(parent);
    const next = this.nextSibling(node);
    const previous = fields[node * Field.Size + Field.PreviousSibling];
    fields[(next !== NONE ? next : first) * Field.Size + Field.PreviousSibling] = previous;
    if (node === first) fields[parent * Field.Size + Field.FirstChild] = next;
    else fields[previous * Field.Size + Field.NextSibling] = next;
    fields[node * Field.Size + Field.Parent] = NONE;
    fields[node * Field.Size + Field.NextSibling] = NONE;
    fields[node * Field.Size + Field.PreviousSibling] = NONE;
    this.childrenChanged(parent, node, -1);
    this.observer?.removed(node, parent);
  }

  removeChildren(parent: NodeId): void {
    while (this.firstChild(parent) !== NONE) this.remove(this.firstChild(parent));
  }

  moveChildren(from: NodeId, to: NodeId, before: NodeId): void {
    for (let child = this.firstChild(from); child !== NONE; child = this.firstChild(from)) {
      this.remove(child);
      this.insert(to, child, before);
    }
  }

  /** An empty store whose nodes are of the same classes. */
  createEmpty(names?: NameTable): NodeStore {
    return new NodeStore(this.makeHandle, names);
  }

  /** An empty store for another document with this one's address and settings. */
  createAlike(names?: NameTable): NodeStore {
    const { url, givenUrl, encoding, mode, scripting, limits, xml } = this;
    const settings = { url, givenUrl, encoding, mode, scripting, limits, xml, layouts: this.layouts && [] };
    return Object.assign(this.createEmpty(names), settings);
  }

  /** A store with the same nodes under the same numbers, which can be linked anew. It must be changed in no other way. */
  withOwnLinks(): NodeStore {
    // Asking for a template's content can create a node, which both stores must have.
    for (let node = 1; node < this.size; node++) if (this.tag(node) === TEMPLATE) this.content(node);
    return Object.assign(this.createEmpty(), this, {
      fields: this.fields.slice(),
      // Above 0, or writers would copy from the source.
      version: this.version + 1,
      handles: null,
      documentHandle: null,
      observer: null,
      attached: null,
      makeHandle: (_: NodeStore, node: NodeId) => this.handle(node),
    });
  }

  setRange(node: NodeId, start: number, end: number): void {
    this.fields[node * Field.Size + Field.Start] = start;
    this.fields[node * Field.Size + Field.End] = end;
  }

  /** Marks an element as made by repair, at `offset`. */
  setImplied(element: NodeId, offset: number): void {
    this.fields[element * Field.Size] |= Info.LacksTag;
    this.setRange(element, offset, offset);
  }

  extendTo(node: NodeId, end: number): void {
    const slot = node * Field.Size + Field.End;
    if (end > this.fields[slot]) this.fields[slot] = end;
  }

  setData(node: NodeId, data: string): void {
    this.fields[node * Field.Size + Field.Data] = this.texts.addString(data);
    this.version++;
    this.observer?.textChanged(this.parent(node));
  }

  /** Adds a span of the source to the value of a node that `isSpan` is false for, or that has no value yet. */
  appendPiece(node: NodeId, start: number, end: number, decoding: Decoding): void {
    const slot = node * Field.Size + Field.Data;
    this.fields[slot] = this.texts.addPiece(this.fields[slot], start, end, decoding);
  }

  /** Adds an attribute that the element is known not to have. */
  appendAttribute(element: NodeId, name: number, value: string): void {
    this.beforeChange(element);
    this.setBlock(element, this.attributes.append(this.ownBlock(element), name, value));
    this.observer?.afterChange(element);
  }

  setAttribute(element: NodeId, name: number, value: string): void {
    const index = this.attributeIndex(element, name);
    if (index < 0) {
      this.appendAttribute(element, name, value);
      return;
    }
    this.beforeChange(element);
    this.attributes.replace(this.ownBlock(element), index, value);
    this.observer?.afterChange(element);
  }

  removeAttribute(element: NodeId, name: number): void {
    const index = this.attributeIndex(element, name);
    if (index < 0) return;
    this.beforeChange(element);
    this.attributes.remove(this.ownBlock(element), index);
    this.observer?.afterChange(element);
  }

  rename(element: NodeId, name: number): void {
    this.beforeChange(element);
    const record = element * Field.Size;
    this.fields[record] = (this.fields[record] & ((1 << Info.NameShift) - 1)) | (name << Info.NameShift);
    this.childrenChanged(this.parent(element), element, 0);
    this.observer?.afterChange(element);
  }

  /** @internal Frees every node that is not marked, with its attributes and text. The others keep their numbers. */
  keepOnly(marks: Uint8Array): void {
    const { attributes, fields, texts } = this;
    const sharedBlocks = new Map<Block, Block>();
    this.attributes = new AttributeTable(new Int32Array(64));
    this.texts = new TextTable();
    this.unused = [];
    for (let node = this.size - 1; node > DOCUMENT; node--) {
      const record = node * Field.Size;
      const data = fields[record + Field.Data];
      if (marks[node] !== 1) this.free(node);
      else if (data === 0) continue;
      else if (!this.isElement(node)) fields[record + Field.Data] = this.texts.addString(texts.read(data, this.source));
      else {
        const block = sharedBlocks.get(data) ?? this.attributes.copyFrom(attributes, data);
        if (fields[record] & Info.SharesAttributes) sharedBlocks.set(data, block);
        this.setBlock(node, block);
      }
    }
    this.observer = null;
    this.version++;
  }

  /** Moves the arrays out of the buffers in which they were built. Call it once a tree is complete. */
  compact(): void {
    const { attributes, fields } = this;
    const used = this.size * Field.Size;
    const both = new Int32Array(used + attributes.used);
    both.set(fields.subarray(0, used));
    both.set(attributes.fields.subarray(0, attributes.used), used);
    returnBuffer(attributes.fields);
    returnBuffer(fields);
    this.fields = both.subarray(0, used);
    attributes.fields = both.subarray(used);
  }

  /** @internal */
  setBlock(element: NodeId, block: Block): void {
    this.fields[element * Field.Size + Field.Data] = block;
  }

  /** @internal The element's block, copied first if another element may share it. */
  ownBlock(element: NodeId): Block {
    if (this.fields[element * Field.Size] & Info.SharesAttributes) {
      this.fields[element * Field.Size] &= ~Info.SharesAttributes;
      this.setBlock(element, this.attributes.copy(this.block(element)));
    }
    return this.block(element);
  }

  private beforeChange(element: NodeId): void {
    this.version++;
    this.observer?.beforeChange(element);
  }

  private childrenChanged(parent: NodeId, child: NodeId, count: number): void {
    this.version++;
    const handle = parent === DOCUMENT ? this.documentHandle : this.handles?.[parent];
    handle?.childrenChanged(this.isElement(child) ? count : 0);
  }

  private free(node: NodeId): void {
    const type = this.type(node);
    if (type === NodeType.DocumentType) this.doctypes.delete(node);
    else if (type === NodeType.Element) this.contents.delete(node);
    else if (type === NodeType.DocumentFragment) this.hosts.delete(node);
    if (this.layouts?.[node]) this.layouts[node] = undefined;
    if (this.xmlNames?.[node]) this.xmlNames[node] = undefined;
    this.fields.fill(0, node * Field.Size, (node + 1) * Field.Size);
    this.unused?.push(node);
  }

  private block(element: NodeId): Block {
    return this.fields[element * Field.Size + Field.Data];
  }
}
