import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import type { AnyNode } from "./node-types.js";
import { homeOf, nodeAt, placeOf } from "./nodes.js";

/** Walks only the branches that lead to the nodes, so sorting a few costs little on any page. */
function sortInStore(store: NodeStore, nodes: ReadonlySet<NodeId>): NodeId[] {
  const branches = new Map<NodeId, NodeId[]>([[NONE, []]]);
  for (const node of nodes) {
    if (branches.has(node)) continue;
    branches.set(node, []);
    for (let at = node, isNew = true; isNew; at = store.parent(at)) {
      const siblings = branches.get(store.parent(at));
      isNew = siblings === undefined;
      if (siblings) siblings.push(at);
      else branches.set(store.parent(at), [at]);
    }
  }
  const sorted: NodeId[] = [];
  const pending = (branches.get(NONE) as NodeId[]).reverse();
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (nodes.has(at)) sorted.push(at);
    for (const child of inSiblingOrder(store, branches.get(at) as NodeId[]).reverse()) pending.push(child);
  }
  return sorted;
}

/** Looks both ways from one of them, and no farther than the last to be found. */
function inSiblingOrder(store: NodeStore, siblings: NodeId[]): NodeId[] {
  if (siblings.length < 2) return siblings;
  const wanted = new Set(siblings);
  const before: NodeId[] = [];
  const after = [siblings[0]];
  for (let back = siblings[0], on = back; before.length + after.length < wanted.size; ) {
    back &&= store.previousSibling(back);
    on &&= store.nextSibling(on);
    if (wanted.has(back)) before.push(back);
    if (wanted.has(on)) after.push(on);
  }
  return before.reverse().concat(after);
}

/** Each node once, in document order. Separate trees stay in the order in which they were given. */
export function inDocumentOrder<Kind extends AnyNode>(nodes: readonly Kind[]): Kind[] {
  if (nodes.length < 2) return [...nodes];
  const byStore = new Map<NodeStore, Set<NodeId>>();
  for (const node of nodes)
    byStore.set(homeOf(node), (byStore.get(homeOf(node)) ?? new Set<NodeId>()).add(placeOf(node)));
  return [...byStore].flatMap(([store, ids]) => sortInStore(store, ids).map((id) => nodeAt<Kind>(store, id)));
}

/** Finds whether a node has one of `holders` above it. Asking about any number of nodes is linear in all. */
export function insideTest(holders: ReadonlySet<AnyNode>): (node: AnyNode) => boolean {
  const answers = new Map<AnyNode, boolean>();
  return (node) => {
    const way: AnyNode[] = [];
    let at = node.parent;
    for (; at !== null && !holders.has(at) && !answers.has(at); at = at.parent) way.push(at);
    const isInside = at !== null && (holders.has(at) || answers.get(at) === true);
    for (const passed of way) answers.set(passed, isInside);
    return isInside;
  };
}
