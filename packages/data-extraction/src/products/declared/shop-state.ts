import type { JsonObject } from "@tagmill/query";
import { embeddedJson } from "@tagmill/query/internal";
import { isObject, walkJson } from "../../page/json-walk.js";
import type { Place } from "../../page/sources.js";
import { declaredAvailability } from "../page/availability.js";
import { asBrand, asGtin, asSku } from "../page/codes.js";
import { type Found, firstOf, readFrom } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import { type ShopPage, STATE_ATTRIBUTE } from "../page/shop-page.js";
import { type Claim, declaredAmount, declaredCurrency } from "./claim.js";
import { isJsonLd } from "./json-ld.js";
import { magentoClaims } from "./magento.js";
import { schemaRating } from "./schema-org.js";
import { isThing, JsonThing, type Thing, textAt, thingsAt, valueAt } from "./thing.js";

// The names that shop platforms and storefronts give to the same things.
const NAME = "name title productname producttitle displayname itemname";
const PRICE =
  "salepricemoney saleprice specialprice finalprice currentprice sellingprice displayprice priceamount pricemoney price pricev2 pricecents priceincents prices priceinfo pricing pricerange";
const INSIDE_PRICE =
  "saleprice finalprice currentprice current sales sale now final withtax withouttax amount value centamount price minvariantprice minimumprice min formatted";
const REGULAR_PRICE =
  "compareatprice compareatpricev2 displayregularprice regularprice originalprice listprice oldprice wasprice pricewithoutreduction msrp rrp";
const INSIDE_REGULAR_PRICE = `${REGULAR_PRICE} list was regular original`;
const IN_STOCK =
  "availability stockstatus availabilitystatus availableforsale available isinstock instock isavailable issalable";
const VARIANTS = ["variants", "variations", "skus"];
const PRICED_KEY = /price|pricing|^variants$|^skus$/i;
const NAMING_KEY = /^(?:name|title|(?:product|display|item)_?(?:name|title)|variants)$/i;
const OTHER_PRODUCTS =
  /related|recommend|upsell|cross_?sell|similar|recently|^(?:mini)?cart|^impressions$|translations|^i18n$/i;
const MOST_PRICE_DEPTH = 3;
const MOST_CLAIMS = 200;
/** Larger scripts are read only for a page that declares nothing else, as they take longer than all the rest. */
const MOST_CHEAP_SCRIPT = 60_000;

interface Amount extends Found<number> {
  isUnitUnknown: boolean;
  /** The object that holds it, and often its currency. */
  holder: Thing;
}

function outerOf(thing: Thing): Thing[] {
  return thing instanceof JsonThing ? thing.outer() : [];
}

class StateReader {
  constructor(private readonly locale: string | null) {}

  claim(product: Thing): Claim {
    const forms = thingsAt(product, ...VARIANTS).flatMap((one) => {
      // GraphQL wraps a list twice.
      const wrapped = [...thingsAt(one, "nodes"), ...thingsAt(one, "edges").flatMap((edge) => thingsAt(edge, "node"))];
      return wrapped.length > 0 ? wrapped : [one];
    });
    const isShopify = forms.some((form) => ["option1", "publictitle"].some((key) => form.get(key).length > 0));
    const variants = forms.map((form) => this.offer(form, isShopify)).filter(({ price, sku }) => price || sku);
    const own = { ...this.offer(product, isShopify), name: null };
    const images = product
      .get("images")
      .flatMap((image) => (isThing(image) ? (textAt(image, "url src") ?? []) : image));
    return {
      origin: product.place.origin,
      name: textAt(product, NAME) ?? readFrom(variants[0] && textAt(forms[0], "name"), (name) => name.split(" - ")[0]),
      sku: own.sku,
      gtin: own.gtin,
      brand: textAt(product, "brand brandname vendor manufacturer manufacturername", asBrand),
      description: valueAt(product, "description descriptionhtml bodyhtml", (text) => text || null),
      images,
      rating: firstOf(thingsAt(product, "aggregaterating", "rating"), schemaRating),
      offers: [...(variants.some(({ price }) => price) ? [] : [own]), ...variants],
      variants: variants.length > 1 ? variants : [],
    };
  }

  /** Shopify writes whole numbers in hundredths of any currency. */
  offer(form: Thing, isInCents: boolean): Offer {
    const isOffSale = textAt(form, "onsale")?.value === "false";
    const price = this.amount(form, isOffSale ? PRICE.replace(/sale\w+ /g, "") : PRICE, isInCents);
    const plain = this.amount(form, "pricemoney price", isInCents);
    const around = thingsAt(form, "price", "prices", "priceinfo", "pricing");
    const regularPrice =
      this.amount(form, REGULAR_PRICE, isInCents) ??
      firstOf(around, (one) => this.amount(one, INSIDE_REGULAR_PRICE, isInCents)) ??
      plain;
    const currency = (text: string): string | null => declaredCurrency(text, this.locale);
    return {
      name:
        textAt(form, "publictitle title name label", (name) => (name === "Default Title" ? null : name)) ??
        this.traits(form),
      sku: textAt(form, "sku reference productcode itemnumber articlenumber", asSku),
      gtin: valueAt(form, "barcode gtin gtin13 ean ean13 upc isbn", asGtin),
      price,
      regularPrice,
      isUnitUnknown: price?.isUnitUnknown,
      currency: firstOf([price?.holder ?? form, ...around, form, ...outerOf(form)], (one) =>
        valueAt(one, "currency currencycode currencyiso", currency),
      ),
      availability: valueAt(form, IN_STOCK, declaredAvailability),
      handle: textAt(form, "variationid id")?.value,
    };
  }

  private traits(form: Thing): Found<string> | null {
    const traits = (thingsAt(form, "attributes")[0] as JsonThing | undefined)?.texts() ?? [];
    const named = traits.length > 0 ? traits : ["color", "size"].flatMap((trait) => textAt(form, trait) ?? []);
    return named.length === 0 ? null : { place: named[0].place, value: named.map(({ value }) => value).join(" / ") };
  }

  private amount(holder: Thing, names: string, isInCents: boolean, depth = 0): Amount | null {
    return firstOf(names.split(" "), (name) =>
      firstOf(holder.get(name).slice(0, 1), (found) => {
        if (isThing(found))
          return depth < MOST_PRICE_DEPTH ? this.amount(found, INSIDE_PRICE, isInCents, depth + 1) : null;
        const amount = /\d/.test(found.value) ? declaredAmount(found.value.trim(), this.locale) : null;
        if (amount === null) return null;
        const isWhole = /^\d+$/.test(found.value);
        const isCents = isWhole && (isInCents || name.includes("cent"));
        const isUnitUnknown = isWhole && !isCents && name !== "displayprice";
        return { value: isCents ? amount / 100 : amount, place: found.place, isUnitUnknown, holder };
      }),
    );
  }
}

function looksLikeProduct(object: JsonObject): boolean {
  let [isPriced, isNamed] = [false, false];
  for (const key in object) {
    isPriced ||= PRICED_KEY.test(key);
    isNamed ||= NAMING_KEY.test(key);
  }
  return isPriced && isNamed;
}

function productsIn(text: string, place: Place): Thing[] {
  const products: Thing[] = [];
  for (const root of embeddedJson(text)) {
    walkJson(root, (spot) => {
      const { value, key } = spot;
      if (typeof value !== "object" || products.length === MOST_CLAIMS) return false;
      if (typeof key === "string" && OTHER_PRODUCTS.test(key)) return false;
      if (!isObject(value) || !looksLikeProduct(value)) return true;
      products.push(new JsonThing({ ...spot, value }, { place }));
      return false;
    });
  }
  return products;
}

/** WooCommerce lists the variants on the form that buys them. */
function formClaims(page: ShopPage, reader: StateReader): Claim[] {
  const name = "data-product_variations";
  const form = page.lists.forms.find((one) => page.attribute(one, name)?.startsWith("["));
  if (form === undefined) return [];
  const [list] = embeddedJson(page.attribute(form, name) ?? "");
  const parent = { value: list, key: null, parent: null };
  const home = { place: page.placeOf(form, "script", name) };
  const offers = (Array.isArray(list) ? list : []).flatMap((value, key) =>
    isObject(value) ? reader.offer(new JsonThing({ value, key, parent }, home), false) : [],
  );
  return [{ origin: "script", name: null, images: [], offers, variants: offers.length > 1 ? offers : [] }];
}

/** The products in the state that a page embeds for its scripts. `isThorough` reads large scripts too. */
export function stateClaims(page: ShopPage, locale: string | null, isThorough: boolean): Claim[] {
  const reader = new StateReader(locale);
  const { store } = page;
  const things = page.lists.scripts.flatMap((script) => {
    if (isJsonLd(page, script) || (!isThorough && store.end(script) - store.start(script) > MOST_CHEAP_SCRIPT))
      return [];
    const text = store.descendantText(script);
    const isPromising = isThorough ? /[pP]ric(?:e|ing)\w{0,12}\\?["']?\s?:/.test(text) : /variants["']?\s?:/.test(text);
    return isPromising ? productsIn(text, page.placeOf(script, "script")) : [];
  });
  // PrestaShop keeps its state in an attribute.
  const inAttributes = page.annotated.flatMap((element) => {
    const text = page.attribute(element, STATE_ATTRIBUTE) ?? "";
    return text.startsWith("{") ? productsIn(text, page.placeOf(element, "script", STATE_ATTRIBUTE)) : [];
  });
  const claims = [...things, ...inAttributes].slice(0, MOST_CLAIMS).map((thing) => reader.claim(thing));
  return [
    ...formClaims(page, reader),
    ...magentoClaims(page),
    ...claims.filter(({ name, offers }) => name && offers.some(({ price }) => price)),
  ];
}
