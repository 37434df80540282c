import { tidy } from "@tagmill/content-extraction/internal";
import { parseFragment } from "@tagmill/tree";
import { idOf, storeOf, TextReader } from "@tagmill/tree/internal";
import { type Found, firstOf, readFrom } from "../page/found.js";
import { mainPartOf } from "../page/identity.js";
import type { Offer } from "../page/offer.js";
import { findDescription } from "../shown/description.js";
import { findNamed, findPostedSku } from "../shown/labelled.js";
import type { Evidence } from "./evidence.js";

const MOST_DESCRIPTION_LENGTH = 100_000;

/** The declared name, unless it is the window's title, which also names the shop. */
export function weighName({ page, claims, headline, identity: { titles, addresses } }: Evidence): Found<string> | null {
  const shown = headline && { value: headline.text, place: page.placeOf(headline.element) };
  const declared = firstOf(claims, ({ name }) => name);
  const siteName = `${page.meta("og:site_name")[0]?.value ?? ""} ${addresses[0]?.hostname ?? ""}`;
  const isTitle = ({ value }: Found<string>): boolean =>
    shown !== null &&
    /^(?: [|–—-]|:) /.test(value.replace(shown.value, "")) &&
    titles.some((title) => title.value.startsWith(value));
  if (declared && !isTitle(declared)) return declared;
  return shown ?? readFrom(titles[0], (title) => mainPartOf(title, siteName));
}

/** A code of the product itself, of the chosen variant, or the one that all its offers share. */
function declaredCode({ claims }: Evidence, key: "sku" | "gtin", chosen: Offer | null): Found<string> | null {
  return (
    chosen?.[key] ??
    firstOf(claims, (claim) => claim[key]) ??
    firstOf(claims, ({ offers }) =>
      new Set(offers.map((offer) => offer[key]?.value)).size === 1 ? offers[0][key] : null,
    )
  );
}

/** What the page labels as the product's code is what its buyers know it by, unless it shows the declared one too. */
export function weighSku(evidence: Evidence, chosen: Offer | null): Found<string> | null {
  const { page, zones, claims, labelled, identity } = evidence;
  const declared = declaredCode(evidence, "sku", chosen);
  const isShown = ({ value }: Found<string>): boolean =>
    page.texts.some((_, index) => page.wordsAt(index).includes(value));
  if (declared && (labelled.sku === null || isShown(declared))) return declared;
  return (
    labelled.sku ??
    findNamed(page, zones).sku ??
    findPostedSku(page, zones, identity) ??
    firstOf(claims, ({ spareSku }) => spareSku)
  );
}

export function weighGtin(evidence: Evidence, chosen: Offer | null): Found<string> | null {
  return declaredCode(evidence, "gtin", chosen) ?? evidence.labelled.gtin;
}

export function weighBrand({ page, zones, claims, labelled }: Evidence): Found<string> | null {
  return firstOf(claims, ({ brand }) => brand) ?? labelled.brand ?? findNamed(page, zones).brand;
}

/** Declared text is often markup, and at times escaped markup. */
function withoutMarkup(written: string): string | null {
  let text = written.slice(0, MOST_DESCRIPTION_LENGTH).replace(/(?:\\r)?\\n/g, "\n");
  // BigCommerce escapes it as an address.
  if (/^\S*$/.test(text) && text.includes("%20"))
    text = new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";
  for (let pass = 0; pass < 2 && /<\/?[a-z][^<>]{0,300}>|&lt;\/?[a-z]/i.test(text); pass++) {
    const fragment = parseFragment(text, { limits: { depth: text.length } });
    text = new TextReader(storeOf(fragment)).of(idOf(fragment));
  }
  return (
    text
      .split(/[\r\n]+/)
      .map(tidy)
      .filter(Boolean)
      .join("\n") || null
  );
}

/** A summary for search engines is the last resort, as it is often about the shop. */
export function weighDescription({ page, zones, claims }: Evidence, name: string): Found<string> | null {
  const tidied = (found: Found<string> | null | undefined): Found<string> | null =>
    readFrom(readFrom(found, withoutMarkup), (text) => (text === name || text.length < 3 ? null : text));
  return (
    firstOf(claims, ({ description }) => tidied(description)) ??
    readFrom(findDescription(page, zones), (text) => text.replace(/\n+/g, "\n")) ??
    firstOf(page.meta("og:description", "description"), tidied)
  );
}
