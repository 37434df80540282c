// Importing this gives the nodes of @tagmill/tree the DOM's methods for selectors.
import { Element, ParentNode } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { closest, matches } from "./selectors/select.js";
import { bindSelector } from "./selectors/selector.js";

declare module "@tagmill/tree" {
  interface ParentNode {
    querySelector(selector: string): Element | null;
    /** A plain array, in document order. */
    querySelectorAll(selector: string): Element[];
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

function addMethod<Kind>(prototype: Kind, name: keyof Kind, run: (node: Kind, selector: string) => unknown): void {
  Object.defineProperty(prototype, name, {
    configurable: true,
    writable: true,
    value(this: Kind, selector: string): unknown {
      // Programs pass an array of selectors, and count on its being joined with commas.
      return run(this, Array.isArray(selector) ? String(selector) : selector);
    },
  });
}

addMethod(ParentNode.prototype, "querySelector", (root, selector) => inside(root, selector, true)[0] ?? null);
addMethod(ParentNode.prototype, "querySelectorAll", (root, selector) => inside(root, selector, false));
addMethod(Element.prototype, "matches", matches);
addMethod(Element.prototype, "closest", closest);
