import { NONE, type NodeId, Visibility } from "@tagmill/tree/internal";
import { type Identity, mainPartOf, shareIn } from "../page/identity.js";
import type { ShopPage } from "../page/shop-page.js";

/** The element that names what the page is about. */
export interface Headline {
  element: NodeId;
  text: string;
}

const MOST_HEADINGS = 150;
const MOST_DECLARED = 3;
const MOST_LENGTH = 400;
const GOOD_SCORE = 0.8;
const LEAST_SCORE = 0.4;
const NAMING = /(?:product|item|goods|prod|pdp|sku)[-_]*(?:\w+[-_]+)?(?:name|title|heading)/i;
const NOT_A_HEADLINE = /logo|crumb|site-?(?:name|title)|modal|pop(?:up|over)|sticky/i;

function placeScore(page: ShopPage, element: NodeId): number {
  const { store } = page;
  let score = page.view.visibilityInPage(element) === Visibility.Shown ? 0 : -0.3;
  let at = element;
  for (let level = 0; level < 4 && store.isElement(at); level++, at = store.parent(at)) {
    if (NOT_A_HEADLINE.test(page.namesOf(at)) && page.sizeOf(at) < 30) score -= 0.4;
    if (/^(?:a|nav|li|option)$/.test(store.localName(at))) score -= 0.25;
  }
  const isNamed = NAMING.test(page.namesOf(element)) || page.attribute(element, "itemprop") === "name";
  return score + (store.localName(element) === "h1" ? 0.45 : 0) + (isNamed ? 0.25 : 0);
}

/** The path of the link that an element's text is in, if it is in one. A logo's is "/". */
function linkIn(page: ShopPage, element: NodeId): string | null {
  const holder = page.store.parent(page.texts[page.starts[element]] ?? element);
  const link = [holder, page.store.parent(holder)].find(
    (one) => page.store.isElement(one) && page.store.localName(one) === "a",
  );
  return link === undefined ? null : (page.attribute(link, "href") ?? "").replace(/^https?:\/\/[^/]+\/?/, "/");
}

/** `declaredNames` are those of the products in the page's data, some of which may be other products. */
export function findHeadline(page: ShopPage, identity: Identity, declaredNames: readonly string[]): Headline | null {
  const siteName = `${page.meta("og:site_name")[0]?.value ?? ""} ${identity.addresses[0]?.hostname ?? ""}`;
  const titles = identity.titles.map(({ value }) => value);
  const mainParts = titles.map((title) => mainPartOf(title, siteName));
  // A page that declares many products is no one of them by that alone.
  const names = new Set(declaredNames).size > MOST_DECLARED ? [] : declaredNames.slice(0, MOST_DECLARED * 4);
  const allTitles = titles.join(" ");
  let best = { element: NONE, text: "", score: LEAST_SCORE };
  const consider = (element: NodeId): void => {
    const text = page.lineOf(element);
    if (text === "" || text.length > MOST_LENGTH) return;
    const isTop = page.store.localName(element) === "h1";
    const inTitle = shareIn(text, allTitles);
    const link = linkIn(page, element);
    const isDeclared =
      (isTop || link === null) && names.some((name) => shareIn(name, text) + shareIn(text, name) > (isTop ? 1.4 : 1.9));
    if (link === "/" || (inTitle === 0 && !isTop && !isDeclared && !NAMING.test(page.namesOf(element)))) return;
    const ofTitle = Math.max(0, ...mainParts.map((part) => shareIn(part, text)));
    const score = Math.sqrt(inTitle * ofTitle) + placeScore(page, element) + (isDeclared ? 0.45 : 0);
    if (score > best.score) best = { element, text, score };
  };
  const tops = page.lists.headings.filter((heading) => page.store.localName(heading) === "h1");
  tops.slice(0, MOST_HEADINGS).forEach(consider);
  if (best.score < GOOD_SCORE + 0.4) page.lists.headings.slice(0, MOST_HEADINGS).forEach(consider);
  if (best.score < GOOD_SCORE) {
    const isInTitle = (_: NodeId, index: number): boolean => {
      const words = page.wordsAt(index);
      return words.length > 2 && mainParts.some((part) => words.length * 3 > part.length && allTitles.includes(words));
    };
    for (const text of page.texts.filter(isInTitle).slice(0, MOST_HEADINGS)) consider(page.store.parent(text));
  }
  return best.element === NONE ? null : best;
}
