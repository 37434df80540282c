import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart } from "@tagmill/tree/internal";
import { type Block, type CutPage, isStamp, isTopHeading, LinkKind, Within } from "../blocks/cut-page.js";
import { SetPhrase } from "../blocks/set-phrases.js";
import { HOPELESS, LIKELY } from "../features/first-impression.js";
import type { PageType } from "../page/page-type.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";

const INTERFACE = [SetPhrase.Pointer, SetPhrase.Interface, SetPhrase.Edit];
const [REL, ACCESSKEY] = ["rel", "accesskey"].map(knownName);
const PAGE_RELATION = /^(?:next|prev|previous|up|index|contents)$/;
const PAGE_KEY = /^[npuh]$/i;
const MOST_TEASER_BLOCKS = 3;
const STRUCTURE = Within.Heading | Within.Preformatted | Within.ListItem;

/** The line of "Next", "Previous" and "Up" that a manual's generator puts on each page. */
function turnsPages({ store }: CutPage, { lastLink, linkLength, length, prose }: Block): boolean {
  if (prose > 0 || linkLength * 3 < length) return false;
  return (
    PAGE_RELATION.test(attributeStart(store, lastLink, REL)) ||
    PAGE_KEY.test(attributeStart(store, lastLink, ACCESSKEY))
  );
}

/** A heading inside a link to another page, in a small box that is mostly that link. */
function isTeaserTitle({ region, within, linkKind }: Block): boolean {
  const box = region.parent;
  if (!(within & Within.Heading && region.within & Within.Link) || linkKind === LinkKind.Fragment) return false;
  return box !== null && box.blockCount <= MOST_TEASER_BLOCKS && box.linkLength * 2 > box.length;
}

/** The name of a manual, its version and its trail stand above the title of each page. */
function ruleOutMasthead({ evidence, chances }: Judgement, rules: Uint8Array): void {
  const { page, headline } = evidence.survey;
  if (headline < 0 || !isTopHeading(page.blocks[headline])) return;
  const likely = page.blocks.slice(0, headline).filter((_, index) => chances[index] > LIKELY);
  if (likely.some(({ prose, within }) => prose > 0 || within & Within.Preformatted)) return;
  for (let index = 0; index < headline; index++) {
    if (chances[index] > HOPELESS && !(page.blocks[index].within & STRUCTURE)) rules[index] ||= Rule.Interface;
  }
}

/**
 * Lines that work the page or point to another, and the date above a story. They are too short to move a score, and the
 * labelled sets often leave them in, but no reader takes them for content.
 */
export function ruleOutInterface(judgement: Judgement, type: PageType, rules: Uint8Array): void {
  const { evidence, chances } = judgement;
  if (type === "documentation") ruleOutMasthead(judgement, rules);
  const { setPhrases, survey } = evidence;
  const { blocks } = survey.page;
  let isAboveStory = type === "article";
  for (let index = 0; index < blocks.length; index++) {
    if (chances[index] <= HOPELESS) continue;
    const block = blocks[index];
    const isDate = isStamp(block) && block.digits >= 6 && block.digits * 2 >= block.length - block.ideographs * 2;
    const isCredit =
      (isDate || (setPhrases[index] === SetPhrase.Credit && block.digits > 3)) && !(block.within & STRUCTURE);
    const isTeaser = type === "article" && survey.seriesOf[index] < 0 && isTeaserTitle(block);
    if (
      INTERFACE.includes(setPhrases[index]) ||
      isTeaser ||
      turnsPages(survey.page, block) ||
      (isAboveStory && isCredit)
    )
      rules[index] ||= Rule.Interface;
    else if (block.prose > 0 && chances[index] > 0.5) isAboveStory = false;
  }
}
