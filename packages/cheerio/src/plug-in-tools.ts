// The entry `cheerio/utils`.
import { isSelection } from "./conventions.js";
import type { AnyNode } from "./nodes/node-types.js";
import type { Cheerio } from "./selection/cheerio.js";

export { camelCase, cssCase, isHtml } from "./conventions.js";

export function isCheerio<T>(value: unknown): value is Cheerio<T> {
  return isSelection(value);
}

/** Calls `visit` with each item of a selection or list, and gives that list back. */
export function domEach<T extends AnyNode, List extends ArrayLike<T> = Cheerio<T>>(
  list: List,
  visit: (node: T, index: number) => void,
): List {
  for (let index = 0, { length } = list; index < length; index++) visit(list[index], index);
  return list;
}
