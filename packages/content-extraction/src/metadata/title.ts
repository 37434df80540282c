import { knownName } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, oneLine } from "../elements/element-text.js";
import { CJK } from "./cjk-names.js";
import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import { bare } from "./plain-text.js";
import { shownText } from "./shown-text.js";
import type { Site } from "./site-name.js";
import { findStoryHeadline } from "./story-headline.js";
import { ownPart, partsOf, withoutSiteName, withoutTrimmings, wordSet } from "./title-parts.js";

const [HEAD, A, SCRIPT] = ["head", "a", "script"].map(knownName);
const LONGEST_TITLE = 400;
const MOST_NODES = 5000;
const KICKER_CLASS = /kicker|overline|topline|dachzeile|eyebrow|label|badge|prefix|overhead|super-?title|date/i;
/** What editors and templates leave where a title should be. */
const PLACEHOLDER =
  /^(?:home(?: ?page)?|index|welcome|untitled(?: document| page)?|new page \d*|document|startseite|accueil|首[页頁]|主[页頁]|[无無][标標]?[题題](?:文[档檔]|ドキュメント)?|新建网页 ?\d*|正文|\S{0,4}[详詳][情细細][页頁]?|ホーム|トップ(?:ページ)?)$/i;
const FRONT_PAGE = /^https?:\/\/[^/]+\/?$/;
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

function readHeadings(store: NodeStore, elements: NodeId[]): Heading[] {
  return elements.flatMap((element) => {
    const text = shownText(store, element)
      .replaceAll("\n", " ")
      .replace(/ ?[¶#]$/, "");
    return text === "" || text.length > LONGEST_TITLE ? [] : { element, text, likeness: 0 };
  });
}

/** Numbered headings are the sections of a text, even when they are `h1`. */
function withoutSections(headings: Heading[]): Heading[] {
  const unnumbered = headings.filter(({ text }) => !/^\d{1,2}\. /.test(text));
  return headings.length - unnumbered.length > 1 ? unnumbered : headings;
}

function likest(headings: Heading[], titles: string[], isLogo: (text: string) => boolean, enough = 1): Heading | null {
  const titleWords = titles.map(wordSet);
  let best: Heading | null = null;
  for (const { element, text } of headings) {
    if (isLogo(text)) continue;
    const words = wordSet(text);
    const heading = { element, text, likeness: Math.max(0, ...titleWords.map((title) => likeness(title, words))) };
    if (best === null || heading.likeness > best.likeness) best = heading;
    // Of several headings that fit, the first is the page's, and the others its sections'.
    if (best.likeness >= enough) break;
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
  // Only a style sheet parts "Black Edition" from "Complete meal" in "Black EditionComplete meal".
  const isFused = text.startsWith(parts[0] + parts[1]) && /[\p{Ll})]$/u.test(parts[0]) && /^[\p{Lu}\d]/u.test(parts[1]);
  const isDeclared = titles.some((title) => partsOf(title).some((part) => bare(part) === bare(parts[0])));
  if (
    isDeclared &&
    !spellings.includes(bare(text)) &&
    (isFused || (/^\d+$/.test(parts.slice(1).join("")) && CJK.test(text)))
  )
    return parts[0];
  // The declared title has the punctuation that the heading leaves to its layout.
  const whole = titles[spellings.indexOf(bare(text))];
  if (whole !== undefined) return whole;
  const isKicker =
    store.isElement(children[0]) && KICKER_CLASS.test(classOf(store, children[0])) && parts[0].length * 2 < text.length;
  return isKicker && text.startsWith(parts[0])
    ? text.slice(parts[0].length).replace(/^[\s:|–—-]+/, "")
    : isFused
      ? `${parts[0]} ${text.slice(parts[0].length)}`
      : text;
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

/** Whether a declared title may be only a site's or a section's name, which such pages repeat on all their stories. */
function mayBeGeneric(title: string): boolean {
  return wordSet(title).size <= (CJK.test(title) ? 13 : 0);
}

export function readTitle(declared: Declared, data: LinkedData, site: Site): FoundTitle {
  const { store } = declared;
  const headings = withoutSections(readHeadings(store, declared.headings));
  const isFrontPage = FRONT_PAGE.test(store.url ?? "");
  const isHeading = (part: string): boolean => headings.some(({ text }) => bare(text) === bare(part));
  const social = declared.meta("citation_title", "articletitle", "og:title", "twitter:title", "dc.title");
  const titles = [social, data.headline, declared.title]
    .filter((title): title is string => !!title && title.length <= LONGEST_TITLE && !site.isNamedBy(title))
    .map((title) => ownPart(title, site, title === declared.title, isHeading))
    .filter((title) => title !== "" && !PLACEHOLDER.test(title));
  const windowParts = partsOf(declared.title.slice(0, LONGEST_TITLE)).map((part) => part.trim());
  const lastPart = windowParts.slice(1).at(-1);
  const isLogo = (text: string): boolean => site.isNamedBy(text) || (text === lastPart && !titles.includes(text));
  let heading = likest(headings, titles, isLogo, 0.4);
  if (titles.length > 0 && (heading === null || heading.likeness < 0.5)) {
    const subheading = likest(readHeadings(store, declared.subheadings), titles, isLogo);
    if (subheading !== null && subheading.likeness >= 0.8) heading = subheading;
  }
  const found = (title: string | null, headline: NodeId): FoundTitle => {
    const isCut = lastPart !== undefined && title !== null && !title.includes(lastPart) && lastPart.length <= 40;
    return { title, headline, siteName: isCut ? lastPart : null };
  };
  // "Site - its slogan" stands on every page that a script has yet to give a title.
  const isSlogan =
    windowParts.length === 2 && site.isNamedBy(windowParts[0]) && titles.every((title) => title === lastPart);
  const isOnlyHeading = headings.length === 1 && !isFrontPage;
  const isUndeclared = titles.length === 0 ? !isFrontPage || headings.length === 1 : isSlogan && isOnlyHeading;
  if (heading !== null && (heading.likeness >= LEAST_LIKENESS || isUndeclared)) {
    const title = withoutSiteName(withoutExtras(store, heading, titles), site);
    return found(withoutTrimmings(title), heading.element);
  }
  const shown = titles.length === 0 ? null : findShown(store, titles[0], site);
  const own = shown !== null && shown.likeness > 0.5 ? shown.text : titles[0];
  const story =
    (own === undefined && !isFrontPage) || (own !== undefined && mayBeGeneric(own) && own !== data.headline)
      ? findStoryHeadline(store, declared.title, site)
      : null;
  const isBetter =
    story !== null && (own === undefined || story.isDeclared || likeness(wordSet(own), wordSet(story.text)) < 0.5);
  if (isBetter) return found(story.text, story.element);
  const named = windowParts.find((part) => !PLACEHOLDER.test(part));
  return found(own ?? (named || social || null), (shown ?? heading)?.element ?? NONE);
}
