import { knownName } from "@tagmill/tokenizer/internal";
import { HEADING_LEVELS, LinkKind, type Region, Within } from "../blocks/cut-page.js";
import { SetPhrase } from "../blocks/set-phrases.js";
import type { Evidence } from "../features/evidence.js";
import { PAGE_TYPES } from "../page/page-type.js";
import type { Series } from "../repeats/repeat.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { isDiscussion } from "./comments.js";

/** A zone with the form of a sequel stays if it is this likely. Stories have lists of links and pitches of their own. */
const LIKELY_ENOUGH = { plainForm: 0.8, looseForm: 0.6 };
const ARTICLE = knownName("article");
const PITCH = { slight: 0.035, strong: 0.08 };
const SHORTEST_LEAD = 50;
const SHORTEST_STORY = 150;
const LONGEST_LABEL = 40;
const MOST_ADVERT_BLOCKS = 16;
const MOST_TEASER_BLOCKS = 12;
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
  const areShort = endBlock - firstBlock <= repeats.length * MOST_TEASER_BLOCKS;
  return areTeasers && areShort && seriesChances[index] < LIKELY_ENOUGH.looseForm ? Rule.Sequel : Rule.None;
}

/**
 * Sites have many words for a paid story, but one form: a column of its own beside a story that is complete, with a
 * label above its own heading, and a link that leads away.
 */
function isAdvertorial({ survey, prose }: Evidence, story: Region, region: Region): boolean {
  const { page, regionsByPath } = survey;
  const { firstBlock, endBlock } = region;
  if (
    region.parent !== story.parent ||
    regionsByPath.sizes[regionsByPath.groupOf[region.index]] > 1 + +(region.path === story.path)
  )
    return false;
  const [label, heading] = [page.blocks[firstBlock], page.blocks[firstBlock + 1]];
  if (label.length > LONGEST_LABEL || label.prose > 0 || label.digits > 0 || !(heading.within & Within.Heading))
    return false;
  if (prose.over(story.firstBlock, story.endBlock) < SHORTEST_STORY) return false;
  return page.blocks.slice(firstBlock, endBlock).some((block) => block.linkKind === LinkKind.Absolute);
}

/** On an endless page, each story is an element like the first, with a headline of its own. */
function isNextStory({ evidence, regionChances }: Judgement, story: Region, region: Region): boolean {
  const { page, headline } = evidence.survey;
  const isTopHeading = (index: number): boolean => HEADING_LEVELS.of(page.blocks[index].region.tag) === 1;
  if (region.shape !== story.shape || !isTopHeading(headline) || !isTopHeading(region.firstBlock)) return false;
  return region.tag === ARTICLE || regionChances[region.index] < LIKELY_ENOUGH.looseForm;
}

/** Whether a region is an advertisement or an offer, by its label, its form, its links or its words. */
function sells({ evidence, regionChances, pitch }: Judgement, story: Region, region: Region): boolean {
  const { firstBlock, endBlock, blockCount } = region;
  if (blockCount > MOST_ADVERT_BLOCKS || evidence.withCode.over(firstBlock, endBlock) > 0) return false;
  const isApart = !story.holds(firstBlock);
  const chance = regionChances[region.index];
  const isDoubtful = chance < LIKELY_ENOUGH.plainForm;
  if (evidence.setPhrases[firstBlock] === SetPhrase.AdvertLabel) {
    // "Paid leave" may head a section of the story.
    const isHeading = (evidence.survey.page.blocks[firstBlock].within & Within.Heading) !== 0;
    if (isHeading ? isApart && isDoubtful : isApart || isDoubtful) return true;
  }
  if (isApart && isAdvertorial(evidence, story, region)) return true;
  if (!isDoubtful || endBlock < story.endBlock) return false;
  if (isApart && pitch.hasTrackedLink(firstBlock, endBlock)) return true;
  return pitch.strength(firstBlock, endBlock) > (chance < LIKELY_ENOUGH.looseForm ? PITCH.slight : PITCH.strong);
}

function ruleForRegion(judgement: Judgement, story: Region, region: Region): Rule {
  if (region.blockCount < 2 || region.prose === 0) return Rule.None;
  return isNextStory(judgement, story, region) || sells(judgement, story, region) ? Rule.Sequel : Rule.None;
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
  ruleOut(page.regions, (index) => ruleForRegion(judgement, story, page.regions[index]));
}
