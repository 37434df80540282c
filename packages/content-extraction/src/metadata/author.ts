import { knownName } from "@tagmill/tokenizer";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree";
import { classOf, findNearby, oneLine } from "../conversion/element-text.js";
import type { Byline, Line, Marked } from "./byline.js";
import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import { BY_WORDS, CJK_BY_WORDS, looksLikeName, namesIn } from "./names.js";
import { bare, shownText } from "./plain-text.js";
import type { Site } from "./site-name.js";

const [ITEMPROP, CONTENT] = ["itemprop", "content"].map(knownName);
const META_NAMES = `citation_author author article:author parsely-author sailthru.author dc.creator dcterms.creator
  og:article:author og:author article:author_name byl`.split(/\s+/);
const CREDIT = new RegExp(`(?:^|[|•·/–—,-] ?|[\\d.] |\\d[ap]m )(?:${BY_WORDS})(?: ?[:：] ?| |$)`, "i");
const CJK_CREDIT = new RegExp(
  `(?:^|[\\s(（【|｜\\d]|本文|原文)(?:${CJK_BY_WORDS})(?: ?[:：/／|｜丨=＝●] ?)|(?:^|[(（【])\\p{Script=Han}{0,8}(?:记者|記者) `,
  "u",
);
const NOT_THE_NAME =
  /avatar|image|img|photo|bio(?:$|[\s_-])|desc|role|job|position|date|time|label|social|follow|review|editor|quote/i;
const NAME_MARK = /name|(?:^|\s)fn(?:$|\s)/i;

interface Sources {
  declared: Declared;
  data: LinkedData;
  byline: Byline;
  site: Site;
}

interface Credit {
  names: string[];
  /** The lower, the likelier it is the page's own. */
  cost: number;
}

function costAt(distance: number): number {
  return distance < 0 ? -3 * distance : distance;
}

function namesOfElement(store: NodeStore, element: NodeId): string[] {
  const isName = (node: NodeId): boolean =>
    store.isElement(node) && (store.attribute(node, ITEMPROP) === "name" || NAME_MARK.test(classOf(store, node)));
  const inner = findNearby(store, element, 40, isName);
  const whole = namesIn(store.attribute(element, CONTENT) ?? shownText(store, element, 80));
  const named = inner === NONE ? [] : namesIn(store.attribute(inner, CONTENT) ?? shownText(store, inner, 20));
  return named.length > 0 && !whole.includes(named[0]) ? named : whole;
}

function fromMarked(store: NodeStore, marked: Marked[]): Credit[] {
  const credits: (Credit & Marked)[] = [];
  for (const one of marked) {
    if (NOT_THE_NAME.test(one.mark) && !NAME_MARK.test(one.mark)) continue;
    const names = namesOfElement(store, one.element).filter(looksLikeName);
    if (names.length === 0) continue;
    // Co-authors stand side by side, marked alike.
    const first = credits.find(({ mark, distance }) => mark === one.mark && one.distance - distance < 25);
    if (first === undefined) credits.push({ ...one, names, cost: costAt(one.distance) });
    else first.names.push(...names);
  }
  return credits;
}

function fromLine({ text, pieces, distance }: Line, next: Line | undefined): Credit | null {
  const credit = text.length > 200 ? null : (CREDIT.exec(text) ?? CJK_CREDIT.exec(text));
  if (credit === null) return null;
  const rest = text.slice(credit.index + credit[0].length) || (next?.text ?? "");
  // A name's element may touch the next one without a space between them.
  const piece = pieces.map(oneLine).find((one) => one.length > 1 && rest.startsWith(one));
  const isListed = piece === undefined || /^ ?(?:[,&、]|and |und |et )/.test(rest.slice(piece.length));
  const names = namesIn(isListed ? rest : piece);
  const isBare = /^[a-z]/.test(names[0] ?? "") && piece === undefined;
  return names.length > 0 && names.every(looksLikeName) && !isBare ? { names, cost: costAt(distance) + 3 } : null;
}

function shownNames(byline: Byline): string[] {
  const { lines } = byline;
  const credits = [
    ...fromMarked(byline.store, byline.authors),
    ...lines.flatMap((line, index) => fromLine(line, lines[index + 1]) ?? []),
  ];
  return credits.sort((a, b) => a.cost - b.cost)[0]?.names ?? [];
}

function joined(names: string[]): string {
  return [...new Map(names.map((name) => [bare(name), name])).values()].join(", ");
}

export function readAuthor({ declared, data, byline, site }: Sources): string | null {
  const { authors } = data;
  const readers: (() => string[])[] = [
    () => authors.filter((author) => !author.isOrganization).flatMap((author) => namesIn(author.name)),
    ...META_NAMES.map((name) => () => declared.allMetas(name).flatMap(namesIn)),
    () => shownNames(byline),
    () => authors.flatMap((author) => namesIn(author.name)),
  ];
  let publisher: string | null = null;
  for (const read of readers) {
    const names = read();
    const people = names.filter((name) => !site.isNamedBy(name));
    if (people.length > 0) return joined(people);
    publisher ??= names[0] ?? null;
  }
  return publisher;
}
