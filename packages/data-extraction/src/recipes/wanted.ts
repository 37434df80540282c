import { readDate } from "@tagmill/query";
import { pricesInText, readAmount } from "@tagmill/query/internal";
import { nameWords } from "../page/name-words.js";
import { collapsed, keyOf } from "./text-key.js";

/** Each but `text` is the name of the function that reads it. */
export type Kind = "text" | "money" | "decimal" | "date" | "dateTime";

/** What a field should give on one example. */
export interface Wanted {
  text: string;
  kind: Kind;
  /** The number, or the date in ISO 8601; for text, the text. */
  typed: string | number;
  /** The locales in which to try reading it, the best first. Null is the page's own. */
  locales: (string | null)[];
}

/** Their digits are a name, not a quantity. */
const CODE_WORDS =
  /^(?:id|sku|isbn|issn|ean|upc|gtin|mpn|asin|vin|zip|zipcode|postcode|postal|code|phone|tel|telephone|mobile|fax|version|ref|reference|model|name|title|serial)$/;
const PRICE_WORDS = /price|cost|preis|prix|precio|prezzo|цена|价|價|価格|値段/i;
const MOST_QUANTITY_DIGITS = 9;
const DATE_LOCALES = "en-US en-GB de fr es it pt nl pl cs sv da fi tr ru uk".split(" ");

function dateIn(text: string, language: string | null): Pick<Wanted, "typed" | "locales"> | null {
  const read = (locale: string | null, written = text): string | null => readDate(written, locale ?? "");
  const own = read(language);
  // 25/03/2024 can be read in any locale, but it tells the order in which 03/04/2024 on the next page is written.
  const isOrderOpen = /^\d\d?\/\d\d?\/\d{4}/.test(text) && read(language, "03/04/2024") === null;
  if (own !== null && !isOrderOpen) return { typed: own, locales: [null] };
  const fitting = DATE_LOCALES.filter((locale) => read(locale) !== null);
  const days = new Set(fitting.map((locale) => read(locale)));
  const [typed] = days;
  if (days.size !== 1 || !typed) return null;
  if (!isOrderOpen) return { typed, locales: [null, fitting[0]] };
  const [first, second] = text.split("/").map(Number);
  return first === second ? null : { typed, locales: [first > second ? "en-GB" : "en-US"] };
}

export function asText({ text }: Pick<Wanted, "text">): Wanted {
  return { text, kind: "text", typed: text, locales: [null] };
}

/** The kind of value that a text is. Only a text that is nothing but a price, a number or a whole date is typed. */
export function wantedOf(field: string, value: string | number, language: string | null): Wanted {
  // A colon in front belongs to the label that was copied with the value.
  const text = collapsed(String(value)).replace(/^[:：] ?(?=.)/, "");
  const locales = [null, "en", "de"];
  const numberKind = PRICE_WORDS.test(field) ? "money" : "decimal";
  if (typeof value === "number") return { text, kind: numberKind, typed: value, locales };
  const [price] = pricesInText(text, language);
  if (price?.sign && !/[\p{L}\p{N}]/u.test(text.slice(0, price.start) + text.slice(price.end)))
    return { text, kind: "money", typed: price.amount, locales };
  const isCode = nameWords(field).some((word) => CODE_WORDS.test(word)) && numberKind !== "money";
  const date = /^\d+$/.test(text) || isCode ? null : dateIn(text, language);
  if (date && /^\d{4}-\d\d-\d\d/.test(String(date.typed)))
    return { text, kind: String(date.typed).includes("T") ? "dateTime" : "date", ...date };
  const [, digits] = /^[-−]?(\d(?:[\d.,'’ ]*\d)?)$/.exec(text.normalize("NFKC")) ?? [];
  const isQuantity =
    digits && !isCode && !/^0\d/.test(digits) && (/\D/.test(digits) || digits.length <= MOST_QUANTITY_DIGITS);
  const amount = isQuantity ? readAmount(digits, language) : null;
  if (amount === null) return asText({ text });
  return { text, kind: numberKind, typed: /^\d/.test(text.normalize("NFKC")) ? amount : -amount, locales };
}

/** One kind for all of a field's examples. */
export function inOneKind(all: readonly (Wanted | null)[]): (Wanted | null)[] {
  const kinds = new Set(all.flatMap((wanted) => wanted?.kind ?? []));
  const wider = (["money", "dateTime"] as const).find((kind) => kinds.has(kind));
  const narrower = wider === "money" ? "decimal" : "date";
  if (kinds.size === 1) return [...all];
  if (wider && kinds.size === 2 && kinds.has(narrower)) return all.map((one) => one && { ...one, kind: wider });
  return all.map((one) => one && asText(one));
}

/** `near` differs only in its punctuation. */
export type Fit = "exact" | "near" | "other";

function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, "");
}

function wordKeys(text: string): string {
  return (text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map(keyOf).join(" ");
}

export function fitOf(result: unknown, { kind, typed, text }: Wanted, base: string): Fit {
  if (result === typed) return "exact";
  if (typeof result !== "string") return "other";
  // An attribute gives the seconds and the offset that the page does not show.
  if (kind !== "text") return typeof typed === "string" && result.startsWith(typed) ? "exact" : "other";
  if (/^https?:/.test(result) && URL.canParse(text, base) && new URL(text, base).href === result) return "exact";
  if (result.length > text.length * 4 + 100) return "other";
  if (plain(result) === plain(text)) return "exact";
  return keyOf(result) === keyOf(text) && wordKeys(result) === wordKeys(text) ? "near" : "other";
}
