import { NONE, type NodeId } from "@tagmill/tree/internal";
import { type Availability, availabilityInWords } from "../page/availability.js";
import { BUY_WORDS } from "../page/buy-words.js";
import type { Found } from "../page/found.js";
import type { ShopPage } from "../page/shop-page.js";
import { Zone, type Zones } from "./zones.js";

/** The control that puts the page's product in the basket. */
export interface BuyButton {
  element: NodeId;
  isEnabled: boolean;
  nearness: number;
}

const BUY_NAME = /add[-_]?to[-_]?(?:cart|bag|basket)|add[-_]?cart|buy[-_]?(?:now|button|btn)/i;
const MOST_BUTTON_LENGTH = 60;
const MOST_STATUS_LENGTH = 70;
const LEAST_NEARNESS = 0.2;
/** Words about some other stock than the product's own online, or about what would happen. */
const NOT_THE_STATUS =
  /\b(?:if|when|once|may|stores?|pick-?up|collect|delivery|shipping|filter|items|products|image|video|payment|sizes?|colou?rs?|variant|combination|gift|reviews?|filiale|magasin|tienda|loja)\b|\?$|[{}]/i;

function controlAround(page: ShopPage, node: NodeId): NodeId {
  const { store } = page;
  let at = store.parent(node);
  for (let level = 0; level < 3 && store.isElement(at); level++, at = store.parent(at))
    if (/^(?:button|a)$/.test(store.localName(at))) return at;
  return store.parent(node);
}

function isDisabled(page: ShopPage, control: NodeId): boolean {
  const isMarked = page.attribute(control, "disabled") !== null || page.attribute(control, "aria-disabled") === "true";
  return isMarked || /(?:^|[\s_-])disabled(?:\s|$)/.test(page.namesOf(control));
}

/** The product's own, the nearest to its headline first. */
export function findBuyButtons(page: ShopPage, zones: Zones): BuyButton[] {
  const controls = new Set<NodeId>();
  for (const [index, text] of page.texts.entries()) {
    const words = page.wordsAt(index);
    if (words.length <= MOST_BUTTON_LENGTH && BUY_WORDS.test(words)) controls.add(controlAround(page, text));
  }
  for (const control of [...page.lists.controls, ...page.lists.images]) {
    const tag = page.store.localName(control);
    if (
      tag === "select" ||
      (tag === "input" && !/^(?:submit|button|image)$/i.test(page.attribute(control, "type") ?? ""))
    )
      continue;
    const label =
      page.attribute(control, "value") ?? page.attribute(control, "alt") ?? page.attribute(control, "aria-label") ?? "";
    const isNamed =
      tag !== "img" && BUY_NAME.test(page.namesOf(control)) && availabilityInWords(page.lineOf(control)) === null;
    if (isNamed || (label.length <= MOST_BUTTON_LENGTH && BUY_WORDS.test(label))) controls.add(control);
  }
  return [...controls]
    .filter((control) => zones.isOwn(control))
    .map((element) => ({
      element,
      isEnabled: !isDisabled(page, element),
      nearness: zones.nearness(element) - (zones.of(element) & Zone.Doubtful ? 0.15 : 0),
    }))
    .sort((a, b) => b.nearness - a.nearness);
}

export interface Status extends Found<Availability> {
  nearness: number;
}

/** Shopify's themes always write this badge, and show it by a class on the element around it. */
function isDormantBadge(page: ShopPage, text: NodeId): boolean {
  const badge = page.store.parent(text);
  return (
    page.namesOf(badge).includes("price__badge") && !page.namesOf(page.store.parent(badge)).includes("price--sold-out")
  );
}

/** What the page says in words about its product's stock, the nearest to its headline first. */
export function findStatuses(page: ShopPage, zones: Zones): Status[] {
  const statuses: Status[] = [];
  const consider = (node: NodeId, written: string): void => {
    const [words] = written.slice(0, MOST_STATUS_LENGTH + 1).split(/(?<=[.!。]) ?(?=\D)/);
    const value =
      words.length > MOST_STATUS_LENGTH ? null : availabilityInWords(words.replace(/^[^:：]{0,20}[:：] ?(?=.)/, ""));
    if (value === null || zones.of(node) !== 0 || isDormantBadge(page, node)) return;
    const isButton = /^(?:notify|e-?mail|alert) me/i.test(words);
    if (!isButton && NOT_THE_STATUS.test(words)) return;
    const nearness = zones.nearness(node);
    if (nearness >= LEAST_NEARNESS) statuses.push({ value, place: page.placeOf(node), nearness });
  };
  for (const [index, text] of page.texts.entries()) {
    const holder = page.store.parent(text);
    if (holder !== zones.headline && holder !== NONE && zones.isWithinReach(text)) consider(text, page.wordsAt(index));
  }
  for (const control of page.lists.controls)
    if (page.attribute(control, "type") === "submit") consider(control, page.attribute(control, "value") ?? "");
  return statuses.sort((a, b) => b.nearness - a.nearness);
}
