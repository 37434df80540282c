import { Within } from "../blocks/cut-page.js";
import { groupAround } from "../features/lineage.js";
import { Rule } from "../survey/rule.js";
import type { Survey } from "../survey/survey.js";
import { overrule, type Selection } from "./selection.js";

const SHORTEST_DUPLICATE = 80;
const CLEARLY_LIKELIER = 0.15;
const MAY_REPEAT = Within.Preformatted | Within.Table | Within.ListItem;

/** Pages carry a paragraph twice for two screen widths, or as a pull quote. The likelier copy stays. */
export function dropDuplicates({ page, byText, byPath }: Survey, chances: Float32Array, selection: Selection): void {
  const best = new Map<number, number>();
  page.blocks.forEach((block, index) => {
    if (!selection.chosen[index] || block.prose < SHORTEST_DUPLICATE || block.within & MAY_REPEAT) return;
    const group = byText.groupOf[index];
    if (byText.sizes[group] === 1) return;
    const earlier = best.get(group) ?? index;
    best.set(group, earlier);
    // In one and the same place, as a refrain or a note under each entry is, the author meant the repetition.
    if (byPath.groupOf[earlier] === byPath.groupOf[index] && byText.sizes[group] > 2) return;
    if (groupAround(page.blocks[earlier].region) === groupAround(block.region)) return;
    const isLikelier = chances[index] > chances[earlier] + CLEARLY_LIKELIER && !(block.within & Within.Quote);
    overrule(selection, isLikelier ? earlier : index, false, Rule.Duplicate);
    if (isLikelier) best.set(group, index);
  });
}
