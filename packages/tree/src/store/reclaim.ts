import { moveTree } from "./copy.js";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "./node-store.js";
import { childHolder } from "./traverse.js";

// Whether a program still holds a removed node cannot be known, since a weak reference is not cleared inside a loop.
// So removed nodes that have objects move to a store of their own, which only those objects refer to. The engine frees
// it with the last of them, and the document has its room back either way.

/** Less waste than this, in words of four bytes, is left alone. */
const SLACK = 1 << 18;

/** Visits a tree, and the content of the templates in it. */
function eachNode(store: NodeStore, top: NodeId, visit: (node: NodeId) => void): void {
  const roots = [top];
  for (const root of roots) {
    for (let at = root; at !== NONE; at = store.following(at, root)) {
      visit(at);
      if (childHolder(store, at) !== at) roots.push(store.content(at));
    }
  }
}

function allowGrowth(store: NodeStore): void {
  store.reclaimAt = 2 * store.weight + store.size + SLACK;
}

function sweep(store: NodeStore): void {
  const kept: NodeId[] = [];
  for (const top of new Set([DOCUMENT, store.root])) eachNode(store, top, (node) => kept.push(node));
  const marks = new Uint8Array(store.size);
  for (const node of kept) marks[node] = 1;
  const removed = store.createAlike(store.names);
  removed.home = store.home ?? store;
  removed.source = store.source;
  for (let node = DOCUMENT + 1; node < marks.length; node++) {
    if (marks[node] === 0 && store.handles?.[node]) moveTree(store, outermost(store, node), removed);
  }
  removed.compact();
  removed.version = store.version + 1;
  store.keepOnly(marks);
}

function outermost(store: NodeStore, node: NodeId): NodeId {
  let at = node;
  while (store.parent(at) !== NONE || store.host(at) !== NONE) at = store.parent(at) || store.host(at);
  return at;
}

/**
 * Frees what edits have left behind, once that outweighs the document. Nodes in the document keep their numbers. Those
 * outside it do not, so call this only where they are held as objects.
 */
export function reclaim(store: NodeStore): void {
  if (store.weight < store.reclaimAt) return;
  if (store.reclaimAt > 0) sweep(store);
  allowGrowth(store);
}

/** Brings a removed tree that is in use after all back to its document's store, where moving nodes copies nothing. */
export function bringHome(store: NodeStore, node: NodeId): void {
  const { home } = store;
  if (home === null) return;
  const before = home.weight;
  moveTree(store, outermost(store, node), home);
  if (home.reclaimAt > 0) home.reclaimAt += 2 * (home.weight - before);
}
