import { embeddedJson } from "@tagmill/query/internal";
import { isObject, walkJson } from "../../page/json-walk.js";
import { asSku } from "../page/codes.js";
import type { Found } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import type { ShopPage } from "../page/shop-page.js";
import { type Claim, declaredAmount } from "./claim.js";
import { JsonThing, type Thing, textAt, thingsAt, valueAt } from "./thing.js";

/** Magento lists prices by each variant's number, and under each option the numbers that have it. */
function variantsOf(config: Thing, numbers: string[], traits: string[]): Offer[] {
  const names = new Map<string, Found<string>>();
  for (const option of thingsAt(config, "attributes")
    .flatMap((all) => thingsAt(all, ...traits))
    .flatMap((trait) => thingsAt(trait, "options"))) {
    const label = textAt(option, "label");
    for (const number of option.get("products")) {
      if (label === null || !("value" in number)) continue;
      const earlier = names.get(number.value);
      names.set(number.value, earlier ? { ...earlier, value: `${earlier.value} / ${label.value}` } : label);
    }
  }
  const [[allPrices], [skus]] = [thingsAt(config, "optionprices"), thingsAt(config, "sku")];
  return numbers.map((number) => {
    const [prices] = thingsAt(allPrices, number);
    const amount = (name: string): Found<number> | null => {
      const [price] = prices ? thingsAt(prices, name) : [];
      return price ? valueAt(price, "amount", (text) => declaredAmount(text, null)) : null;
    };
    return {
      name: names.get(number),
      sku: skus && textAt(skus, number, asSku),
      price: amount("finalprice"),
      regularPrice: amount("oldprice"),
      handle: number,
    };
  });
}

/** The variants of a configurable product. The swatches of other products' cards have their numbers in their selectors. */
export function magentoClaims(page: ShopPage): Claim[] {
  const claims: Claim[] = [];
  for (const script of page.lists.scripts) {
    const text = page.attribute(script, "type") === "text/x-magento-init" ? page.store.descendantText(script) : "";
    if (claims.length > 0 || !text.includes('"optionPrices"') || /swatch-option-\d/.test(text)) continue;
    walkJson(embeddedJson(text)[0] ?? null, (spot) => {
      const { value } = spot;
      if (!isObject(value) || !isObject(value.optionPrices) || !isObject(value.attributes)) return true;
      const config = new JsonThing({ ...spot, value }, { place: page.placeOf(script, "script") });
      const offers = variantsOf(config, Object.keys(value.optionPrices), Object.keys(value.attributes).slice(0, 10));
      claims.push({ origin: "script", name: null, images: [], offers, variants: offers.length > 1 ? offers : [] });
      return false;
    });
  }
  return claims;
}
