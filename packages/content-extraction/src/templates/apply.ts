import { Rule } from "../choice/rule.js";
import { likeliestType } from "../model/lexicon.js";
import { type Judgement, sigmoid } from "../model/model.js";
import { type Block, type Page, Within } from "../page/page.js";
import type { PageType } from "../result.js";
import { loadTemplate, type SiteTemplate } from "./format.js";

interface PreparedLayout {
  landmarks: number[];
  places: Map<number, number>;
}

export interface PreparedTemplate {
  layouts: PreparedLayout[];
  repeated: Set<number>;
}

const LEAST_FIT = 0.7;
/** `html`, `body` and a few bare elements are on every page, so they do not tell a site. */
const FEWEST_LANDMARKS = 6;
/** How far the site's other pages count against what the model makes of this one. */
const SITE_WEIGHT = 1;
const LONGEST_LABEL = 40;
const ENTRY_SHARE = 0.3;

const prepared = new WeakMap<SiteTemplate, PreparedTemplate>();

/** Checks a template and indexes it, once for all the pages that it is used on. */
export function prepareTemplate(template: SiteTemplate): PreparedTemplate {
  const known = prepared.get(template);
  if (known) return known;
  const { layouts, repeated } = loadTemplate(template);
  const made = {
    layouts: layouts.map(({ landmarks, places }) => ({ landmarks, places: new Map(places) })),
    repeated: new Set(repeated),
  };
  if (typeof template === "object") prepared.set(template, made);
  return made;
}

function fittingLayout({ layouts, repeated }: PreparedTemplate, { regions, blocks }: Page): PreparedLayout | undefined {
  const paths = new Set(regions.map((region) => region.path));
  const sharesText = blocks.some((block) => repeated.has(block.hash));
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

/** On such pages the same entries recur from one to the next, and are content on each. */
export function isList(type: PageType): boolean {
  return type === "listing" || type === "collection";
}

/** Headings, the names in a table of facts and lines of code recur on many pages, and are content all the same. */
function mayRecur(block: Block): boolean {
  return block.length <= LONGEST_LABEL || (block.within & (Within.Heading | Within.Preformatted)) !== 0;
}

/** Revises the probabilities by what the site's other pages showed, and returns whether the page fitted. */
export function applyTemplate(template: PreparedTemplate, { features, chances }: Judgement): boolean {
  const { page, ruledOut } = features.survey;
  const layout = fittingLayout(template, page);
  if (layout === undefined) return false;
  const listsEntries = isList(likeliestType(features.scores));
  const isRepeated = page.blocks.map(({ hash, region }) => {
    const isEntry = listsEntries && (layout.places.get(region.path) ?? 0) > ENTRY_SHARE;
    return !isEntry && template.repeated.has(hash);
  });
  const revised = chances.map((chance, index) => {
    if (isRepeated[index] || ruledOut[index]) return 0;
    const share = layout.places.get(page.blocks[index].region.path);
    return share === undefined ? chance : sigmoid((logit(chance) + SITE_WEIGHT * logit(share)) / (1 + SITE_WEIGHT / 2));
  });
  // A page whose own text is all in the template, such as the site's imprint, is not one that the template describes.
  if (!revised.some((chance) => chance > 0.2)) return false;
  const firstContent = revised.findIndex((chance) => chance > 0.5);
  const lastContent = revised.findLastIndex((chance) => chance > 0.5);
  page.blocks.forEach((block, index) => {
    if (!isRepeated[index]) chances[index] = revised[index];
    else if (!mayRecur(block) || index < firstContent - 1 || index > lastContent) {
      chances[index] = 0;
      ruledOut[index] ||= Rule.SiteWide;
    }
  });
  return true;
}
