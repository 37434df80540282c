import type { CutPage, Region } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";

export interface ContainerVerdict {
  container: Region;
  /** By region: how well it would do as the container. */
  scores: Float32Array;
  /** By region: from 0 to 1, how far its text is believed, given its own and its ancestors' names. */
  trust: Float32Array;
}

const CLUTTER_TRUST = 0.2;
/** What a paragraph is worth to each further ancestor that holds something else too. */
const DECAY = 0.6;

function trustByRegion({ regions }: CutPage, headline: number): Float32Array {
  const trust = new Float32Array(regions.length).fill(1);
  for (const region of regions) {
    if (region.parent === null) continue;
    // A wrapper named `with-sidebar` holds the headline too; the sidebar itself does not.
    const isClutter = region.hints & Hint.Clutter && !region.holds(headline);
    trust[region.index] = Math.min(trust[region.parent.index], isClutter ? CLUTTER_TRUST : 1);
  }
  return trust;
}

/** Finds the element that most directly holds the most running text, favouring what follows the headline. */
export function findContainer(page: CutPage, headline: number): ContainerVerdict {
  const { blocks, regions } = page;
  const trust = trustByRegion(page, headline);
  const scores = new Float32Array(regions.length);
  let proseSinceHeadline = 0;
  blocks.forEach(({ region, prose }, index) => {
    const nearness = index < headline ? 0.5 : 0.5 + 1 / (1 + proseSinceHeadline / 1500);
    if (index > headline) proseSinceHeadline += prose * trust[region.index];
    scores[(region.blockCount > 1 ? region : region.outer).index] += prose * trust[region.index] * nearness;
  });
  let container = regions[0];
  let best = 0;
  for (let index = regions.length - 1; index >= 0; index--) {
    const region = regions[index];
    if (index > 0) scores[region.outer.index] += scores[index] * DECAY;
    scores[index] *= 1 - region.linkLength / region.length;
    if (scores[index] > best) [container, best] = [region, scores[index]];
  }
  return { container, scores, trust };
}
