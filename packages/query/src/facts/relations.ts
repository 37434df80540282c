import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { NodeTable } from "./node-table.js";
import type { Test } from "./tree-facts.js";

// Every walk here remembers its answers, so that asking about all the elements of a page takes linear time in all.

/** From an element to a neighbouring one, or NONE. */
export type Move = (store: NodeStore, node: NodeId) => NodeId;

const enum Answer {
  Unknown,
  No,
  Yes,
}

export function parentElement(store: NodeStore, node: NodeId): NodeId {
  const parent = store.parent(node);
  return store.isElement(parent) ? parent : NONE;
}

export function previousElement(store: NodeStore, node: NodeId): NodeId {
  let at = store.previousSibling(node);
  while (at !== NONE && !store.isElement(at)) at = store.previousSibling(at);
  return at;
}

export function nextElement(store: NodeStore, node: NodeId): NodeId {
  let at = store.nextSibling(node);
  while (at !== NONE && !store.isElement(at)) at = store.nextSibling(at);
  return at;
}

export function firstChildElement(store: NodeStore, node: NodeId): NodeId {
  const first = store.firstChild(node);
  return first === NONE || store.isElement(first) ? first : nextElement(store, first);
}

export function childElementsOf(store: NodeStore, node: NodeId): NodeId[] {
  const children: NodeId[] = [];
  for (let at = firstChildElement(store, node); at !== NONE; at = nextElement(store, at)) children.push(at);
  return children;
}

export function remembered(store: NodeStore, test: Test): Test {
  const answers = new NodeTable(store);
  return (element) => {
    const known: Answer = answers.get(element);
    if (known !== Answer.Unknown) return known === Answer.Yes;
    const passes = test(element);
    answers.set(element, passes ? Answer.Yes : Answer.No);
    return passes;
  };
}

/** Finds the first element that passes `test`, from a given one (which counts, and may be NONE) along `move`. */
export function nearest(store: NodeStore, move: Move, test: Test): (from: NodeId) => NodeId {
  const foundPlusOne = new NodeTable(store);
  return (from) => {
    let found = NONE;
    let at = from;
    for (; at !== NONE; at = move(store, at)) {
      const known = foundPlusOne.get(at);
      if (known === 0 && !test(at)) continue;
      found = known === 0 ? at : known - 1;
      if (known === 0) foundPlusOne.set(at, at + 1);
      break;
    }
    for (let passed = from; passed !== at; passed = move(store, passed)) foundPlusOne.set(passed, found + 1);
    return found;
  };
}

/** Finds the first node inside a given one that passes `test`, without looking at or into what `skips`. */
export function firstInside(store: NodeStore, test: Test, skips?: Test): (root: NodeId) => NodeId {
  const foundPlusOne = new NodeTable(store);
  return (root) => {
    const knownForRoot = foundPlusOne.get(root);
    if (knownForRoot !== 0) return knownForRoot - 1;
    let parent = root;
    let at = store.firstChild(root);
    for (;;) {
      if (at === NONE) {
        foundPlusOne.set(parent, NONE + 1);
        if (parent === root) return NONE;
        at = store.nextSibling(parent);
        parent = store.parent(parent);
        continue;
      }
      const known = skips?.(at) ? NONE + 1 : test(at) ? at + 1 : foundPlusOne.get(at);
      if (known > NONE + 1) {
        for (; parent !== root; parent = store.parent(parent)) foundPlusOne.set(parent, known);
        foundPlusOne.set(root, known);
        return known - 1;
      }
      if (known === 0 && store.firstChild(at) !== NONE) {
        parent = at;
        at = store.firstChild(at);
      } else at = store.nextSibling(at);
    }
  };
}

export function hasDescendant(store: NodeStore, test: Test): Test {
  const find = firstInside(store, (node) => store.isElement(node) && test(node));
  return (element) => find(element) !== NONE;
}
