import type { Judgement } from "../model/model.js";
import { Hint } from "../page/hints.js";
import { HEADING_LEVELS, Within } from "../page/page.js";
import { type ExtractOptions, PAGE_TYPES, type PageType } from "../result.js";
import { bestCut } from "./best-subset.js";
import { commentBlocks, commentSections } from "./comments.js";
import { keepReplies } from "./replies.js";
import { Rule } from "./rule.js";
import { dropDuplicates, keepTablesWhole, matchHeadings, type Selection } from "./structures.js";

export interface Choice extends Selection {
  type: PageType;
  /** By block: 1 for the text of a reader's comment. */
  comments: Uint8Array;
  expectedF1: number;
}

/** What the best threshold is multiplied by. */
export const LEANINGS = { precision: 1.5, balance: 1, recall: 0.4 };

const SURELY_ARTICLE = 0.98;

/**
 * The cut that maximises the expected F1 treats blocks as independent, but they are wrong by whole sections, so it has
 * a floor. The floor is higher for articles, and gives way on a page where nothing reaches it.
 */
function leastChance(threshold: number, chances: Float32Array, articleChance: number, leaning: number): number {
  const best = chances.reduce((a, b) => Math.max(a, b)) || 1;
  const balanced = Math.min(Math.max(threshold, 0.35 + 0.15 * articleChance), best * 0.7);
  return Math.min(balanced * leaning, best);
}

function showsTitle({ features }: Judgement): boolean {
  const { page, headline, title } = features.survey;
  if (headline < 0) return false;
  const block = page.blocks[headline];
  return HEADING_LEVELS.of(block.region.tag) === 1 || (title.likeness(page, block) > 0.6 && block.prose === 0);
}

/** Whether a block could be content at all. A page of nothing but menus and a footer has none. */
function isSubstance({ features, chances }: Judgement, index: number): boolean {
  const { region, within, linkLength, length, inlineHints } = features.survey.page.blocks[index];
  if (chances[index] > 0.25 && !(within & (Within.Nav | Within.Footer))) return true;
  const isClutter = (features.lineage.hints[region.index] | inlineHints) & Hint.Clutter;
  const isFurniture = within & (Within.Nav | Within.Footer | Within.Control | Within.Noscript);
  return !isClutter && !isFurniture && linkLength * 2 < length && features.scores.text[index] > -2;
}

/** Turns the model's probabilities into the blocks to keep. */
export function chooseContent(judgement: Judgement, { favor = "balance" }: ExtractOptions): Choice {
  const { features, chances } = judgement;
  const { page, headline, ruledOut } = features.survey;
  const { types } = features.scores;
  const type = PAGE_TYPES[types.indexOf(Math.max(...types))];
  const rules = ruledOut.slice();
  if (showsTitle(judgement)) rules[headline] = Rule.Headline;

  const sections = type === "forum" ? [] : commentSections(judgement);
  for (const { firstBlock, endBlock } of sections) {
    // On a page that is mostly discussion, the model may rightly take the comments for the content.
    const isLikely = chances.subarray(firstBlock, endBlock).some((chance) => chance > 0.5);
    if (type === "article" && (types[0] > SURELY_ARTICLE || !isLikely)) rules.fill(Rule.Comment, firstBlock, endBlock);
  }
  const open = chances.map((chance, index) => (rules[index] === Rule.None ? chance : 0));
  const { threshold, expectedF1 } = bestCut(page.blocks, open);
  const least = leastChance(threshold, open, types[0], LEANINGS[favor]);
  const chosen = new Uint8Array(open.length);
  for (let index = 0; index < open.length; index++) chosen[index] = Number(open[index] >= least);

  if (!chosen.some((isKept, index) => isKept && isSubstance(judgement, index))) {
    for (let index = 0; index < open.length; index++) {
      if (rules[index] !== Rule.None) continue;
      chosen[index] = Number(isSubstance(judgement, index));
      if (chosen[index]) rules[index] = Rule.OnlyText;
    }
  }
  if (type === "forum") keepReplies(judgement, { chosen, rules });
  dropDuplicates(features.survey, chances, { chosen, rules });
  keepTablesWhole(page, { chosen, rules });
  matchHeadings(page, chances, { chosen, rules });
  return { type, chosen, rules, expectedF1, comments: commentBlocks(judgement, sections, chosen) };
}
