import type { AnyNode } from "../nodes/node-types.js";
import { isElement, isNode } from "../nodes/nodes.js";
import { inDocumentOrder } from "../nodes/order.js";
import type { Cheerio } from "./cheerio.js";
import { filtered } from "./filtering.js";
import { derive, itemsOf, listed, nodesOf, type Selection, selectBeside } from "./select.js";

/** A selection as a list, and as a link in a chain. */
export interface ListMethods {
  /** Stops when the function returns `false`. */
  each<T>(this: Cheerio<T>, visit: (this: T, index: number, item: T) => unknown): Cheerio<T>;
  /** Leaves out null and undefined, and spreads arrays. */
  map<T, M>(this: Cheerio<T>, change: (this: T, index: number, item: T) => M[] | M | null | undefined): Cheerio<M>;
  first<T>(this: Cheerio<T>): Cheerio<T>;
  last<T>(this: Cheerio<T>): Cheerio<T>;
  /** A negative index counts from the end. */
  eq<T>(this: Cheerio<T>, index: number): Cheerio<T>;
  get<T>(this: Cheerio<T>, index: number): T | undefined;
  get<T>(this: Cheerio<T>): T[];
  toArray<T>(this: Cheerio<T>): T[];
  slice<T>(this: Cheerio<T>, start?: number, end?: number): Cheerio<T>;
  /** The first node's place among its sibling elements or a selector's matches; or a given node's place here. */
  index<T extends AnyNode>(this: Cheerio<T>, among?: string | Cheerio<AnyNode> | AnyNode): number;
  /** The selection before the last step. */
  end<T>(this: Cheerio<T>): Cheerio<AnyNode>;
  add<S extends AnyNode, T extends AnyNode>(
    this: Cheerio<T>,
    other: string | Cheerio<S> | S | S[],
    context?: Cheerio<S> | string,
  ): Cheerio<S | T>;
  addBack<T extends AnyNode>(this: Cheerio<T>, selector?: string): Cheerio<AnyNode>;
}

type Visit = (this: unknown, index: number, item: unknown) => unknown;

function union(selection: Selection, others: ArrayLike<unknown>): Selection {
  return derive(selection, inDocumentOrder([...nodesOf(selection), ...nodesOf(others)]));
}

function itemAt(selection: Selection, index: number): Selection {
  const place = Number(index) < 0 ? selection.length + Number(index) : Number(index);
  return derive(selection, place in selection ? [selection[place]] : []);
}

export const listMethods = {
  each(this: Selection, visit: Visit): Selection {
    for (let index = 0, { length } = this; index < length; index++) {
      if (visit.call(this[index], index, this[index]) === false) break;
    }
    return this;
  },
  map(this: Selection, change: Visit): Selection {
    return derive(
      this,
      itemsOf(this).flatMap((item, index) => change.call(item, index, item) ?? []),
    );
  },
  first(this: Selection): Selection {
    return itemAt(this, 0);
  },
  last(this: Selection): Selection {
    return itemAt(this, -1);
  },
  eq(this: Selection, index: number): Selection {
    return itemAt(this, index);
  },
  get(this: Selection, index?: number | null): unknown {
    if (index === undefined || index === null) return itemsOf(this);
    return this[index < 0 ? this.length + Number(index) : index];
  },
  toArray(this: Selection): unknown[] {
    return itemsOf(this);
  },
  slice(this: Selection, start?: number, end?: number): Selection {
    return derive(this, Array.prototype.slice.call(this, start, end));
  },
  index(this: Selection, among?: unknown): number {
    const first = this[0];
    if (typeof among === "string") return itemsOf(selectBeside(this, among)).indexOf(first);
    if (among) return itemsOf(this).indexOf(listed(among)[0]);
    if (!isElement(first) || !isElement(first.parent)) return -1;
    let index = 0;
    for (let at = first.prev; isNode(at); at = at.prev) if (isElement(at)) index++;
    return index;
  },
  end(this: Selection): Selection {
    return this.prevObject ?? derive(this, []);
  },
  add(this: Selection, other: unknown, context?: unknown): Selection {
    return union(this, selectBeside(this, other, context));
  },
  addBack(this: Selection, selector?: string): Selection {
    const { prevObject } = this;
    if (!prevObject) return this;
    return union(this, selector ? filtered(itemsOf(prevObject), selector, this.options) : prevObject);
  },
};
