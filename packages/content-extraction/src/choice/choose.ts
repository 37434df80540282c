import { isTopHeading, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { likeliestType } from "../features/lexicon.js";
import type { PageType } from "../page/page-type.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { ruleOutBesidePosts } from "./beside-posts.js";
import { bestCut, usualCut } from "./best-subset.js";
import { leaveCaptionsToPictures } from "./captions.js";
import { keepCitedNotes } from "./cited-notes.js";
import { commentBlocks } from "./comments.js";
import { keepContinuations } from "./continuations.js";
import { dropDuplicates } from "./duplicates.js";
import { keepIngredients } from "./ingredients.js";
import { ruleOutInterface } from "./interface-lines.js";
import { poolLinkLists } from "./link-lists.js";
import { poolRecords } from "./records.js";
import { keepRegions, readsAsManual } from "./regions.js";
import { overrule, type Selection } from "./selection.js";
import { ruleOutSequels } from "./sequels.js";

export interface Choice extends Selection {
  type: PageType;
  /** By block: 1 for the text of a reader's comment. */
  comments: Uint8Array;
  expectedF1: number;
}

/** What the best threshold is multiplied by. */
export const LEANINGS = { precision: 1.5, balance: 1, recall: 0.4 };

export type Favor = keyof typeof LEANINGS;

const LONGEST_HEADING = 100;
const SURE_HEADING = 0.8;

/**
 * The cut that maximises the expected F1 treats blocks as independent, but they are wrong by whole sections, so it has
 * a floor. The floor gives way on a page where nothing reaches it.
 */
function leastChance(threshold: number, chances: Float32Array, floor: number, leaning: number): number {
  const best = chances.reduce((a, b) => Math.max(a, b)) || 1;
  const balanced = Math.min(Math.max(threshold, floor), best * 0.7);
  return Math.min(balanced * leaning, best);
}

function showsTitle({ evidence }: Judgement): boolean {
  const { page, headline, title } = evidence.survey;
  if (headline < 0) return false;
  const block = page.blocks[headline];
  // The synopsis of a command may have the very words of its title.
  if (block.within & Within.Preformatted) return false;
  return isTopHeading(block) || (title.likeness(page, block) > 0.6 && block.prose === 0);
}

/** Whether a block could be content at all. A page of nothing but menus and a footer has none. */
function isSubstance({ evidence, chances }: Judgement, index: number): boolean {
  const { region, within, linkLength, length, inlineHints } = evidence.survey.page.blocks[index];
  if (chances[index] > 0.25 && !(within & (Within.Nav | Within.Footer))) return true;
  const isClutter = (evidence.lineage.hints[region.index] | inlineHints) & Hint.Clutter;
  const isFurniture = within & (Within.Nav | Within.Footer | Within.Control | Within.Noscript);
  return !isClutter && !isFurniture && linkLength * 2 < length && evidence.scores.text[index] > -2;
}

/** Where nothing of substance was chosen, the page is tiny or empty: it gives whatever plain text it has. */
function ensureSubstance(judgement: Judgement, { chosen, rules }: Selection): void {
  if (chosen.some((isKept, index) => isKept && isSubstance(judgement, index))) return;
  for (let index = 0; index < chosen.length; index++) {
    if (rules[index] !== Rule.None) continue;
    chosen[index] = Number(isSubstance(judgement, index));
    if (chosen[index]) rules[index] = Rule.OnlyText;
  }
}

/** A story does not end with a heading: what was under it has been dropped. In a list, a heading may be a whole entry. */
function dropEmptySections({ evidence, chances }: Judgement, selection: Selection, type: PageType): void {
  const { blocks } = evidence.survey.page;
  const last = selection.chosen.lastIndexOf(1);
  const isHeading = last > selection.chosen.indexOf(1) && blocks[last].within & Within.Heading;
  if (type === "article" && isHeading && blocks[last].length < LONGEST_HEADING && chances[last] < SURE_HEADING) {
    overrule(selection, last, false, Rule.Sequel);
  }
}

/** Turns the model's probabilities into the blocks to keep. */
export function chooseContent(judgement: Judgement, { favor = "balance" }: { favor?: Favor }): Choice {
  const { evidence, chances } = judgement;
  const { page, headline, ruledOut } = evidence.survey;
  const type = likeliestType(evidence.scores);

  const rules = ruledOut.slice();
  if (showsTitle(judgement)) rules[headline] = Rule.Headline;
  ruleOutInterface(judgement, type, rules);
  if (type === "article") ruleOutSequels(judgement, rules);
  if (type === "forum") ruleOutBesidePosts(judgement, rules);

  const open = chances.slice();
  for (let index = 0; index < open.length; index++) if (rules[index] !== Rule.None) open[index] = 0;
  const pooled = poolRecords(evidence, open, type);
  poolLinkLists(page, pooled);
  const { threshold, expectedF1 } = bestCut(page.blocks, pooled);
  const least = leastChance(threshold, pooled, usualCut(evidence.scores), LEANINGS[favor]);
  const chosen = new Uint8Array(open.length);
  for (let index = 0; index < open.length; index++) chosen[index] = Number(pooled[index] >= least);

  const selection = { chosen, rules };
  ensureSubstance(judgement, selection);
  const isManual = readsAsManual(evidence, chosen, type);
  keepContinuations(evidence, pooled, selection, type);
  keepRegions({ ...judgement, chances: pooled }, selection, type, isManual);
  if (type === "article" && !isManual) leaveCaptionsToPictures(judgement, selection);
  dropEmptySections(judgement, selection, type);
  keepCitedNotes(judgement, selection);
  keepIngredients(judgement, selection);
  // A manual describes like things in the same words, and each of them needs its description.
  if (!isManual) dropDuplicates(evidence.survey, chances, selection);
  for (let index = 0; index < open.length; index++) {
    const isOutvoted =
      chosen[index] === Number(pooled[index] >= least) && chosen[index] !== Number(open[index] >= least);
    if (isOutvoted) rules[index] ||= Rule.LikeRecords;
  }
  return { type, chosen, rules, expectedF1, comments: commentBlocks(judgement, type, chosen) };
}

/** The choice where the user has made it. The title is still given apart, unless it is all that was selected. */
export function chooseSelected(judgement: Judgement): Choice {
  const { page, headline } = judgement.evidence.survey;
  const chosen = Uint8Array.from(page.blocks, (block) => Number((block.within & Within.Selected) !== 0));
  const rules = chosen.map((isChosen) => (isChosen ? Rule.Selected : Rule.Unselected));
  if (showsTitle(judgement) && chosen[headline] && chosen.indexOf(1) !== chosen.lastIndexOf(1)) {
    chosen[headline] = 0;
    rules[headline] = Rule.Headline;
  }
  const type = likeliestType(judgement.evidence.scores);
  return { type, chosen, rules, expectedF1: 1, comments: commentBlocks(judgement, type, chosen) };
}
