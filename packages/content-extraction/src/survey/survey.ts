import type { NodeStore } from "@tagmill/tree/internal";
import { cutBlocks } from "../blocks/cut-blocks.js";
import { type CutPage, Within } from "../blocks/cut-page.js";
import { type Declarations, readDeclarations } from "../page/declarations.js";
import type { Overrides } from "../page/overrides.js";
import { type ContainerVerdict, findContainer } from "./container.js";
import { type Groups, groupBy } from "./groups.js";
import { findHeadline, Phrase } from "./headline.js";
import { measurePage, measureSeries, pageWordsOf } from "./page-words.js";
import { ruleOut, ruleOutMenus } from "./rule-out.js";
import { type SeriesVerdict, surveySeries } from "./series-by-block.js";

/** All that is known of a page before any trained weight is applied. */
export interface Survey extends ContainerVerdict, SeriesVerdict {
  page: CutPage;
  /** The number of the block that shows the title, or -1. */
  headline: number;
  /** By block: the `Rule`, if any, that drops it whatever the model says. */
  ruledOut: Uint8Array;
  title: Phrase;
  description: Phrase;
  /** Blocks that have the same path of elements above them. */
  byPath: Groups;
  /** Blocks that have the same words. */
  byText: Groups;
  /** Regions that have the same path, which repeated cards and posts do. */
  regionsByPath: Groups;
  /** Words that speak of the page as a whole: from its address, title, declared types and proportions. */
  pageWords: Int32Array;
}

/** A page that hides more running text than this, and shows next to none, is waiting for a script to reveal it. */
const BARE_PAGE = 200;

function surveyOf(page: CutPage, declarations: Declarations, url: string | null): Survey | null {
  if (page.blocks.length === 0) return null;
  const title = new Phrase(declarations.socialTitle || declarations.title);
  const headline = findHeadline(page, title, new Phrase(declarations.title));
  const ruledOut = ruleOut(page, headline);
  const verdict = findContainer(page, headline);
  ruleOutMenus(page, verdict.container, ruledOut);
  const series = surveySeries(page);
  const regionsByPath = groupBy(page.regions, (region) => region.path);
  return {
    page,
    headline,
    ruledOut,
    title,
    description: new Phrase(declarations.description),
    ...verdict,
    ...series,
    byPath: groupBy(page.blocks, (block) => block.region.path),
    byText: groupBy(page.blocks, (block) => block.hash),
    regionsByPath,
    pageWords: pageWordsOf(
      declarations,
      url,
      measurePage(page, verdict.container, regionsByPath).concat(measureSeries(page, series.series, headline)),
    ),
  };
}

/** The running text that is not in a menu, footer, notice or their like. */
function trustedProse({ page, trust }: Survey): number {
  return page.blocks.reduce((sum, { prose, region }) => (trust[region.index] === 1 ? sum + prose : sum), 0);
}

function isHeadedByTitle({ page, headline, title }: Survey): boolean {
  return headline >= 0 && title.likeness(page, page.blocks[headline]) > 0.4;
}

/** Null for a page without text. */
export function surveyPage(store: NodeStore, url: string | null, overrides: Overrides | null = null): Survey | null {
  const declarations = readDeclarations(store);
  const shown = surveyOf(cutBlocks(store, overrides), declarations, url);
  if (overrides?.selected) {
    // A user who selects only what is hidden wants it all the same.
    const showsSelection = shown?.page.blocks.some((block) => block.within & Within.Selected);
    return showsSelection ? shown : surveyOf(cutBlocks(store, overrides, true), declarations, url);
  }
  const showsNoProse = shown === null || shown.page.regions[0].prose === 0;
  const showsOnlyFrame = shown !== null && shown.headline < 0 && trustedProse(shown) < BARE_PAGE;
  if (store.layouts || !(showsNoProse || showsOnlyFrame)) return shown;
  const revealed = surveyOf(cutBlocks(store, overrides, true), declarations, url);
  if (revealed === null || revealed.page.regions[0].prose <= BARE_PAGE) return shown;
  return showsNoProse || (isHeadedByTitle(revealed) && trustedProse(revealed) > BARE_PAGE) ? revealed : shown;
}
