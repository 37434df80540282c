import { ItemMarkup } from "@tagmill/query/internal";
import type { NodeId } from "@tagmill/tree/internal";
import type { Place } from "../../page/sources.js";
import type { Found } from "../page/found.js";
import type { ShopPage } from "../page/shop-page.js";
import { isProduct } from "./schema-org.js";
import { plainName, type Thing } from "./thing.js";

const MOST_ITEMS = 100;
const MOST_VALUES = 1000;

/** An item of microdata or RDFa, whose values are read when they are asked for. */
class ItemThing implements Thing {
  readonly place: Place;
  readonly types: string[];
  private properties: Map<string, NodeId[]> | undefined;

  constructor(
    private readonly element: NodeId,
    private readonly page: ShopPage,
    private readonly markup: ItemMarkup,
    /** In place of those that the item has by the standard. */
    private readonly propertyElements?: NodeId[],
  ) {
    this.place = page.placeOf(element, markup.syntax);
    this.types = markup.typesOf(element).map(plainName);
  }

  get(name: string): (Found<string> | Thing)[] {
    const { page, markup } = this;
    this.properties ??= this.byName();
    return (this.properties.get(name) ?? []).slice(0, MOST_VALUES).map((element) => {
      if (markup.isItem(element)) return new ItemThing(element, page, markup);
      return {
        get value(): string {
          return markup.valueOf(element);
        },
        place: page.placeOf(element, markup.syntax),
      };
    });
  }

  private byName(): Map<string, NodeId[]> {
    const { markup } = this;
    const properties = new Map<string, NodeId[]>();
    for (const element of this.propertyElements ?? markup.propertyElements(this.element)) {
      for (const name of markup.namesOf(element).map(plainName)) {
        if (!properties.has(name)) properties.set(name, []);
        properties.get(name)?.push(element);
      }
    }
    return properties;
  }
}

function productsIn(page: ShopPage, markup: ItemMarkup): Thing[] {
  const roleOf = (element: NodeId): string => markup.namesOf(element).join(" ");
  const items = page.annotated.filter((element) => markup.isItem(element));
  const things = items
    .filter((item) => /^$|mainEntity/i.test(roleOf(item)))
    .map((item) => new ItemThing(item, page, markup));
  const products = things.filter(isProduct).slice(0, MOST_ITEMS);
  if (products.length > 0) return products;
  // Themes often lose the product's own item, and leave its offer or a bare price.
  const isPrice = (element: NodeId): boolean => /^(?:price|lowPrice)$/i.test(roleOf(element));
  const prices = page.annotated.filter(isPrice);
  if (prices.length !== 1) return [];
  const loose = page.annotated.filter((element) =>
    /^(?:price|lowPrice|priceCurrency|availability|sku|gtin\d*)$/i.test(roleOf(element)),
  );
  return [new ItemThing(prices[0], page, markup, loose)];
}

/** The products that microdata and RDFa describe. */
export function annotatedProducts(page: ShopPage): Thing[] {
  if (page.annotated.length === 0) return [];
  return (["microdata", "rdfa"] as const).flatMap((syntax) => productsIn(page, new ItemMarkup(page.document, syntax)));
}
