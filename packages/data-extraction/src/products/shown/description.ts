import { NONE, type NodeId, TextReader } from "@tagmill/tree/internal";
import type { Found } from "../page/found.js";
import type { ShopPage } from "../page/shop-page.js";
import { Zone, type Zones } from "./zones.js";

const DESCRIPTION_NAME = /descri[pzc]|beschreibung|(?:^|[\s_-])desc(?:\s|$)/i;
const NOT_THE_PRODUCTS =
  /ship|deliver|brand|seller|categor|collection|promo|cookie|seo|review|payment|title|head|tabs?(?:\s|$)/i;
const OWN_HEADING = /^(?:[^\n]{0,20}(?:descri|beschreibung|説明|描述|介[绍紹])[^\n.]{0,25}\n+){1,2}/i;
const LEAST_LENGTH = 30;
const MOST_TEXTS = 150;
const MOST_TRIED = 8;

/** The first element after the headline that is named as the description. */
export function findDescription(page: ShopPage, zones: Zones): Found<string> | null {
  const { store } = page;
  const reader = new TextReader(store, { spoken: "skip" });
  const isNamed = (element: NodeId): boolean => {
    const names = page.namesOf(element);
    return DESCRIPTION_NAME.test(names) && !NOT_THE_PRODUCTS.test(names);
  };
  let left = MOST_TRIED;
  let at = zones.headline === NONE ? NONE : store.followingOutside(zones.headline, store.root);
  for (; at !== NONE && left > 0; at = store.following(at, store.root)) {
    const size = page.sizeOf(at);
    if (size === 0 || size > MOST_TEXTS || !store.isElement(at) || !isNamed(at)) continue;
    if (zones.of(at) & (Zone.Foreign | Zone.Hidden | Zone.Choice | Zone.Link)) continue;
    const value = reader.of(at).replace(OWN_HEADING, "");
    if (value.length >= (/[^\0-\u2e7f]/.test(value) ? LEAST_LENGTH / 3 : LEAST_LENGTH))
      return { value, place: page.placeOf(at) };
    left--;
  }
  return null;
}
