import type { Place } from "../../page/sources.js";

/** A value, and where on the page it is. */
export interface Found<Value> {
  value: Value;
  place: Place;
}

/** The same place with what is read from its value; null if nothing is. */
export function readFrom<Given, Value>(
  found: Found<Given> | null | undefined,
  read: (value: Given) => Value | null,
): Found<Value> | null {
  const value = found ? read(found.value) : null;
  return found && value !== null ? { value, place: found.place } : null;
}

export function firstOf<Item, Value>(
  items: Iterable<Item>,
  read: (item: Item) => Value | null | undefined,
): Value | null {
  for (const item of items) {
    const value = read(item);
    if (value !== null && value !== undefined) return value;
  }
  return null;
}
