import { holds } from "./nodes/edits.js";
import { ownNode } from "./nodes/foreign.js";
import type { AnyNode } from "./nodes/node-types.js";

/** Whether `inner` is inside `outer`. No node is inside itself. */
export function contains(outer: AnyNode, inner: AnyNode): boolean {
  const [container, contained] = [ownNode(outer), ownNode(inner)];
  return container !== null && contained !== null && holds(container, contained);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value)) return true;
  const length = typeof value === "object" ? (value as ArrayLike<unknown> | null)?.length : undefined;
  if (typeof length !== "number" || length < 0) return false;
  for (let index = 0; index < length; index++) if (!(index in (value as object))) return false;
  return true;
}

/** Adds the items of `second` to `first`. Gives undefined unless both are lists without holes. */
export function merge<T>(
  first: { length: number; [index: number]: T },
  second: ArrayLike<T>,
): ArrayLike<T> | undefined {
  if (!isList(first) || !isList(second)) return undefined;
  const [start, count] = [first.length, second.length];
  for (let index = 0; index < count; index++) first[start + index] = second[index];
  first.length = start + count;
  return first;
}
