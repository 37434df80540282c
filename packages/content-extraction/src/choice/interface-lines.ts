import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart } from "@tagmill/tree/internal";
import { type Block, type CutPage, isStamp, Within } from "../blocks/cut-page.js";
import { SetPhrase } from "../blocks/set-phrases.js";
import { HOPELESS } from "../features/first-impression.js";
import type { PageType } from "../page/page-type.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";

const INTERFACE = [SetPhrase.Pointer, SetPhrase.Interface, SetPhrase.Edit];
const [REL, ACCESSKEY] = ["rel", "accesskey"].map(knownName);
const PAGE_RELATION = /^(?:next|prev|previous|up|index|contents)$/;
const PAGE_KEY = /^[npuh]$/i;
const STRUCTURE = Within.Heading | Within.Preformatted | Within.ListItem;

/** The line of "Next", "Previous" and "Up" that a manual's generator puts on each page. */
function turnsPages({ store }: CutPage, { lastLink, linkLength, length, prose }: Block): boolean {
  if (prose > 0 || linkLength * 3 < length) return false;
  return (
    PAGE_RELATION.test(attributeStart(store, lastLink, REL)) ||
    PAGE_KEY.test(attributeStart(store, lastLink, ACCESSKEY))
  );
}

/**
 * Lines that work the page or point to another, and the date above a story. They are too short to move a score, and the
 * labelled sets often leave them in, but no reader takes them for content.
 */
export function ruleOutInterface({ evidence, chances }: Judgement, type: PageType, rules: Uint8Array): void {
  const { setPhrases, survey } = evidence;
  const { blocks } = survey.page;
  let isAboveStory = type === "article";
  for (let index = 0; index < blocks.length; index++) {
    if (chances[index] <= HOPELESS) continue;
    const block = blocks[index];
    const isDate = isStamp(block) && block.digits >= 6 && block.digits * 2 >= block.length - block.ideographs * 2;
    const isCredit =
      (isDate || (setPhrases[index] === SetPhrase.Credit && block.digits > 3)) && !(block.within & STRUCTURE);
    if (INTERFACE.includes(setPhrases[index]) || turnsPages(survey.page, block) || (isAboveStory && isCredit))
      rules[index] ||= Rule.Interface;
    else if (block.prose > 0 && chances[index] > 0.5) isAboveStory = false;
  }
}
