import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { attributeNamed } from "./element-text.js";

const [START, VALUE, OL, LI] = "start value ol li".split(" ").map(knownName);

/** The `start` of an `<ol>` or the `value` of an `<li>`, if it is a number that Markdown can write too. */
export function declaredNumber(store: NodeStore, element: NodeId): number | null {
  const written = store.attribute(element, store.tag(element) === OL ? START : VALUE)?.trim() ?? "";
  return /^\d{1,8}$/.test(written) ? Number(written) : null;
}

export function countsDown(store: NodeStore, list: NodeId): boolean {
  return store.tag(list) === OL && attributeNamed(store, list, "reversed") !== null;
}

/** The number of an `<ol>`'s first item. */
export function firstNumber(store: NodeStore, list: NodeId): number {
  let items = 0;
  if (countsDown(store, list)) {
    for (let child = store.firstChild(list); child !== NONE; child = store.nextSibling(child)) {
      if (store.tag(child) === LI) items++;
    }
  }
  return declaredNumber(store, list) ?? Math.max(items, 1);
}
