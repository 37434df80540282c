import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { RunningTotal } from "../blocks/running-total.js";

const LISTS = new NameValues([1, "ul ol dl table thead tbody tfoot tr"]);
const TR = knownName("tr");
const LONGEST_MEAN_CELL = 150;
const MOST = 0.5;

/** An element with no likely content in it, inside one that has some. */
export interface Gap {
  region: Region;
  /** Of the elements from the gap down to a block. */
  hints: number;
}

/** The regions that are chosen for being mostly likely content, and the gaps in them. */
export class ChosenRegions {
  private readonly likely: RunningTotal;
  /** A long listing does not outvote the text around it. */
  private readonly doubtfulCode: RunningTotal;
  /** By region: the outermost chosen region that it is or is in. */
  private readonly homes: (Region | undefined)[] = [];
  /** By region: the gap that it is or is in. */
  private readonly gaps: (Gap | undefined)[] = [];

  constructor({ blocks, regions }: CutPage, isLikely: Uint8Array) {
    const { homes, gaps } = this;
    [this.likely, this.doubtfulCode] = RunningTotal.several(blocks.length, 2);
    blocks.forEach(({ length, within }, index) => {
      this.likely.set(index, isLikely[index] * length);
      this.doubtfulCode.set(index, !isLikely[index] && within & Within.Preformatted ? length : 0);
    });
    for (const region of regions) {
      const { parent, hints } = region;
      const isChosen = region.blockCount > 1 && this.isMostlyLikely(region);
      homes.push((parent && homes[parent.index]) ?? (isChosen ? region : undefined));
      const outer = parent ? gaps[parent.index] : undefined;
      const isGap = outer !== undefined || this.shareOf(region) === 0;
      gaps.push(isGap ? { region: outer?.region ?? region, hints: (outer?.hints ?? 0) | hints } : undefined);
    }
  }

  homeOf(region: Region): Region | undefined {
    return this.homes[region.index];
  }

  gapOf(region: Region): Gap | undefined {
    return this.gaps[region.index];
  }

  hasLikely(first: number, end: number): boolean {
    return this.likely.over(first, end) > 0;
  }

  isMostlyLikely(region: Region): boolean {
    return this.shareOf(region) >= MOST;
  }

  /** The list or table of which a gap is an item, row or cell, if it is kept for the most part. */
  listAround({ region }: Gap): Region | null {
    const list = region.parent?.tag === TR ? region.parent.outer : region.parent;
    if (!list || !LISTS.of(list.tag) || !this.isMostlyLikely(list)) return null;
    // A table of long or manifold cells lays out a page.
    const laysOut = list.length > list.blockCount * LONGEST_MEAN_CELL || region.blockCount > region.children + 2;
    return region.within & Within.Table && laysOut ? null : list;
  }

  private shareOf({ firstBlock, endBlock, length }: Region): number {
    return this.likely.over(firstBlock, endBlock) / (length - this.doubtfulCode.over(firstBlock, endBlock) || 1);
  }
}
