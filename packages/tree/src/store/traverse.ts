import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "./node-store.js";

const TEMPLATE = knownName("template");

export interface StoreVisitor {
  /** Returns whether to go inside the node; `leave` is called only if so. */
  enter(node: NodeId): boolean;
  leave(node: NodeId): void;
}

/** The node whose children are written inside `node`: for a template, its content. */
export function childHolder(store: NodeStore, node: NodeId): NodeId {
  return store.tag(node) === TEMPLATE ? store.content(node) : node;
}

/** Visits `root` and all inside it in document order, without recursion. A template's content counts as its children. */
export function traverse(store: NodeStore, root: NodeId, visitor: StoreVisitor): void {
  let at = root;
  for (;;) {
    if (visitor.enter(at)) {
      const child = store.firstChild(childHolder(store, at));
      if (child !== NONE) {
        at = child;
        continue;
      }
      visitor.leave(at);
    }
    while (at !== root && store.nextSibling(at) === NONE) {
      at = store.parent(at);
      if (at !== root && !store.isElement(at)) at = store.host(at);
      visitor.leave(at);
    }
    if (at === root) return;
    at = store.nextSibling(at);
  }
}

/** The first HTML element of this name inside `root`, or NONE. */
export function firstWithTag(store: NodeStore, root: NodeId, tag: number): NodeId {
  let at = store.firstChild(root);
  while (at !== NONE && store.tag(at) !== tag) at = store.following(at, root);
  return at;
}
