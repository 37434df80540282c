import { placeOf, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { overrule, type Selection } from "./structures.js";

/** In a thread a short reply is content as a long one is, so the posts that were kept speak for the others. */
export function keepReplies({ features, chances }: Judgement, selection: Selection): void {
  const { blocks } = features.survey.page;
  const balance = new Map<number, number>();
  blocks.forEach((block, index) => {
    const place = placeOf(block);
    balance.set(place, (balance.get(place) ?? 0) + (selection.chosen[index] ? block.prose : -block.length));
  });
  const first = selection.chosen.indexOf(1);
  blocks.forEach((block, index) => {
    const isAside = features.lineage.hints[block.region.index] & (Hint.Footer | Hint.Sidebar | Hint.Dialog);
    if (index < first || isAside || block.within & Within.Link || chances[index] < 0.03) return;
    if ((balance.get(placeOf(block)) ?? 0) > 0) overrule(selection, index, true, Rule.Reply);
  });
}

/** A product that is kept keeps its price. */
export function keepPrices({ features, chances }: Judgement, selection: Selection): void {
  const { blocks } = features.survey.page;
  for (let index = 0, lastKept = -1; index < blocks.length; index++) {
    const { region, currencies, digits, length } = blocks[index];
    const isPrice = currencies > 0 && digits * 3 > length && chances[index] > 0.25;
    const entry = features.lineage.unit[region.index];
    if (isPrice && entry.parent !== null && entry.holds(lastKept)) overrule(selection, index, true, Rule.Price);
    if (selection.chosen[index]) lastKept = index;
  }
}
