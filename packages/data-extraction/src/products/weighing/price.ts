import { WITHOUT_CENTS } from "../declared/claim.js";
import { canBeBought } from "../page/availability.js";
import { type Found, firstOf } from "../page/found.js";
import type { Offer } from "../page/offer.js";
import { BOX_REACH, findFree, type ShownPrice } from "../shown/prices.js";
import type { Evidence } from "./evidence.js";

export interface Pricing {
  price: Found<number> | null;
  regularPrice: Found<number> | null;
  currency: Found<string> | null;
  /** The score of the shown price that is, or bears out, `price`; 0 if none does. */
  shownScore: number;
}

/** A shown price is taken with no other evidence from this score, and against declared data from the next. */
const LEAST_SCORE = 3.6;
const OVERRULING_SCORE = 5.3;
const DECLARED_GAIN = 2;
const REPEAT_GAIN = 0.35;
/** Signs that stand for several currencies. */
const SHARED_SIGN = /^(?:[$＄¥￥元]|kr\.?|Rs\.?)$/i;
/** A whole number below this is no price in cents. */
const LEAST_CENTS = 500;

/** One claim's offers with their prices in whole units; without them if the page does not tell whether they are cents. */
export function inWholeUnits(offers: readonly Offer[], shown: ReadonlySet<number>): Offer[] {
  const amounts = offers.flatMap(({ price, isUnitUnknown }) => (price && isUnitUnknown ? price.value : []));
  const isWhole =
    amounts.some((amount) => amount < LEAST_CENTS) ||
    offers.some(
      ({ price, currency }) => (price && !Number.isInteger(price.value)) || WITHOUT_CENTS.test(currency?.value ?? ""),
    );
  const divisor = [1, 100].find((one) => amounts.some((amount) => shown.has(amount / one))) ?? (isWhole ? 1 : null);
  const scaled = (price: Offer["price"]): Offer["price"] =>
    price && divisor ? { ...price, value: price.value / divisor } : null;
  return offers.map((offer) =>
    offer.isUnitUnknown ? { ...offer, price: scaled(offer.price), regularPrice: scaled(offer.regularPrice) } : offer,
  );
}

function bestShown(prices: readonly ShownPrice[], declared: ReadonlySet<number | undefined>): ShownPrice | null {
  const counts = new Map<number, number>();
  const payable = prices.filter(({ role }) => role === "price");
  for (const { amount, score } of payable) if (score > 2) counts.set(amount, (counts.get(amount) ?? 0) + 1);
  const worth = ({ amount, score }: ShownPrice): number =>
    score + Math.min((counts.get(amount) ?? 1) - 1, 2) * REPEAT_GAIN + (declared.has(amount) ? DECLARED_GAIN : 0);
  const best = payable.reduce<ShownPrice | null>((most, one) => (most && worth(most) >= worth(one) ? most : one), null);
  if (best === null) return null;
  // Of two prices side by side, a style sheet strikes the higher, or they are a range.
  const lower = payable.find(
    (one) =>
      Math.abs(one.at - best.at) <= 2 &&
      one.amount < best.amount &&
      one.amount > best.amount * 0.3 &&
      one.sign === best.sign &&
      worth(one) > worth(best) - 1.2,
  );
  return { ...(lower ?? best), score: worth(best) - (declared.has(best.amount) ? DECLARED_GAIN : 0) };
}

/** With no price shown to choose by: the chosen variant's, or else the lowest that can be bought. */
function defaultOffer(offers: readonly Offer[]): Offer | null {
  const priced = offers.filter(({ price }) => price);
  const onSale = priced.filter(({ availability }) => !availability || canBeBought(availability.value));
  const lower = (least: Offer | null, one: Offer): Offer =>
    least && Number(least.price?.value) <= Number(one.price?.value) ? least : one;
  return (onSale.length > 0 ? onSale : priced).reduce<Offer | null>(lower, null);
}

/** Where claims differ, the price that most of them give. */
function mostDeclared(offers: readonly Offer[][]): Offer | null {
  const votes = ({ price }: Offer): number =>
    offers.filter((some) => some.some((one) => one.price?.value === price?.value)).length;
  return offers.flatMap((some) => defaultOffer(some) ?? []).sort((a, b) => votes(b) - votes(a))[0] ?? null;
}

/** `offers` are by claim, and `chosen` is the variant that the page's address names. */
export function weighPrice(
  { page, zones, prices, buttons, labelled }: Evidence,
  offers: readonly Offer[][],
  chosen: Offer | null,
): Pricing {
  const all = offers.flat();
  const fallback = (chosen?.price ? chosen : null) ?? mostDeclared(offers);
  const declared = new Set((chosen?.price ? [chosen] : all).map(({ price }) => price?.value));
  const shown = bestShown(prices, declared);
  const agreeing = shown && [...(chosen ? [chosen] : []), ...all].find(({ price }) => price?.value === shown.amount);
  const formers = prices.filter(({ role, at }) => role === "former" && shown && Math.abs(at - shown.at) <= BOX_REACH);
  const isDeclaredFormer = formers.some(({ amount }) => amount === fallback?.price?.value);
  const least = agreeing
    ? 0
    : fallback && !isDeclaredFormer
      ? OVERRULING_SCORE
      : LEAST_SCORE + (buttons.length > 0 || labelled.sku ? 0 : 0.6);
  const taken = shown && shown.score >= least ? shown : null;
  const offer = taken ? agreeing : fallback;
  const asFound = ({ amount, element }: ShownPrice): Found<number> => ({ value: amount, place: page.placeOf(element) });
  const price = offer?.price ?? (taken ? asFound(taken) : findFree(page, zones));
  const isHigher = (other: Found<number> | null | undefined): boolean =>
    !!price && !!other && other.value > price.value;
  const sameOffers = all.filter((one) => one.price?.value === price?.value);
  const regularPrice =
    [...(taken ? formers.map(asFound) : []), ...sameOffers.map((one) => one.regularPrice)].find(isHigher) ?? null;
  const declaredCurrency = offer?.currency ?? firstOf(all, (one) => one.currency);
  const shownCurrency = taken?.currency ? { value: taken.currency, place: page.placeOf(taken.element) } : null;
  const isSignSure = taken?.sign && !SHARED_SIGN.test(taken.sign);
  const currency =
    (isSignSure && shownCurrency?.value !== declaredCurrency?.value ? shownCurrency : null) ??
    declaredCurrency ??
    shownCurrency;
  return { price, regularPrice, currency: price && currency, shownScore: taken?.score ?? 0 };
}
