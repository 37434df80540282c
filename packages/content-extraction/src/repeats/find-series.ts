import type { CutPage, Region } from "../blocks/cut-page.js";
import { Likeness } from "./likeness.js";
import { type Repeat, repeatOf, type Series } from "./repeat.js";
import { repeatsAmong } from "./siblings.js";

/** Nested elements resemble each other by chance more often than siblings do. */
const REPLY_MARGIN = 0.2;
/** So many first blocks in common make a reply, whatever the names. */
const SURE_OPENING = 3;
const ROW_SHARE = 0.7;

/** The series that a region is in or just after, and the repeat that a reply there would answer. */
interface Thread {
  series: Series;
  repeat: Repeat;
}

function hasParts({ repeats, firstBlock, endBlock }: Series): boolean {
  return endBlock - firstBlock >= repeats.length * 2;
}

function isReply(region: Region, { series, repeat }: Thread, likeness: Likeness): boolean {
  if (region.blockCount < 2 || region.firstBlock < repeat.firstBlock + 2 || repeat.head !== repeat.tail) return false;
  // Its own replies change the rest of a record, so it is known by its opening.
  const resembles = ({ head }: Repeat): boolean => {
    const opening = likeness.commonOpening(head, region);
    if (opening === 0 || opening >= SURE_OPENING) return opening > 0;
    const isSameShape = head.shape === region.shape;
    if (isSameShape && opening > 1) return likeness.isNamed(head) || region.linkLength > 0;
    if (isSameShape && likeness.isNamed(head)) return likeness.margin(head, region) > REPLY_MARGIN;
    return region.blockCount > SURE_OPENING && likeness.between(head, region) > 1 - REPLY_MARGIN;
  };
  return resembles(repeat) || resembles(series.repeats[0]);
}

function withinWrappers({ regions }: CutPage, outer: Region): Region {
  let region = outer;
  while (regions[region.index + 1]?.parent === region && regions[region.index + 1].blockCount === region.blockCount) {
    region = regions[region.index + 1];
  }
  return region;
}

/** Makes one series of a grid's cards, where each row of it is an element. */
function joinRows(page: CutPage, all: Series[], likeness: Likeness): Series[] {
  const filling = new Map<Region, Series>();
  for (const series of all) {
    const { parent, firstBlock, endBlock, repeats } = series;
    const holdsCards = hasParts(series) || parent.images >= repeats.length;
    if (holdsCards && endBlock - firstBlock === parent.blockCount) filling.set(parent, series);
  }
  const joined = new Set<Series>();
  for (const grid of all) {
    if (joined.has(grid) || !hasParts(grid) || grid.repeats.some(({ head, tail }) => head !== tail)) continue;
    const rows = grid.repeats.map(({ head }) => filling.get(withinWrappers(page, head)));
    const card = rows.find((row) => row)?.repeats[0].head;
    if (card === undefined) continue;
    const alike = rows.map((row) => (row && likeness.margin(card, row.repeats[0].head) >= 0 ? row : undefined));
    // The last row may have only one card.
    const count = alike.filter((row) => row).length;
    if (count < Math.min(rows.length - 1, rows.length * ROW_SHARE) || alike[0] === undefined) continue;
    grid.repeats = grid.repeats.flatMap((repeat, at) => {
      const lone = withinWrappers(page, repeat.head);
      return alike[at]?.repeats ?? [repeatOf(lone, lone, 0)];
    });
    for (const row of alike) if (row) joined.add(row);
  }
  return all.filter((series) => !joined.has(series));
}

/**
 * Every series of repeated records, outer ones before those inside them. Children are compared only where `isWanted`
 * holds for their parent.
 */
export function findSeries(page: CutPage, isWanted: (parent: Region) => boolean = () => true): Series[] {
  const { regions } = page;
  const likeness = new Likeness(page);
  const threads: (Thread | undefined)[] = new Array(regions.length).fill(undefined);
  const children: (Region[] | undefined)[] = regions.map((region) =>
    region.children > 0 && region.blockCount > 1 && isWanted(region) ? [] : undefined,
  );
  for (const region of regions) if (region.parent) children[region.parent.index]?.push(region);
  const all: Series[] = [];
  const lastOfShape = new Map<number, Region>();
  // One post with one reply has no siblings, and a missing end tag puts each post inside the last.
  const chainAt = (region: Region): Thread | undefined => {
    if (region.blockCount < SURE_OPENING || !likeness.isNamed(region)) return undefined;
    const outer = lastOfShape.get(region.shape);
    lastOfShape.set(region.shape, region);
    if (!outer?.parent || !outer.holds(region.firstBlock) || region.firstBlock < outer.firstBlock + SURE_OPENING)
      return;
    if (region.linkLength === 0 || likeness.commonOpening(outer, region) < SURE_OPENING) return undefined;
    const repeats = [repeatOf(outer, outer, 0), repeatOf(region, region, 1)];
    const series = { parent: outer.parent, repeats, firstBlock: outer.firstBlock, endBlock: outer.endBlock };
    all.push(series);
    return { series, repeat: repeats[1] };
  };
  for (const parent of regions) {
    const around = threads[parent.index] ?? chainAt(parent);
    const siblings = children[parent.index]?.filter((child) => {
      threads[child.index] = around;
      if (!around || !isReply(child, around, likeness)) return true;
      const repeat = repeatOf(child, child, around.repeat.depth + 1);
      around.series.repeats.push(repeat);
      around.series.endBlock = Math.max(around.series.endBlock, child.endBlock);
      threads[child.index] = { series: around.series, repeat };
      return false;
    });
    if (siblings === undefined || siblings.length < 2) continue;
    for (const repeats of repeatsAmong(siblings, likeness)) {
      const series = { parent, repeats, firstBlock: repeats[0].firstBlock, endBlock: repeats.at(-1)?.endBlock ?? 0 };
      all.push(series);
      if (!hasParts(series)) continue;
      // Replies are inside the record that they answer, or in an element after it.
      let at = -1;
      for (const sibling of siblings) {
        const isHead = repeats[at + 1]?.head === sibling;
        if (isHead) at++;
        if (at >= 0 && (isHead || threads[sibling.index] === around)) {
          threads[sibling.index] = { series, repeat: repeats[at] };
        }
      }
    }
  }
  for (const { repeats } of all) repeats.sort((a, b) => a.head.index - b.head.index);
  all.sort((a, b) => a.parent.index - b.parent.index);
  return joinRows(page, all, likeness);
}
