import { asciiLowerCase, knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { qualifiedName } from "../store/xml-names.js";
import { innerText } from "../view/inner-text.js";
import { serializeChildren } from "../writing/serialize.js";
import { insertAll } from "./editing.js";
import type { Element } from "./element.js";
import { type ChildNode, Node } from "./node.js";

const ID = knownName("id");

/** What has been worked out about a node, while its store is at `version`. */
interface Cache {
  store: NodeStore;
  version: number;
  childNodes?: readonly ChildNode[];
  children?: readonly Element[];
  ids?: Map<string, NodeId>;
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
    const cache = this.freshCache();
    if (cache.childNodes === undefined) {
      const { store } = this;
      const nodes: ChildNode[] = [];
      for (let at = store.firstChild(this.nodeId); at !== NONE; at = store.nextSibling(at)) {
        nodes.push(store.handle(at) as ChildNode);
      }
      cache.childNodes = nodes;
    }
    return cache.childNodes;
  }

  get children(): readonly Element[] {
    const cache = this.freshCache();
    cache.children ??= this.childNodes.filter((child) => child.nodeType === NodeType.Element);
    return cache.children;
  }

  get childElementCount(): number {
    return this.children.length;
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
    const cache = this.freshCache();
    if (cache.ids === undefined) {
      cache.ids = new Map();
      const { store, nodeId: root } = this;
      for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
        const value = store.isElement(at) ? store.attribute(at, ID) : null;
        if (value && !cache.ids.has(value)) cache.ids.set(value, at);
      }
    }
    return this.nodeAt(cache.ids.get(id) ?? NONE);
  }

  /** The elements of this name inside this node, or all of them for `*`. */
  getElementsByTagName(name: string): Element[] {
    const { store, nodeId: root } = this;
    const htmlName = store.names.find(asciiLowerCase(name));
    const foreignName = store.names.find(name);
    const found: Element[] = [];
    const isNamed = (element: NodeId): boolean =>
      store.isXml
        ? qualifiedName(store, element) === name
        : store.name(element) === (store.tag(element) === 0 ? foreignName : htmlName);
    for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
      if (!store.isElement(at)) continue;
      if (name === "*" || isNamed(at)) found.push(store.handle(at) as Element);
    }
    return found;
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

  protected replaceWithText(text: string | null): void {
    const value = String(text ?? "");
    this.replaceChildren(...(value === "" ? [] : [value]));
  }

  private freshCache(): Cache {
    const { store } = this;
    if (this.cache === null || this.cache.version !== store.version || this.cache.store !== store) {
      this.cache = { store, version: store.version, childNodes: undefined, children: undefined, ids: undefined };
    }
    return this.cache;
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
    this.replaceWithText(text);
  }

  get outerHTML(): string {
    return this.innerHTML;
  }
}
