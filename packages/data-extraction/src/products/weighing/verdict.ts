import { isTypedAsProduct } from "../declared/open-graph.js";
import { anyOf } from "../page/any-of.js";
import { canBeBought } from "../page/availability.js";
import { hasPricedGrid } from "../shown/prices.js";
import type { Evidence } from "./evidence.js";
import type { Pricing } from "./price.js";

const MAIN_PRICE_SCORE = 5;
const SURE_PRICE_SCORE = 6;
const LEAST_RIVALS = 3;
const MOST_RIVALS = 12;
const LEAST_SIGNS = 3;
const WRITING = /article$|blogposting|recipe/;
const SHOPS_OWN_PAGE = anyOf(
  "(?:(?:your|my|shopping) ){0,2}(?:cart|basket)|(?:your|my) bag|checkout|pricing|plans|warenkorb|(?:mon |votre )?panier|carrito|carrello|корзина|[购購]物[车車]|(?:ショッピング)?カート",
  "^%(?: ?\\(.*)?$",
);

/** Several buttons, each with a price of its own and none much nearer to the headline than the others. */
function sellsSeveral({ page, buttons, prices }: Evidence): boolean {
  const rivals = buttons.slice(0, MOST_RIVALS).filter(({ nearness }) => nearness > buttons[0].nearness - 0.3);
  const amounts = rivals.flatMap(
    ({ element }) => prices.findLast(({ role, at }) => role === "price" && at <= page.starts[element])?.amount ?? [],
  );
  return new Set(amounts).size >= LEAST_RIVALS;
}

/** Whether the page is about one product. No one sign is enough: articles have prices, and categories declare products. */
export function isProductPage(evidence: Evidence, { price, regularPrice, shownScore }: Pricing): boolean {
  const { page, claims, buttons, statuses, labelled, zones, identity, otherTypes, shownRating } = evidence;
  const named = claims.filter(({ origin }) => origin !== "meta");
  const schema = named.filter(({ origin }) => origin !== "script");
  const isOffered = claims.some(({ offers }) => offers.some(({ isLowest }) => !isLowest));
  const isMainPrice = shownScore >= MAIN_PRICE_SCORE;
  const isBuyable = buttons.some(({ nearness }) => nearness > 0.25);
  const hasCode = labelled.sku !== null || labelled.gtin !== null || named.some(({ sku, gtin }) => sku || gtin);
  const isGone = statuses.some(({ value }) => !canBeBought(value));
  const isOf = (kind: RegExp): boolean => [...otherTypes].some((type) => kind.test(type));
  // Firms declare their services as products to have stars in search results.
  const isOnlyRated = schema.every(({ offers, rating }) => offers.length === 0 && rating);
  const signs = [
    [schema.length > 0, isOnlyRated || (!isOffered && isOf(WRITING)) ? 2 : 3],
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
    [schema.length === 0 && !isBuyable && isOf(WRITING), -1.5],
    [named.length === 0 && !hasCode && sellsSeveral(evidence), -3],
    [named.length === 0 && SHOPS_OWN_PAGE.test(evidence.headline?.text ?? ""), -5],
    [!isMainPrice && !hasCode && !isOffered && hasPricedGrid(page, zones, identity.locale), -2],
  ] as const;
  return signs.reduce((sum, [isThere, weight]) => sum + (isThere ? weight : 0), 0) >= LEAST_SIGNS;
}
