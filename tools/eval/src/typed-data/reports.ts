import { printDetails } from "./details.js";
import { printPrices } from "./prices.js";
import { printProducts } from "./products.js";

/** By the name of their set. They need no model. */
export const TYPED_DATA_REPORTS: Record<string, () => void> = {
  products: printProducts,
  details: printDetails,
  prices: printPrices,
};
