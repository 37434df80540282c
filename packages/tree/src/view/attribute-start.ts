import type { NodeId, NodeStore } from "../store/node-store.js";

const LONGEST_READ = 400;

/**
 * The start of an attribute's value as it is written, or "" without one. Names and addresses can be judged undecoded,
 * and repair may copy one very long value to many elements.
 */
export function attributeStart(store: NodeStore, element: NodeId, name: number): string {
  const index = store.attributeIndex(element, name);
  if (index < 0) return "";
  const start = store.attributeStart(element, index);
  if (start < 0) return store.attributeValue(element, index).slice(0, LONGEST_READ);
  return store.source.slice(start, Math.min(store.attributeEnd(element, index), start + LONGEST_READ));
}
