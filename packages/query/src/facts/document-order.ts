import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { TreeFacts } from "./tree-facts.js";

/** Every node of a store in order: the document, then each template's content and each detached tree. */
export interface DocumentOrder {
  nodes: Int32Array;
  /** By node: its index in `nodes`. */
  place: Int32Array;
  /** By node: the index just past everything inside it. */
  end: Int32Array;
}

export function documentOrder({ store }: TreeFacts): DocumentOrder {
  const nodes = new Int32Array(store.size - 1);
  const place = new Int32Array(store.size);
  const end = new Int32Array(store.size);
  let count = 0;
  for (let root: NodeId = 1; root < store.size; root++) {
    if (store.parent(root) !== NONE) continue;
    for (let at = root; at !== NONE; at = store.following(at, root)) {
      place[at] = count;
      nodes[count++] = at;
    }
  }
  for (let index = count - 1; index >= 0; index--) {
    const last = store.lastChild(nodes[index]);
    end[nodes[index]] = last === NONE ? index + 1 : end[last];
  }
  return { nodes, place, end };
}

/** The index of the first of the ascending `numbers` that is `least` or more; their count if there is none. */
export function lowerBound(numbers: readonly number[], least: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numbers[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
