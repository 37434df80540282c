import { knownName } from "@tagmill/tokenizer";
import type { NodeId, NodeStore } from "@tagmill/tree";

const [START, VALUE, OL] = "start value ol".split(" ").map(knownName);

/** The `start` of an `<ol>` or the `value` of an `<li>`, if it is a number that Markdown can write too. */
export function declaredNumber(store: NodeStore, element: NodeId): number | null {
  const written = store.attribute(element, store.tag(element) === OL ? START : VALUE)?.trim() ?? "";
  return /^\d{1,8}$/.test(written) ? Number(written) : null;
}
