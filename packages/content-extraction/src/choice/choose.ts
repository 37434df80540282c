import { knownName } from "@tagmill/tokenizer/internal";
import { HEADING_LEVELS, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { likeliestType } from "../features/lexicon.js";
import { isList, type PageType } from "../page/page-type.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { ruleOutSequels, storyOf } from "./after-story.js";
import { bestCut, usualCut } from "./best-subset.js";
import { commentBlocks, commentSections } from "./comments.js";
import { keepPrices, keepReplies } from "./entries.js";
import { ruleOutInterface } from "./interface-text.js";
import { dropBylines, dropDuplicates, keepTablesWhole, matchHeadings, type Selection } from "./structures.js";

export interface Choice extends Selection {
  type: PageType;
  /** By block: 1 for the text of a reader's comment. */
  comments: Uint8Array;
  expectedF1: number;
}

/** What the best threshold is multiplied by. */
export const LEANINGS = { precision: 1.5, balance: 1, recall: 0.4 };

export type Favor = keyof typeof LEANINGS;

const ARTICLE = knownName("article");
const SURELY_ARTICLE = 0.98;

/**
 * The cut that maximises the expected F1 treats blocks as independent, but they are wrong by whole sections, so it has
 * a floor. The floor gives way on a page where nothing reaches it.
 */
function leastChance(threshold: number, chances: Float32Array, floor: number, leaning: number): number {
  const best = chances.reduce((a, b) => Math.max(a, b)) || 1;
  const balanced = Math.min(Math.max(threshold, floor), best * 0.7);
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

function typeOf({ features }: Judgement, story: Region | null): PageType {
  const type = likeliestType(features.scores);
  // Long comments make a page look like a thread, but a thread's first post is not an article around the title.
  return type === "forum" && story?.tag === ARTICLE && features.scores.types[0] > 0.1 ? "article" : type;
}

function ruleOutComments(
  { features, chances }: Judgement,
  sections: Region[],
  story: Region | null,
  rules: Uint8Array,
): void {
  const isSurelyArticle = features.scores.types[0] > SURELY_ARTICLE;
  for (const { firstBlock, endBlock } of sections) {
    // On a page that is mostly discussion, the model may rightly take the comments for the content.
    const isLikely = chances.subarray(firstBlock, endBlock).some((chance) => chance > 0.5);
    const followsStory = story !== null && !story.holds(firstBlock);
    if (isSurelyArticle || followsStory || !isLikely) rules.fill(Rule.Comment, firstBlock, endBlock);
  }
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

/** Turns the model's probabilities into the blocks to keep. */
export function chooseContent(judgement: Judgement, { favor = "balance" }: { favor?: Favor }): Choice {
  const { features, chances } = judgement;
  const { page, headline, ruledOut } = features.survey;
  const story = storyOf(judgement);
  const type = typeOf(judgement, story);
  const sections = type === "forum" ? [] : commentSections(judgement);

  const rules = ruledOut.slice();
  if (showsTitle(judgement)) rules[headline] = Rule.Headline;
  ruleOutInterface(page, rules);
  ruleOutSequels(judgement, story, type, rules);
  if (type === "article") ruleOutComments(judgement, sections, story, rules);

  const open = chances.map((chance, index) => (rules[index] === Rule.None ? chance : 0));
  const { threshold, expectedF1 } = bestCut(page.blocks, open);
  const least = leastChance(threshold, open, usualCut(features.scores), LEANINGS[favor]);
  const chosen = new Uint8Array(open.length);
  for (let index = 0; index < open.length; index++) chosen[index] = Number(open[index] >= least);

  const selection = { chosen, rules };
  ensureSubstance(judgement, selection);
  if (type === "forum") keepReplies(judgement, selection);
  if (type === "article") dropBylines(page, selection);
  if (isList(type)) keepPrices(judgement, selection);
  dropDuplicates(features.survey, chances, selection);
  keepTablesWhole(features.survey, selection);
  // In a list, a heading is often the whole of an entry.
  if (!isList(type)) matchHeadings(page, chances, selection);
  return { type, chosen, rules, expectedF1, comments: commentBlocks(judgement, sections, chosen) };
}

/** The choice where the user has made it. The title is still given apart, unless it is all that was selected. */
export function chooseSelected(judgement: Judgement): Choice {
  const { page, headline } = judgement.features.survey;
  const chosen = Uint8Array.from(page.blocks, (block) => Number((block.within & Within.Selected) !== 0));
  const rules = chosen.map((isChosen) => (isChosen ? Rule.Selected : Rule.Unselected));
  if (showsTitle(judgement) && chosen[headline] && chosen.indexOf(1) !== chosen.lastIndexOf(1)) {
    chosen[headline] = 0;
    rules[headline] = Rule.Headline;
  }
  const type = likeliestType(judgement.features.scores);
  const sections = type === "forum" ? [] : commentSections(judgement);
  return { type, chosen, rules, expectedF1: 1, comments: commentBlocks(judgement, sections, chosen) };
}
