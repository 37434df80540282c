import { isDoubtfulSign } from "./currencies.js";
import type { FoundPrice } from "./find-prices.js";
import type { PriceRole } from "./price-roles.js";

/** What a sum of each role says about the price to pay, when there is nothing better: the lower, the more. */
const DOUBT: Record<PriceRole, number> = {
  price: 0,
  tax: 1,
  unit: 2,
  instalment: 2,
  former: 4,
  threshold: 9,
  shipping: 6,
  saving: 6,
};

function doubtOf({ role, sign, isCurrent, amount }: FoundPrice, hasSign: boolean): number {
  const isUnsigned = hasSign && (sign === null || isDoubtfulSign(sign));
  const bySign = !isUnsigned ? 0 : sign !== null || !Number.isInteger(amount) || isCurrent ? 3 : 5;
  // A template leaves 0.00 where it has no price.
  return DOUBT[role] + bySign + (amount < 0 ? 0.5 : amount === 0 ? 4.5 : 0) - (isCurrent ? 0.25 : 0);
}

/** The sum that a buyer pays, of those in one price's text; the first where they are alike, as in a range. */
export function priceToPay<Price extends FoundPrice>(prices: readonly Price[]): Price | null {
  const hasSign = prices.some(({ sign }) => sign !== null);
  // A bare number straight after a struck price replaces it.
  const doubts = prices.map((price, index) => {
    const previous = prices[index - 1];
    return doubtOf(price, hasSign && !(previous?.role === "former" && price.start - previous.end <= 2));
  });
  const least = doubts.reduce((best, doubt, index) => (doubt < doubts[best] ? index : best), 0);
  return prices.length === 0 || prices[least].role === "threshold" ? null : prices[least];
}
