import { knownName } from "@tagmill/tokenizer/internal";
import { isTopHeading, LinkKind, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { SetPhrase } from "../blocks/set-phrases.js";
import type { Evidence } from "../features/evidence.js";
import { PAGE_TYPES } from "../page/page-type.js";
import type { Repeat, Series } from "../repeats/repeat.js";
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
const SURE_LEAD = 0.7;
const STORY_START = 0.4;
const NEARLY_ALL = 0.8;
const FEWEST_LEADS = 4;
const MOST_LEAD_BLOCKS = 6;
const MOST_STAMPS = 2.2;
const SURE_ZONE = 0.9;
const HARDLY_A_THREAD = 0.25;
const FORUM = PAGE_TYPES.indexOf("forum");

/** Dated records that outweigh the story before them. The entries of a live report have headings, and comments none. */
function areComments({ evidence }: Judgement, series: Series): boolean {
  const { survey, prose, stamps, headingBefore, scores } = evidence;
  const { repeats, firstBlock, endBlock } = series;
  if (repeats.length < 3 || headingBefore[endBlock - 1] >= firstBlock || scores.types[FORUM] > HARDLY_A_THREAD)
    return false;
  // The entries of a list have numbers here and there, but nearly every comment has one date, or two.
  const dated = repeats.filter((repeat) => stamps.over(repeat.firstBlock, repeat.endBlock) > 0).length;
  if (dated < repeats.length * NEARLY_ALL || stamps.over(firstBlock, endBlock) > repeats.length * MOST_STAMPS)
    return false;
  return prose.over(firstBlock, endBlock) > prose.over(survey.headline, firstBlock) && isDiscussion(evidence, series);
}

/** A heading such as "Related work" or "Comments from the mayor" may be the story's own. */
function ownHints({ hints, titleHints }: Region): number {
  return hints & ~titleHints;
}

/** A page that may be a thread names its posts so, and a manual its notes on code. */
function isNamedForComments({ evidence, regionChances }: Judgement, region: Region): boolean {
  const { index, firstBlock, endBlock } = region;
  if (!(ownHints(region) & Hint.Comments) || evidence.scores.types[FORUM] > HARDLY_A_THREAD) return false;
  return regionChances[index] < SURE_ZONE && evidence.withCode.over(firstBlock, endBlock) === 0;
}

/** Many records that are each a linked title and one paragraph, after a story that is complete. */
function areLeads({ survey, prose, linkedTitles }: Evidence, story: Region, { repeats }: Series): boolean {
  if (repeats.length < FEWEST_LEADS || prose.over(story.firstBlock, story.endBlock) < SHORTEST_STORY) return false;
  const isLead = ({ firstBlock, endBlock }: Repeat): boolean =>
    endBlock - firstBlock <= MOST_LEAD_BLOCKS &&
    linkedTitles.over(firstBlock, endBlock) > 0 &&
    survey.page.blocks.slice(firstBlock, endBlock).filter((block) => block.prose > 0).length <= 1;
  return repeats.filter(isLead).length >= repeats.length * NEARLY_ALL;
}

function ruleForSeries(judgement: Judgement, story: Region, index: number): Rule {
  const { evidence, seriesChances } = judgement;
  const series = evidence.survey.series[index];
  const { repeats, firstBlock, endBlock } = series;
  if (seriesChances[index] < LIKELY_ENOUGH.plainForm && areComments(judgement, series)) return Rule.Comment;
  if (story.holds(firstBlock)) return Rule.None;
  if (seriesChances[index] < LIKELY_ENOUGH.plainForm && areLeads(evidence, story, series)) return Rule.Sequel;
  const areTeasers = evidence.linkedTitles.over(firstBlock, endBlock) >= repeats.length;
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
  if (
    headline < 0 ||
    region.shape !== story.shape ||
    !isTopHeading(page.blocks[headline]) ||
    !isTopHeading(page.blocks[region.firstBlock])
  )
    return false;
  return region.tag === ARTICLE || regionChances[region.index] < LIKELY_ENOUGH.looseForm;
}

/** The last of a story's sections, or of a page's cards, has others like it before it. */
function continuesSeries({ evidence, seriesChances }: Judgement, { firstBlock, endBlock }: Region): boolean {
  const { series, seriesOf, headline } = evidence.survey;
  const index = seriesOf[firstBlock];
  if (index < 0 || series[index].firstBlock <= headline || seriesChances[index] < 0.5) return false;
  return firstBlock > series[index].firstBlock && endBlock <= series[index].endBlock;
}

/** Whether a region is an advertisement or an offer, by its label, its form, its links or its words. */
function sells(judgement: Judgement, story: Region, region: Region): boolean {
  const { evidence, regionChances, pitch } = judgement;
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
  if (!isDoubtful || endBlock < story.endBlock || continuesSeries(judgement, region)) return false;
  if (isApart && pitch.hasTrackedLink(firstBlock, endBlock)) return true;
  return pitch.strength(firstBlock, endBlock) > (chance < LIKELY_ENOUGH.looseForm ? PITCH.slight : PITCH.strong);
}

function ruleForRegion(judgement: Judgement, story: Region, region: Region): Rule {
  if (region.blockCount < 2 || region.prose === 0) return Rule.None;
  if (isNamedForComments(judgement, region)) return Rule.Comment;
  return isNextStory(judgement, story, region) || sells(judgement, story, region) ? Rule.Sequel : Rule.None;
}

/** What is in doubt inside an element that is named for other stories. A wrapper of the story may have such a name. */
function ruleOutRelated({ evidence, chances }: Judgement, rules: Uint8Array): void {
  const { page, headline } = evidence.survey;
  const start = chances.findIndex((chance, index) => index > headline && chance > STORY_START);
  let done = start < 0 ? chances.length : start + 1;
  for (const region of page.regions) {
    if (region.firstBlock < done || !(ownHints(region) & Hint.Related)) continue;
    done = region.endBlock;
    const isDoubtful = chances.subarray(region.firstBlock, done).every((chance) => chance < LIKELY_ENOUGH.plainForm);
    if (!isDoubtful || evidence.withCode.over(region.firstBlock, done) > 0) continue;
    for (let at = region.firstBlock; at < done; at++)
      if (chances[at] < LIKELY_ENOUGH.looseForm) rules[at] ||= Rule.Sequel;
  }
}

/**
 * What follows a short story is often longer than it and reads as well: comments, other stories' leads, an
 * advertisement, an offer. The labelled sets have few such pages, which leaves the model in doubt. A zone that is in
 * doubt and has the form of one of these goes as a whole.
 */
export function ruleOutSequels(judgement: Judgement, rules: Uint8Array): void {
  const { evidence, chances } = judgement;
  const { page, headline, series } = evidence.survey;
  ruleOutRelated(judgement, rules);
  const isLead = (index: number): boolean => page.blocks[index].prose >= SHORTEST_LEAD && chances[index] > SURE_LEAD;
  const lead = page.blocks.findIndex((_, index) => index > headline && isLead(index));
  if (lead < 0) return;
  const story =
    headline < 0 ? page.blocks[lead].region.outer : evidence.lineage.meetsHeadline[page.blocks[lead].region.index];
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
