import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { textContents } from "../facts/inside-text.js";
import { copyJson } from "../json/copy.js";
import type { Run } from "./run.js";
import { type Omitted, Type, type Value } from "./types.js";

export function childNodesOf({ store }: Run, parent: NodeId): NodeId[] {
  const nodes: NodeId[] = [];
  for (let at = store.firstChild(parent); at !== NONE; at = store.nextSibling(at)) nodes.push(at);
  return nodes;
}

export function nodesOf(value: Value): NodeId[] {
  return value.type === Type.Node ? [value.node] : value.type === Type.Nodes ? value.nodes : [];
}

export function omittedFrom(value: Value | null): Omitted | undefined {
  return value?.type === Type.Node || value?.type === Type.Nodes ? value.omitted : undefined;
}

/** Joins what `pieceOf` gives for a node and all inside it that is not omitted. */
export function textWithout(
  store: NodeStore,
  root: NodeId,
  omitted: Omitted,
  pieceOf: (node: NodeId) => string,
): string {
  let text = pieceOf(root);
  for (let at = store.firstChild(root); at !== NONE; ) {
    if (!omitted.has(at)) text += pieceOf(at);
    at = omitted.has(at) ? store.followingOutside(at, root) : store.following(at, root);
  }
  return text;
}

/** Comments and processing instructions have no text. */
export function nodeText({ store, facts }: Run, node: NodeId, omitted?: Omitted): string {
  if (store.isText(node)) return store.data(node);
  if (omitted) return textWithout(store, node, omitted, (inner) => (store.isText(inner) ? store.data(inner) : ""));
  return facts.once(textContents).of(node);
}

/** Joins texts, refusing before it builds one that is past the limit on output. */
export function joinWithin<Item>(run: Run, items: Item[], textFor: (item: Item) => string, separator = ""): string {
  let joined = "";
  for (let index = 0; index < items.length; index++) {
    const text = textFor(items[index]);
    run.budget.requireRoom(joined.length + separator.length + text.length);
    joined += index === 0 ? text : separator + text;
  }
  return joined;
}

/** A value as text; null for an empty list. */
export function textOf(run: Run, value: Value): string | null {
  if (value.type === Type.String) return value.text;
  if (value.type === Type.Number) return String(value.number);
  if (value.type === Type.Boolean) return String(value.isTrue);
  if (value.type === Type.Json) return JSON.stringify(copyJson(value.json, run.store.limits.queryDepth));
  if (value.type === Type.Strings) return value.texts.length === 0 ? null : joinWithin(run, value.texts, String);
  const nodes = nodesOf(value);
  return nodes.length === 0 ? null : joinWithin(run, nodes, (node) => nodeText(run, node, value.omitted));
}

/** Whether there is nothing in a value but white space. An element is something, whatever it holds. */
export function isBlank(run: Run, value: Value | null): boolean {
  if (value === null) return true;
  if (value.type === Type.Number || value.type === Type.Boolean) return false;
  if (value.type === Type.String) return !/\S/.test(value.text);
  if (value.type === Type.Json) return Array.isArray(value.json) && value.json.length === 0;
  if (value.type === Type.Strings)
    return value.origin.attribute ? !value.texts.some((text) => /\S/.test(text)) : value.texts.length === 0;
  return nodesOf(value).every((node) => !run.store.isElement(node) && !/\S/.test(nodeText(run, node)));
}

/** What `orelse` passes over. */
export function isFalse(run: Run, value: Value | null): boolean {
  return value?.type === Type.Boolean ? !value.isTrue : isBlank(run, value);
}
