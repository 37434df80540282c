import type { ChildNode } from "@tagmill/tree";
import { copyChildren, copyNode, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { nodesOf, omittedFrom } from "./text-of.js";
import type { Omitted, Value } from "./types.js";

/** Copies of nodes without some of what is inside them. They are in a tree of their own, so the page is not changed. */
function prunedCopies(from: NodeStore, nodes: NodeId[], omitted: Omitted): ChildNode[] {
  const to = from.createAlike();
  const unwanted: NodeId[] = [];
  const copies = nodes.map((node) => {
    const copy = copyNode(from, node, to);
    copyChildren(from, node, to, copy, (original, inner) => {
      if (omitted.has(original)) unwanted.push(inner);
    });
    return copy;
  });
  for (const node of unwanted) to.remove(node);
  to.compact();
  return copies.map((copy) => to.handle(copy) as ChildNode);
}

/** A value's nodes as objects. */
export function publicNodes(store: NodeStore, value: Value): ChildNode[] {
  const omitted = omittedFrom(value);
  if (omitted?.size) return prunedCopies(store, nodesOf(value), omitted);
  return nodesOf(value).map((node) => store.handle(node) as ChildNode);
}
