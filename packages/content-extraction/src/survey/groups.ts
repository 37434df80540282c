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

export function groupBy<Item>(items: Item[], hashOf: (item: Item) => number): Groups {
  const numbers = new HashTable(items.length);
  const groupOf = new Int32Array(items.length);
  const rank = new Int32Array(items.length);
  const sizes = new Int32Array(items.length);
  let count = 0;
  for (let index = 0; index < items.length; index++) {
    const hash = hashOf(items[index]);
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

/** A number for each block, summed so that the total over any run of blocks is one subtraction. */
export class RunningTotal {
  private readonly before: Float64Array;

  constructor(count: number, valueAt: (index: number) => number) {
    const before = new Float64Array(count + 1);
    for (let index = 0; index < count; index++) before[index + 1] = before[index] + valueAt(index);
    this.before = before;
  }

  get all(): number {
    return this.before[this.before.length - 1];
  }

  /** From `first` up to `end`, each held within the page. */
  over(first: number, end: number): number {
    const { before } = this;
    return (
      before[end < 0 ? 0 : end < before.length ? end : before.length - 1] -
      before[first < 0 ? 0 : first < before.length ? first : before.length - 1]
    );
  }
}
