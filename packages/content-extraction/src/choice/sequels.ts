import { knownName } from "@tagmill/tokenizer/internal";
import { HEADING_LEVELS, type Region, Within } from "../blocks/cut-page.js";
import { SetPhrase } from "../blocks/set-phrases.js";
import { PAGE_TYPES } from "../page/page-type.js";
import type { Series } from "../repeats/repeat.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { isDiscussion } from "./comments.js";

/** A zone with the form of a sequel stays if it is this likely. Stories have lists of links and pitches of their own. */
const LIKELY_ENOUGH = { plainForm: 0.8, looseForm: 0.6 };
const ARTICLE = knownName("article");
const STRONG_PITCH = 0.1;
const SHORTEST_LEAD = 50;
const SURE_LEAD = 0.8;
const HARDLY_A_THREAD = 0.25;
const FORUM = PAGE_TYPES.indexOf("forum");

/** Dated records that outweigh the story before them. The entries of a live report have headings, and comments none. */
function areComments({ evidence }: Judgement, series: Series): boolean {
  const { survey, prose, headingBefore, scores } = evidence;
  const { repeats, firstBlock, endBlock } = series;
  if (repeats.length < 3 || headingBefore[endBlock - 1] >= firstBlock || scores.types[FORUM] > HARDLY_A_THREAD)
    return false;
  return prose.over(firstBlock, endBlock) > prose.over(survey.headline, firstBlock) && isDiscussion(evidence, series);
}

function ruleForSeries(judgement: Judgement, story: Region, index: number): Rule {
  const { evidence, seriesChances } = judgement;
  const series = evidence.survey.series[index];
  const { repeats, firstBlock, endBlock } = series;
  if (seriesChances[index] < LIKELY_ENOUGH.plainForm && areComments(judgement, series)) return Rule.Comment;
  const areTeasers = !story.holds(firstBlock) && evidence.linkedTitles.over(firstBlock, endBlock) >= repeats.length;
  return areTeasers && seriesChances[index] < LIKELY_ENOUGH.looseForm ? Rule.Sequel : Rule.None;
}

/** Whether a region is the next story of an endless page, or sells something. */
function isSequel({ evidence, regionChances, pitch }: Judgement, story: Region, region: Region): boolean {
  const { page, headline } = evidence.survey;
  const { firstBlock, endBlock } = region;
  const chance = regionChances[region.index];
  if (region.blockCount < 2 || region.prose === 0) return false;
  const opening = page.blocks[firstBlock];
  const isApart = !story.holds(firstBlock);
  const isLabelled = evidence.setPhrases[firstBlock] === SetPhrase.AdvertLabel;
  // "Paid leave" may head a section of the story.
  if (isLabelled && isApart && !(opening.within & Within.Heading)) return true;
  const isTopHeading = (index: number): boolean => HEADING_LEVELS.of(page.blocks[index].region.tag) === 1;
  const isLikeStory = region.shape === story.shape && isTopHeading(headline) && isTopHeading(firstBlock);
  if (isLikeStory && region.tag === ARTICLE) return true;
  if (chance >= LIKELY_ENOUGH.plainForm) return false;
  if (isLikeStory || (isLabelled && (isApart || !(opening.within & Within.Heading)))) return true;
  if (endBlock < story.endBlock || (!isApart && chance >= LIKELY_ENOUGH.looseForm)) return false;
  if (isApart && region.shape !== story.shape && pitch.hasTrackedLink(firstBlock, endBlock)) return true;
  return pitch.strength(firstBlock, endBlock) > STRONG_PITCH;
}

/**
 * What follows a short story is often longer than it and reads as well: comments, other stories' leads, an
 * advertisement, an offer. The labelled sets have few such pages, which leaves the model in doubt. A zone that is in
 * doubt and has the form of one of these goes as a whole.
 */
export function ruleOutSequels(judgement: Judgement, rules: Uint8Array): void {
  const { evidence, chances } = judgement;
  const { page, headline, series } = evidence.survey;
  const isLead = (index: number): boolean => page.blocks[index].prose >= SHORTEST_LEAD && chances[index] > SURE_LEAD;
  const lead = headline < 0 ? -1 : page.blocks.findIndex((_, index) => index > headline && isLead(index));
  if (lead < 0) return;
  const story = evidence.lineage.meetsHeadline[page.blocks[lead].region.index];
  const ruleOut = (zones: Pick<Region, "firstBlock" | "endBlock">[], ruleFor: (index: number) => Rule): void => {
    let done = lead + 1;
    zones.forEach(({ firstBlock, endBlock }, index) => {
      const rule = firstBlock < done ? Rule.None : ruleFor(index);
      if (rule === Rule.None) return;
      for (let at = firstBlock; at < endBlock; at++) rules[at] ||= rule;
      done = endBlock;
    });
  };
  ruleOut(series, (index) => ruleForSeries(judgement, story, index));
  ruleOut(page.regions, (index) => (isSequel(judgement, story, page.regions[index]) ? Rule.Sequel : Rule.None));
}
