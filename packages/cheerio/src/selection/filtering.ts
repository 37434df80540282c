import type { AnyNode, Element } from "../nodes/node-types.js";
import { isNode } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import { queryOf } from "../selectors/query.js";
import type { AcceptedFilters } from "./argument-types.js";
import type { Cheerio } from "./cheerio.js";
import { derive, itemsOf, listed, nodesOf, type Selection } from "./select.js";

/** Each takes a selector, a function, a node or a selection. */
export interface FilteringMethods {
  filter<T, S extends T>(this: Cheerio<T>, match: (this: T, index: number, item: T) => item is S): Cheerio<S>;
  filter<T, S extends AcceptedFilters<T>>(this: Cheerio<T>, match: S): Cheerio<S extends string ? Element : T>;
  not<T extends AnyNode>(this: Cheerio<T>, match: AcceptedFilters<T>): Cheerio<T>;
  /** Whether any item matches. */
  is<T>(this: Cheerio<T>, match?: AcceptedFilters<T>): boolean;
  /** The elements that have a match inside them. */
  has(this: Cheerio<AnyNode>, inside: string | Cheerio<Element> | Element): Cheerio<AnyNode>;
}

/** A filter as a question about one item at a time. */
export function testOf(match: unknown, options: InternalOptions): (item: unknown, index: number) => boolean {
  if (typeof match === "function") return (item, index) => Boolean(match.call(item, index, item));
  if (typeof match === "string") {
    const query = queryOf(match, options);
    return (item) => query.filter([item]).length > 0;
  }
  const wanted = new Set(typeof match === "object" && match !== null ? listed(match) : [match]);
  return (item) => wanted.has(item);
}

export function filtered<T>(items: T[], match: unknown, options: InternalOptions): T[] {
  return typeof match === "string"
    ? (queryOf(match, options).filter(items) as T[])
    : items.filter(testOf(match, options));
}

export const filteringMethods = {
  filter(this: Selection, match: unknown): Selection {
    return derive(this, filtered(itemsOf(this), match, this.options));
  },
  not(this: Selection, match: unknown): Selection {
    const items = itemsOf(this);
    const test = testOf(typeof match === "string" ? filtered(items, match, this.options) : match, this.options);
    return derive(
      this,
      items.filter((item, index) => !test(item, index)),
    );
  },
  is(this: Selection, match?: unknown): boolean {
    if (typeof match === "string") return filtered(itemsOf(this), match, this.options).length > 0;
    return itemsOf(this).some(testOf(match, this.options));
  },
  has(this: Selection, inside: unknown): Selection {
    if (typeof inside === "string") return derive(this, filtered(itemsOf(this), `:has(${inside})`, this.options));
    const holders = new Set<unknown>();
    for (const node of nodesOf(inside ? listed(inside) : [])) {
      for (let at = node.parent; isNode(at) && !holders.has(at); at = at.parent) holders.add(at);
    }
    return derive(
      this,
      itemsOf(this).filter((item) => holders.has(item)),
    );
  },
};
