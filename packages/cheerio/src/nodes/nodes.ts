import { knownName } from "@tagmill/tokenizer/internal";
import { type Node as Handle, NodeType } from "@tagmill/tree";
import { idOf, NONE, type NodeId, type NodeStore, namespaceUriOf, reclaim, storeOf } from "@tagmill/tree/internal";
import { attribsOf, attributeList, replaceAttribs } from "./attribs.js";
import { childList, replaceChildList, settleChildLists } from "./child-list.js";
import { cloneNode } from "./edits.js";
import { endIndexOf, locationOf, startIndexOf } from "./locations.js";
import type * as Types from "./node-types.js";
import { ElementType } from "./node-types.js";
import { originOf } from "./origin.js";

const [SCRIPT, STYLE] = ["script", "style"].map(knownName);
/** A CDATA section has children here, so it is stored as a fragment of this name. */
export const CDATA_NAME = "#cdata-section";

// Symbols, since `prop(name)` reads any field that a node has by a name.
const HANDLE = Symbol("handle");
const FIRST_PLACE = Symbol("first place");
const WRAPPER = Symbol("cheerio node");

/** A node as cheerio shows it. It keeps nothing of the tree itself: each field reads or edits the store. */
abstract class Node {
  declare readonly [HANDLE]: Handle;
  /** Lets the deep equality of a test framework tell a node from its twin. */
  declare readonly [FIRST_PLACE]: NodeId;

  constructor(handle: Handle) {
    this[HANDLE] = handle;
    this[FIRST_PLACE] = idOf(handle);
  }

  get parent(): Types.ParentNode | null {
    const store = homeOf(this);
    return nodeOrNull(store, store.parent(placeOf(this)));
  }

  get prev(): Types.ChildNode | null {
    const store = homeOf(this);
    return nodeOrNull(store, store.previousSibling(placeOf(this)));
  }

  get next(): Types.ChildNode | null {
    const store = homeOf(this);
    return nodeOrNull(store, store.nextSibling(placeOf(this)));
  }

  // Code that edits `children` also sets these links, which here follow from `children` alone.
  set parent(_) {}
  set prev(_) {}
  set next(_) {}

  get startIndex(): number | null {
    return startIndexOf(homeOf(this), placeOf(this));
  }

  get endIndex(): number | null {
    return endIndexOf(homeOf(this), placeOf(this));
  }

  get sourceCodeLocation(): Types.TagLocation | null | undefined {
    return locationOf(homeOf(this), placeOf(this));
  }

  cloneNode(recursive = false): Types.AnyNode {
    return cloneNode(this as unknown as Types.AnyNode, recursive);
  }

  /** What `console.log` prints in Node. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    const { type, name, attribs, data, children } = this as unknown as Record<string, unknown>;
    const fields = Object.entries({ type, name, attribs, data, children });
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
}

abstract class DataNode extends Node {
  get data(): string {
    return homeOf(this).data(placeOf(this));
  }

  set data(data: string) {
    homeOf(this).setData(placeOf(this), String(data));
    reclaim(homeOf(this));
  }
}

class Text extends DataNode {
  get type(): ElementType {
    return ElementType.Text;
  }

  get nodeType(): number {
    return 3;
  }
}

class Comment extends DataNode {
  get type(): ElementType {
    return ElementType.Comment;
  }

  get nodeType(): number {
    return 8;
  }
}

class ProcessingInstruction extends DataNode {
  get type(): ElementType {
    return ElementType.Directive;
  }

  get nodeType(): number {
    return 1;
  }

  get name(): string {
    return homeOf(this).localName(placeOf(this));
  }
}

class Doctype extends ProcessingInstruction {
  override get name(): string {
    return "!doctype";
  }

  override get data(): string {
    const quoted = (id?: string): string => (!id ? "" : id.includes('"') ? ` '${id}'` : ` "${id}"`);
    const keyword = this["x-publicId"] ? " PUBLIC" : this["x-systemId"] ? " SYSTEM" : "";
    return `!DOCTYPE ${this["x-name"]}${keyword}${quoted(this["x-publicId"])}${quoted(this["x-systemId"])}`;
  }

  get "x-name"(): string | undefined {
    return homeOf(this).doctypes.get(placeOf(this))?.name;
  }

  get "x-publicId"(): string | undefined {
    return homeOf(this).doctypes.get(placeOf(this))?.publicId;
  }

  get "x-systemId"(): string | undefined {
    return homeOf(this).doctypes.get(placeOf(this))?.systemId;
  }
}

abstract class NodeWithChildren extends Node {
  get children(): Types.ChildNode[] {
    return childList(this as unknown as Types.ParentNode);
  }

  set children(children: Types.ChildNode[]) {
    replaceChildList(this as unknown as Types.ParentNode, children);
  }

  get firstChild(): Types.ChildNode | null {
    const store = homeOf(this);
    return nodeOrNull(store, store.firstChild(placeOf(this)));
  }

  get lastChild(): Types.ChildNode | null {
    const store = homeOf(this);
    return nodeOrNull(store, store.lastChild(placeOf(this)));
  }
}

class CDATA extends NodeWithChildren {
  get type(): ElementType {
    return ElementType.CDATA;
  }

  get nodeType(): number {
    return 4;
  }
}

class Document extends NodeWithChildren {
  get type(): ElementType {
    return ElementType.Root;
  }

  get nodeType(): number {
    return 9;
  }

  get "x-mode"(): Types.Document["x-mode"] {
    return originOf(homeOf(this)).mode;
  }
}

class Element extends NodeWithChildren {
  get type(): ElementType {
    const store = homeOf(this);
    const name = store.name(placeOf(this));
    if ((name !== SCRIPT && name !== STYLE) || originOf(store).isXml) return ElementType.Tag;
    return name === SCRIPT ? ElementType.Script : ElementType.Style;
  }

  get nodeType(): number {
    return 1;
  }

  get name(): string {
    return homeOf(this).localName(placeOf(this));
  }

  set name(name: string) {
    const store = homeOf(this);
    store.rename(placeOf(this), nameNumber(store, name));
  }

  get attribs(): Record<string, string> {
    return attribsOf(this as unknown as Types.Element);
  }

  set attribs(attribs: Record<string, string>) {
    replaceAttribs(this as unknown as Types.Element, attribs);
  }

  get attributes(): Types.Element["attributes"] {
    return attributeList(this as unknown as Types.Element);
  }

  get namespace(): string | undefined {
    const store = homeOf(this);
    return originOf(store).isLoose ? undefined : (namespaceUriOf(store, placeOf(this)) ?? undefined);
  }

  set namespace(value: string | undefined) {
    Object.defineProperty(this, "namespace", { value, writable: true });
  }
}

function addAliases({ prototype }: { prototype: object }, aliases: Record<string, string>): void {
  for (const [alias, name] of Object.entries(aliases)) {
    Object.defineProperty(prototype, alias, Object.getOwnPropertyDescriptor(prototype, name) as PropertyDescriptor);
  }
}

addAliases(Node, { parentNode: "parent", previousSibling: "prev", nextSibling: "next" });
addAliases(DataNode, { nodeValue: "data" });
addAliases(NodeWithChildren, { childNodes: "children" });
addAliases(Element, { tagName: "name" });

function wrap(store: NodeStore, node: NodeId, handle: Handle): Node {
  switch (store.type(node)) {
    case NodeType.Element:
      return new Element(handle);
    case NodeType.Text:
      return new Text(handle);
    case NodeType.Comment:
      return new Comment(handle);
    case NodeType.ProcessingInstruction:
      return new ProcessingInstruction(handle);
    case NodeType.DocumentType:
      return new Doctype(handle);
    default:
      return store.localName(node) === CDATA_NAME ? new CDATA(handle) : new Document(handle);
  }
}

/** The object for a node; always the same one. */
export function nodeAt<Kind extends Types.AnyNode = Types.AnyNode>(store: NodeStore, node: NodeId): Kind {
  const handle: Handle & { [WRAPPER]?: Node } = store.handle(node);
  handle[WRAPPER] ??= wrap(store, node, handle);
  return handle[WRAPPER] as unknown as Kind;
}

function nodeOrNull<Kind extends Types.AnyNode>(store: NodeStore, node: NodeId): Kind | null {
  return node === NONE ? null : nodeAt<Kind>(store, node);
}

/** The tree's own object for a node, once what a program did to any `children` array has reached the tree. */
export function handleOf(node: object): Handle {
  settleChildLists();
  return (node as Node)[HANDLE];
}

/** A node's store. An edit may move a node to another, so this and `placeOf` are asked afresh after each. */
export function homeOf(node: object): NodeStore {
  return storeOf(handleOf(node));
}

export function placeOf(node: object): NodeId {
  return idOf(handleOf(node));
}

export function isNode(value: unknown): value is Types.AnyNode {
  return value instanceof Node;
}

export function isElement(value: unknown): value is Types.Element {
  return value instanceof Element;
}

export function isParent(value: unknown): value is Types.ParentNode {
  return value instanceof NodeWithChildren;
}

/** The number of a tag's or an attribute's name. It refuses one that would write markup of its own. */
export function nameNumber(store: NodeStore, name: string): number {
  const known = store.names.find(name);
  if (known !== 0) return known;
  if (name === "" || /[\t\n\f\r >]/.test(name)) throw new TypeError(`${JSON.stringify(name)} is not a valid name`);
  return store.names.intern(String(name));
}
