import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { targetOf } from "../page/links.js";
import type { NamedParts } from "../page/named-parts.js";
import type { Part, Span } from "../page/outline.js";

/** By how much they stand out. */
export const HEADINGS: NameValues = new NameValues([7, "h1 h2 h3"], [6, "h4"], [4, "h5 h6"]);
export const IMG: number = knownName("img");
export const TITLE_NAME: RegExp =
  /(?<!sub-?)title|headline|(?<!brand.?|user.?|author.?|category.?)name|heading|(?:^|[\s_-])tit(?:$|[\s_-])/i;
const SIDE_LINK =
  /author|user|byline|categor|(?:^|[\s_-])tags?(?:$|[\s_-])|(?<!(?:text|bg|border)-)brand|vendor|comment|share|wish|compare|cart|swatch|review|rating/i;
const ACTION =
  /^(?:(?:read|learn|view|see) (?:more|all|details|product|options|article|the)|(?:shop|buy|apply) now|add to|quick ?(?:view|shop|add)|continue reading|choose options)\b|^(?:more|details|view|download|apply|buy)\W*$|^(?:阅读|查看|更多|详情|続きを|詳しく|もっと)/i;
const CURRENCY_MARK =
  /\p{Sc}|\d ?(?:[元円원]|zł|kr\b|Kč|руб|грн)|\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY|RMB|INR|Rs|Rp)\b/u;
/** Only so much of an entry is looked at, which keeps nested groups from costing the square of the page. */
const MOST_PARTS = 400;

/** A record that leads to a page of its own. */
export interface Entry extends Span {
  /** The link to that page; of several, the one with its title. */
  link: Part;
  target: string;
  /** How many other pages it gives a title or a picture to: a section of a list has many. */
  others: number;
  /** Whether that link is its headline, or opens it, and is not just one among its words. */
  isTitled: boolean;
  /** Whether that link is in a heading, or has one in it. */
  isHeadline: boolean;
  length: number;
  linkLength: number;
  hasImage: boolean;
  hasHeading: boolean;
  hasPrice: boolean;
}

export function partsOf({ outline }: NamedParts, { index, end }: Span): Part[] {
  return outline.parts.slice(index, Math.min(end, index + MOST_PARTS));
}

/** Whether a link or a text is a button's words, such as "Read more". */
export function isAction({ outline }: NamedParts, part: Part): boolean {
  return part.length < 24 && ACTION.test(outline.textOf(part));
}

export function mayBePrice(page: NamedParts, part: Part, record: Span): boolean {
  if (part.tag !== 0 || part.length > 50) return false;
  const text = page.outline.store.data(part.node);
  // "$90k" is a salary.
  if (CURRENCY_MARK.test(text)) return !/\dk\b/i.test(text);
  return /\d/.test(text) && page.isNamed(part.parent as Part, /price/i, record, 2);
}

interface Destination {
  link: Part;
  /** That of its best link. */
  titleScore: number;
  hasImage: boolean;
  links: number;
}

function titleScore(page: NamedParts, link: Part, record: Span, heading: Part | undefined): number {
  if (link.length === 0) return 0;
  const isNamed = page.isNamed(link, TITLE_NAME, record, 2);
  const isAside = !heading && !isNamed && page.isNamed(link, SIDE_LINK, { index: record.index + 1, end: 0 }, 2);
  return (
    (isAction(page, link) ? 0.3 : Math.min(link.length, 80) / 25 + 0.3) +
    (heading ? HEADINGS.of(heading.tag) / 2 : isNamed ? 2 : 0) -
    (isAside ? 2 : 0)
  );
}

type Facts = Omit<Entry, "link" | "target" | "others" | "isTitled" | "isHeadline">;

function survey(page: NamedParts, record: Span): { facts: Facts; destinations: Map<string, Destination> } {
  const { outline } = page;
  const destinations = new Map<string, Destination>();
  const facts = {
    index: record.index,
    end: record.end,
    length: 0,
    linkLength: 0,
    hasImage: false,
    hasHeading: false,
    hasPrice: false,
  };
  const parts = partsOf(page, record);
  let heading: Part | undefined;
  for (const [at, part] of parts.entries()) {
    facts.hasPrice ||= mayBePrice(page, part, record);
    if (part.tag === IMG) facts.hasImage = true;
    if (HEADINGS.of(part.tag)) [facts.hasHeading, heading] = [true, part];
    const target = part.link === part ? targetOf(outline, part).split("#")[0] : "";
    if (target === "") continue;
    const inside = parts.slice(at, at + part.end - part.index);
    const score = titleScore(
      page,
      part,
      record,
      heading?.holds(part) ? heading : inside.find(({ tag }) => HEADINGS.of(tag)),
    );
    // A product's colours differ only in the query.
    const key = target.replace(/\?(?:variant|colou?r|dwvar).*/i, "");
    const known = destinations.get(key) ?? { link: part, titleScore: score, hasImage: false, links: 0 };
    if (score > known.titleScore) [known.link, known.titleScore] = [part, score];
    known.hasImage ||= inside.some(({ tag }) => tag === IMG);
    known.links++;
    destinations.set(key, known);
  }
  for (const { length, linkLength } of outline.childrenOf(record)) {
    facts.length += length;
    facts.linkLength += linkLength;
  }
  return { facts, destinations };
}

/** The records that lead somewhere. Which of its links is a record's own shows best beside the other records. */
export function entriesOf(page: NamedParts, records: readonly Span[]): Entry[] {
  const surveys = records.map((record) => survey(page, record));
  const uses = new Map<string, number>();
  for (const { destinations } of surveys)
    for (const key of destinations.keys()) uses.set(key, (uses.get(key) ?? 0) + 1);
  const placeOf = ({ link }: Destination): string => `${page.kindOf(link)} ${page.kindOf(link.parent as Part)}`;
  const votes = new Map<string, number>();
  const rank = (destinations: Map<string, Destination>): { destination: Destination; worth: number }[] =>
    [...destinations]
      .map(([key, destination], at) => {
        const { titleScore, hasImage, links } = destination;
        // A topic or a seller is shared by several entries.
        const own =
          titleScore +
          (hasImage ? 1.2 : 0) +
          (links > 1 ? 1 : 0) +
          (at === 0 ? 0.5 : 0) -
          (uses.get(key) === 1 ? 0 : 1);
        return { destination, worth: own + (2 * (votes.get(placeOf(destination)) ?? 0)) / records.length };
      })
      .sort((a, b) => b.worth - a.worth);
  for (const [best] of surveys.map(({ destinations }) => rank(destinations))) {
    if (best) votes.set(placeOf(best.destination), (votes.get(placeOf(best.destination)) ?? 0) + 1);
  }
  return surveys.flatMap(({ facts, destinations }) => {
    const [best, ...rest] = rank(destinations);
    if (best === undefined) return [];
    const { link } = best.destination;
    const others = rest.filter(
      ({ destination, worth }) => destination.titleScore > 0 && worth >= best.worth * 0.6,
    ).length;
    const { titleScore, hasImage } = best.destination;
    const line = page.outline.lines[link.line];
    const isTitled =
      hasImage ||
      link.length === 0 ||
      titleScore > 3.5 ||
      line.length < link.length * 2 + 20 ||
      line.texts[0].link === link;
    const isHeadline = [link.parent, link.parent?.parent, page.outline.parts[link.index + 1]].some(
      (part) => part && HEADINGS.of(part.tag),
    );
    return { ...facts, isTitled, isHeadline, link, target: targetOf(page.outline, link).split("#")[0], others };
  });
}
