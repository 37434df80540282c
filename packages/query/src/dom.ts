// Importing this gives the nodes of @tagmill/tree the DOM's methods for selectors, and its tree walker.
import { Document, Element, type Node, ParentNode } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { closest, matches } from "./selectors/select.js";
import { type NodeFilter, TreeWalker } from "./tree-walker.js";

export { NodeFilter, type TreeWalker } from "./tree-walker.js";

import { bindSelector } from "./selectors/selector.js";

declare module "@tagmill/tree" {
  interface ParentNode {
    querySelector(selector: string): Element | null;
    /** A plain array, in document order. */
    querySelectorAll(selector: string): Element[];
  }

  interface Document {
    createTreeWalker(root: Node, whatToShow?: number, filter?: NodeFilter | null): TreeWalker;
  }

  interface Element {
    matches(selector: string): boolean;
    closest(selector: string): Element | null;
  }
}

/** Unlike `elements`, the DOM never looks outside the root. */
function inside(root: ParentNode, selector: string, firstOnly: boolean): Element[] {
  const store = storeOf(root);
  return bindSelector(store, selector)
    .find(idOf(root), firstOnly, false)
    .map((match) => store.handle(match) as Element);
}

/** Programs pass an array of selectors, and count on its being joined with commas. */
function joined(selector: string): string {
  return Array.isArray(selector) ? String(selector) : selector;
}

function addMethods<Kind>(prototype: Kind, methods: Partial<Kind> & ThisType<Kind>): void {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(prototype, name, { configurable: true, writable: true, value });
  }
}

addMethods(ParentNode.prototype, {
  querySelector(selector: string): Element | null {
    return inside(this, joined(selector), true)[0] ?? null;
  },
  querySelectorAll(selector: string): Element[] {
    return inside(this, joined(selector), false);
  },
});

addMethods(Element.prototype, {
  matches(selector: string): boolean {
    return matches(this, joined(selector));
  },
  closest(selector: string): Element | null {
    return closest(this, joined(selector));
  },
});

addMethods(Document.prototype, {
  createTreeWalker: (root, whatToShow, filter) => new TreeWalker(root, whatToShow, filter),
});
