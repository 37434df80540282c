import { type Block, type CutPage, HEADING_LEVELS, Within } from "../blocks/cut-page.js";
import { HashTable } from "../blocks/hashes.js";
import { wordHashes } from "../blocks/measure-text.js";

/** The words of a short text, such as the page's title, for comparing blocks with it. */
export class Phrase {
  readonly size: number;
  private readonly table: HashTable;

  constructor(text: string) {
    const words = wordHashes(text.slice(0, 500));
    this.size = words.length;
    this.table = new HashTable(words.length * 2);
    for (const word of words) this.table.set(word, 1);
  }

  /** 1 if the phrase has a word, else 0. */
  count(word: number): number {
    return this.table.get(word);
  }

  /** How many of a block's first words are in the phrase. */
  sharedWith({ words }: CutPage, block: Block): number {
    const end = Math.min(block.endWord, block.firstWord + this.size);
    let shared = 0;
    for (let at = block.firstWord; at < end; at++) shared += this.table.get(words.items[at]);
    return shared;
  }

  /** From 0 to 1: whether a block is the phrase, or most of it. */
  likeness(page: CutPage, block: Block): number {
    const shared = this.sharedWith(page, block);
    return shared === 0 ? 0 : (shared / (block.endWord - block.firstWord)) * Math.sqrt(shared / this.size);
  }
}

/** The number of the block that shows the page's title, or -1. */
export function findHeadline(page: CutPage, title: Phrase, otherTitle: Phrase): number {
  let best = -1;
  let bestScore = 0.55;
  page.blocks.forEach((block, index) => {
    if (block.endWord === block.firstWord || block.length > 300) return;
    const level = HEADING_LEVELS.of(block.region.tag) || HEADING_LEVELS.of(block.region.parent?.tag ?? 0);
    let score = Math.max(title.likeness(page, block), otherTitle.likeness(page, block));
    score += level === 1 ? 0.6 : level > 0 ? 0.25 : 0;
    if (block.within & Within.Link) score -= 0.2;
    if (block.within & (Within.Nav | Within.Footer | Within.Aside)) score -= 0.3;
    if (score > bestScore) [best, bestScore] = [index, score];
  });
  return best;
}
