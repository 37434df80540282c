import { conventionsOf } from "../locales.js";
import { currencyOf } from "./currencies.js";
import { WITH_NO_CENTS, WITH_THOUSANDTHS } from "./currency-codes.generated.js";

export type MarkRole = "decimal" | "group";

const WRITTEN_WITH_COMMA = "EUR BRL ARS UYU PLN CZK RON BGN RUB BYN UAH KZT RSD HRK TRY SEK DKK NOK";
/** Their cents exist, but no shop shows them. */
const WHOLE_IN_SHOPS = "HUF IDR COP";

/**
 * What the mark in a price such as 1.299 is, where three digits follow it. `isSure` is false where the currency's custom
 * and the page's language disagree, or where neither is known; the role is then the likelier one.
 */
export function roleInPrice(
  digits: string,
  mark: string,
  sign: string | null,
  language: string,
): { role: MarkRole; isSure: boolean } {
  const currency = sign === null ? null : currencyOf(sign, language);
  const isIn = (codes: string): boolean => currency !== null && codes.includes(currency);
  if (isIn(WITH_NO_CENTS) || isIn(WHOLE_IN_SHOPS) || sign === "تومان") return { role: "group", isSure: true };
  if (isIn(WITH_THOUSANDTHS) && (mark === "." || currency === "TND")) return { role: "decimal", isSure: true };
  const byCustom = currency === null ? null : isIn(WRITTEN_WITH_COMMA) === (mark === ",") ? "decimal" : "group";
  if (byCustom === "group" && currency === "CNY") return { role: "group", isSure: true };
  const byLanguage = conventionsOf(language)?.roleOf(mark) ?? null;
  if (byLanguage !== "decimal") return { role: "group", isSure: byLanguage === "group" || byCustom === "group" };
  // Fuel and shares are priced in thousandths, but nobody pads a price to three places.
  if (byCustom === "group" || digits.endsWith("0")) return { role: "group", isSure: false };
  return { role: "decimal", isSure: true };
}
