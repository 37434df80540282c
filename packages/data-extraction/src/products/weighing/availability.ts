import { type Availability, canBeBought } from "../page/availability.js";
import { type Found, firstOf } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import type { Evidence } from "./evidence.js";

/** Words must be this near to the headline to overrule declared data. */
const OVERRULING_NEARNESS = 0.45;

/** A product can be bought if any of its variants can. */
function declaredIn(offers: readonly Offer[]): Found<Availability> | null {
  const all = offers.flatMap(({ availability }) => availability ?? []);
  return all.find(({ value }) => value === "InStock") ?? all.find(({ value }) => canBeBought(value)) ?? all[0] ?? null;
}

/**
 * Themes leave "Sold out" and "Add to cart" in the markup for a style sheet to hide, so neither overrules declared data
 * while the other is there too.
 */
export function weighAvailability(
  { page, buttons, statuses }: Evidence,
  offers: readonly Offer[][],
  chosen: Offer | null,
): Found<Availability> | null {
  const declared = chosen?.availability ?? firstOf(offers, declaredIn);
  const [status] = statuses;
  const button = buttons.find(({ isEnabled, nearness }) => isEnabled && nearness > (status?.nearness ?? 0) - 0.4);
  const onSale = statuses.find(({ value }) => canBeBought(value));
  const isNear = status !== undefined && status.nearness >= OVERRULING_NEARNESS;
  if (declared !== null) {
    if (!isNear || canBeBought(status.value) === canBeBought(declared.value)) return declared;
    const isBorneOut = canBeBought(status.value)
      ? button && statuses.every(({ value }) => canBeBought(value))
      : !button && !onSale;
    return isBorneOut ? status : declared;
  }
  if (button === undefined) return status ?? null;
  if (!onSale && status && status.nearness > button.nearness) return null;
  return onSale ?? { value: "InStock", place: page.placeOf(button.element) };
}
