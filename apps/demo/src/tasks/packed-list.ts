import type { Span } from "./spans.js";

/**
 * A long list as pages of JSON. Receiving a million objects from a worker would stall the page, whereas strings are
 * copied at once, and only the pages that scroll into view are ever parsed.
 */
export interface PackedList<Item> {
  length: number;
  pages: string[];
  /** Never set: it carries the type. */
  item?: Item;
}

const PAGE_LENGTH = 256;

export function pack<Item>(items: Iterable<Item>): PackedList<Item> {
  const list: PackedList<Item> = { length: 0, pages: [] };
  let page: Item[] = [];
  for (const item of items) {
    list.length++;
    if (page.push(item) < PAGE_LENGTH) continue;
    list.pages.push(JSON.stringify(page));
    page = [];
  }
  list.pages.push(JSON.stringify(page));
  return list;
}

const unpacked = new WeakMap<PackedList<unknown>, unknown[][]>();

export function itemAt<Item>(list: PackedList<Item>, index: number): Item | undefined {
  const pages = unpacked.get(list) ?? [];
  unpacked.set(list, pages);
  const number = Math.floor(index / PAGE_LENGTH);
  pages[number] ??= JSON.parse(list.pages[number] ?? "[]");
  return pages[number][index % PAGE_LENGTH] as Item | undefined;
}

/** A list of things in the source, in which a place can be looked up without unpacking any. */
export interface PlacedList<Item> extends PackedList<Item> {
  /** Each item's start and end by turns; -1 for one that has no place. */
  edges: Int32Array;
}

export function packPlaced<Item>(placed: Iterable<[Item, Span | null]>): PlacedList<Item> {
  const edges: number[] = [];
  function* items(): Generator<Item> {
    for (const [item, span] of placed) {
      edges.push(span?.[0] ?? -1, span?.[1] ?? -1);
      yield item;
    }
  }
  return { ...pack(items()), edges: Int32Array.from(edges) };
}

export function spanAt({ edges }: PlacedList<unknown>, index: number): Span | null {
  return edges[index * 2] >= 0 ? [edges[index * 2], edges[index * 2 + 1]] : null;
}

/** The item that covers the largest share of a span and least else; of equals, `likeliest` or else the last. */
export function indexAt({ edges, length }: PlacedList<unknown>, [start, end]: Span, likeliest: number): number {
  const fitOf = (index: number): number => {
    const [from, to] = [edges[index * 2], edges[index * 2 + 1]];
    if (from === start && to === end) return 3;
    const shared = (Math.min(to, end) - Math.max(from, start)) / (Math.max(to, end) - Math.min(from, start));
    // An element is known by its start tag, wherever a policy ends it.
    return shared > 0 ? shared + (from === start ? 1 : 0) : 0;
  };
  let [best, bestFit] = [-1, Number.MIN_VALUE];
  for (let index = 0; index < length; index++) {
    const fit = fitOf(index);
    if (fit >= bestFit) [best, bestFit] = [index, fit];
  }
  return fitOf(likeliest) === bestFit ? likeliest : best;
}
