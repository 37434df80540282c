import type { Found } from "./found.js";

export interface FoundRating {
  value: Found<number>;
  best: number;
  count: number | null;
}

/** Null for the zero stars that shops show before anyone has voted, and for a value that is off its scale. */
export function ratingOf(value: Found<number> | null, best: number | null, count: number | null): FoundRating | null {
  const top = best ?? 5;
  return value && value.value > 0 && value.value <= top && count !== 0 ? { value, best: top, count } : null;
}
