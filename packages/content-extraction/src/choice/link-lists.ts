import { type Block, type CutPage, Within } from "../blocks/cut-page.js";
import { HOPELESS } from "../features/first-impression.js";

const SHORTEST_LIST = 3;

function isLinkItem({ within, linkLength, length }: Block): boolean {
  return (
    (within & (Within.ListItem | Within.Heading | Within.Preformatted)) === Within.ListItem && linkLength === length
  );
}

/** Gives each run of items that are only links one probability, so that a table of contents stays or goes whole. */
export function poolLinkLists({ blocks }: CutPage, chances: Float32Array): void {
  for (let first = 0, end = 0; first < blocks.length; first = Math.max(end, first + 1)) {
    if (chances[first] <= HOPELESS) continue;
    const { linkKind } = blocks[first];
    let total = 0;
    for (end = first; end < blocks.length && chances[end] > 0; end++) {
      if (!isLinkItem(blocks[end]) || blocks[end].linkKind !== linkKind) break;
      total += chances[end];
    }
    if (end - first >= SHORTEST_LIST) chances.fill(total / (end - first), first, end);
  }
}
