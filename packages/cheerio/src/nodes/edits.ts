// Every change of structure goes through here, so that the `children` arrays follow. Unlike the DOM, cheerio lets any
// node stand anywhere.
import { NodeType } from "@tagmill/tree";
import {
  adopt,
  bringHome,
  contains,
  copyChildren,
  copyNode,
  createCharacterData,
  NO_OFFSET,
  NONE,
  type NodeStore,
  reclaim,
} from "@tagmill/tree/internal";
import { childNodesOf, forgetChildList, noteInsertion, noteRemoval } from "./child-list.js";
import { type AnyNode, type Document, ElementType, type ParentNode, type Text } from "./node-types.js";
import { handleOf, homeOf, isParent, nodeAt, placeOf } from "./nodes.js";

export function createRoot(store: NodeStore): Document {
  return nodeAt(store, store.create(NodeType.DocumentFragment, 0, 0, NO_OFFSET, NO_OFFSET));
}

export function createText(store: NodeStore, data: string): Text {
  return nodeAt(store, createCharacterData(store, NodeType.Text, data));
}

export function cloneNode<Kind extends AnyNode>(node: Kind, isDeep: boolean, into = homeOf(node)): Kind {
  const store = homeOf(node);
  const copy = node.type === ElementType.Root ? placeOf(createRoot(into)) : copyNode(store, placeOf(node), into);
  if (isDeep) copyChildren(store, placeOf(node), into, copy);
  const clone = nodeAt<Kind>(into, copy);
  reclaim(into);
  return clone;
}

export function removeNode(node: AnyNode): void {
  const { parent } = node;
  if (parent === null) return;
  noteRemoval(parent, node);
  homeOf(node).remove(placeOf(node));
}

export function emptyNode(parent: ParentNode): void {
  const store = homeOf(parent);
  forgetChildList(parent);
  store.removeChildren(placeOf(parent));
}

/** Puts a node that is known not to hold `parent` before `before`, or last. */
export function moveNode(parent: ParentNode, node: AnyNode, before: AnyNode | null): void {
  removeNode(node);
  bringHome(homeOf(parent), placeOf(parent));
  const store = homeOf(parent);
  const moved = adopt(handleOf(node), store);
  store.insert(placeOf(parent), moved, before === null ? NONE : placeOf(before));
  noteInsertion(parent, node, before === null);
  reclaim(store);
}

/** Moves a fragment into a document's store, so that the document's nodes can be put inside it without being copied. */
export function storeBeside(fragment: Document, document: AnyNode): void {
  const store = homeOf(document);
  adopt(handleOf(fragment), store);
  reclaim(store);
}

/** Whether `inner` is inside `outer`, and not `outer` itself. */
export function holds(outer: AnyNode, inner: AnyNode): boolean {
  const store = homeOf(inner);
  const wanted = placeOf(outer);
  const mayHold = store === homeOf(outer) && store.firstChild(wanted) !== NONE;
  return mayHold && contains(store, wanted, store.parent(placeOf(inner)));
}

/** Puts nodes before `before`, or last. A document stands for its children, and no node goes inside itself. */
export function insertNodes(parent: ParentNode, nodes: readonly AnyNode[], before: AnyNode | null): void {
  let place = before;
  for (const given of nodes) {
    const isDocument = isParent(given) && given.type === ElementType.Root && !isTemplate(parent);
    for (const node of isDocument ? childNodesOf(given) : [given]) {
      if (node === place) place = node.next;
      else if (node !== parent && (node.parent === parent || !holds(node, parent))) moveNode(parent, node, place);
    }
  }
}

function isTemplate(node: ParentNode): boolean {
  return node.type === ElementType.Tag && node.name === "template";
}

/** Where an element's content goes: for a template, into the fragment that is its only child. */
export function contentOf(node: ParentNode): ParentNode {
  const first = isTemplate(node) ? node.firstChild : null;
  return first?.type === ElementType.Root ? first : node;
}
