import { HashTable } from "../blocks/hashes.js";

/** Items sorted into groups by a hash. Groups are numbered from 0 in order of first appearance. */
export interface Groups {
  /** By item. */
  groupOf: Int32Array;
  /** By item: how many of its group come before it. */
  rank: Int32Array;
  /** By group. */
  sizes: Int32Array;
}

export function groupBy<Item>(items: Item[], hashOf: (item: Item, index: number) => number): Groups {
  const numbers = new HashTable(items.length);
  const groupOf = new Int32Array(items.length);
  const rank = new Int32Array(items.length);
  const sizes = new Int32Array(items.length);
  let count = 0;
  for (let index = 0; index < items.length; index++) {
    const hash = hashOf(items[index], index);
    let group = numbers.get(hash) - 1;
    if (group < 0) {
      group = count++;
      numbers.set(hash, count);
    }
    groupOf[index] = group;
    rank[index] = sizes[group]++;
  }
  return { groupOf, rank, sizes };
}
