import { partsOf, tidy, wordSet } from "@tagmill/content-extraction/internal";
import { type Found, firstOf, readFrom } from "./found.js";
import type { ShopPage } from "./shop-page.js";

/** What a page says that it is, whatever it is about. */
export interface Identity {
  /** Its own addresses: the given one and those that it declares. */
  addresses: URL[];
  /** What links resolve against. */
  base: string;
  /** From Open Graph and `<title>`, whole. */
  titles: Found<string>[];
  /** The language, with the region that the page or its host gives: `$5.000` is read by both. */
  locale: string | null;
}

const MOST_NAME_LENGTH = 400;
/** Two-letter domains that are sold as words, and say nothing of a country. */
const NO_COUNTRY = /^(?:io|co|ai|me|tv|cc|eu|ly|fm|gg|to|sh|so|ws)$/;

export function urlOf(written: string | null | undefined, base: string): URL | null {
  return written && URL.canParse(written, base) ? new URL(written, base) : null;
}

function localeOf(page: ShopPage, address: URL | undefined): string | null {
  const tags = [page.document.documentElement?.getAttribute("lang"), page.meta("og:locale")[0]?.value];
  const [written, spare] = tags.map((tag) =>
    /^([a-z]{2,3})(?:[-_](?:[a-z]{4}[-_])?([a-z]{2}))?\b/i.exec(tag?.trim() ?? ""),
  );
  const language = (written ?? spare)?.[1].toLowerCase();
  const [, domain = ""] = /\.([a-z]{2})$/.exec(address?.hostname ?? "") ?? [];
  const country = NO_COUNTRY.test(domain) ? "" : domain.replace("uk", "gb");
  // Themes ship with en-US or es-ES, and shops abroad leave it so.
  const region = country || written?.[2] || spare?.[2];
  if (!region) return language ?? null;
  return `${language ?? new Intl.Locale(`und-${region}`).maximize().language}-${region.toUpperCase()}`;
}

export function identityOf(page: ShopPage): Identity {
  const { document, lists, store } = page;
  const canonical = firstOf(lists.links, (link) =>
    page.attribute(link, "rel")?.toLowerCase() === "canonical" ? page.attribute(link, "href") : null,
  );
  const addresses = [store.url, canonical, page.meta("og:url")[0]?.value].flatMap(
    (one) => urlOf(one, document.baseURI) ?? [],
  );
  const windowTitles = lists.titles
    .slice(0, 1)
    .map((title) => ({ value: store.descendantText(title), place: page.placeOf(title) }));
  const titles = [...page.meta("og:title").slice(0, 1), ...windowTitles].flatMap(
    (title) => readFrom(title, (text) => tidy(text.slice(0, MOST_NAME_LENGTH)) || null) ?? [],
  );
  const base = document.baseURI === "about:blank" ? (addresses[0]?.href ?? document.baseURI) : document.baseURI;
  return { addresses, base, titles, locale: localeOf(page, addresses[0]) };
}

export function lastStep({ pathname }: URL): string {
  return pathname.split("/").findLast((step) => step !== "") ?? "";
}

/** Whether an address is the page's own, perhaps under another folder or with a variant chosen. Null if that is unknown. */
export function isOwnAddress({ addresses, base }: Identity, written: string | null | undefined): boolean | null {
  const url = urlOf(written, base);
  if (url === null || addresses.length === 0) return null;
  const differsInId = (own: URL): boolean =>
    [...url.searchParams].some(
      ([name, value]) => /id$|^p$/i.test(name) && (own.searchParams.get(name) ?? value) !== value,
    );
  return addresses.some((own) => lastStep(own) === lastStep(url) && !differsInId(own));
}

/** The share of a name's words that another text has too. */
export function shareIn(name: string, text: string): number {
  const [words, others] = [name, text].map((one) => wordSet(one.slice(0, MOST_NAME_LENGTH)));
  let shared = 0;
  for (const word of words) if (others.has(word)) shared++;
  return shared / (words.size || 1);
}

/** A title without the shop's name and its sections: the first part, unless that is the shop's or far the shorter. */
export function mainPartOf(title: string, siteName: string): string {
  const parts = partsOf(title).filter((part) => part.trim() !== "" && shareIn(part, siteName) < 1);
  return (parts.find((part) => parts.every((other) => other.length < part.length * 3)) ?? title).trim();
}
