import { detach } from "@tagmill/tokenizer/internal";
import { openPage, type PageInput, type ReadOptions } from "../page/input.js";
import { SourceLog } from "../page/sources.js";
import { type Found, firstOf } from "./page/found.js";
import type { Offer } from "./page/offer.js";
import type { Product, Variant } from "./product.js";
import { findChoices } from "./shown/choices.js";
import { weighAvailability } from "./weighing/availability.js";
import { weighBrand, weighDescription, weighGtin, weighName, weighSku } from "./weighing/details.js";
import { gatherEvidence } from "./weighing/evidence.js";
import { weighImages } from "./weighing/images.js";
import { inWholeUnits, weighPrice } from "./weighing/price.js";
import { chosenVariant, mergeVariants } from "./weighing/variants.js";
import { isProductPage } from "./weighing/verdict.js";

/** Notes where a value came from, and gives a copy that does not keep the page alive. */
function taken<Value>(log: SourceLog, path: string, found: Found<Value>): Value;
function taken<Value>(log: SourceLog, path: string, found: Found<Value> | null | undefined): Value | null;
function taken<Value>(log: SourceLog, path: string, found: Found<Value> | null | undefined): Value | null {
  if (!found) return null;
  log.note(path, found.place);
  return typeof found.value === "string" ? (detach(found.value) as Value) : found.value;
}

function variantOf(
  log: SourceLog,
  path: string,
  { name, sku, gtin, price, regularPrice, availability }: Offer,
): Variant {
  const isReduced = price && regularPrice && regularPrice.value > price.value;
  return {
    name: taken(log, `${path}.name`, name),
    sku: taken(log, `${path}.sku`, sku),
    gtin: taken(log, `${path}.gtin`, gtin),
    price: taken(log, `${path}.price`, price),
    regularPrice: taken(log, `${path}.regularPrice`, isReduced ? regularPrice : null),
    availability: taken(log, `${path}.availability`, availability),
  };
}

/** Reads the one product that a page sells; null for any other page. It never changes a document that it is given. */
export function readProduct(input: PageInput, options: ReadOptions = {}): Product | null {
  const evidence = gatherEvidence(openPage(input, options));
  const { page, zones, claims, identity } = evidence;
  const shown = new Set(evidence.prices.map(({ amount }) => amount));
  const offers = claims.map((claim) => inWholeUnits(claim.offers, shown));
  const declaredVariants = mergeVariants(claims.map((claim) => inWholeUnits(claim.variants, shown)));
  const chosen = chosenVariant(declaredVariants, identity);
  const pricing = weighPrice(evidence, offers, chosen);
  const name = isProductPage(evidence, pricing) ? weighName(evidence) : null;
  if (name === null) return null;
  const variants = declaredVariants.length > 0 ? declaredVariants : findChoices(page, zones, identity.locale);
  const inOneCurrency = (variant: Offer): Offer =>
    variant.currency && pricing.currency && variant.currency.value !== pricing.currency.value
      ? { ...variant, price: null }
      : variant;
  const rating = firstOf(claims, (claim) => claim.rating) ?? evidence.shownRating;
  const log = new SourceLog(options.explain);
  return log.attachTo({
    name: taken(log, "name", name),
    price: taken(log, "price", pricing.price),
    regularPrice: taken(log, "regularPrice", pricing.regularPrice),
    currency: taken(log, "currency", pricing.currency),
    availability: taken(log, "availability", weighAvailability(evidence, offers, chosen)),
    sku: taken(log, "sku", weighSku(evidence, chosen)),
    gtin: taken(log, "gtin", weighGtin(evidence, chosen)),
    brand: taken(log, "brand", weighBrand(evidence)),
    images: weighImages(evidence, name.value).map((image, index) => taken(log, `images[${index}]`, image)),
    description: taken(log, "description", weighDescription(evidence, name.value)),
    rating: rating && { value: taken(log, "rating", rating.value), best: rating.best, count: rating.count },
    variants: variants.map((variant, index) => variantOf(log, `variants[${index}]`, inOneCurrency(variant))),
  });
}
