// An entry of its own, with no Node API, so that the demo's CSV has the columns of the command's.
import type { Product } from "@tagmill/data-extraction";
import type { Row } from "./job.js";

/** A spreadsheet can sort by a number, but not by a part of an object. */
export function withFlatRating({ rating, variants, ...rest }: Product): Row {
  return { ...rest, rating: rating?.value, bestRating: rating?.best, ratingCount: rating?.count, variants };
}
