import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart } from "@tagmill/tree/internal";
import { type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { leadOpening } from "./story-start.js";

const [ASIDE, DIALOG, FOOTER, CLASS, ID, ROLE] = "aside dialog footer class id role".split(" ").map(knownName);
/** Whole names only: `with-sidebar` and `sidebar-left` also name the wrappers of a story. */
const SIDE_NAME = /^(?:(?:left|right|side)[-_]?)?(?:sidebar|ads?|adverts?|advertis(?:ements?|ing)|sponsored|promos?)$/i;
/** Inside these, a `footer` belongs to that part, and may hold its notes or sources. */
const SECTIONING = Within.Article | Within.Main | Within.Section | Within.Quote | Within.Figure;

function roleOf({ store }: CutPage, { node }: Region): string | null {
  return store.attribute(node, ROLE);
}

/**
 * Dialogs outside the page's main part, where one with the site's terms can be longer than all the rest. Those inside
 * it often hold a product's details.
 */
export function dialogs(page: CutPage, headline: number): Region[] {
  if (headline < 0) return [];
  return page.regions.filter(
    (region) =>
      region.hints & Hint.Dialog &&
      !region.holds(headline) &&
      !(region.within & Within.Main) &&
      region.prose < page.regions[0].prose &&
      (region.tag === DIALOG || roleOf(page, region)?.endsWith("dialog")),
  );
}

/** The footer of the page as a whole, which starts after the page's main part. */
export function pageFooters(page: CutPage, headline: number): Region[] {
  if (headline < 0) return [];
  return page.regions.filter(
    (region) =>
      region.hints & Hint.Footer &&
      region.firstBlock > headline &&
      !(region.within & SECTIONING) &&
      region.prose < page.regions[0].prose &&
      (region.tag === FOOTER || roleOf(page, region) === "contentinfo"),
  );
}

/** By region: whether running text inside it is named as content, as where a missing end tag has put the story there. */
function contentHolders({ regions }: CutPage): Uint8Array {
  const holds = new Uint8Array(regions.length);
  for (let index = regions.length - 1; index > 0; index--) {
    const { hints, prose, parent } = regions[index];
    const isContent = hints & (Hint.Content | Hint.Article) && !(hints & Hint.Clutter) && prose > 0;
    if (isContent || holds[index]) holds[(parent as Region).index] = 1;
  }
  return holds;
}

/** What is marked as a sidebar or as advertising, and stands apart from the headline and its first paragraph. */
export function asides(page: CutPage, headline: number): Region[] {
  const story = headline < 0 ? null : leadOpening(page, headline);
  if (story === null) return [];
  // In the main part, an `ad` may be a classified one.
  const isNamed = ({ node, within }: Region): boolean =>
    !(within & Within.Main) && [CLASS, ID].some((name) => SIDE_NAME.test(attributeStart(page.store, node, name)));
  const holdsContent = contentHolders(page);
  return page.regions.filter(
    (region) =>
      region.hints & (Hint.Sidebar | Hint.Advert) &&
      !story.holds(region.firstBlock) &&
      !(region.within & Within.Article) &&
      !holdsContent[region.index] &&
      !region.holds(headline) &&
      (region.tag === ASIDE || roleOf(page, region) === "complementary" || isNamed(region)),
  );
}
