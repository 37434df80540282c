import { readMoney } from "@tagmill/query";
import { type FoundPrice, pricesIn } from "@tagmill/query/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { Found } from "../page/found.js";
import type { ShopPage } from "../page/shop-page.js";
import type { BuyButton } from "./stock.js";
import { REACH, Zone, type Zones } from "./zones.js";

/** A price that the page shows outside other products' cards. */
export interface ShownPrice extends Pick<FoundPrice, "amount" | "currency" | "sign"> {
  element: NodeId;
  /** Its place among the page's texts. */
  at: number;
  /** `regular` is former if a lower price stands beside it, and else the price. */
  role: "price" | "regular" | "former" | "other";
  /** How much it looks like the product's main price. */
  score: number;
}

const PRICE_NAME = /pri[cjsx]|preis|pre[cç][io]|prezz|cena|amount|money|kakaku|cost/i;
const PRICE_WORD = /price|preis|prix|precio|preço|prezzo|prijs|pris|cena|цена|ціна|fiyat|[价價]|価格|値段|판매가|가격/i;
const REGULAR = /r[eé]gul|normal|habitu|通常|定価/i;
const FOR_MEMBERS = /\b(?:members?|club|subscribe)\b|mitglied|adhérent|socios|[会會][员員]/i;
const FORMER_NAME =
  /(?:^|[^a-z])(?:old|was|rrp|msrp|uvp|before|prev(?:ious)?|orig(?:inal)?|former|market|cross|line-?through)(?![a-z])|compare|strike|crossed|(?:old|was|list|original|market)[-_]*price|price[-_]*(?:old|was|list|before)|barr[eé]/i;
const CURRENT_NAME = /sale|special|final|current|now|new|our|main|actual|selling|offer|reduced/i;
const OTHER_NAME =
  /ship|deliver|freight|versand|sav(?:e|ing)|unit[-_]*price|price[-_]*(?:per|unit)|per[-_]*unit|grundpreis|instal|financ|monthly|parcel|cuota|klarna|afterpay|affirm|points?\b|reward|coupon|deposit|subtotal|member|trade-?in|used/i;
const MOST_LEVELS = 4;
const MOST_BOX_TEXTS = 12;
const MOST_LINE_LENGTH = 60;
const MOST_PART_TEXTS = 80;
const LEAST_GRID = 4;
/** In texts: prices this close are of one product. */
export const BOX_REACH = 6;
const BUTTON_REACH = 30;

/** The class names of a price's element and of the small ones around it, from the inside out. */
function namesAround(page: ShopPage, element: NodeId): { names: string; size: number }[] {
  const around = [];
  let at = element;
  for (; around.length < MOST_LEVELS && page.store.isElement(at); at = page.store.parent(at)) {
    const size = page.sizeOf(at);
    if (size > MOST_BOX_TEXTS) break;
    const marks = ["itemprop", "data-testid", "data-test", "data-price-type"].map(
      (name) => page.attribute(at, name) ?? "",
    );
    // `oldPrice` must read as `old Price`.
    around.push({ names: `${page.namesOf(at)} ${marks.join(" ")}`.replace(/(?<=[a-z])(?=[A-Z])/g, "-"), size });
  }
  return around;
}

function judge(
  page: ShopPage,
  zones: Zones,
  buttons: readonly BuyButton[],
  found: FoundPrice & { element: NodeId },
): ShownPrice | null {
  const { amount, currency, sign, element } = found;
  const around = namesAround(page, element);
  // A name speaks of this price only on an element that holds little else.
  const close = around.filter(({ size }) => size <= page.sizeOf(element) + 1);
  const isNamed = (pattern: RegExp, among = close): boolean => among.some(({ names }) => pattern.test(names));
  if (sign === null && (!isNamed(PRICE_NAME) || !/^[\d\s.,'’-]{1,16}$/.test(page.lineOf(element)))) return null;
  const length = page.lineOf(element).length || Number.POSITIVE_INFINITY;
  const isFormer = found.role === "former" || isNamed(FORMER_NAME);
  const at = page.starts[element];
  const previous =
    /\d/.test(page.wordsAt(at - 1)) || page.texts[at - 1] === undefined || page.ends[zones.headline] === at
      ? ""
      : page.wordsAt(at - 1);
  const lead = `${previous.length > 30 ? "" : previous} ${page.wordsAt(at).slice(0, 30)}`;
  const isPayable = (found.role === "price" || found.role === "tax") && !isNamed(OTHER_NAME) && !FOR_MEMBERS.test(lead);
  const role = isFormer && length <= MOST_LINE_LENGTH ? "former" : isPayable && !isFormer ? "price" : "other";
  const zone = zones.of(element);
  const box = page.store.parent(element);
  const isAfterLink =
    page.sizeOf(box) <= MOST_BOX_TEXTS / 2 &&
    page.starts[box] < at &&
    !zones.holdsHeadline(box) &&
    (zones.of(page.texts[at - 1]) & Zone.Link) !== 0;
  const byButton = buttons.length === 0 ? 0 : 1 - Math.abs(page.starts[buttons[0].element] - at) / BUTTON_REACH;
  const isLabelled = PRICE_WORD.test(lead);
  const isUnderHeadline = sign !== null && zones.nearness(element) > 0.75 && length <= 25;
  const score =
    5 * Math.max(zones.nearness(element), byButton > 0 ? 0.35 + byButton / 4 : 0) +
    (isNamed(PRICE_NAME, around) ? 1.5 : isLabelled ? 1.2 : isUnderHeadline ? 0.9 : 0) -
    (found.role === "tax" ? 1.5 : 0) +
    (isNamed(CURRENT_NAME) ? 0.4 : 0) +
    (byButton > 0 ? 0.5 + byButton / 2 : 0) -
    (sign === null ? 1 : 0) -
    (length > MOST_LINE_LENGTH ? 2.5 : length > 25 ? 0.6 : 0) -
    (zone & Zone.Doubtful ? 1 : 0) -
    (zone & Zone.Link ? 1.5 : isAfterLink ? 2.5 : 0) -
    (zone & Zone.Choice ? 0.8 : 0);
  const isStruck = [element, box].some((one) => page.store.isElement(one) && page.view.isStruck(one));
  const isRegular = role === "former" && !isStruck && (isNamed(REGULAR) || REGULAR.test(lead));
  return { amount, currency, sign, element, at, role: isRegular ? "regular" : role, score };
}

function hasDigit(page: ShopPage, node: NodeId): boolean {
  for (let index = page.starts[node]; index < page.ends[node]; index++)
    if (/\p{Nd}/u.test(page.wordsAt(index))) return true;
  return false;
}

/** The parts of the page within reach of some nodes that may hold its own prices. Reading no others halves the time. */
function partsAround(page: ShopPage, zones: Zones, centres: readonly NodeId[]): NodeId[] {
  const { store, starts, ends } = page;
  const parts: NodeId[] = [];
  const around = centres.map((centre) => starts[centre]);
  for (let at = store.firstChild(store.root); at !== NONE; ) {
    const [start, end] = [starts[at], ends[at]];
    const isNear = end > start && around.some((centre) => end > centre - REACH && start < centre + REACH);
    const isSplit = isNear && end - start > MOST_PART_TEXTS;
    if (isNear && !isSplit && hasDigit(page, at) && zones.isOwn(at)) parts.push(at);
    at = isSplit ? store.firstChild(at) : store.followingOutside(at, store.root);
  }
  return parts;
}

export function findPrices(
  page: ShopPage,
  zones: Zones,
  buttons: readonly BuyButton[],
  locale: string | null,
): ShownPrice[] {
  const parts = partsAround(page, zones, [zones.headline, ...buttons.slice(0, 1).map(({ element }) => element)]);
  const prices = parts
    .flatMap((part) => pricesIn(page.store, part, locale))
    .filter(({ amount, element }) => amount > 0 && !(zones.of(element) & Zone.Foreign))
    .flatMap((found) => judge(page, zones, buttons, found) ?? []);
  return prices.map((price, index) => {
    if (price.role !== "regular") return price;
    const isReduced = prices
      .slice(Math.max(0, index - 3), index + 4)
      .some(
        ({ role, at, amount }) => role === "price" && Math.abs(at - price.at) <= BOX_REACH && amount < price.amount,
      );
    return { ...price, role: isReduced ? "former" : "price" };
  });
}

/** The word "free" where the price would be. */
export function findFree(page: ShopPage, zones: Zones): Found<number> | null {
  const start = page.ends[zones.headline];
  const text = page.texts.slice(start, start + BUTTON_REACH).find((node, index) => {
    const words = page.wordsAt(start + index);
    return (
      /^\D{2,20}$/.test(words) &&
      PRICE_NAME.test(page.namesOf(page.store.parent(node))) &&
      zones.of(node) === 0 &&
      readMoney(words)?.amount === 0
    );
  });
  return text === undefined ? null : { value: 0, place: page.placeOf(text) };
}

/** Whether the page has a grid of other products, as a category does. */
export function hasPricedGrid(page: ShopPage, { cardLists }: Zones, locale: string | null): boolean {
  const isPriced = (card: NodeId): boolean => pricesIn(page.store, card, locale).some(({ sign }) => sign !== null);
  return cardLists.some(
    (cards) => cards.length >= LEAST_GRID && cards.slice(0, 2 * LEAST_GRID).filter(isPriced).length >= LEAST_GRID,
  );
}
