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

/** Turns the bits of a float into an integer that sorts as the float does. */
function sortable(bits: number): number {
  return bits ^ ((bits >> 31) & 0x7fffffff);
}

/** The slot that the row starting at `row` goes to from the split in `slot`. */
function descend(rows: Int32Array, row: number, split: number, slot: number): number {
  return (slot << 1) | +(rows[(row + (split & 0xff)) | 0] > split);
}

/** Gradient-boosted decision trees. */
export class Forest {
  private readonly count: number;
  /** For each tree, its splits in heap order from slot 1: a sortable threshold whose lowest byte is the feature. */
  private readonly splits: Int32Array;
  private readonly leaves: Float32Array;
  private readonly storedBits: Int32Array;

  constructor(readonly stored: StoredForest) {
    let leaves = 0;
    for (const feature of stored.features) if (feature === LEAF) leaves++;
    // A binary tree has one leaf more than it has splits.
    this.count = 2 * leaves - stored.features.length;
    this.splits = new Int32Array(this.count * LEAVES);
    this.leaves = new Float32Array(this.count * LEAVES);
    this.storedBits = new Int32Array(stored.values.buffer);
    for (let tree = 0, node = 0; tree < this.count; tree++) node = this.unfold(tree * LEAVES, node, 1);
  }

  /** Sets the log-odds of the first `count` rows. `rows` holds the bits of `width` floats for each, and is used up. */
  predict(rows: Int32Array, width: number, count: number, logits: Float32Array): void {
    const { splits, leaves } = this;
    for (let at = 0, end = count * width; at < end; at++) rows[at] = sortable(rows[at]) & ~0xff;
    logits.fill(0);
    // Four rows go down a tree together, since each step must wait for the one before it.
    for (let tree = 0; tree < splits.length; tree += LEAVES) {
      for (let index = 0, rowA = 0; index < count; index += 4, rowA += 4 * width) {
        const rowB = (rowA + width) | 0;
        const rowC = (rowB + width) | 0;
        const rowD = (rowC + width) | 0;
        let a = 1;
        let b = 1;
        let c = 1;
        let d = 1;
        for (let level = 0; level < TREE_DEPTH; level++) {
          a = descend(rows, rowA, splits[(tree + a) | 0], a);
          b = descend(rows, rowB, splits[(tree + b) | 0], b);
          c = descend(rows, rowC, splits[(tree + c) | 0], c);
          d = descend(rows, rowD, splits[(tree + d) | 0], d);
        }
        logits[index] += leaves[tree + a - LEAVES];
        logits[index + 1] += leaves[tree + b - LEAVES];
        logits[index + 2] += leaves[tree + c - LEAVES];
        logits[index + 3] += leaves[tree + d - LEAVES];
      }
    }
  }

  /** Writes the subtree that starts at a stored node into a slot, and returns the stored node after it. */
  private unfold(tree: number, node: number, slot: number): number {
    const { features, values } = this.stored;
    if (features[node] === LEAF) {
      // Whichever way a row goes below an early leaf, it meets the same value.
      const levels = TREE_DEPTH - (31 - Math.clz32(slot));
      this.leaves.fill(values[node], tree + (slot << levels) - LEAVES, tree + ((slot + 1) << levels) - LEAVES);
      return node + 1;
    }
    this.splits[tree + slot] = (sortable(this.storedBits[node]) & ~0xff) | features[node];
    return this.unfold(tree, this.unfold(tree, node + 1, 2 * slot), 2 * slot + 1);
  }
}
