import { type Block, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { overrule, type Selection } from "./selection.js";

const MOST_BLOCKS = 3;
const LONGEST_CAPTION = 400;
/** A picture is written, with its caption, if kept text is this near. */
const NEAR = [-2, -1, 1, 2];

/** A line that is marked as a caption, in a small element with a picture. */
function isCaption({ region, within, inlineHints }: Block): boolean {
  let isMarked = (within & Within.Caption) !== 0 || (inlineHints & Hint.Caption) !== 0;
  for (let at = region; at.parent && at.blockCount <= MOST_BLOCKS && at.length <= LONGEST_CAPTION; at = at.parent) {
    isMarked ||= (at.hints & Hint.Caption) !== 0;
    if (at.images > 0) return isMarked && !(within & (Within.Heading | Within.Preformatted));
  }
  return false;
}

/**
 * A caption reads like the story around it, and the labelled sets disagree on it. It is left to its picture, with which
 * the Markdown and the HTML have it. Where captions follow one another, they are the story.
 */
export function leaveCaptionsToPictures({ evidence }: Judgement, selection: Selection): void {
  const { blocks } = evidence.survey.page;
  const { chosen } = selection;
  const isStory = (index: number): boolean =>
    chosen[index] === 1 && blocks[index].prose > 0 && !isCaption(blocks[index]);
  for (let index = 0; index < blocks.length; index++) {
    if (!chosen[index] || !isCaption(blocks[index])) continue;
    if (NEAR.some((step) => isStory(index + step))) overrule(selection, index, false, Rule.Caption);
  }
}
