import { readAmount } from "@tagmill/query/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { anyOf } from "../page/any-of.js";
import { firstOf } from "../page/found.js";
import { type FoundRating, ratingOf } from "../page/rating.js";
import type { ShopPage } from "../page/shop-page.js";
import { Zone, type Zones } from "./zones.js";

const SCORE = "(\\d(?:[.,]\\d\\d?)?)";
const OUT_OF = new RegExp(
  `(?<![\\d.,/])${SCORE} ?(?:stars? )?(?:out of|von|sur|su|de|van|z|из|av|/) ?(5|10)(?![\\d/.,]\\d|\\d)`,
  "i",
);
const OF_FIVE = new RegExp(
  `(?:5つ星のうち ?|(?:rated|rating|评分|評分|評価)[:：]? ?)${SCORE}(?!\\d)|(?<![\\d.,])${SCORE} ?(?:stars|[颗顆]星)`,
  "i",
);
const COUNTED = anyOf(
  "(?:(?:customer|global|verified|product) )?(?:reviews?|ratings?|votes)|(?:sterne|kunden)?bewertung|avis|évaluation|opini|reseña|valoraci|recens|voti|avalia|beoordeling|отзыв|[件個]の?(?:レビュー|評価|口コミ)|[条條則人]?[评評][价價论論]",
  "(\\d[\\d.,]*)\\)? ?%",
);
const RATING_NAME = /rating|stars?\b|review/i;
const REACH = 30;

function scoreIn(text: string, isNamed: boolean): [value: number, best: number] | null {
  const [, value, best] = OUT_OF.exec(text) ?? [];
  const number = (written: string): number => Number(written.replace(",", "."));
  // "1/5" also counts a gallery's pictures.
  if (value !== undefined && (isNamed || /[.,]|out of|star|stern|étoile|stelle|estrella/i.test(text)))
    return [number(value), Number(best)];
  const [, first, second] = OF_FIVE.exec(text) ?? (isNamed ? /^([1-5][.,]\d\d?)$/.exec(text) : null) ?? [];
  return (first ?? second) === undefined ? null : [number(first ?? second), 5];
}

function countIn(text: string): number | null {
  const [, count] = COUNTED.exec(text) ?? /^[(（](\d[\d.,]*)件?[)）]$/.exec(text) ?? [];
  return count === undefined ? null : readAmount(count.replace(/[.,](?=\d{3})/g, ""), null);
}

/** The stars beside the headline, as their words or label give them. */
export function findRating(page: ShopPage, zones: Zones): FoundRating | null {
  const { store, texts } = page;
  const first = texts[Math.max(0, page.starts[zones.headline] - REACH / 6)] ?? NONE;
  const last = page.ends[zones.headline] + REACH;
  const isNamed = (node: NodeId): boolean => store.isElement(node) && RATING_NAME.test(page.namesOf(node));
  let left = REACH * 30;
  for (
    let at = first;
    at !== NONE && page.starts[at] < last && left > 0;
    at = store.following(at, store.root), left--
  ) {
    const isText = store.isText(at);
    const holder = isText ? store.parent(at) : at;
    if (!store.isElement(holder) || holder === zones.headline) continue;
    const text = isText
      ? store.data(at).trim()
      : (page.attribute(at, "aria-label") ?? page.attribute(at, "title") ?? "");
    const score =
      text === "" || text.length > 80 ? null : scoreIn(text, isNamed(holder) || isNamed(store.parent(holder)));
    if (score === null || zones.of(at) & (Zone.Foreign | Zone.Hidden | Zone.Choice)) continue;
    const index = page.starts[at];
    const after = [0, 1, 2, 3, 4].map((step) => page.wordsAt(index + step).slice(0, 80));
    const count = firstOf([text, ...after, after.join(" ")], countIn);
    return ratingOf({ value: score[0], place: page.placeOf(holder, isText ? "text" : "attribute") }, score[1], count);
  }
  return null;
}
