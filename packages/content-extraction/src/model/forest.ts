/** Every tree is padded to this depth, so that a walk has a fixed length and no branch to mispredict. */
export const TREE_DEPTH = 7;
const LEAVES = 1 << TREE_DEPTH;
/** In place of a feature's number, marks a leaf. */
export const LEAF = 255;

/** Trees as they are stored: the nodes of each in pre-order. A row goes right where its feature exceeds the value. */
export interface StoredForest {
  features: Uint8Array;
  /** A split's threshold, or a leaf's contribution to the log-odds. */
  values: Float32Array;
}

/** Gradient-boosted decision trees. */
export class Forest {
  private readonly count: number;
  /** For each tree, its splits in heap order from slot 1. */
  private readonly features: Uint8Array;
  /** For each tree, the thresholds of those splits and then its leaves. */
  private readonly values: Float32Array;

  constructor(readonly stored: StoredForest) {
    let leaves = 0;
    for (const feature of stored.features) if (feature === LEAF) leaves++;
    // A binary tree has one leaf more than it has splits.
    this.count = 2 * leaves - stored.features.length;
    this.features = new Uint8Array(this.count * LEAVES);
    this.values = new Float32Array(this.count * LEAVES * 2);
    for (let tree = 0, node = 0; tree < this.count; tree++) node = this.unfold(tree, node, 1);
  }

  /** Sets the log-odds of the first `count` rows, each of `width` features. */
  predict(rows: Float32Array, width: number, count: number, logits: Float32Array): void {
    const { features, values } = this;
    logits.fill(0, 0, count);
    for (let tree = 0; tree < this.count; tree++) {
      const f = tree * LEAVES;
      const v = f * 2;
      for (let index = 0, row = 0; index < count; index++, row += width) {
        let slot = 2 + +(rows[row + features[f + 1]] > values[v + 1]);
        slot = 2 * slot + +(rows[row + features[f + slot]] > values[v + slot]);
        slot = 2 * slot + +(rows[row + features[f + slot]] > values[v + slot]);
        slot = 2 * slot + +(rows[row + features[f + slot]] > values[v + slot]);
        slot = 2 * slot + +(rows[row + features[f + slot]] > values[v + slot]);
        slot = 2 * slot + +(rows[row + features[f + slot]] > values[v + slot]);
        slot = 2 * slot + +(rows[row + features[f + slot]] > values[v + slot]);
        logits[index] += values[v + slot];
      }
    }
  }

  /** Writes the subtree that starts at a stored node into a slot, and returns the stored node after it. */
  private unfold(tree: number, node: number, slot: number): number {
    const { features, values } = this.stored;
    const base = tree * LEAVES * 2;
    if (features[node] === LEAF) {
      // Whichever way a row goes below an early leaf, it meets the same value.
      const levels = TREE_DEPTH - (31 - Math.clz32(slot));
      this.values.fill(values[node], base + (slot << levels), base + ((slot + 1) << levels));
      return node + 1;
    }
    this.features[tree * LEAVES + slot] = features[node];
    this.values[base + slot] = values[node];
    return this.unfold(tree, this.unfold(tree, node + 1, 2 * slot), 2 * slot + 1);
  }
}
