import type { NodeId, NodeStore } from "@tagmill/tree/internal";

/**
 * A whole number for each node, 0 until it is set. It starts as a map, so that a question about a few nodes does not
 * pay for the whole page, and becomes an array once that is cheaper.
 */
export class NodeTable {
  private few: Map<NodeId, number> | null = null;
  private all: Int32Array | null = null;

  constructor(private readonly store: NodeStore) {}

  get(node: NodeId): number {
    const { all } = this;
    if (all !== null) return node < all.length ? all[node] : 0;
    return this.few?.get(node) ?? 0;
  }

  set(node: NodeId, value: number): void {
    const { all } = this;
    if (all !== null && node < all.length) all[node] = value;
    else this.add(node, value);
  }

  private add(node: NodeId, value: number): void {
    const { size } = this.store;
    if (this.all !== null) {
      // Creating a node is not an edit, so the store can grow under a table.
      const grown = new Int32Array(size * 2);
      grown.set(this.all);
      grown[node] = value;
      this.all = grown;
      return;
    }
    this.few ??= new Map();
    this.few.set(node, value);
    if (this.few.size < 8 + (size >> 8)) return;
    this.all = new Int32Array(size);
    for (const [known, itsValue] of this.few) this.all[known] = itsValue;
    this.few = null;
  }
}
