import { isHtml } from "../conventions.js";
import { childNodesOf } from "../nodes/child-list.js";
import { cloneNode, emptyNode, holds, insertNodes, moveNode, removeNode } from "../nodes/edits.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { homeOf, isElement, isParent } from "../nodes/nodes.js";
import type { AcceptedElems } from "./argument-types.js";
import type { Cheerio } from "./cheerio.js";
import { filtered } from "./filtering.js";
import { nodesFrom } from "./insertion.js";
import { nodesOf, type Selection, selectBeside } from "./select.js";
import { firstChildElement } from "./traversal.js";

/** A wrapper is markup, a node, or a selector whose first match is copied. Content goes into its innermost element. */
export interface WrappingMethods {
  wrap<T extends AnyNode>(this: Cheerio<T>, wrapper: AcceptedElems<AnyNode>): Cheerio<T>;
  wrapInner<T extends AnyNode>(this: Cheerio<T>, wrapper: AcceptedElems<AnyNode>): Cheerio<T>;
  /** One wrapper for all the nodes, where the first of them stands. */
  wrapAll<T extends AnyNode>(this: Cheerio<T>, wrapper: AcceptedElems<T>): Cheerio<T>;
  /** Replaces each parent, other than `body`, with its children. */
  unwrap<T extends AnyNode>(this: Cheerio<T>, selector?: string): Cheerio<T>;
}

function innermost(wrapper: Element): Element {
  let at = wrapper;
  for (let child = firstChildElement(at); child !== null; child = firstChildElement(at)) at = child;
  return at;
}

/** Unlike jQuery, cheerio drops the text that a wrapper had at that place. */
function emptied(holder: Element): Element {
  emptyNode(holder);
  return holder;
}

function wrapEach(selection: Selection, given: unknown, put: (node: AnyNode, wrapper: Element) => void): Selection {
  nodesOf(selection).forEach((node, index, all) => {
    const wanted = typeof given === "function" ? given.call(node, index, node) : given;
    const isSelector = typeof wanted === "string" && !isHtml(wanted);
    const [wrapper] = isSelector
      ? nodesFrom(selectBeside(selection, wanted)[0], selection.options, true)
      : nodesFrom(wanted, selection.options, index < all.length - 1);
    if (!isElement(wrapper)) return;
    put(node, wrapper === node || holds(wrapper, node) ? cloneNode(wrapper, true) : wrapper);
  });
  return selection;
}

export const wrappingMethods = {
  wrap(this: Selection, given: unknown): Selection {
    return wrapEach(this, given, (node, wrapper) => {
      const { parent } = node;
      if (parent === null) return;
      moveNode(parent, wrapper, node);
      moveNode(emptied(innermost(wrapper)), node, null);
    });
  },
  wrapInner(this: Selection, given: unknown): Selection {
    return wrapEach(this, given, (node, wrapper) => {
      if (!isParent(node)) return;
      moveNode(node, wrapper, null);
      const holder = emptied(innermost(wrapper));
      for (const child of childNodesOf(node)) if (child !== wrapper) moveNode(holder, child, null);
    });
  },
  wrapAll(this: Selection, given: unknown): Selection {
    const nodes = nodesOf(this);
    const [first] = nodes;
    if (!first?.parent) return this;
    const originals = nodesOf(selectBeside(this, typeof given === "function" ? given.call(first, 0, first) : given));
    const copies = originals.map((original) => cloneNode(original, true, homeOf(first)));
    insertNodes(first.parent, copies, first);
    for (const original of originals) removeNode(original);
    const wrapper = copies.findLast(isElement);
    if (wrapper) insertNodes(innermost(wrapper), nodes, null);
    return this;
  },
  unwrap(this: Selection, selector?: string): Selection {
    const parents = [...new Set(nodesOf(this).map((node) => node.parent))].filter(isElement);
    for (const parent of selector ? filtered(parents, selector, this.options) : parents) {
      const outer = parent.parent;
      if (parent.name === "body" || outer === null) continue;
      for (const child of childNodesOf(parent)) moveNode(outer, child, parent);
      removeNode(parent);
    }
    return this;
  },
};
