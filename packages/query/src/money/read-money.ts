import type { Node } from "@tagmill/tree";
import { DOCUMENT, idOf, type NodeStore, storeOf } from "@tagmill/tree/internal";
import { languages } from "../facts/language.js";
import { firstChildElement } from "../facts/relations.js";
import { factsOf } from "../facts/tree-facts.js";
import { readDate } from "../values/dates/read-date.js";
import { primaryLanguage, unknownLocale } from "../values/locales.js";
import { currencyOf } from "../values/numbers/currencies.js";
import { pricesInText } from "../values/numbers/find-prices.js";
import { priceToPay } from "../values/numbers/price-to-pay.js";
import { priceTextOf } from "./prices-in.js";

export interface Money {
  amount: number;
  /** By ISO 4217; null if none is written, or if countries share the sign and nothing tells which is meant. */
  currency: string | null;
}

export interface MoneyOptions {
  /** The language by which 1.299 and a shared sign such as `kr` are read. For a node, it is the page's by default. */
  locale?: string;
}

const FREE =
  /^\W*(?:(?:price|preis|prix|precio)\W+)?(?:free|gratis|grátis|gratuit[eo]?|kostenlos|za darmo|zdarma|бесплатно|ücretsiz|無料|免费|免費|무료)\W*$/i;

/** A shop under a country's domain sells in that country's dollars, whatever its template says of its language. */
export function inCountryOf({ url }: NodeStore, language: string): string {
  const country = /^\w+:\/\/[^/?#]*\.(ca|au|nz|sg|hk|tw|mx|ar|cl|uy|se|dk|no|is|pk|lk|np|by|cn)(?:[:/]|$)/.exec(
    url ?? "",
  )?.[1];
  return country === undefined ? language : `${primaryLanguage(language) || "und"}-${country}`;
}

/** `market` is the language with the region that decides a shared sign. */
export function moneyIn(
  written: string,
  language: string,
  market: string,
  drawn: Uint8Array | null = null,
): Money | null {
  const text = drawn ? written : written.replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " ")).trim();
  const prices = pricesInText(text, language, drawn);
  const price = priceToPay(prices);
  if (price === null) return FREE.test(text) ? { amount: 0, currency: null } : null;
  if (price.sign === null && /\p{L}/u.test(text) && readDate(text, language) !== null) return null;
  // A new price may leave its sign to the old one.
  const signed = price.sign === null ? prices.find(({ sign }) => sign !== null) : price;
  const currency = signed?.sign ? currencyOf(signed.sign, market) : null;
  // Dollars with dots between thousands are some country's pesos, whatever language the page claims.
  const isPesos =
    signed?.sign === "$" &&
    currency === "USD" &&
    price.amount >= 1000 &&
    /\.\d{3}/.test(text.slice(price.start, price.end));
  return { amount: price.amount, currency: isPesos ? null : currency };
}

/** The price to pay in a text or a node, read out of its words and markup; null if there is none. */
export function readMoney(textOrNode: string | Node | null, { locale }: MoneyOptions = {}): Money | null {
  const complaint = locale === undefined ? null : unknownLocale(locale);
  if (complaint) throw new RangeError(complaint);
  if (textOrNode === null) return null;
  if (typeof textOrNode === "string") return moneyIn(textOrNode, locale ?? "", locale ?? "");
  const [store, node] = [storeOf(textOrNode), idOf(textOrNode)];
  const holder = node === DOCUMENT ? firstChildElement(store, node) : store.isElement(node) ? node : store.parent(node);
  const language = locale ?? factsOf(store).once(languages)(holder);
  const { text, drawn } = priceTextOf(store, node);
  return moneyIn(text, language, locale ?? inCountryOf(store, language), drawn);
}
