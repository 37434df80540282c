import { isStamp, isTopHeading } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { HOPELESS, LIKELY } from "../features/first-impression.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";

const SURE_POST = 0.9;

/**
 * What is named as a signature and follows a post. It reads like one, and many labels leave it in. A post may itself have
 * a name such as `has-signature`, but then no other text of its record comes before it. Code has signatures too.
 */
function ruleOutSignatures({ evidence, chances }: Judgement, rules: Uint8Array): void {
  const { blocks, regions } = evidence.survey.page;
  let done = evidence.survey.headline + 1;
  for (const { hints, firstBlock, endBlock, outer } of regions) {
    if (!(hints & Hint.Signature) || firstBlock < done || evidence.withCode.over(firstBlock, endBlock) > 0) continue;
    let post = firstBlock - 1;
    const first = Math.max(done, outer.outer.firstBlock);
    while (post >= first && (chances[post] < 0.5 || isStamp(blocks[post]))) post--;
    if (post >= first) for (let at = firstBlock; at < endBlock; at++) rules[at] ||= Rule.Signature;
    done = endBlock;
  }
}

/** A forum's announcements stand above the title of each of its threads. */
function ruleOutNotices({ evidence, chances }: Judgement, rules: Uint8Array): void {
  const { page, headline, byPath } = evidence.survey;
  if (headline < 0 || !isTopHeading(page.blocks[headline])) return;
  const placesOfPosts = new Set<number>();
  for (let index = headline + 1; index < chances.length; index++) {
    if (chances[index] > LIKELY && page.blocks[index].prose > 0) placesOfPosts.add(byPath.groupOf[index]);
  }
  if (placesOfPosts.size === 0) return;
  for (let index = 0; index < headline; index++) {
    const isDoubtful = chances[index] > HOPELESS && chances[index] < SURE_POST;
    if (isDoubtful && !placesOfPosts.has(byPath.groupOf[index])) rules[index] ||= Rule.Notice;
  }
}

/** The running text of a thread's page that is no post. */
export function ruleOutBesidePosts(judgement: Judgement, rules: Uint8Array): void {
  ruleOutNotices(judgement, rules);
  ruleOutSignatures(judgement, rules);
}
