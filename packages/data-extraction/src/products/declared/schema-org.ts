import { pricesInText, readAmount } from "@tagmill/query/internal";
import { declaredAvailability } from "../page/availability.js";
import { asBrand, asGtin, asSku } from "../page/codes.js";
import { type Found, firstOf } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import { type FoundRating, ratingOf } from "../page/rating.js";
import { type Claim, declaredAmount, declaredCurrency, WITHOUT_CENTS } from "./claim.js";
import { isThing, type Thing, textAt, thingsAt, valueAt } from "./thing.js";

const PRODUCT =
  /^(?:product|productgroup|productmodel|individualproduct|someproducts|vehicle|car|motorcycle|offering)$/;
/** These are products where they are on offer. */
const WORK = /^(?:book|audiobook|videogame|game|movie|musicalbum|softwareapplication|drug|dietarysupplement)$/;
const GTIN = "gtin13 gtin gtin12 gtin14 gtin8 isbn ean hasean hasgtin14 haseanucc13";
const REGULAR_TYPE = /list|strike|msrp|srp|regular|original/i;
const UUID = /^[\da-f]{8}-[\da-f-]{27}$/i;
const MOST_OFFERS = 1000;

export function isProduct(thing: Thing): boolean {
  const isOffered = (): boolean =>
    thingsAt(thing, "offers").some((offer) => valueAt(offer, "price lowprice", (text) => declaredAmount(text, null)));
  return thing.types.some((type) => PRODUCT.test(type) || (WORK.test(type) && isOffered()));
}

function number(text: string): number | null {
  return /^\d+(?:[.,]\d{1,2}|\.\d+)?$/.test(text) ? Number(text.replace(",", ".")) : null;
}

function count(text: string): number | null {
  return readAmount(/\d[\d.,]*/.exec(text)?.[0].replace(/[.,](?=\d{3})/g, "") ?? "", null);
}

export function schemaRating(rating: Thing): FoundRating | null {
  const counts = ["ratingcount", "reviewcount", "count votes"].map((names) => valueAt(rating, names, count)?.value);
  return ratingOf(
    valueAt(rating, "ratingvalue average rating", number),
    valueAt(rating, "bestrating best", number)?.value ?? null,
    counts.find(Boolean) ?? counts.find((one) => one === 0) ?? null,
  );
}

/** schema.org's vocabulary, and those parts of GoodRelations and data-vocabulary.org that match it. */
class SchemaReader {
  constructor(private readonly locale: string | null) {}

  claim(product: Thing): Claim {
    const offers = this.offersOf(product);
    const variants = thingsAt(product, "hasvariant").flatMap((variant) => this.variantOf(variant));
    const forms = new Set(offers.map(({ sku, name, handle }) => sku?.value ?? name?.value ?? handle));
    const [firstVariant = product] = thingsAt(product, "hasvariant");
    const images = this.imagesOf(product);
    return {
      origin: product.place.origin,
      name: textAt(product, "name") ?? textAt(product, "itemoffered"),
      url: textAt(product, "url")?.value ?? offers[0]?.handle,
      sku: textAt(product, "sku hasstockkeepingunit", asSku),
      spareSku: textAt(product, "productid productgroupid identifier", (text) =>
        UUID.test(text) ? null : asSku(text.replace(/^(?:sku|mpn):/i, "")),
      ),
      gtin: valueAt(product, GTIN, asGtin),
      brand: textAt(product, "brand manufacturer", asBrand) ?? textAt(firstVariant, "brand", asBrand),
      description: valueAt(product, "description", (text) => text || null),
      images: images.length > 0 ? images : this.imagesOf(firstVariant),
      rating: firstOf(thingsAt(product, "aggregaterating"), schemaRating),
      offers: [...variants, ...offers],
      variants:
        variants.length > 0
          ? variants
          : forms.size > 1
            ? offers.filter((one) => one.sku || one.name || /variant/i.test(one.handle ?? ""))
            : [],
    };
  }

  private imagesOf(product: Thing): Found<string>[] {
    return product.get("image").flatMap((image) => (isThing(image) ? (textAt(image, "contenturl url") ?? []) : image));
  }

  private variantOf(variant: Thing): Offer[] {
    const [offer = {}] = this.offersOf(variant);
    const traits = ["color", "size"].flatMap((trait) => textAt(variant, trait) ?? []);
    const name = textAt(variant, "name");
    const added = traits.filter(({ value }) => !name?.value.toLowerCase().includes(value.toLowerCase()));
    const parts = [...(name ? [name] : []), ...added];
    const own: Offer = {
      ...offer,
      name: parts.length > 0 ? { ...parts[0], value: parts.map(({ value }) => value).join(" / ") } : null,
      sku: textAt(variant, "sku", asSku) ?? offer.sku,
      gtin: valueAt(variant, GTIN, asGtin) ?? offer.gtin,
      handle: offer.handle ?? textAt(variant, "url")?.value,
    };
    // A variant with only an address is described on another page.
    return own.name || own.sku || own.price ? [own] : [];
  }

  private offersOf(product: Thing): Offer[] {
    const offers = thingsAt(product, "offers", "offer", "offerdetails").flatMap((offer) => {
      const inner = thingsAt(offer, "offers").map((one) => this.offerOf(one, offer));
      return inner.some(({ price }) => price) ? inner : [this.offerOf(offer, product)];
    });
    const own = offers.some(({ price }) => price) ? {} : this.offerOf(product, product);
    return [...(own.price || own.availability ? [own] : []), ...offers].slice(0, MOST_OFFERS);
  }

  private offerOf(offer: Thing, outer: Thing): Offer {
    const isGrouped = WITHOUT_CENTS.test(textAt(offer, "pricecurrency")?.value ?? "");
    const amount = (text: string): number | null =>
      declaredAmount(isGrouped ? text.replace(/(?<=^\d{1,3})\.(?=\d{3}$)/, "") : text, this.locale);
    const currency = (text: string): string | null => declaredCurrency(text, this.locale);
    const signOf = (text: string): string | null => pricesInText(text.slice(0, 200), this.locale)[0]?.currency ?? null;
    const specifications = thingsAt(offer, "pricespecification", "haspricespecification");
    const isRegular = (one: Thing): boolean => REGULAR_TYPE.test(textAt(one, "pricetype")?.value ?? "");
    const isForAll = (one: Thing): boolean =>
      !one.types.some((type) => /delivery|payment/.test(type)) &&
      ["referencequantity", "validformembertier", "billingduration"].every((name) => one.get(name).length === 0);
    const priced = [offer, ...specifications.filter((one) => !isRegular(one) && isForAll(one))];
    const priceIn = (one: Thing): Found<number> | null =>
      valueAt(one, "price lowprice minprice hascurrencyvalue", amount);
    const [item = offer] = thingsAt(offer, "itemoffered");
    const regularPrice = firstOf(specifications.filter(isRegular), priceIn);
    return {
      name: textAt(offer, "name") ?? textAt(item, "name"),
      sku: textAt(offer, "sku", asSku) ?? textAt(item, "sku", asSku),
      gtin: valueAt(offer, GTIN, asGtin) ?? valueAt(item, GTIN, asGtin),
      price: firstOf(priced, priceIn) ?? regularPrice,
      regularPrice,
      isLowest: offer.get("lowprice").length > 0,
      currency:
        firstOf([offer, ...specifications, outer], (one) =>
          valueAt(one, "pricecurrency currency hascurrency", currency),
        ) ?? valueAt(offer, "price", signOf),
      availability: firstOf([offer, outer], (one) => valueAt(one, "availability", declaredAvailability)),
      handle: textAt(offer, "url")?.value ?? textAt(item, "url")?.value,
    };
  }
}

export function schemaClaim(product: Thing, locale: string | null): Claim {
  return new SchemaReader(locale).claim(product);
}
