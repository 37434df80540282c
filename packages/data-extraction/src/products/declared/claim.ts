import { currencyOf, pricesInText, priceToPay } from "@tagmill/query/internal";
import type { Origin } from "../../page/sources.js";
import type { Found } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import type { FoundRating } from "../page/rating.js";

/** What one piece of declared data says about one product, which may not be the page's. */
export interface Claim {
  origin: Origin;
  name: Found<string> | null;
  url?: string | null;
  sku?: Found<string> | null;
  /** A code that is less surely the shop's own, such as `productID`. */
  spareSku?: Found<string> | null;
  gtin?: Found<string> | null;
  brand?: Found<string> | null;
  description?: Found<string> | null;
  /** As written. */
  images: Found<string>[];
  rating?: FoundRating | null;
  offers: Offer[];
  variants: Offer[];
}

export const WITHOUT_CENTS = /^(?:JPY|KRW|VND|CLP|IDR|HUF|ISK|TWD|COP)$/;

/** A declared price should have a point and no grouping, but many are written for readers. Zero stands for "unknown". */
export function declaredAmount(text: string, locale: string | null): number | null {
  const amount = /^\d+(?:\.\d+)?$/.test(text)
    ? Number(text)
    : priceToPay(pricesInText(text.slice(0, 200), locale))?.amount;
  return amount !== undefined && amount > 0 ? amount : null;
}

export function declaredCurrency(text: string, locale: string | null): string | null {
  return currencyOf(/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : text, locale);
}
