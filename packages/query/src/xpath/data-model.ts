import { NodeType } from "@tagmill/tree";
import {
  attributeUriOf,
  localIn,
  NONE,
  type NodeId,
  type NodeStore,
  namespaceUriOf,
  precedes,
  qualifiedName,
} from "@tagmill/tree/internal";
import { documentOrder } from "../facts/document-order.js";
import { textContents } from "../facts/inside-text.js";
import { nearest } from "../facts/relations.js";
import type { TreeFacts } from "../facts/tree-facts.js";

/**
 * A node of XPath. It is a `NodeId`, or if negative an element's attribute; places past its last attribute are its
 * namespaces. Being a number, it needs no object until it is given to the caller.
 */
export type XNode = number;
/** In document order, with no repeats. Sets are shared, so none is changed once it is made. */
export type NodeSet = readonly XNode[];

const MOST_NODES = 2 ** 27;
export const XML_URI = "http://www.w3.org/XML/1998/namespace";
export const XMLNS_URI = "http://www.w3.org/2000/xmlns/";
/** Comparing two nodes by their ancestors may cost as much as the page, so it is only done this often. */
const CHEAP_COMPARISONS = 48;

export function attributeNode(element: NodeId, index: number): XNode {
  return -(index * MOST_NODES + element);
}

/** The element of an attribute, and any other node itself. */
export function ownerOf(node: XNode): NodeId {
  return node >= 0 ? node : -node % MOST_NODES;
}

export function indexOf(attribute: XNode): number {
  return Math.floor(-attribute / MOST_NODES);
}

export type Binding = readonly [prefix: string, uri: string];

/** A tree as XPath 1.0's section 5 sees it. */
export class DataModel {
  readonly store: NodeStore;
  private comparisons = 0;
  private readonly findRoot: (from: NodeId) => NodeId;
  private readonly bindings = new Map<NodeId, readonly Binding[]>();

  constructor(readonly facts: TreeFacts) {
    const { store } = facts;
    this.store = store;
    this.findRoot = nearest(
      store,
      (_, node) => store.parent(node),
      (node) => store.parent(node) === NONE,
    );
  }

  rootOf(node: XNode): NodeId {
    return this.store.parent(ownerOf(node)) === NONE ? ownerOf(node) : this.findRoot(ownerOf(node));
  }

  parentOf(node: XNode): NodeId {
    return node < 0 ? ownerOf(node) : this.store.parent(node);
  }

  /** What a namespace node stands for; undefined for any other node. */
  bindingOf(node: XNode): Binding | undefined {
    const place = node < 0 && this.store.isXml ? indexOf(node) - this.store.attributeCount(ownerOf(node)) : -1;
    return place < 0 ? undefined : this.namespacesOf(ownerOf(node))[place];
  }

  /** The namespaces in scope. As in browsers, an HTML document has none. */
  namespacesOf(element: NodeId): readonly Binding[] {
    const { store, bindings } = this;
    if (!store.isXml || !store.isElement(element)) return [];
    const way: NodeId[] = [];
    let at = element;
    for (; store.isElement(at) && !bindings.has(at); at = store.parent(at)) way.push(at);
    let inScope: readonly Binding[] = bindings.get(at) ?? [["xml", XML_URI]];
    for (const inner of way.reverse()) {
      const declared: Binding[] = [];
      for (let index = 0; index < store.attributeCount(inner); index++) {
        const prefix = /^xmlns(?::|$)(.*)/.exec(store.names.text(store.attributeName(inner, index)))?.[1];
        if (prefix !== undefined) declared.push([prefix, store.attributeValue(inner, index)]);
      }
      if (declared.length > 0) inScope = [...new Map([...inScope, ...declared])].filter(([, uri]) => uri !== "");
      bindings.set(inner, inScope);
    }
    return inScope;
  }

  stringOf(node: XNode): string {
    const { store } = this;
    if (node < 0) return this.bindingOf(node)?.[1] ?? store.attributeValue(ownerOf(node), indexOf(node));
    const type = store.type(node);
    const hasData = type === NodeType.Text || type === NodeType.Comment || type === NodeType.ProcessingInstruction;
    return hasData ? store.data(node) : this.facts.once(textContents).of(node);
  }

  nameOf(node: XNode): string {
    const { store } = this;
    if (node < 0)
      return this.bindingOf(node)?.[0] ?? store.names.text(store.attributeName(ownerOf(node), indexOf(node)));
    if (store.isElement(node)) return qualifiedName(store, node);
    return store.type(node) === NodeType.ProcessingInstruction ? store.localName(node) : "";
  }

  localNameOf(node: XNode): string {
    if (node > 0 && this.store.isElement(node)) return this.store.localName(node);
    return node < 0 && this.uriOf(node) !== "" ? localIn(this.nameOf(node)) : this.nameOf(node);
  }

  uriOf(node: XNode): string {
    const { store } = this;
    if (node > 0) return (store.isElement(node) && namespaceUriOf(store, node)) || "";
    return (this.bindingOf(node) === undefined && attributeUriOf(store, ownerOf(node), this.nameOf(node))) || "";
  }

  /** Puts nodes in document order, in place, and drops repeats. */
  ordered(nodes: XNode[]): NodeSet {
    if (nodes.length < 2) return nodes;
    const { store } = this;
    let place: Int32Array | null = null;
    // A namespace comes before the attributes of its element, and they before its children.
    const rank = (node: XNode): number => (node > 0 ? -1 : indexOf(node) + (this.bindingOf(node) ? 0 : MOST_NODES));
    const compare = (first: XNode, second: XNode): number => {
      const [a, b] = [ownerOf(first), ownerOf(second)];
      if (a === b) return rank(first) - rank(second);
      if (place === null && this.comparisons++ < CHEAP_COMPARISONS) return precedes(store, a, b) ? -1 : 1;
      place ??= this.facts.once(documentOrder).place;
      return place[a] - place[b];
    };
    if (nodes.length > CHEAP_COMPARISONS) place = this.facts.once(documentOrder).place;
    return nodes.sort(compare).filter((node, index) => node !== nodes[index - 1]);
  }
}

export function dataModel(facts: TreeFacts): DataModel {
  return new DataModel(facts);
}
