import type { ChildNode, Element, Node, ParentNode } from "@tagmill/tree";
import { idOf, NONE, storeOf } from "@tagmill/tree/internal";
import { parentElement } from "../facts/relations.js";
import { bindSelector, type Selector } from "./selector.js";

/** As in a recipe, `:scope + dd` reaches the root's later siblings. As in the DOM, the root itself is no match. */
function find(root: ParentNode, selector: string | Selector, firstOnly: boolean): Element[] {
  const [store, scope] = [storeOf(root), idOf(root)];
  const bound = bindSelector(store, selector);
  let found = bound.find(scope, firstOnly, true);
  if (found[0] === scope) found = bound.find(scope, false, true).slice(1);
  return found.map((match) => store.handle(match) as Element);
}

/** Every element inside `root` that matches, in document order. */
export function elements(root: ParentNode, selector: string | Selector): Element[] {
  return find(root, selector, false);
}

/** The first element inside `root` that matches, or null. */
export function element(root: ParentNode, selector: string | Selector): Element | null {
  return find(root, selector, true)[0] ?? null;
}

/** An attribute of the first match; null if nothing matches or that element lacks it. */
export function attrVal(root: ParentNode, selector: string | Selector, name: string): string | null {
  return element(root, selector)?.getAttribute(name) ?? null;
}

/** The child nodes of the first match; empty if nothing matches. */
export function content(root: ParentNode, selector: string | Selector): ChildNode[] {
  return element(root, selector)?.childNodes.slice() ?? [];
}

/** The child elements of the first match; empty if nothing matches. */
export function childElements(root: ParentNode, selector: string | Selector): Element[] {
  return element(root, selector)?.children.slice() ?? [];
}

/** Whether a node is an element that matches. */
export function matches(node: Node, selector: string | Selector): boolean {
  const store = storeOf(node);
  const bound = bindSelector(store, selector);
  return store.isElement(idOf(node)) && bound.matches(idOf(node));
}

/** The node itself or its nearest ancestor that matches, or null. */
export function closest(node: Node, selector: string | Selector): Element | null {
  const store = storeOf(node);
  const start = store.isElement(idOf(node)) ? idOf(node) : parentElement(store, idOf(node));
  const found = bindSelector(store, selector).closest(start);
  return found === NONE ? null : (store.handle(found) as Element);
}
