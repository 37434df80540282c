import { BODY_DEPTH, type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { usualCut } from "../choice/best-subset.js";
import { likeliestType } from "../features/lexicon.js";
import { isList } from "../page/page-type.js";
import { type Judgement, judgeBlocks, type Model, sigmoid } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import type { Survey } from "../survey/survey.js";
import { loadTemplate, type SiteTemplate } from "./format.js";
import { isAmong, mayRecur, withoutRepeats } from "./repeats.js";

interface PreparedLayout {
  landmarks: number[];
  places: Map<number, number>;
  /** How far the layout's pages count against what the model makes of one page. */
  weight: number;
}

export interface PreparedTemplate {
  layouts: PreparedLayout[];
  repeated: Set<number>;
}

const LEAST_FIT = 0.7;
/** `html`, `body` and a few bare elements are on every page, so they do not tell a site. */
const FEWEST_LANDMARKS = 6;
const MOST_SITE_WEIGHT = 2;
const ENTRY_SHARE = 0.3;

const prepared = new WeakMap<SiteTemplate, PreparedTemplate>();

/** Checks a template and indexes it, once for all the pages that it is used on. */
export function prepareTemplate(template: SiteTemplate): PreparedTemplate {
  const known = prepared.get(template);
  if (known) return known;
  const { layouts, repeated } = loadTemplate(template);
  const made = {
    layouts: layouts.map(({ pages, landmarks, places }) => ({
      landmarks,
      places: new Map(places),
      weight: Math.min(MOST_SITE_WEIGHT, Math.sqrt(pages) / 2),
    })),
    repeated: new Set(repeated),
  };
  if (typeof template === "object") prepared.set(template, made);
  return made;
}

function fittingLayout(
  { layouts, repeated }: PreparedTemplate,
  { regions, blocks }: CutPage,
): PreparedLayout | undefined {
  const paths = new Set(regions.map((region) => region.path));
  const sharesText = blocks.some((block) => isAmong(repeated, block));
  let best: PreparedLayout | undefined;
  let bestScore = 0;
  for (const layout of layouts) {
    const found = layout.landmarks.filter((path) => paths.has(path)).length;
    const fit = found / layout.landmarks.length;
    if (fit < LEAST_FIT || found * fit <= bestScore) continue;
    if (repeated.size > 0 ? sharesText : found >= FEWEST_LANDMARKS) [best, bestScore] = [layout, found * fit];
  }
  return best;
}

const logit = (share: number): number => Math.log((share + 0.01) / (1.01 - share));

/** By block: the probability once the site's other pages have had their say on its place. */
function weighPlaces(
  { evidence, chances }: Judgement,
  { places, weight }: PreparedLayout,
  isRepeated: boolean[],
): Float32Array {
  const { page, ruledOut } = evidence.survey;
  // Agreement between the page and its site moves a block away from the cut, wherever that stands.
  const cut = logit(usualCut(evidence.scores));
  return chances.map((chance, index) => {
    if (isRepeated[index] || ruledOut[index]) return 0;
    const share = places.get(page.blocks[index].region.path);
    if (share === undefined) return chance;
    return sigmoid(cut + (logit(chance) - cut + weight * (logit(share) - cut)) / (1 + weight / 2));
  });
}

/** The smallest region with all of a page's own content, and with its headline unless that is far away. */
function contentRegion({ page, headline }: Survey, first: number, last: number): Region {
  const region = page.regions.findLast((each) => each.blockCount > 1 && each.holds(first) && each.holds(last));
  return region && !region.holds(headline) && region.outer.holds(headline) && region.outer.depth > BODY_DEPTH
    ? region.outer
    : (region ?? page.regions[0]);
}

/** Whether all that a heading stands over has been dropped for recurring, as the note under "About us" is. */
function headsOnlyRepeats({ page: { blocks }, ruledOut }: Survey, heading: number, region: Region): boolean {
  let at = heading + 1;
  while (at < region.endBlock && ruledOut[at] === Rule.SiteWide && !(blocks[at].within & Within.Heading)) at++;
  return at > heading + 1 && (at === region.endBlock || (blocks[at].within & Within.Heading) !== 0);
}

/** Puts the site's verdict in place of the page's own, except for what is meant to recur inside the content. */
function revise({ evidence, chances }: Judgement, revised: Float32Array, isRepeated: boolean[]): void {
  const { survey, scores } = evidence;
  const { page, ruledOut } = survey;
  const first = revised.findIndex((chance) => chance > 0.5);
  const last = revised.findLastIndex((chance) => chance > 0.5);
  const region = contentRegion(survey, first, last);
  const isManual = likeliestType(scores) === "documentation";
  // Backwards, so that a heading knows what became of the text under it.
  for (let index = page.blocks.length - 1; index >= 0; index--) {
    const block = page.blocks[index];
    // "Parameters" and "See also" head every page of a manual. Their place in a template says nothing of them.
    if (region.holds(index) && block.within & (Within.Heading | Within.Preformatted)) {
      if (!isRepeated[index] || isManual || index < last || !headsOnlyRepeats(survey, index, region)) continue;
    }
    const isAmongContent = (index >= first - 1 && index <= last) || (isManual && region.holds(index));
    if (!isRepeated[index]) chances[index] = revised[index];
    else if (!isAmongContent || !(mayRecur(block) || isManual)) {
      chances[index] = 0;
      ruledOut[index] ||= Rule.SiteWide;
    }
  }
}

/** The judgement as revised by what the site's other pages showed, or null if the page does not fit. */
export function applyTemplate(template: PreparedTemplate, alone: Judgement, model: Model): Judgement | null {
  const { survey, scores } = alone.evidence;
  const { page } = survey;
  const layout = fittingLayout(template, page);
  if (layout === undefined) return null;
  // On a list the same entries recur from one page to the next, and are content on each.
  const listsEntries = isList(likeliestType(scores));
  const isRepeated = page.blocks.map((block) => {
    const isEntry = listsEntries && (layout.places.get(block.region.path) ?? 0) > ENTRY_SHARE;
    return !isEntry && isAmong(template.repeated, block);
  });
  // A page whose own text is all in the template, such as the site's imprint, is not one that the template describes.
  if (!weighPlaces(alone, layout, isRepeated).some((chance) => chance > 0.2)) return null;
  // A manual describes like things in like words, so its recurring paragraphs still count as running text.
  const cleared = likeliestType(scores) === "documentation" ? null : withoutRepeats(survey, isRepeated);
  const judgement = cleared ? judgeBlocks(cleared, model) : alone;
  revise(judgement, weighPlaces(judgement, layout, isRepeated), isRepeated);
  return judgement;
}
