import { isTypedAsProduct } from "../declared/open-graph.js";
import { canBeBought } from "../page/availability.js";
import { hasPricedGrid } from "../shown/prices.js";
import type { Evidence } from "./evidence.js";
import type { Pricing } from "./price.js";

const MAIN_PRICE_SCORE = 5;
const SURE_PRICE_SCORE = 6;
/** So many buttons, none of them nearer to the headline than the others, sell as many things. */
const LEAST_RIVALS = 5;
const LEAST_SIGNS = 3;

/** Whether the page is about one product. No one sign is enough: articles have prices, and categories declare products. */
export function isProductPage(evidence: Evidence, { price, regularPrice, shownScore }: Pricing): boolean {
  const { page, claims, buttons, statuses, labelled, zones, identity, otherTypes, shownRating } = evidence;
  const named = claims.filter(({ origin }) => origin !== "meta");
  const schema = named.filter(({ origin }) => origin !== "script");
  const isOffered = claims.some(({ offers }) => offers.some(({ isLowest }) => !isLowest));
  const isMainPrice = shownScore >= MAIN_PRICE_SCORE;
  const isBuyable = buttons.some(({ nearness }) => nearness > 0.25);
  const rivalButtons = buttons.filter(({ nearness }) => nearness > buttons[0].nearness - 0.25);
  const hasCode = labelled.sku !== null || labelled.gtin !== null || named.some(({ sku, gtin }) => sku || gtin);
  const isGone = statuses.some(({ value }) => !canBeBought(value));
  const isOf = (kind: RegExp): boolean => [...otherTypes].some((type) => kind.test(type));
  const signs = [
    [schema.length > 0, schema.some(({ offers }) => offers.length > 0) ? 3 : 2],
    [named.some(({ origin }) => origin === "script"), 1.5],
    [isTypedAsProduct(page), 2],
    [price !== null, 1],
    [isMainPrice, shownScore >= SURE_PRICE_SCORE ? 2 : 1],
    [regularPrice !== null, 0.5],
    [shownRating !== null, 0.5],
    [isBuyable, 1.5],
    [hasCode, schema.length > 0 ? 0.5 : 1.5],
    [statuses.length > 0, statuses[0]?.nearness > 0.7 || (isGone && hasCode) ? 1.5 : 1],
    [labelled.brand !== null, 0.5],
    [schema.length === 0 && isOf(/event$|jobposting/), -3],
    [schema.length === 0 && !isBuyable && isOf(/article$|blogposting|recipe/), -1.5],
    [named.length === 0 && !hasCode && rivalButtons.length >= LEAST_RIVALS, -2],
    [!isMainPrice && !hasCode && !isOffered && hasPricedGrid(page, zones, identity.locale), -2],
  ] as const;
  return signs.reduce((sum, [isThere, weight]) => sum + (isThere ? weight : 0), 0) >= LEAST_SIGNS;
}
