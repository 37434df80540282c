import { type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";

const SHORTEST_STORY = 80;

function around(region: Region, headline: number): Region {
  let outer = region;
  while (!outer.holds(headline)) outer = outer.parent as Region;
  return outer;
}

/** The smallest region with the headline and two paragraphs after it: the story has begun there. */
export function storyOpening({ blocks }: CutPage, headline: number): Region | null {
  let paragraphs = 0;
  for (let index = headline + 1; index < blocks.length; index++) {
    if (blocks[index].prose === 0 || blocks[index].within & Within.Figure) continue;
    const isSibling = blocks[index].region.path === blocks[index - 1].region.path && blocks[index - 1].prose > 0;
    paragraphs = isSibling ? paragraphs + 1 : 1;
    if (paragraphs === 2) return around(blocks[index].region, headline);
  }
  return null;
}

/** The smallest region with the headline and one paragraph, which may be all of a story, unless it is only a header. */
export function leadOpening({ blocks }: CutPage, headline: number): Region | null {
  const lead = blocks.find((block, index) => index > headline && block.prose >= SHORTEST_STORY);
  if (lead === undefined || lead.within & (Within.Header | Within.Figure)) return null;
  const region = around(lead.region, headline);
  return (region.hints | lead.region.hints) & (Hint.Header | Hint.Lead) ? null : region;
}
