import { type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { sumRegions } from "../blocks/describe-regions.js";
import { landmarks } from "./landmarks.js";
import { Rule } from "./rule.js";
import { sideColumns } from "./side-columns.js";

/**
 * By block: the rule, if any, that shows it to be clutter whatever it reads like. Such blocks stop counting as running
 * text, so that a short story beside long advertisements is still the longest text on its page.
 */
export function ruleOut(page: CutPage, headline: number): Uint8Array {
  const rules = new Uint8Array(page.blocks.length);
  const apply = (regions: Region[], rule: Rule): void => {
    let done = 0;
    for (const { firstBlock, endBlock } of regions) {
      for (let index = Math.max(done, firstBlock); index < endBlock; index++) {
        rules[index] = rule;
        page.blocks[index].prose = 0;
      }
      done = Math.max(done, endBlock);
    }
    if (done > 0) sumRegions(page);
  };
  apply(landmarks(page, headline), Rule.Landmark);
  apply(sideColumns(page, headline), Rule.SideColumn);
  return rules;
}

/**
 * The links of a `nav`, and its labels outside the container of the running text. They are a sixth of all blocks and are never
 * content, so no time is spent on scoring them.
 */
export function ruleOutMenus({ blocks }: CutPage, container: Region, rules: Uint8Array): void {
  for (let index = 0; index < blocks.length; index++) {
    const { within, prose, linkLength, length } = blocks[index];
    if (!(within & Within.Nav) || within & Within.Preformatted || prose > 0) continue;
    if (linkLength === length || !container.holds(index)) rules[index] ||= Rule.Menu;
  }
}
