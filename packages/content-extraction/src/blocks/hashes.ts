/** Words are compared by a hash that is made while scanning, so that no string is cut for them. */
export const EMPTY_HASH = 0x811c9dc5 | 0;

export function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** One hash for two, in order. */
export function joinHashes(first: number, second: number): number {
  return extendHash(Math.imul(first, 31), second);
}

/** The hash of one lower-case word. */
export function hashOf(word: string): number {
  let hash = EMPTY_HASH;
  for (let at = 0; at < word.length; at++) hash = extendHash(hash, word.charCodeAt(at));
  return hash;
}

/** A growing list of hashes. */
export class HashList {
  items: Int32Array;
  length = 0;

  constructor(capacity = 64) {
    this.items = new Int32Array(capacity);
  }

  push(hash: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = hash;
  }
}

/** A fixed table from hashes to non-zero numbers. Any other hash gives 0. */
export class HashTable {
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(capacity: number) {
    const bits = 33 - Math.clz32(capacity + 1);
    this.shift = 32 - bits;
    this.slots = new Int32Array(2 << bits);
  }

  get(hash: number): number {
    return this.slots[this.slotOf(hash) + 1];
  }

  set(hash: number, value: number): void {
    const slot = this.slotOf(hash);
    this.slots[slot] = hash;
    this.slots[slot + 1] = value;
  }

  /** Its hashes with their numbers, in the order of the hashes. */
  entries(): [hash: number, value: number][] {
    const found: [number, number][] = [];
    for (let slot = 0; slot < this.slots.length; slot += 2) {
      if (this.slots[slot + 1] !== 0) found.push([this.slots[slot], this.slots[slot + 1]]);
    }
    return found.sort((a, b) => a[0] - b[0]);
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 1;
    while (slots[slot] !== hash && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
