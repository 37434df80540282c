import { copyChildren, copyNode } from "../store/copy.js";
import { NO_OFFSET, NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import type { Node } from "./node.js";

function refuse(reason: string): never {
  throw new DOMException(reason, "HierarchyRequestError");
}

export function createCharacterData(store: NodeStore, type: NodeType, data: string): NodeId {
  const node = store.create(type, 0, 0, NO_OFFSET, NO_OFFSET);
  store.setData(node, String(data));
  store.version++;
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
    const mayHoldParent = node === parent || node.hasChildNodes() || node.nodeName === "TEMPLATE";
    if (node.store === store && mayHoldParent && isInside(store, nodeId, node.nodeId)) {
      refuse("a node cannot be inserted into itself");
    }
  }
  if (!isDocument) return;
  const kept = parent.childNodes.filter((child) => !replaced.includes(child));
  checkDocumentChildren(parent, nodes, kept);
}

/** Takes a node out of its place and into `store`. Across documents it is copied, and its objects follow it. */
export function adopt(node: Node, store: NodeStore): NodeId {
  const { store: home, nodeId } = node;
  home.remove(nodeId);
  home.version++;
  if (home === store) return nodeId;
  const moveHandle = (original: NodeId, copy: NodeId): void => {
    const handle = home.handles?.[original];
    if (!home.handles || !handle) return;
    home.handles[original] = undefined;
    store.handles ??= [];
    store.handles[copy] = handle;
    handle.moveTo(store, copy);
  };
  const copy = copyNode(home, nodeId, store);
  moveHandle(nodeId, copy);
  copyChildren(home, nodeId, store, copy, moveHandle);
  return copy;
}

/** Inserts nodes and strings before `before`, or last, and removes the children `replaced`. */
export function insertAll(
  parent: Node,
  nodes: (Node | string)[],
  before: Node | null,
  replaced: readonly Node[] = [],
): void {
  checkInsertion(parent, nodes, replaced);
  const { store, nodeId } = parent;
  // A marker holds the place, since `before` may itself be among the nodes that move.
  const marker = before !== null && nodes.includes(before) ? createCharacterData(store, NodeType.Comment, "") : NONE;
  if (marker !== NONE) store.insert(nodeId, marker, before?.nodeId ?? NONE);
  const place = marker || (before?.nodeId ?? NONE);
  for (const child of replaced) store.remove(child.nodeId);
  for (const node of nodes) {
    if (typeof node === "string") store.insert(nodeId, createCharacterData(store, NodeType.Text, node), place);
    else if (node.nodeType !== NodeType.DocumentFragment) store.insert(nodeId, adopt(node, store), place);
    else for (const child of node.childNodes) store.insert(nodeId, adopt(child, store), place);
  }
  if (marker !== NONE) store.remove(marker);
  store.version++;
}
