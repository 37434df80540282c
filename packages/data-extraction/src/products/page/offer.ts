import type { Availability } from "./availability.js";
import type { Found } from "./found.js";

/** The terms on which a product, or one variant of it, is sold. */
export interface Offer {
  name?: Found<string> | null;
  sku?: Found<string> | null;
  gtin?: Found<string> | null;
  price?: Found<number> | null;
  regularPrice?: Found<number> | null;
  currency?: Found<string> | null;
  availability?: Found<Availability> | null;
  /** Its address or its number, by which a page's address may choose it. */
  handle?: string | null;
  /** Its price is the lowest of several, as a category's would be. */
  isLowest?: boolean;
  /** Its prices are whole numbers that may as well be cents. */
  isUnitUnknown?: boolean;
}
