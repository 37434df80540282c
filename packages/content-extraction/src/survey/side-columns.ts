import type { CutPage, Region } from "../blocks/cut-page.js";

interface Extent {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const WIDTH_RATIO = 1.5;
const NARROWEST_MAIN = 320;
const SHORTEST_COLUMN = 100;
const LEAST_MAIN_PROSE = 80;
/** A column is compared with only this many of its siblings, the largest, which keeps the work linear. */
const MOST_RIVALS = 4;

const widthOf = ({ left, right }: Extent): number => right - left;
const areaOf = (extent: Extent): number => widthOf(extent) * (extent.bottom - extent.top);

/** By region: the box around its text. A wrapper's own box often spans the page, or is empty because of floats. */
function textExtents({ store, blocks, regions }: CutPage): Extent[] {
  const extents = regions.map(() => ({ left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }));
  const include = (extent: Extent, other: Extent): void => {
    extent.left = Math.min(extent.left, other.left);
    extent.right = Math.max(extent.right, other.right);
    extent.top = Math.min(extent.top, other.top);
    extent.bottom = Math.max(extent.bottom, other.bottom);
  };
  for (const { region } of blocks) {
    const box = store.layouts?.[region.node]?.box;
    if (box)
      include(extents[region.index], { left: box.x, right: box.x + box.width, top: box.y, bottom: box.y + box.height });
  }
  for (let index = regions.length - 1; index > 0; index--)
    include(extents[(regions[index].parent as Region).index], extents[index]);
  return extents;
}

function standsBeside(side: Extent, main: Extent): boolean {
  const isApart = side.left >= main.right - 1 || side.right <= main.left + 1;
  return isApart && side.top < main.bottom && side.bottom > main.top && widthOf(main) >= widthOf(side) * WIDTH_RATIO;
}

/** On a rendered page: the narrow columns that stand beside a wide column of running text. */
export function sideColumns(page: CutPage, headline: number): Region[] {
  if (page.store.layouts === null) return [];
  const { regions } = page;
  const extents = textExtents(page);
  const rivals = new Map<Region | null, Extent[]>();
  for (const region of regions) {
    const extent = extents[region.index];
    if (region.prose < LEAST_MAIN_PROSE || region.blockCount < 2 || widthOf(extent) < NARROWEST_MAIN) continue;
    const largest = [...(rivals.get(region.parent) ?? []), extent].sort((a, b) => areaOf(b) - areaOf(a));
    rivals.set(region.parent, largest.slice(0, MOST_RIVALS));
  }
  return regions.filter((region) => {
    const { parent } = region;
    const extent = extents[region.index];
    if (parent === null || extent.bottom - extent.top < SHORTEST_COLUMN || region.holds(headline)) return false;
    // The columns of the page, and not those of one card or table row in it.
    const dividesPage = parent.prose > regions[0].prose / 2;
    return dividesPage && (rivals.get(parent) ?? []).some((main) => standsBeside(extent, main));
  });
}
