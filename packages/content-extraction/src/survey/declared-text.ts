import type { Block, CutPage } from "../blocks/cut-page.js";
import { HashTable } from "../blocks/hashes.js";
import { wordHashes } from "../blocks/measure-text.js";

const PAIRS_READ = 12;

const pairOf = (words: Int32Array, at: number): number => Math.imul(words[at], 31) ^ words[at + 1];

/** The body or description that a page repeats in its JSON-LD, which is content without the clutter. */
export class DeclaredText {
  /** In words. */
  readonly size: number;
  private readonly pairs: HashTable;

  constructor(text: string) {
    const words = wordHashes(text);
    this.size = words.length;
    this.pairs = new HashTable(words.length);
    for (let at = 0; at + 1 < words.length; at++) this.pairs.set(pairOf(words, at), 1);
  }

  /** The share of a block's first pairs of words that are in it; -1 if there is nothing to compare. */
  shareOf({ words }: CutPage, { firstWord, endWord }: Block): number {
    const count = Math.min(endWord - firstWord - 1, PAIRS_READ);
    if (this.size === 0 || count <= 0) return -1;
    let shared = 0;
    for (let at = firstWord; at < firstWord + count; at++) shared += this.pairs.get(pairOf(words.items, at));
    return shared / count;
  }
}
