import { type Block, placeOf, Within } from "../blocks/cut-page.js";
import { sumRegions } from "../blocks/describe-regions.js";
import { joinHashes } from "../blocks/hashes.js";
import { findContainer } from "../survey/container.js";
import { Rule } from "../survey/rule.js";
import type { Survey } from "../survey/survey.js";

const LONGEST_LABEL = 40;

/** A paragraph recurs only in its place: one that other pages quote as a teaser is still content on its own page. */
export function recurrenceOf(block: Block): number {
  return block.prose > 0 ? joinHashes(block.hash, placeOf(block)) : block.hash;
}

export function isAmong(repeated: Set<number>, block: Block): boolean {
  return repeated.has(block.hash) || repeated.has(recurrenceOf(block));
}

/** Headings, the names in a table of facts and lines of code recur on many pages, and are content all the same. */
export function mayRecur(block: Block): boolean {
  return block.length <= LONGEST_LABEL || (block.within & (Within.Heading | Within.Preformatted)) !== 0;
}

/**
 * The survey once the site's recurring paragraphs no longer count as running text, so that a short story among them is
 * the longest text on its page. Null if there are none. It changes the survey's page.
 */
export function withoutRepeats(survey: Survey, isRepeated: boolean[]): Survey | null {
  const { page, headline, ruledOut } = survey;
  const before = page.regions[0].prose;
  page.blocks.forEach((block, index) => {
    if (!isRepeated[index] || block.prose === 0 || mayRecur(block)) return;
    block.prose = 0;
    ruledOut[index] ||= Rule.SiteWide;
  });
  sumRegions(page);
  return page.regions[0].prose < before ? { ...survey, ...findContainer(page, headline) } : null;
}
