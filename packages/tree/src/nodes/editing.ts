import { moveTree } from "../store/copy.js";
import { NO_OFFSET, NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { bringHome, reclaim } from "../store/reclaim.js";
import { childHolder } from "../store/traverse.js";
import type { Node } from "./node.js";

function refuse(reason: string): never {
  throw new DOMException(reason, "HierarchyRequestError");
}

export function createCharacterData(store: NodeStore, type: NodeType, data: string): NodeId {
  const node = store.create(type, 0, 0, NO_OFFSET, NO_OFFSET);
  store.setData(node, String(data));
  return node;
}

export function requireChild(parent: Node, child: Node): void {
  if (child?.parentNode !== parent) throw new DOMException("the node is not a child of this one", "NotFoundError");
}

function isInside(store: NodeStore, node: NodeId, ancestor: NodeId): boolean {
  for (let at = node; at !== NONE; at = store.parent(at) || store.host(at)) if (at === ancestor) return true;
  return false;
}

function checkDocumentChildren(document: Node, added: (Node | string)[], kept: Node[]): void {
  const flat = added.flatMap((node): (Node | string)[] =>
    typeof node !== "string" && node.nodeType === NodeType.DocumentFragment ? [...node.childNodes] : [node],
  );
  const types = [...new Set([...flat, ...kept])].map((node) =>
    typeof node === "string" ? NodeType.Text : node.nodeType,
  );
  if (types.includes(NodeType.Text)) refuse(`text cannot be a child of ${document.nodeName}`);
  for (const type of [NodeType.Element, NodeType.DocumentType]) {
    if (types.indexOf(type) !== types.lastIndexOf(type)) refuse("a document has at most one element and one doctype");
  }
}

/** The DOM's checks before an insertion. They all come first, so that a refused edit changes nothing. */
function checkInsertion(parent: Node, nodes: (Node | string)[], replaced: readonly Node[]): void {
  const { store, nodeId, nodeType } = parent;
  const isDocument = nodeType === NodeType.Document;
  if (!isDocument && nodeType !== NodeType.Element && nodeType !== NodeType.DocumentFragment) {
    refuse(`${parent.nodeName} cannot have children`);
  }
  for (const node of nodes) {
    if (typeof node === "string") continue;
    if (node?.store === undefined) throw new TypeError("only nodes and strings can be inserted");
    if (node.nodeType === NodeType.Document) refuse("a document cannot be inserted");
    if (node.nodeType === NodeType.DocumentType && !isDocument) refuse("a doctype can only be a child of a document");
    const mayHoldParent =
      node === parent || node.hasChildNodes() || childHolder(node.store, node.nodeId) !== node.nodeId;
    if (node.store === store && mayHoldParent && isInside(store, nodeId, node.nodeId)) {
      refuse("a node cannot be inserted into itself");
    }
  }
  if (!isDocument) return;
  const kept = parent.childNodes.filter((child) => !replaced.includes(child));
  checkDocumentChildren(parent, nodes, kept);
}

function take(from: NodeStore, node: NodeId, store: NodeStore): NodeId {
  from.remove(node);
  return from === store ? node : moveTree(from, node, store);
}

/** Takes a node out of its place and into `store`. Across documents it is copied, and its objects follow it. */
export function adopt(node: Node, store: NodeStore): NodeId {
  if (node.store.home === store) bringHome(node.store, node.nodeId);
  return take(node.store, node.nodeId, store);
}

function insertOne(store: NodeStore, parent: NodeId, node: Node | string, before: NodeId): void {
  if (typeof node === "string") store.insert(parent, createCharacterData(store, NodeType.Text, node), before);
  else if (node.nodeType !== NodeType.DocumentFragment) store.insert(parent, adopt(node, store), before);
  else {
    const { store: from, nodeId: fragment } = node;
    for (let child = from.firstChild(fragment); child !== NONE; child = from.firstChild(fragment)) {
      store.insert(parent, take(from, child, store), before);
    }
  }
}

/** Makes a text, or what was parsed for the purpose, all that is inside a node. */
export function fill(parent: Node, content: Node | string): void {
  const { store, nodeId } = parent;
  store.removeChildren(nodeId);
  if (content !== "") insertOne(store, nodeId, content, NONE);
  reclaim(store);
}

/** Inserts nodes and strings before `before`, or last, and removes the children `replaced`. */
export function insertAll(
  parent: Node,
  nodes: (Node | string)[],
  before: Node | null,
  replaced: readonly Node[] = [],
): void {
  checkInsertion(parent, nodes, replaced);
  bringHome(parent.store, parent.nodeId);
  const { store, nodeId } = parent;
  // A marker holds the place, since `before` may itself be among the nodes that move.
  const marker = before !== null && nodes.includes(before) ? createCharacterData(store, NodeType.Comment, "") : NONE;
  if (marker !== NONE) store.insert(nodeId, marker, before?.nodeId ?? NONE);
  const place = marker || (before?.nodeId ?? NONE);
  for (const child of replaced) store.remove(child.nodeId);
  for (const node of nodes) insertOne(store, nodeId, node, place);
  if (marker !== NONE) store.remove(marker);
  reclaim(store);
}

/** Joins the texts inside a node that stand side by side, and removes the empty ones. */
export function joinTexts(node: Node): void {
  const { store, nodeId: root } = node;
  for (let at = store.firstChild(root); at !== NONE; ) {
    const text = at;
    let joined = store.isText(text) ? store.data(text) : null;
    if (joined && store.isText(store.nextSibling(text))) {
      for (let next = store.nextSibling(text); store.isText(next); next = store.nextSibling(text)) {
        joined += store.data(next);
        store.remove(next);
      }
      store.setData(text, joined);
    }
    at = store.following(at, root);
    if (joined === "") store.remove(text);
  }
  reclaim(store);
}
