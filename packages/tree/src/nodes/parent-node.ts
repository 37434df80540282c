import { asciiLowerCase, knownName } from "@tagmill/tokenizer/internal";
import { tokensIn } from "../properties/token-list.js";
import { NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { elementWithId } from "../store/tree-index.js";
import { namespaceUriOf, qualifiedName } from "../store/xml-names.js";
import { innerText } from "../view/inner-text.js";
import { serializeChildren } from "../writing/serialize.js";
import { fill, insertAll } from "./editing.js";
import type { Element } from "./element.js";
import { type ChildNode, Node } from "./node.js";

const CLASS = knownName("class");

/** What has been worked out about a node's children. */
class Cache {
  childNodes: readonly ChildNode[] | null = null;
  children: readonly Element[] | null = null;
  lists: Map<string, readonly Element[]> | null = null;
  /** Kept right through edits, once it is known. */
  elementCount = -1;
}

/** A document, fragment or element. */
export abstract class ParentNode extends Node {
  declare private cache: Cache | null;

  /** @internal */
  constructor(store: NodeStore, nodeId: NodeId) {
    super(store, nodeId);
    this.cache = null;
  }

  /** The children now. The array does not follow later edits. */
  override get childNodes(): readonly ChildNode[] {
    this.cache ??= new Cache();
    this.cache.childNodes ??= this.listChildren<ChildNode>(false);
    return this.cache.childNodes;
  }

  get children(): readonly Element[] {
    this.cache ??= new Cache();
    this.cache.children ??= this.listChildren<Element>(true);
    return this.cache.children;
  }

  get childElementCount(): number {
    this.cache ??= new Cache();
    if (this.cache.elementCount < 0) this.cache.elementCount = this.children.length;
    return this.cache.elementCount;
  }

  get firstElementChild(): Element | null {
    return this.elementFrom(this.store.firstChild(this.nodeId));
  }

  get lastElementChild(): Element | null {
    return this.elementBackFrom(this.store.lastChild(this.nodeId));
  }

  get innerHTML(): string {
    return serializeChildren(this);
  }

  /** The text as a reader sees it: blocks on their own lines, cells apart, and nothing that is hidden. */
  get innerText(): string {
    return innerText(this.store, this.nodeId);
  }

  getElementById(id: string): Element | null {
    return this.nodeAt(elementWithId(this.store, this.nodeId, String(id)));
  }

  /** The elements of this name inside this node, or all of them for `*`. */
  getElementsByTagName(name: string): Element[] {
    const { store } = this;
    if (name === "*") return this.findElements(() => true);
    if (store.isXml) return this.findElements((element) => qualifiedName(store, element) === name);
    const htmlName = store.names.find(asciiLowerCase(name));
    const foreignName = store.names.find(name);
    return this.findElements((element) => store.name(element) === (store.tag(element) === 0 ? foreignName : htmlName));
  }

  /** Either argument may be `*`. */
  getElementsByTagNameNS(namespaceURI: string | null, localName: string): Element[] {
    const { store } = this;
    return this.findElements(
      (element) =>
        (localName === "*" || store.localName(element) === localName) &&
        (namespaceURI === "*" || namespaceUriOf(store, element) === (namespaceURI || null)),
    );
  }

  /** The elements inside this node that have all these classes. */
  getElementsByClassName(classNames: string): Element[] {
    const { store } = this;
    const spell = store.mode === "quirks" ? asciiLowerCase : String;
    const wanted = tokensIn(spell(String(classNames)));
    return this.findElements((element) => {
      const classes = spell(store.attribute(element, CLASS) ?? "");
      return wanted.length > 0 && wanted.every((name) => classes.includes(name) && tokensIn(classes).includes(name));
    });
  }

  append(...nodes: (Node | string)[]): void {
    insertAll(this, nodes, null);
  }

  prepend(...nodes: (Node | string)[]): void {
    insertAll(this, nodes, this.firstChild);
  }

  replaceChildren(...nodes: (Node | string)[]): void {
    insertAll(this, nodes, null, this.childNodes);
  }

  /** @internal Some of the children, listed once for as long as the children stay as they are. */
  keptList(key: string, list: () => readonly Element[]): readonly Element[] {
    this.cache ??= new Cache();
    this.cache.lists ??= new Map();
    const kept = this.cache.lists.get(key) ?? list();
    this.cache.lists.set(key, kept);
    return kept;
  }

  /** @internal */
  override childrenChanged(elements: number): void {
    const { cache } = this;
    if (cache === null) return;
    cache.childNodes = cache.children = cache.lists = null;
    if (cache.elementCount >= 0) cache.elementCount += elements;
  }

  /** @internal */
  override moveTo(store: NodeStore, nodeId: NodeId): void {
    super.moveTo(store, nodeId);
    this.cache = null;
  }

  /** @internal */
  protected findElements(test: (element: NodeId) => boolean): Element[] {
    const { store, nodeId: root } = this;
    const found: Element[] = [];
    for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
      if (store.isElement(at) && test(at)) found.push(store.handle(at) as Element);
    }
    return found;
  }

  private listChildren<Kind extends Node>(elementsOnly: boolean): Kind[] {
    const { store } = this;
    const nodes: Kind[] = [];
    for (let at = store.firstChild(this.nodeId); at !== NONE; at = store.nextSibling(at)) {
      if (!elementsOnly || store.isElement(at)) nodes.push(store.handle(at) as Kind);
    }
    return nodes;
  }
}

export class DocumentFragment extends ParentNode {
  get nodeType(): NodeType.DocumentFragment {
    return NodeType.DocumentFragment;
  }

  get nodeName(): string {
    return "#document-fragment";
  }

  get textContent(): string {
    return this.store.descendantText(this.nodeId);
  }

  set textContent(text: string | null) {
    fill(this, String(text ?? ""));
  }

  get outerHTML(): string {
    return this.innerHTML;
  }
}
