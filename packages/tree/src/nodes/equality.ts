import { type Handle, NONE, type NodeId, NodeType } from "../store/node-store.js";
import { namespaceUriOf, qualifiedName } from "../store/xml-names.js";

/** All that the DOM compares of one node, with whether a child and a sibling follow it, which fixes the tree's shape. */
function describe({ store, nodeId: root }: Handle, node: NodeId): string {
  const type = store.type(node);
  const parts: unknown[] = [type, store.firstChild(node) === NONE, node === root || store.nextSibling(node) === NONE];
  if (type === NodeType.Element) {
    const attributes = Array.from(
      { length: store.attributeCount(node) },
      (_, index) => `${store.names.text(store.attributeName(node, index))} ${store.attributeValue(node, index)}`,
    );
    parts.push(namespaceUriOf(store, node), qualifiedName(store, node), attributes.sort());
  } else if (type === NodeType.DocumentType) parts.push(store.doctypes.get(node));
  else if (type !== NodeType.Document && type !== NodeType.DocumentFragment) {
    parts.push(store.localName(node), store.data(node));
  }
  return JSON.stringify(parts);
}

export function areEqual(one: Handle, other: Handle): boolean {
  let twin = other.nodeId;
  for (let at = one.nodeId; at !== NONE; at = one.store.following(at, one.nodeId)) {
    if (describe(one, at) !== describe(other, twin)) return false;
    twin = other.store.following(twin, other.nodeId);
  }
  return true;
}
