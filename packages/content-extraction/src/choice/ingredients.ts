import { Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { overrule, type Selection } from "./selection.js";

/**
 * A recipe is useless without its ingredients, which are short lines in a box that is often far from the method. The
 * labelled sets have too few recipes to teach that.
 */
export function keepIngredients({ evidence }: Judgement, selection: Selection): void {
  const { page, byText } = evidence.survey;
  const { blocks, regions } = page;
  const boxes = regions.filter(({ hints, blockCount, length, linkLength, prose, index }) => {
    if (!(hints & Hint.Ingredients) || blockCount < 3 || linkLength * 2 > length || prose * 2 > length) return false;
    return !(evidence.lineage.hints[index] & (Hint.Clutter & ~Hint.Sidebar));
  });
  if (boxes.length === 0 || !selection.chosen.includes(1)) return;
  let done = 0;
  for (const { firstBlock, endBlock } of boxes) {
    for (let index = Math.max(done, firstBlock); index < endBlock; index++) {
      const { within, linkLength, length } = blocks[index];
      const isButton = within & Within.Control || linkLength === length;
      // A second box is the first again, for printing or for a narrow screen.
      const isCopy = done > 0 && byText.rank[index] > 0;
      if (!isCopy && (within & Within.ListItem || !isButton)) overrule(selection, index, true, Rule.Ingredients);
    }
    done = Math.max(done, endBlock);
  }
}
