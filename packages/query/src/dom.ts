// Importing this gives the nodes of @tagmill/tree the DOM's methods for selectors.
import { Element, ParentNode } from "@tagmill/tree";
import { closest, element, elements, matches } from "./selectors/select.js";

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

addMethod(ParentNode.prototype, "querySelector", element);
addMethod(ParentNode.prototype, "querySelectorAll", elements);
addMethod(Element.prototype, "matches", matches);
addMethod(Element.prototype, "closest", closest);
