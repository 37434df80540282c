import { type Block, HEADING_LEVELS, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { PageType } from "../page/page-type.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { storyOpening } from "../survey/story-start.js";

const isTitle = (block: Block): boolean => HEADING_LEVELS.of(block.region.tag) === 1;

/** The element that has the headline and the start of the text, if the model is sure of it. */
export function storyOf({ features, chances }: Judgement): Region | null {
  const { page, headline } = features.survey;
  const story = headline < 0 ? null : storyOpening(page, headline);
  if (story === null) return null;
  let mass = 0;
  for (let index = story.firstBlock; index < story.endBlock; index++) mass += page.blocks[index].prose * chances[index];
  return mass > story.prose * 0.7 ? story : null;
}

/** Marks what follows a story and is not part of it: a list of other pages, or the next story of an endless page. */
export function ruleOutSequels(
  { features, chances }: Judgement,
  story: Region | null,
  type: PageType,
  rules: Uint8Array,
): void {
  const { page, headline } = features.survey;
  const { blocks, regions } = page;
  const start = story?.endBlock ?? (type === "product" && headline >= 0 ? headline + 1 : blocks.length);
  const lead = blocks.findIndex((block, index) => index > headline && block.prose > 0 && chances[index] > 0.5);
  let done = start;
  for (const region of regions) {
    if (region.titleHints & Hint.Related && lead >= 0 && region.firstBlock > lead && type !== "documentation") {
      rules.fill(Rule.OtherPages, region.firstBlock, region.endBlock);
    }
    if (region.firstBlock < done || region.blockCount < 3) continue;
    const opening = blocks[region.firstBlock];
    const isNextStory =
      type === "article" &&
      region.shape === story?.shape &&
      isTitle(opening) &&
      isTitle(blocks[headline]) &&
      !(opening.within & Within.Link);
    const isRelated = region.hints & Hint.Related && region.linkLength > 0 && type !== "collection";
    if (!isNextStory && !isRelated) continue;
    rules.fill(Rule.OtherPages, region.firstBlock, region.endBlock);
    done = region.endBlock;
  }
}
