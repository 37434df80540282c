import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import type { Block, CutPage } from "../blocks/cut-page.js";
import type { ContentTree } from "./content-tree.js";
import { chosenFigures } from "./figures.js";
import type { ContentOptions } from "./links-and-media.js";
import { Verdict } from "./selection.js";
import { buildContent } from "./walk.js";

export interface ChoiceOptions extends ContentOptions {
  /** Elements that the user named as content. All that shows inside them is kept, but for dropped blocks. */
  whole?: ReadonlySet<NodeId> | null;
  /** Elements that the user left out. */
  removed?: ReadonlySet<NodeId>;
}

/** The chosen blocks of a page, with what belongs to them: their pictures, captions, formulas and notes. */
export function chosenContent(page: CutPage, chosen: Uint8Array, options: ChoiceOptions): ContentTree {
  const { store, blocks, pieces } = page;
  if (!chosen.includes(1) && !options.whole?.size) return { parts: [], notes: [], limits: store.limits };
  const isExact = options.whole != null;
  const verdicts = new Uint8Array(store.size);
  const keep = (node: NodeId, verdict: number): void => {
    verdicts[node] |= Verdict.Kept | verdict;
    for (let at = store.parent(node); at !== NONE && !verdicts[at]; at = store.parent(at)) verdicts[at] = Verdict.Kept;
  };
  const keepBlock = ({ firstPiece, endPiece }: Block, verdict: number): void => {
    for (let at = firstPiece; at < endPiece; at++) keep(pieces[at], verdict);
    verdicts[pieces[firstPiece]] |= Verdict.StartsBlock;
  };
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    if (chosen[index]) keepBlock(block, 0);
    else if (isExact) for (let at = block.firstPiece; at < block.endPiece; at++) verdicts[pieces[at]] = Verdict.Removed;
  }
  const figures = isExact ? [] : chosenFigures(page, chosen, (node) => verdicts[node] !== 0);
  for (const { node, caption } of figures) {
    keep(node, 0);
    if (options.images !== false) for (const block of caption) keepBlock(block, Verdict.Caption);
  }
  for (const element of options.whole ?? []) keep(element, Verdict.Whole);
  for (const element of options.removed ?? []) {
    for (let at = element; at !== NONE; ) {
      const isDone = verdicts[at] === Verdict.Removed;
      verdicts[at] = Verdict.Removed;
      at = isDone ? store.followingOutside(at, element) : store.following(at, element);
    }
  }
  const last = blocks[chosen.lastIndexOf(1)];
  return buildContent(store, DOCUMENT, options, { verdicts, lastText: last ? pieces[last.firstPiece] : NONE, isExact });
}
