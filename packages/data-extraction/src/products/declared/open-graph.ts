import { tidy } from "@tagmill/content-extraction/internal";
import { declaredAvailability } from "../page/availability.js";
import { asBrand, asGtin, asSku } from "../page/codes.js";
import { type Found, firstOf, readFrom } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import type { ShopPage } from "../page/shop-page.js";
import { type Claim, declaredAmount, declaredCurrency } from "./claim.js";

export function isTypedAsProduct(page: ShopPage): boolean {
  return page.meta("og:type").some(({ value }) => /(?:^|:)(?:product(?:\.item)?|item)$/i.test(value));
}

/** What the page's `meta` elements say. It is about the page, so it needs no name. */
export function openGraphClaim(page: ShopPage, locale: string | null): Claim {
  const first = <Value>(names: string, read: (text: string) => Value | null): Found<Value> | null => {
    const all = names.split(" ").flatMap((name) => [`product:${name}`, `og:${name}`, `og:product:${name}`]);
    return firstOf(page.meta(...all), (found) => readFrom(found, (text) => read(tidy(text))));
  };
  const amount = (text: string): number | null => declaredAmount(text, locale);
  const listed = first("price:amount price", amount);
  const offer: Offer = {
    price: first("sale_price:amount", amount) ?? listed,
    regularPrice: first("original_price:amount price:standard_amount", amount) ?? listed,
    currency: first("price:currency sale_price:currency", (text) => declaredCurrency(text, locale)),
    availability: first("availability", declaredAvailability),
  };
  return {
    origin: "meta",
    name: null,
    spareSku: first("sku retailer_item_id retailer_part_no", asSku),
    gtin: first("gtin ean upc isbn", asGtin),
    brand: first("brand", asBrand),
    images: page.meta("og:image", "og:image:secure_url", "twitter:image"),
    offers: offer.price || offer.availability ? [offer] : [],
    variants: [],
  };
}
