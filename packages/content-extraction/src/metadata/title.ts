import { knownName } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, oneLine } from "../elements/element-text.js";
import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import { bare, shownText } from "./plain-text.js";
import type { Site } from "./site-name.js";
import { ownPart, partsOf, withoutSiteName, wordsOf } from "./title-parts.js";

const [HEAD, A, SCRIPT] = ["head", "a", "script"].map(knownName);
const LONGEST_TITLE = 400;
const MOST_NODES = 5000;
const KICKER_CLASS = /kicker|overline|topline|dachzeile|eyebrow|label|badge|prefix|overhead|super-?title|date/i;
/** Below this likeness to every declared title, a heading is a slogan, a logo or a section's. */
const LEAST_LIKENESS = 0.2;

export interface FoundTitle {
  title: string | null;
  /** The element that shows the title, or NONE. */
  headline: NodeId;
  /** The name that was cut from the end of `<title>`. */
  siteName: string | null;
}

interface Heading {
  element: NodeId;
  text: string;
  /** From 0 to 1: how many of its words it shares with a declared title. */
  likeness: number;
}

function likeness(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  return (2 * shared) / (first.size + second.size || 1);
}

function likest(
  store: NodeStore,
  elements: NodeId[],
  titles: string[],
  isLogo: (text: string) => boolean,
): Heading | null {
  const titleWords = titles.map(wordsOf);
  let best: Heading | null = null;
  for (const element of elements) {
    const text = shownText(store, element)
      .replaceAll("\n", " ")
      .replace(/ ?[¶#]$/, "");
    if (text === "" || text.length > LONGEST_TITLE || isLogo(text)) continue;
    const words = wordsOf(text);
    const heading = { element, text, likeness: Math.max(0, ...titleWords.map((title) => likeness(title, words))) };
    if (best === null || heading.likeness > best.likeness) best = heading;
    if (best.likeness === 1) break;
  }
  return best;
}

/** A heading may hold a kicker, a date or a tagline in an element of its own, beside the title. */
function withoutExtras(store: NodeStore, { element, text }: Heading, titles: string[]): string {
  let holder = element;
  const isShown = (node: NodeId): boolean =>
    store.isText(node) ? store.data(node).trim() !== "" : store.firstChild(node) !== NONE;
  let children: NodeId[] = [];
  for (;;) {
    children = [];
    for (let at = store.firstChild(holder); at !== NONE; at = store.nextSibling(at)) if (isShown(at)) children.push(at);
    if (children.length !== 1) break;
    holder = children[0];
  }
  const parts = children.map((child) =>
    store.isText(child) ? oneLine(store.data(child)) : shownText(store, child).replaceAll("\n", " "),
  );
  if (parts.length < 2) return text;
  const spellings = titles.map(bare);
  const own = parts.find((part) => spellings.includes(bare(part)) && part.length * 3 > text.length);
  if (own !== undefined && bare(own) !== bare(text)) return own;
  // The declared title has the punctuation that the heading leaves to its layout.
  const whole = titles[spellings.indexOf(bare(text))];
  if (whole !== undefined) return whole;
  const isKicker =
    store.isElement(children[0]) && KICKER_CLASS.test(classOf(store, children[0])) && parts[0].length * 2 < text.length;
  return isKicker && text.startsWith(parts[0]) ? text.slice(parts[0].length).replace(/^[\s:|–—-]+/, "") : text;
}

/** For a page whose title is no heading: the longest text that repeats most of it. A link is a trail or a teaser. */
function findShown(store: NodeStore, title: string, site: Site): Heading | null {
  const starts = new Set(partsOf(title).map((part) => part.slice(0, 3)));
  let best: Heading | null = null;
  let left = MOST_NODES;
  for (let at = store.firstChild(DOCUMENT); at !== NONE && left-- > 0; ) {
    const element = store.parent(at);
    const isShort = store.isText(at) && (!store.isSpan(at) || store.end(at) - store.start(at) < title.length + 200);
    const data = isShort ? store.data(at).trim() : "";
    const text = data.length * 3 > title.length && starts.has(data.slice(0, 3)) ? oneLine(data) : "";
    if (text !== "" && ` ${partsOf(title).join(" ")} ${title} `.includes(` ${text} `) && !site.isNamedBy(text)) {
      const share = text.length / title.length - (store.tag(element) === A ? 0.01 : 0);
      if (best === null || share > best.likeness) best = { element, text, likeness: share };
      if (share === 1) break;
    }
    const tag = store.tag(at);
    at = tag === HEAD || tag === SCRIPT ? store.followingOutside(at, DOCUMENT) : store.following(at, DOCUMENT);
  }
  return best;
}

export function readTitle(declared: Declared, data: LinkedData, site: Site): FoundTitle {
  const { store } = declared;
  const social = declared.meta("citation_title", "articletitle", "og:title", "twitter:title", "dc.title");
  const titles = [social, data.headline, declared.title]
    .filter((title): title is string => !!title && title.length <= LONGEST_TITLE && !site.isNamedBy(title))
    .map((title) => ownPart(title, site, title === declared.title))
    .filter(Boolean);
  const lastPart = partsOf(declared.title.slice(0, LONGEST_TITLE)).slice(1).at(-1)?.trim();
  const isLogo = (text: string): boolean => site.isNamedBy(text) || (text === lastPart && !titles.includes(text));
  let heading = likest(store, declared.headings, titles, isLogo);
  if (titles.length > 0 && (heading === null || heading.likeness < 0.5)) {
    const subheading = likest(store, declared.subheadings, titles, isLogo);
    if (subheading !== null && subheading.likeness >= 0.8) heading = subheading;
  }
  const isTitle = heading !== null && (heading.likeness >= LEAST_LIKENESS || titles.length === 0);
  const shown = isTitle || titles.length === 0 ? null : findShown(store, titles[0], site);
  const title =
    heading !== null && isTitle
      ? withoutSiteName(withoutExtras(store, heading, titles), site)
      : ((shown !== null && shown.likeness > 0.5 ? shown.text : titles[0]) ?? (declared.title || social || null));
  const isCut = lastPart !== undefined && title !== null && !title.includes(lastPart) && lastPart.length <= 40;
  return { title, headline: (shown ?? heading)?.element ?? NONE, siteName: isCut ? lastPart : null };
}
