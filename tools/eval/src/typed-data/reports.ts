import { printDetails } from "./details.js";
import { printLists } from "./lists.js";
import { printPrices } from "./prices.js";
import { printProducts } from "./products.js";
import { printThreads } from "./threads.js";

/** By the name of their set. They need no model. */
export const TYPED_DATA_REPORTS: Record<string, () => void> = {
  products: printProducts,
  threads: printThreads,
  lists: printLists,
  details: printDetails,
  prices: printPrices,
};
