import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { type Block, BODY_DEPTH, type CutPage, type Figure, type Region, Within } from "../blocks/cut-page.js";
import { HashList } from "../blocks/hashes.js";
import { Hint } from "../blocks/hints.js";
import { addMarkupWords } from "../blocks/markup-words.js";
import { classOf } from "../elements/element-text.js";

const [WIDTH, HEIGHT, ASIDE, NAV, BUTTON, FIGURE] = "width height aside nav button figure".split(" ").map(knownName);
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

function isCaption({ store }: CutPage, block: Block, wrapper: Region): boolean {
  if (block.within & Within.Control) return false;
  let hints = block.inlineHints | (/caption/i.test(classOf(store, block.region.node)) ? Hint.Caption : 0);
  for (let at: Region | null = block.region; at !== null && at.depth >= wrapper.depth; at = at.parent)
    hints |= at.hints;
  return !(hints & Hint.Clutter) && ((block.within & Within.Caption) !== 0 || (hints & Hint.Caption) !== 0);
}

export interface ChosenFigure {
  node: NodeId;
  /** The blocks that say what it shows, where they were not chosen themselves. */
  caption: Block[];
}

/** The pictures and rules that stand among the chosen blocks. `holdsChosen` tells the elements around those. */
export function chosenFigures(
  page: CutPage,
  chosen: Uint8Array,
  holdsChosen: (node: NodeId) => boolean,
): ChosenFigure[] {
  const { store } = page;
  const first = chosen.indexOf(1);
  const last = chosen.lastIndexOf(1);
  if (first < 0) return [];
  const regionOf = new Map<NodeId, Region>();
  for (const region of page.regions) {
    if (region.images > 0 && region.endBlock >= first - 3 && region.firstBlock <= last + 3) {
      regionOf.set(region.node, region);
    }
  }
  const words = new HashList();
  const captioned = new Set<Region>();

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
  const captionOf = ({ node }: Figure): Block[] => {
    let wrapper: Region | undefined;
    for (let at = store.parent(node), steps = 0; at !== NONE && steps < MOST_WRAPPERS; at = store.parent(at), steps++) {
      const region = regionOf.get(at);
      if (holdsChosen(at) && store.tag(at) !== FIGURE) break;
      if (region !== undefined) wrapper = region;
    }
    if (wrapper === undefined || captioned.has(wrapper)) return [];
    captioned.add(wrapper);
    const { firstBlock, endBlock } = wrapper;
    return page.blocks
      .slice(firstBlock, endBlock)
      .filter((block, at) => !chosen[firstBlock + at] && isCaption(page, block, wrapper));
  };
  return page.figures.filter(belongs).map((figure) => ({ node: figure.node, caption: captionOf(figure) }));
}
