import { type CutPage, isStamp, type Region, Within } from "../blocks/cut-page.js";
import { findSeries } from "../repeats/find-series.js";
import type { Series } from "../repeats/repeat.js";

export interface SeriesVerdict {
  /** The series that could be posts, teasers or cards. Plain lists and menus are left out. */
  series: Series[];
  /** By block: the number of the most repeated series that holds it, or -1. */
  seriesOf: Int32Array;
}

/** An inner series describes a block better than an outer one if it has this many times the repeats. */
const MORE_REPEATS = 1.5;

function mayHoldRecords({ within, length, linkLength, children, blockCount }: Region): boolean {
  return !(within & (Within.Nav | Within.Footer)) && (linkLength < length || blockCount > children);
}

function hasRecords({ blocks }: CutPage, { repeats, firstBlock, endBlock }: Series): boolean {
  if (endBlock - firstBlock >= repeats.length * 1.5) return true;
  // A whole comment may be one block, with its date on a line of its own.
  const isDated = (index: number): boolean => blocks[index].digits >= 6 || isStamp(blocks[index]);
  return repeats.length > 2 && repeats.every((repeat) => isDated(repeat.firstBlock));
}

export function surveySeries(page: CutPage): SeriesVerdict {
  const series = findSeries(page, mayHoldRecords).filter((each) => hasRecords(page, each));
  const seriesOf = new Int32Array(page.blocks.length).fill(-1);
  series.forEach(({ repeats, firstBlock, endBlock }, index) => {
    const outer = seriesOf[firstBlock];
    if (outer >= 0 && repeats.length < series[outer].repeats.length * MORE_REPEATS) return;
    seriesOf.fill(index, firstBlock, endBlock);
  });
  return { series, seriesOf };
}
