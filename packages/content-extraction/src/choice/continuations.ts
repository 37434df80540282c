import { type Block, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Evidence } from "../features/evidence.js";
import type { PageType } from "../page/page-type.js";
import { Rule } from "../survey/rule.js";
import { NAMED_AGAINST } from "./regions.js";
import { overrule, type Selection } from "./selection.js";

const FAIR_CHANCE = 0.25;
const SLIGHT_CHANCE = 0.05;

/** A manual's synopsis often stands apart from its text. */
function keepCode({ survey, lineage }: Evidence, chances: Float32Array, selection: Selection): void {
  survey.page.blocks.forEach(({ within, region }, index) => {
    if (!(within & Within.Preformatted) || selection.chosen[index] || chances[index] <= SLIGHT_CHANCE) return;
    if (!(lineage.hints[region.index] & Hint.Clutter)) overrule(selection, index, true, Rule.InRegion);
  });
}

/** After the last kept block or, if that is a heading among the story's paragraphs, after the text under it. */
function endOfStory(blocks: Block[], chosen: Uint8Array): number {
  const last = chosen.lastIndexOf(1);
  const { within, linkLength, region } = blocks[last];
  let end = last + 1;
  const isSubheading = within & Within.Heading && linkLength === 0 && chosen[last - 1] === 1;
  if (!isSubheading || blocks[last - 1].region.parent !== region.parent) return end;
  while (region.outer.holds(end) && blocks[end].prose > 0) end++;
  return end;
}

/**
 * A blog in short lines, a long table or a manual's last entries can be in doubt from end to end, so that no region is
 * chosen for them. Plain text between a story's kept blocks needs a lower score, and in a manual so does what follows.
 */
export function keepContinuations(
  evidence: Evidence,
  chances: Float32Array,
  selection: Selection,
  type: PageType,
): void {
  const { blocks } = evidence.survey.page;
  const { chosen, rules } = selection;
  const first = chosen.indexOf(1);
  const isManual = type === "documentation";
  if (first < 0 || (type !== "article" && !isManual)) return;
  if (isManual) keepCode(evidence, chances, selection);
  for (let index = first + 1, end = isManual ? blocks.length : endOfStory(blocks, chosen); index < end; index++) {
    if (chosen[index] || rules[index] !== Rule.None || chances[index] <= FAIR_CHANCE) continue;
    const { linkLength, length, within, region, inlineHints } = blocks[index];
    const isNamedAgainst = (evidence.lineage.hints[region.index] | inlineHints) & NAMED_AGAINST;
    const isPlain = isManual ? linkLength < length : linkLength * 2 <= length && !isNamedAgainst;
    if (isPlain && !(within & Within.Control)) overrule(selection, index, true, Rule.InRegion);
  }
}
