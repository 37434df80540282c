import { knownName } from "@tagmill/tokenizer/internal";
import { type Block, type CutPage, isStamp, type Region, Within } from "../blocks/cut-page.js";

const LI = knownName("li");
/** Records open alike, with a name or a title, and close alike, with buttons. What lies between is their own. */
const OPENING_BLOCKS = 8;
const CLOSING_BLOCKS = 2;
/** The least likeness of two records. Class names are not needed, but where there are some they count. */
const LEAST = { sameName: 0.35, unnamed: 0.55, otherName: 0.7 };

function bitOf(hash: number): number {
  return 1 << (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 27);
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** What a block is for, as far as that is the same in every record: a link, a date or count, or text. */
function purposeOf(block: Block): number {
  if (block.linkLength * 2 > block.length) return 1;
  if (isStamp(block)) return 2;
  return block.within & Within.Control ? 3 : 4;
}

/** Compares regions by the elements that lead down to their blocks, and by what those blocks are for. */
export class Likeness {
  /** By region: a sum over its own and its ancestors' tags, so that the way down from one to another is a difference. */
  private readonly ways: Int32Array;
  /** By region, made when first needed: a bit for each way down to a block, and one for each way with its purpose. */
  private readonly sketches: Int32Array;

  constructor(private readonly page: CutPage) {
    const { regions } = page;
    this.ways = new Int32Array(regions.length);
    this.sketches = new Int32Array(regions.length * 2);
    for (let index = 1; index < regions.length; index++) {
      const { tag, parent } = regions[index];
      this.ways[index] = this.ways[(parent as Region).index] + Math.imul(Math.imul(tag, tag + 77), 0x9e3779b1);
    }
  }

  /** From 0 to 1. */
  between(one: Region, other: Region): number {
    if (one.tag !== other.tag) return 0;
    const { sketches } = this;
    const first = this.sketch(one);
    const second = this.sketch(other);
    let shared = 0;
    let all = 0;
    for (let part = 0; part < 2; part++) {
      shared += countBits(sketches[first + part] & sketches[second + part]);
      all += countBits(sketches[first + part]) + countBits(sketches[second + part]);
    }
    return (2 * shared) / all;
  }

  /** By how much two regions are more alike than two records have to be. */
  margin(one: Region, other: Region): number {
    if (one.tag !== other.tag) return -1;
    const isSameShape = one.shape === other.shape;
    // One block has too little structure to outvote its name, unless it is an item of a list.
    if (!isSameShape && one.tag !== LI && one.blockCount + other.blockCount === 2) return -1;
    if (!isSameShape) return this.between(one, other) - (one.tag === LI ? LEAST.unnamed : LEAST.otherName);
    return this.between(one, other) - (this.isNamed(one) || one.tag === LI ? LEAST.sameName : LEAST.unnamed);
  }

  /** Whether a region's shape has a class or id in it. */
  isNamed(region: Region): boolean {
    return region.shape !== this.page.markupWords.items[region.firstWord];
  }

  /** How many of their first blocks are in the same place for the same purpose. */
  commonOpening(one: Region, other: Region): number {
    const { blocks } = this.page;
    const most = one.tag === other.tag ? Math.min(one.blockCount, other.blockCount, OPENING_BLOCKS) : 0;
    for (let at = 0; at < most; at++) {
      const [first, second] = [one.firstBlock + at, other.firstBlock + at];
      if (this.wayDown(one, first) !== this.wayDown(other, second)) return at;
      if (purposeOf(blocks[first]) !== purposeOf(blocks[second])) return at;
    }
    return most;
  }

  private wayDown(region: Region, block: number): number {
    return (this.ways[this.page.blocks[block].region.index] - this.ways[region.index]) | 0;
  }

  /** Returns where the region's sketch is. */
  private sketch(region: Region): number {
    const { sketches } = this;
    const slot = region.index * 2;
    if (sketches[slot] !== 0) return slot;
    const { firstBlock, endBlock } = region;
    for (let index = firstBlock; index < endBlock; index++) {
      if (index === firstBlock + OPENING_BLOCKS) index = Math.max(index, endBlock - CLOSING_BLOCKS);
      const way = this.wayDown(region, index);
      sketches[slot] |= bitOf(way);
      sketches[slot + 1] |= bitOf(way + Math.imul(purposeOf(this.page.blocks[index]), 0x85ebca6b));
    }
    return slot;
  }
}
