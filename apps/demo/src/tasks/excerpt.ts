import type { Node } from "@tagmill/tree";
import { idOf, NONE, storeOf } from "@tagmill/tree/internal";

const LENGTH = 240;
const MOST_NODES = 400;

export function clip(text: string): string {
  return text.length > LENGTH ? `${text.slice(0, LENGTH)}…` : text;
}

/** The start of a text, on one line. */
export function excerpt(text: string): string {
  return clip(text.replace(/\s+/g, " ").trim());
}

/** The start of a node's text. Reading all of it for each of many nested nodes would be quadratic. */
export function textExcerpt(node: Node): string {
  const [store, nodeId] = [storeOf(node), idOf(node)];
  let text = "";
  let at = nodeId;
  for (let seen = 0; at !== NONE && seen < MOST_NODES && text.length <= LENGTH; seen++) {
    if (store.isText(at)) text = (text + store.data(at).slice(0, LENGTH * 4)).replace(/\s+/g, " ");
    at = store.following(at, nodeId);
  }
  return text.length <= LENGTH && at !== NONE ? `${text.trim()}…` : clip(text.trim());
}

/** Names and values, cut to what a row can show. */
export function attributeExcerpts(attributes: [string, string][]): [string, string][] {
  return attributes.slice(0, 8).map(([name, value]) => [clip(name), excerpt(value)]);
}
