import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { imageAddress } from "./addresses.js";
import { attributeNamed, classOf, findNearby, oneLine, shortText } from "./element-text.js";
import type { Link } from "./writer.js";

const [IFRAME, SOURCE, SRC, TITLE, ALLOW, ALLOWFULLSCREEN] = "iframe source src title allow allowfullscreen"
  .split(" ")
  .map(knownName);

/** Whether a link is only the sign beside a heading or a line that gives its address. */
export function isPermalinkSign(store: NodeStore, link: NodeId, href: string): boolean {
  if (!href.includes("#")) return false;
  const label = shortText(store, link);
  if (label === null) return false;
  if (/^(?:[#¶§]|🔗|\p{Co})$/u.test(label)) return true;
  return /^(?:permalink|link to|anchor)/i.test(label) && /anchor|headerlink|hash|permalink/i.test(classOf(store, link));
}

/** A link to what a player plays; null for any other frame, since most hold advertisements or trackers. */
export function mediaLink(store: NodeStore, element: NodeId, base: string): Link | null {
  const source = findNearby(store, element, 4, (node) => store.tag(node) === SOURCE);
  const written =
    attributeNamed(store, element, "data-src") ??
    store.attribute(element, SRC) ??
    (source === NONE ? null : store.attribute(source, SRC));
  const url = imageAddress(written ?? "", base);
  if (url === null) return null;
  const isPlayer =
    store.tag(element) !== IFRAME ||
    store.attributeIndex(element, ALLOWFULLSCREEN) >= 0 ||
    /fullscreen|autoplay/.test(store.attribute(element, ALLOW) ?? "") ||
    url.includes("/embed/");
  return isPlayer ? { url, title: oneLine(store.attribute(element, TITLE)), element } : null;
}

/** A link's title, unless it only says again what the link shows. */
export function usefulTitle(store: NodeStore, link: NodeId): string {
  const title = oneLine(store.attribute(link, TITLE));
  const label = title === "" ? "" : (shortText(store, link, 30)?.toLowerCase() ?? "");
  const lowered = title.toLowerCase();
  return label.length > 1 && label.length < 300 && (lowered.includes(label) || label.includes(lowered)) ? "" : title;
}
