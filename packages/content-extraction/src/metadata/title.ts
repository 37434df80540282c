import { knownName } from "@tagmill/tokenizer";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree";
import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import { bare, shownText } from "./plain-text.js";
import type { Site } from "./site-name.js";

const [BODY, A] = ["body", "a"].map(knownName);
const LONGEST_TITLE = 400;
const SEPARATOR =
  /( [-–—|·•»«›>/~@:]{1,2} | ?[|｜] ?|(?<=[^\0-\u2e7f]) ?(?:_|-{1,2}|—{1,2}|－) ?|(?:_|-{1,2})(?=[^\0-\u2e7f]))/;
const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\s\p{P}\p{S}\u3040-\u30ff\u3400-\u9fff]+/gu;

export interface FoundTitle {
  title: string | null;
  /** The element that shows the title, or NONE. */
  headline: NodeId;
  /** The name that was cut from the end of `<title>`. */
  siteName: string | null;
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(WORD));
}

/** From 0 to 1: how many of their words two texts share. */
function likeness(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  return (2 * shared) / (first.size + second.size || 1);
}

/** A title without the parts that name the site or its sections. In `<title>`, a short last part is taken for one. */
function withoutSite(title: string, site: Site, isWindowTitle: boolean): string {
  // Parts and their separators alternate.
  let parts = title.split(SEPARATOR);
  const named = parts.findIndex((part, index) => index % 2 === 0 && index > 0 && site.isNamedBy(part));
  if (named > 0) parts = parts.slice(0, named - 1);
  else if (parts.length > 1 && site.isNamedBy(parts[0])) parts = parts.slice(2);
  else if (parts.length > 1 && (isWindowTitle || /[|｜_]/.test(parts[parts.length - 2]))) {
    const [first, last] = [parts[0], parts[parts.length - 1]];
    parts =
      parts.length === 3 && last.length > 2 * first.length && wordsOf(last).size > 5 ? [last] : parts.slice(0, -2);
  }
  const isSection = (): boolean =>
    (CJK.test(title) || parts[parts.length - 2].includes("|")) && parts[parts.length - 1].length < parts[0].length;
  while (parts.length > 1 && isSection()) parts = parts.slice(0, -2);
  return parts.join("").trim();
}

interface Heading {
  element: NodeId;
  text: string;
  likeness: number;
}

function rate(store: NodeStore, elements: NodeId[], titles: Set<string>[], site: Site): Heading[] {
  const headings: Heading[] = [];
  for (const element of elements) {
    const text = shownText(store, element)
      .replaceAll("\n", " ")
      .replace(/ ?[¶#]$/, "");
    if (text === "" || text.length > LONGEST_TITLE || site.isNamedBy(text)) continue;
    const words = wordsOf(text);
    headings.push({ element, text, likeness: Math.max(0, ...titles.map((title) => likeness(title, words))) });
    if (headings[headings.length - 1].likeness === 1) break;
  }
  return headings;
}

function likest(headings: Heading[]): Heading | undefined {
  return headings.reduce<Heading | undefined>(
    (best, one) => (best && best.likeness >= one.likeness ? best : one),
    undefined,
  );
}

/** The element whose text is the title, for a page that does not make it a heading. A link is a trail or a teaser. */
function findShown(store: NodeStore, title: string): NodeId {
  const start = title.slice(0, 8);
  const wanted = bare(title);
  let [isInBody, link] = [false, NONE];
  for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
    isInBody ||= store.tag(at) === BODY;
    if (!isInBody || !store.isText(at)) continue;
    const length = store.end(at) - store.start(at);
    if (store.isSpan(at) && (length < title.length || length > title.length + 200)) continue;
    const data = store.data(at);
    if (!data.includes(start) || bare(data) !== wanted) continue;
    if (store.tag(store.parent(at)) !== A) return store.parent(at);
    link ||= store.parent(at);
  }
  return link;
}

export function readTitle(declared: Declared, data: LinkedData, site: Site): FoundTitle {
  const { store } = declared;
  const windowTitle = declared.title.slice(0, LONGEST_TITLE);
  const social = declared.meta("citation_title", "articletitle", "og:title", "twitter:title", "dc.title");
  const titles = [social, data.headline, declared.title]
    .filter((title): title is string => !!title && !site.isNamedBy(title))
    .map((title) => (title.length > LONGEST_TITLE ? title : withoutSite(title, site, title === windowTitle)))
    .filter(Boolean);
  const wordSets = titles.map(wordsOf);
  const headings = rate(store, declared.headings, wordSets, site);
  const lastPart = windowTitle.split(SEPARATOR).slice(1).at(-1)?.trim();
  const isLogo = (heading: Heading): boolean => heading.likeness < 0.5 && bare(heading.text) === bare(lastPart ?? "");
  let best = likest(headings.filter((heading) => !isLogo(heading)));
  if (best === undefined || best.likeness < 0.3) {
    const subheading = likest(rate(store, declared.subheadings, wordSets, site));
    if (subheading !== undefined && subheading.likeness >= 0.8) best = subheading;
    else if (best !== undefined && titles.length > 0 && best.likeness === 0 && wordsOf(best.text).size < 3)
      best = undefined;
  }
  const title = best?.text ?? titles[0] ?? (declared.title || social || null);
  const headline = best?.element ?? (title === null ? NONE : findShown(store, title));
  const isCut = lastPart !== undefined && title !== null && !title.includes(lastPart) && lastPart.length <= 40;
  return { title, headline, siteName: isCut ? lastPart : null };
}
