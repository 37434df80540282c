import { NONE, type NodeId, type NodeStore } from "./node-store.js";

/** The node's furthest ancestor, or itself. */
export function topOf(store: NodeStore, node: NodeId): NodeId {
  let at = node;
  while (store.parent(at) !== NONE) at = store.parent(at);
  return at;
}

/** Whether `node` is `ancestor` or inside it. */
export function contains(store: NodeStore, ancestor: NodeId, node: NodeId): boolean {
  let at = node;
  while (at !== NONE && at !== ancestor) at = store.parent(at);
  return at !== NONE;
}

function pathTo(store: NodeStore, node: NodeId): NodeId[] {
  const path: NodeId[] = [];
  for (let at = node; at !== NONE; at = store.parent(at)) path.push(at);
  return path.reverse();
}

/** Whether one of two different nodes of a tree starts before the other. It costs their depth and their distance. */
export function precedes(store: NodeStore, node: NodeId, other: NodeId): boolean {
  const [path, otherPath] = [pathTo(store, node), pathTo(store, other)];
  const fork = path.findIndex((ancestor, depth) => ancestor !== otherPath[depth]);
  if (fork < 0 || fork === otherPath.length) return fork < 0;
  const [own, others] = [path[fork], otherPath[fork]];
  for (let fromOwn = own, fromOthers = others; ; ) {
    fromOwn = store.nextSibling(fromOwn);
    fromOthers = store.nextSibling(fromOthers);
    if (fromOwn === others || fromOthers === NONE) return true;
    if (fromOthers === own || fromOwn === NONE) return false;
  }
}
