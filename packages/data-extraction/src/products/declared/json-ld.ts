import { embeddedJson } from "@tagmill/query/internal";
import type { NodeId } from "@tagmill/tree/internal";
import { isObject, walkJson } from "../../page/json-walk.js";
import type { ShopPage } from "../page/shop-page.js";
import { isProduct } from "./schema-org.js";
import { JsonThing, type Thing } from "./thing.js";

/** What lies under these is listed, reviewed or recommended by the page, not sold on it. */
const OTHER_THINGS =
  /^(?:itemListElement|itemReviewed|review|mentions|hasOfferCatalog|makesOffer|is(?:Related|Similar)To)$/;

export function isJsonLd(page: ShopPage, script: NodeId): boolean {
  return /ld\+json/i.test(page.attribute(script, "type") ?? "");
}

/** The products that JSON-LD describes, and the types of the other things. */
export function readJsonLd(page: ShopPage): { products: Thing[]; otherTypes: Set<string> } {
  const otherTypes = new Set<string>();
  const products: Thing[] = [];
  const nodes = new Map<string, Thing>();
  for (const script of page.lists.scripts.filter((one) => isJsonLd(page, one))) {
    const home = { place: page.placeOf(script, "json-ld"), nodes };
    for (const root of embeddedJson(page.store.descendantText(script))) {
      walkJson(root, (spot) => {
        const { value, key } = spot;
        if (OTHER_THINGS.test(String(key))) return false;
        if (!isObject(value) || !("@type" in value)) return true;
        const thing = new JsonThing({ ...spot, value }, home);
        if (typeof value["@id"] === "string" && Object.keys(value).length > 2) nodes.set(value["@id"], thing);
        const isSold = isProduct(thing);
        if (isSold) products.push(thing);
        else for (const type of thing.types) otherTypes.add(type);
        return !isSold;
      });
    }
  }
  return { products, otherTypes };
}
