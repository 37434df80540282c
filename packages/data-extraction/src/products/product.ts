import type { Explained } from "../page/sources.js";
import type { Availability } from "./page/availability.js";

export type { Availability };

export interface Rating {
  value: number;
  /** The top of the scale. */
  best: number;
  /** How many ratings or reviews there are. */
  count: number | null;
}

/** One size, colour or other form in which a product is sold. Its prices are in the product's currency. */
export interface Variant {
  name: string | null;
  sku: string | null;
  gtin: string | null;
  price: number | null;
  regularPrice: number | null;
  availability: Availability | null;
}

/** Plain data that keeps nothing of the page alive. A missing value is null. */
export interface Product extends Explained {
  name: string;
  /** What a buyer pays for one, without shipping. Of a range, the lowest. */
  price: number | null;
  /** The higher price from which `price` is reduced. */
  regularPrice: number | null;
  /** Its ISO 4217 code. */
  currency: string | null;
  availability: Availability | null;
  /** The shop's own code for the product. */
  sku: string | null;
  /** The digits of its EAN, UPC, JAN or ISBN. */
  gtin: string | null;
  brand: string | null;
  /** Their addresses, the main one first. */
  images: string[];
  description: string | null;
  rating: Rating | null;
  /** Empty for a product that is sold in one form. */
  variants: Variant[];
}
