import { readImage } from "@tagmill/content-extraction/internal";
import { findDates, pricesIn, priceToPay, readDateValue } from "@tagmill/query/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import type { NamedParts } from "../page/named-parts.js";
import type { Line, Part } from "../page/outline.js";
import { type Entry, HEADINGS, IMG, isAction, mayBePrice, partsOf, TITLE_NAME } from "./entries.js";

const [ALT, WIDTH, DATETIME] = ["alt", "width", "datetime"].map(knownName);
const ORNAMENT = /(?<![a-z])(?:icon|avatar|badge|swatch|sprite|stars|rating)s?(?![a-z])|\.svg/i;
const LONGEST_PRICES = 160;

/** The element that has an entry's title, as its text or, for a picture, as its `alt`. */
export function findTitle(page: NamedParts, entry: Entry): Part | null {
  const { outline } = page;
  const { link } = entry;
  const parts = partsOf(page, entry);
  const isShort = (part: Part): boolean => part.tag !== 0 && part.length > 0 && part.length < 600;
  const isOneLine = link.length > 0 && !isAction(page, link) && outline.linesIn(link).length === 1;
  const headings = parts.filter((part) => isShort(part) && HEADINGS.of(part.tag));
  if (isOneLine && headings.some((heading) => heading.holds(link))) return link;
  const named = parts.filter(
    (part) => isShort(part) && TITLE_NAME.test(outline.namesOf(part)) && outline.linesIn(part).length <= 2,
  );
  const inLink = [...headings, ...named]
    .filter((part) => !isAction(page, part))
    .find((part) => link.holds(part) || (part.holds(link) && link.length > 0));
  if (inLink !== undefined) return inLink.holds(link) ? link : inLink;
  if (isOneLine && link.length >= 20) return link;
  const marked = headings[0] ?? named[0];
  if (marked !== undefined) return marked;
  if (isOneLine) return link;
  // The first line that is long enough to be no label or price.
  const isWording = (line: Line): boolean => !isAction(page, line.texts[0]) && !mayBePrice(page, line.texts[0], entry);
  const lines =
    [link, entry].map((span) => outline.linesIn(span).filter(isWording)).find((found) => found.length > 0) ?? [];
  const line = lines.find(({ length }) => length >= 18) ?? lines[0];
  if (line !== undefined) return holderOf(line.texts);
  return parts.find((part) => part.tag === IMG && outline.attribute(part, ALT) !== "") ?? null;
}

/** The smallest element around some parts that are in order. */
function holderOf(parts: readonly Part[]): Part {
  let holder = parts[0];
  while (holder.parent !== null && (holder.tag === 0 || !holder.holds(parts[parts.length - 1]))) holder = holder.parent;
  return holder;
}

export function findImage(page: NamedParts, entry: Entry, base: string): { part: Part; url: string } | null {
  const { outline } = page;
  for (const part of entry.hasImage ? partsOf(page, entry) : []) {
    if (part.tag !== IMG || Number.parseInt(outline.attribute(part, WIDTH), 10) < 40) continue;
    const url = readImage(outline.store, part.node, base)?.url;
    if (url === undefined) continue;
    const file = url.startsWith("data:") ? "" : url.slice(url.lastIndexOf("/"));
    if (!ORNAMENT.test(`${outline.namesOf(part)} ${file}`)) return { part, url };
  }
  return null;
}

/** The elements around an entry's prices, the smallest first. Any of them gives the price to pay. */
export function findPriceHolders(page: NamedParts, entry: Entry, title: Part | null): Part[] {
  const { outline } = page;
  const marks = partsOf(page, entry).filter((part) => !title?.holds(part) && mayBePrice(page, part, entry));
  const holders: Part[] = [];
  // A struck price and the one that replaces it are read together.
  const near = marks.filter(
    (mark) => holderOf([marks[0], mark]).length < LONGEST_PRICES && !(title && holderOf([marks[0], mark]).holds(title)),
  );
  const isInEntry = (part: Part | null): part is Part =>
    part !== null && part.index >= entry.index && part.length < LONGEST_PRICES && !(title && part.holds(title));
  for (let at = near.length > 0 ? holderOf(near) : null; isInEntry(at) && holders.length < 4; at = at.parent) {
    const price = holders.length > 0 ? null : priceToPay(pricesIn(outline.store, at.node));
    if (holders.length > 0 || (price?.sign && (price.role === "price" || price.role === "former"))) holders.push(at);
  }
  return holders;
}

export interface EntryDate {
  part: Part;
  /** The date as it stands among other words; null where it is in `datetime`, and "" where it is all the text. */
  written: string | null;
}

export function findDate(
  page: NamedParts,
  entry: Entry,
  title: Part | null,
  language: string | null,
): EntryDate | null {
  const { outline } = page;
  const timed = partsOf(page, entry).find(
    (part) => readDateValue(outline.attribute(part, DATETIME), language) !== null,
  );
  if (timed !== undefined) return { part: timed, written: null };
  for (const line of entry.hasPrice ? [] : outline.linesIn(entry).slice(0, 20)) {
    const text = line.length > 160 ? "" : outline.textOfLine(line);
    const [date] = findDates(text, language);
    if (date === undefined) continue;
    const texts = line.texts.filter(
      (_, at) => line.starts[at] < date.end && (line.starts[at + 1] ?? text.length) > date.start,
    );
    // In a title or a summary, a date is what the entry is about.
    if (title?.holds(texts[0]) || texts[0].length > (date.end - date.start) * 3 + 30) continue;
    const part = holderOf(texts);
    const written = text.slice(date.start, date.end);
    return { part, written: outline.textOf(part) === written ? "" : written };
  }
  return null;
}
