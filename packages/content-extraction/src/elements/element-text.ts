import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";

const CLASS = knownName("class");
/** No-break spaces only steer wrapping, and would keep a search from finding the words around them. */
const SPACES = /[\t\n\v\f\r\u00a0\u2028\u2029][\t\n\v\f\r \u00a0\u2028\u2029]*| [\t\n\v\f\r \u00a0\u2028\u2029]+/g;
/** Controls, soft hyphens, zero-width spaces and byte order marks. */
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\ufeff]/g;

const UNTIDY = /[\0-\x1f\x7f-\xa0\xad\u200b\u2028\u2029\ufeff]| {2}/;

export function classOf(store: NodeStore, element: NodeId): string {
  return attributeStart(store, element, CLASS);
}

/** For a name that has no fixed number. */
export function attributeNamed(store: NodeStore, element: NodeId, name: string): string | null {
  const id = store.names.find(name);
  return id === 0 ? null : store.attribute(element, id);
}

export function collapseSpaces(text: string): string {
  return UNTIDY.test(text) ? text.replace(INVISIBLE, "").replace(SPACES, " ") : text;
}

export function oneLine(text: string | null): string {
  return text ? collapseSpaces(text.trim()).trim() : "";
}

/** Whether a node is text other than white space. */
export function isWords(store: NodeStore, node: NodeId): boolean {
  return store.isText(node) && store.data(node).trim() !== "";
}

/** The trimmed text of a small element, or null for a large one. The bound keeps nested look-aheads linear. */
export function shortText(store: NodeStore, element: NodeId, mostNodes = 12): string | null {
  let text = "";
  let left = mostNodes;
  for (let at = store.firstChild(element); at !== NONE; at = store.following(at, element)) {
    if (left-- === 0) return null;
    if (store.isText(at)) text += store.data(at);
  }
  return oneLine(text);
}

/** The first of the next few descendants that passes the test, or NONE. */
export function findNearby(store: NodeStore, root: NodeId, mostNodes: number, test: (node: NodeId) => boolean): NodeId {
  let left = mostNodes;
  for (let at = store.firstChild(root); at !== NONE && left-- > 0; at = store.following(at, root)) {
    if (test(at)) return at;
  }
  return NONE;
}

/** The nearest sibling on one side that is not white space or a comment, or NONE. */
export function neighbour(store: NodeStore, node: NodeId, side: "previousSibling" | "nextSibling"): NodeId {
  let at = store[side](node);
  while (at !== NONE && !store.isElement(at) && !isWords(store, at)) at = store[side](at);
  return at;
}
