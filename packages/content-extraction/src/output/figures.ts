import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { BODY_DEPTH, type CutPage, type Figure, type Region, Within } from "../blocks/cut-page.js";
import { HashList } from "../blocks/hashes.js";
import { Hint } from "../blocks/hints.js";
import { addMarkupWords } from "../blocks/markup-words.js";

const [WIDTH, HEIGHT, ASIDE, NAV, BUTTON] = "width height aside nav button".split(" ").map(knownName);
/** A picture lies no deeper than this below the element that it shares with the text. */
const MOST_WRAPPERS = 12;

const LONGEST_CAPTION = 400;

function isTrackingPixel({ store }: CutPage, node: NodeId): boolean {
  return /^[01]$/.test(store.attribute(node, WIDTH) ?? "") && /^[01]$/.test(store.attribute(node, HEIGHT) ?? "");
}

function isOnlyCaption({ blocks }: CutPage, region: Region): boolean {
  if (region.within & Within.Figure) return true;
  if (region.blockCount > 3 || region.length > LONGEST_CAPTION) return false;
  return region.linkLength * 2 < region.length && !(blocks[region.firstBlock].within & Within.Heading);
}

/** The pictures and rules that stand among the chosen blocks. `holdsChosen` tells the elements around those. */
export function chosenFigures(page: CutPage, chosen: Uint8Array, holdsChosen: (node: NodeId) => boolean): NodeId[] {
  const { store } = page;
  const first = chosen.indexOf(1);
  const last = chosen.lastIndexOf(1);
  const regionOf = new Map<NodeId, Region>();
  for (const region of page.regions) {
    if (region.images > 0 && region.endBlock >= first - 3 && region.firstBlock <= last + 3) {
      regionOf.set(region.node, region);
    }
  }
  const words = new HashList();

  const belongs = ({ node, place }: Figure): boolean => {
    if (place < first - 3 || place > last + 1 || isTrackingPixel(page, node)) return false;
    let at = node;
    for (let steps = 0; !holdsChosen(at); steps++, at = store.parent(at)) {
      const tag = store.tag(at);
      if (at === NONE || steps > MOST_WRAPPERS || tag === ASIDE || tag === NAV || tag === BUTTON) return false;
      words.length = 0;
      if (addMarkupWords(store, at, words) & (Hint.Clutter | Hint.Byline)) return false;
      const region = regionOf.get(at);
      if (region && !isOnlyCaption(page, region)) return false;
    }
    if (place > first && place <= last) return chosen.subarray(Math.max(0, place - 3), place + 3).includes(1);
    // Before or after the text, only a picture in the text's own container is part of it.
    const edge = page.blocks[place <= first ? first : last].region;
    const shared = regionOf.get(at);
    return (
      shared !== undefined &&
      shared.depth >= Math.max(edge.outer.outer.depth, Math.min(edge.outer.depth, BODY_DEPTH + 1))
    );
  };
  return page.figures.filter(belongs).map((figure) => figure.node);
}
