import { type Block, type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { opensWithIngredients } from "../blocks/section-titles.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import type { Selection } from "./selection.js";

/** A box or item that is named or titled for ingredients, or a list that follows such a title. */
function isIngredients({ blocks, words }: CutPage, region: Region): boolean {
  const { hints, blockCount, firstBlock, length, linkLength, prose, within } = region;
  if (linkLength * 2 > length || prose * 2 > length) return false;
  if (hints & Hint.Ingredients) return blockCount > 2 || (within & Within.ListItem) !== 0;
  if (blockCount < 3 || firstBlock === 0 || !(blocks[firstBlock].within & Within.ListItem)) return false;
  const title = blocks[firstBlock - 1];
  return title.linkLength === 0 && title.region.parent === region.parent && opensWithIngredients(words, title);
}

function isButton({ within, linkLength, length }: Block): boolean {
  return !(within & Within.ListItem) && ((within & Within.Control) !== 0 || linkLength === length);
}

/**
 * A recipe is useless without its ingredients, which are short lines in a box that is often far from the method. The
 * labelled sets have too few recipes to teach that.
 */
export function keepIngredients({ evidence }: Judgement, { chosen, rules }: Selection): void {
  const { page, byText } = evidence.survey;
  if (!chosen.includes(1)) return;
  let done = 0;
  for (const region of page.regions) {
    const { firstBlock, endBlock } = region;
    if (firstBlock < done || evidence.lineage.hints[region.index] & Hint.Clutter & ~Hint.Sidebar) continue;
    if (!isIngredients(page, region)) continue;
    const first = region.hints & Hint.Ingredients ? firstBlock : firstBlock - 1;
    for (let index = first; index < endBlock; index++) {
      // A second box is the first again, for printing or for a narrow screen.
      const isCopy = done > 0 && byText.rank[index] > 0;
      if (chosen[index] || isCopy || isButton(page.blocks[index]) || rules[index] === Rule.Headline) continue;
      chosen[index] = 1;
      rules[index] = Rule.Ingredients;
    }
    done = endBlock;
  }
}
