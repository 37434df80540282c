import { pricesInText, priceToPay } from "@tagmill/query/internal";
import { idOf, NONE, type NodeId } from "@tagmill/tree/internal";
import { anyOf } from "../page/any-of.js";
import { availabilityInWords } from "../page/availability.js";
import { asSku } from "../page/codes.js";
import type { Offer } from "../page/offer.js";
import type { ShopPage } from "../page/shop-page.js";
import { Zone, type Zones } from "./zones.js";

const TRAIT = anyOf(
  "size|colou?r|varia|attribute|option|^id$|gr(?:ö|oe)(?:ß|ss)e|farbe|taille|couleur|talla|taglia|サイズ|カラー|尺[码碼寸]|[颜顏]色",
);
const NO_TRAIT = /qty|quantity|sort|country|currency|language|ship|plan|frequen|page/i;
const PROMPT = anyOf(
  "choose|select|pick|wählen|choisi|sélection|seleccion|elig|elije|scegli|selezion|kies|wybierz|выбер|選択|选择|選擇|선택|^-+$",
);
const SCHEDULE = /\bevery\b/i;
const LEAST_NEARNESS = 0.4;

function offerOf(page: ShopPage, option: NodeId, locale: string | null): Offer | null {
  const text = page.store.descendantText(option).replace(/\s+/g, " ").trim().slice(0, 200);
  if (text === "" || page.attribute(option, "value") === "" || PROMPT.test(text) || SCHEDULE.test(text)) return null;
  const place = page.placeOf(option);
  const price = priceToPay(pricesInText(text, locale).filter(({ sign }) => sign !== null));
  const parts = (price ? text.slice(0, price.start) + text.slice(price.end) : text).split(/ [-–—|] |[(（]/);
  const status = parts.slice(1).map(availabilityInWords).find(Boolean);
  const name =
    price || status
      ? parts
          .filter((part, index) => index === 0 || (/[\p{L}\d]/u.test(part) && !availabilityInWords(part)))
          .join(" - ")
      : text;
  const availability = status ?? (page.attribute(option, "disabled") === null ? null : "OutOfStock");
  const sku = asSku(page.attribute(option, "data-sku") ?? "");
  return {
    name: { value: name.replace(/[\s:：+–—-]+$/, ""), place },
    sku: sku === null ? null : { value: sku, place },
    // "+ $5" is a surcharge.
    price: price && !text.includes("+") ? { value: price.amount, place } : null,
    availability: availability && { value: availability, place },
  };
}

/** The one set of radio buttons that chooses a trait, if there is just one. */
function radioChoices(page: ShopPage, zones: Zones): Offer[] {
  const radios = page.lists.controls.filter((control) => {
    const name = page.attribute(control, "type") === "radio" ? (page.attribute(control, "name") ?? "") : "";
    return (
      TRAIT.test(name) &&
      !NO_TRAIT.test(name) &&
      !(zones.of(control) & Zone.Foreign) &&
      zones.nearness(control) >= LEAST_NEARNESS
    );
  });
  if (new Set(radios.map((radio) => page.attribute(radio, "name"))).size !== 1) return [];
  return radios.flatMap((radio) => {
    const beside = [page.element(radio).parentElement, page.element(radio).nextElementSibling];
    const label = beside.find((element) => element?.localName === "label");
    const name = (label && page.lineOf(idOf(label))) || page.attribute(radio, "value");
    const place = page.placeOf(label ? idOf(label) : radio);
    const isDisabled = page.attribute(radio, "disabled") !== null;
    return name
      ? { name: { value: name, place }, availability: isDisabled ? { value: "OutOfStock", place } : null }
      : [];
  });
}

/** The variants in the menu beside the product. With a menu for each of several traits, which pairs exist is unknown. */
export function findChoices(page: ShopPage, zones: Zones, locale: string | null): Offer[] {
  const { store } = page;
  const menus = page.lists.controls.filter((control) => {
    if (store.localName(control) !== "select" || zones.of(control) & Zone.Foreign) return false;
    const names = `${page.attribute(control, "name") ?? ""}`;
    const all = `${names} ${page.namesOf(control)} ${page.attribute(control, "aria-label") ?? ""}`;
    return (TRAIT.test(names) || TRAIT.test(all)) && !NO_TRAIT.test(all) && zones.nearness(control) >= LEAST_NEARNESS;
  });
  const whole = menus.find((menu) => page.attribute(menu, "name") === "id") ?? (menus.length === 1 ? menus[0] : NONE);
  const radios = radioChoices(page, zones);
  if (whole === NONE || (radios.length > 0 && page.attribute(whole, "name") !== "id"))
    return menus.length === 0 && radios.length > 1 ? radios : [];
  const offers: Offer[] = [];
  for (let at = store.firstChild(whole); at !== NONE; at = store.following(at, whole)) {
    const offer = store.isElement(at) && store.localName(at) === "option" ? offerOf(page, at, locale) : null;
    if (offer !== null) offers.push(offer);
  }
  return offers.length > 1 ? offers : [];
}
