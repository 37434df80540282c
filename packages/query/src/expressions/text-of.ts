import { NONE, type NodeId } from "@tagmill/tree/internal";
import { textContents } from "../facts/inside-text.js";
import type { Run } from "./run.js";
import { Type, type Value } from "./types.js";

export function childNodesOf({ store }: Run, parent: NodeId): NodeId[] {
  const nodes: NodeId[] = [];
  for (let at = store.firstChild(parent); at !== NONE; at = store.nextSibling(at)) nodes.push(at);
  return nodes;
}

export function nodesOf(value: Value): NodeId[] {
  return value.type === Type.Node ? [value.node] : value.type === Type.Nodes ? value.nodes : [];
}

/** Comments and processing instructions have no text. */
export function nodeText({ store, facts }: Run, node: NodeId): string {
  return store.isText(node) ? store.data(node) : store.isElement(node) ? facts.once(textContents).of(node) : "";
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
  const nodes = nodesOf(value);
  return nodes.length === 0 ? null : joinWithin(run, nodes, (node) => nodeText(run, node));
}

/** Whether there is nothing in a value but white space. An element is something, whatever it holds. */
export function isBlank(run: Run, value: Value | null): boolean {
  if (value === null) return true;
  if (value.type === Type.Number || value.type === Type.Boolean) return false;
  if (value.type === Type.String) return !/\S/.test(value.text);
  if (value.type === Type.Strings) return value.texts.length === 0;
  return nodesOf(value).every((node) => !run.store.isElement(node) && !/\S/.test(nodeText(run, node)));
}

/** What `orelse` passes over. */
export function isFalse(run: Run, value: Value | null): boolean {
  return value?.type === Type.Boolean ? !value.isTrue : isBlank(run, value);
}
