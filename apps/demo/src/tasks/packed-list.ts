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
