import { NONE } from "@tagmill/tree/internal";
import { emptyNode, insertNodes } from "./edits.js";
import { ownNode } from "./foreign.js";
import type { ChildNode, ParentNode } from "./node-types.js";
import { homeOf, nodeAt, placeOf } from "./nodes.js";

interface ChildList {
  nodes: ChildNode[];
  proxy: ChildNode[];
}

const lists = new WeakMap<ParentNode, ChildList>();
/** Arrays that a program has written to. One `splice` is many writes, so the tree follows when it is next used. */
const written = new Map<ParentNode, ChildList>();

export function childNodesOf(parent: ParentNode): ChildNode[] {
  const store = homeOf(parent);
  const nodes: ChildNode[] = [];
  for (let at = store.firstChild(placeOf(parent)); at !== NONE; at = store.nextSibling(at)) {
    nodes.push(nodeAt(store, at));
  }
  return nodes;
}

/** A node's `children`: an array that a program may read and write. */
export function childList(parent: ParentNode): ChildNode[] {
  if (!written.has(parent)) settleChildLists();
  let list = lists.get(parent);
  if (list === undefined) {
    const nodes = childNodesOf(parent);
    const note = (isDone: boolean): boolean => {
      if (lists.get(parent) === list) written.set(parent, list as ChildList);
      return isDone;
    };
    const proxy = new Proxy(nodes, {
      set: (_, key, value) => note(Reflect.set(nodes, key, value)),
      deleteProperty: (_, key) => note(Reflect.deleteProperty(nodes, key)),
    });
    list = { nodes, proxy };
    lists.set(parent, list);
  }
  return list.proxy;
}

export function replaceChildList(parent: ParentNode, children: readonly ChildNode[] | null): void {
  const nodes = (children ?? []).flatMap((child) => ownNode(child) ?? []);
  emptyNode(parent);
  insertNodes(parent, nodes, null);
}

export function settleChildLists(): void {
  if (written.size === 0) return;
  const pending = [...written];
  written.clear();
  for (const [parent] of pending) lists.delete(parent);
  for (const [parent, { nodes }] of pending) replaceChildList(parent, nodes);
  // An array stays its node's own unless a later one has taken a child from it.
  for (const [parent, list] of pending) {
    const actual = childNodesOf(parent);
    if (actual.length !== list.nodes.length) continue;
    Object.assign(list.nodes, actual);
    lists.set(parent, list);
  }
}

// An edit at either end changes the array in place, so that `while (children.length)` is linear. After any other edit
// the node gets a new array when it is next asked for one.

export function noteRemoval(parent: ParentNode, child: ChildNode): void {
  const nodes = lists.get(parent)?.nodes;
  if (nodes === undefined) return;
  if (nodes.at(-1) === child) nodes.pop();
  else if (nodes[0] === child) nodes.shift();
  else lists.delete(parent);
}

export function noteInsertion(parent: ParentNode, child: ChildNode, isLast: boolean): void {
  if (isLast) lists.get(parent)?.nodes.push(child);
  else lists.delete(parent);
}

export function forgetChildList(parent: ParentNode): void {
  lists.delete(parent);
}
