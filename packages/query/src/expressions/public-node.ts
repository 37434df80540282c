import type { ChildNode } from "@tagmill/tree";
import { copyChildren, copyNode, type NodeId } from "@tagmill/tree/internal";
import { OBJECT_SIZE } from "../facts/output-budget.js";
import type { Run } from "./run.js";
import type { Omitted } from "./types.js";

/** A node as an object. Without some of what is inside it, it is a copy in a tree of its own, so the page is not changed. */
export function publicNode({ store, budget }: Run, node: NodeId, omitted: Omitted | undefined): ChildNode {
  if (omitted === undefined) return store.handle(node) as ChildNode;
  const to = store.createAlike();
  const copy = copyNode(store, node, to);
  const unwanted: NodeId[] = [];
  copyChildren(store, node, to, copy, (original, inner) => {
    if (omitted.has(original)) unwanted.push(inner);
  });
  // Nested nodes are each copied whole.
  budget.spend((to.size * OBJECT_SIZE) / 4);
  for (const inner of unwanted) to.remove(inner);
  to.compact();
  return to.handle(copy) as ChildNode;
}
