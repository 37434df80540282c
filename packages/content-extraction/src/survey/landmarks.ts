import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart } from "@tagmill/tree/internal";
import { type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";

const [ASIDE, DIALOG, FOOTER, CLASS, ID, ROLE] = "aside dialog footer class id role".split(" ").map(knownName);
/** Whole names only: `with-sidebar` and `sidebar-left` also name the wrappers of a story. */
const SIDE_NAME = /^(?:(?:left|right|side)[-_]?)?(?:sidebar|ads?|adverts?|advertis(?:ements?|ing)|sponsored|promos?)$/i;
/** Inside these, a `footer` belongs to that part, and may hold its notes or sources. */
const SECTIONING = Within.Article | Within.Main | Within.Section | Within.Quote | Within.Figure;
const SHORTEST_STORY = 80;

/** The smallest region with the headline and one paragraph, which may be all of a story, unless it is only a header. */
function leadOpening({ blocks }: CutPage, headline: number): Region | null {
  const lead = blocks.find((block, index) => index > headline && block.prose >= SHORTEST_STORY);
  if (lead === undefined || lead.within & (Within.Header | Within.Figure)) return null;
  let { region } = lead;
  while (!region.holds(headline)) region = region.parent as Region;
  return (region.hints | lead.region.hints) & (Hint.Header | Hint.Lead) ? null : region;
}

/** By region: whether it is or holds something named as content, as where a missing end tag has put the story there. */
function contentHolders({ regions }: CutPage): Uint8Array {
  const holds = new Uint8Array(regions.length);
  for (let index = regions.length - 1; index > 0; index--) {
    const { hints, prose, parent } = regions[index];
    if (hints & (Hint.Callout | Hint.Ingredients)) holds[index] = 1;
    const isContent = hints & (Hint.Content | Hint.Article) && !(hints & Hint.Clutter) && prose > 0;
    if (isContent || holds[index]) holds[(parent as Region).index] = 1;
  }
  return holds;
}

/** Whether a region stands among the paragraphs of its parent, as a callout does. */
function followsParagraph({ blocks }: CutPage, region: Region): boolean {
  const before = region.firstBlock > 0 ? blocks[region.firstBlock - 1] : null;
  return (
    before !== null && before.region.parent === region.parent && before.region.blockCount === 1 && before.prose > 0
  );
}

/**
 * What the page itself marks as a dialog, its footer, a sidebar or advertising, apart from its headline and first
 * paragraph. Any of them can be longer than the story, and must not count when the story is looked for.
 */
export function landmarks(page: CutPage, headline: number): Region[] {
  if (headline < 0) return [];
  const { store, regions } = page;
  const story = leadOpening(page, headline);
  const holdsContent = contentHolders(page);
  return regions.filter((region) => {
    const { hints, within, node, tag, firstBlock } = region;
    if (!(hints & (Hint.Dialog | Hint.Footer | Hint.Sidebar | Hint.Advert))) return false;
    if (region.holds(headline) || region.prose >= regions[0].prose) return false;
    const role = store.attribute(node, ROLE);
    // In the main part, a dialog often holds a product's details, and an `ad` may be a classified one.
    if (tag === DIALOG || role?.endsWith("dialog")) return !(within & Within.Main);
    if (tag === FOOTER || role === "contentinfo") return firstBlock > headline && !(within & SECTIONING);
    if (story === null || story.holds(firstBlock) || within & Within.Article || holdsContent[region.index])
      return false;
    if (tag === ASIDE || role === "complementary") return !followsParagraph(page, region);
    return !(within & Within.Main) && [CLASS, ID].some((name) => SIDE_NAME.test(attributeStart(store, node, name)));
  });
}
