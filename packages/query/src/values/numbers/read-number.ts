import { conventionsOf } from "../locales.js";
import { plainForm, Unreadable } from "../reading.js";
import { isCurrencySign, isDoubtfulSign } from "./currencies.js";
import { exactly, IN_MYRIADS, joinMyriads, lastMarkOf } from "./digits.js";
import { pricesInText } from "./find-prices.js";
import { roleInPrice } from "./price-marks.js";

const SCHEMA_DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/;
/** What stands before the digits, the digits with their marks, a dash for no cents, a myriad, and what follows. */
const WRITTEN = /^(\D*?)((?:(?<![\p{L}\d])[.,])?\d(?:[\d.,' ’]*\d)?)(?:([.,:])--?|\.$)? ?([万萬億亿]?)(\D*)$/u;
const TAX_NOTE = /\(?(?:税込み?|税抜き?|税別|含税)\)?$/;
/** The pattern keeps a sign and every kind of group mark, and gives what `decimal` can then check. */
const OTHER_TEXT = String.raw`for a price, use money(…); for the first number in a text, put match(…, /[-−–]?[.,]?\d+(?:[.,'’]\d+|\s\d{3}\b)*/) inside`;

/** A number in XML Schema's form; null if the text has another form. */
export function readSchemaDecimal(written: string): number | Unreadable | null {
  const match = SCHEMA_DECIMAL.exec(plainForm(written) ?? "");
  return match && exactly(match[1], match[2], match[3] ?? "");
}

/** Where the decimal mark is; the length if there is none. The currency and language decide only where the marks do not. */
function findDecimalMark(
  digits: string,
  sign: string | null,
  language: string,
  isStrict: boolean,
): number | Unreadable {
  const { at, mark, canBeDecimal, canBeGroup } = lastMarkOf(digits);
  if (!canBeDecimal && !canBeGroup) return new Unreadable("", OTHER_TEXT);
  const isOpen = canBeDecimal && canBeGroup;
  let role = at >= 0 && (isOpen || isStrict) ? conventionsOf(language)?.roleOf(mark) : null;
  if (isOpen && sign !== null && !(isStrict && role)) {
    const inPrice = roleInPrice(digits, mark, sign, language);
    role = inPrice.isSure ? inPrice.role : null;
  }
  if (isOpen && !role) {
    return new Unreadable(
      `it is ambiguous, since "${mark}" may mark thousands or decimals`,
      'say which with a locale, as in decimal(…, "en") or decimal(…, "de")',
    );
  }
  if (isOpen) return role === "decimal" ? at : digits.length;
  if (role && (role === "decimal") !== canBeDecimal) return new Unreadable(`"${language}" does not write numbers so`);
  return canBeDecimal ? at : digits.length;
}

function withoutMyriads(text: string): string {
  if (!/[万萬億亿]/.test(text)) return text;
  const number = new RegExp(`(?<![\\d.,])(?=\\d)${IN_MYRIADS}(?![\\d.,])`);
  return text.replace(number, (whole, ...groups) => joinMyriads(groups.slice(0, 3)) ?? whole);
}

function isOnlyCurrency(text: string): boolean {
  return text === "" || isCurrencySign(text) || /^[A-Z]{0,3} ?\p{Sc}(?: ?[A-Z]{2,3})?$/u.test(text);
}

/** The sign of a text's one number, where that is plainly a price among words, as in "From $24.95". */
function signAmongWords(text: string, before: string, after: string, language: string): string | null {
  const [price] = pricesInText(text, language);
  if (!price?.sign || price.sign === "¢" || isDoubtfulSign(price.sign)) return null;
  // These may make it negative or larger.
  const isAltered =
    /[-(][^\p{L}]*$/u.test(before) ||
    /^\S?\p{Sc}? ?(?:-(?!.)|(?:[kmb]|mn|bn|mio|mrd|тыс|млн|млрд|cr|lakhs?|crores?|triệu|thousand|\p{L}*illi\p{L}+)(?!\p{L})|[千百만억])/iu.test(
      after,
    );
  return isAltered ? null : price.sign;
}

/**
 * A number as a page writes it, perhaps as a price among words. With `isStrict`, the language was asked for by name, and
 * a number that contradicts it is refused.
 */
export function readNumber(written: string, language: string, isStrict: boolean): number | Unreadable {
  const text = withoutMyriads(plainForm(written)?.replaceAll("\u066b", ".").replaceAll("\u066c", "'") ?? "");
  const match = WRITTEN.exec(text);
  if (!match) return new Unreadable("", /\d/.test(text) ? OTHER_TEXT : "");
  const [, before, digits, dashMark, myriads, after] = match;
  const minus = /^[+-]|[+-](?= ?$)/.exec(before)?.[0] ?? "";
  const beside = [before.replace(minus, "").trim(), after.replace(TAX_NOTE, "").trim()];
  const isPlain = beside.every(isOnlyCurrency);
  const sign = isPlain ? (beside.find(isCurrencySign) ?? null) : signAmongWords(text, before, after, language);
  if (!isPlain && (sign === null || minus !== "")) return new Unreadable("", OTHER_TEXT);
  // Only a whole number takes a dash for its cents, and sums in myriads have commas between thousands.
  const isWholeNumber =
    lastMarkOf(digits).canBeGroup && (dashMark !== undefined || (myriads !== "" && !isStrict && digits.includes(",")));
  const mark = isWholeNumber
    ? digits.length
    : findDecimalMark(digits, myriads === "" ? sign : null, language, isStrict);
  if (mark instanceof Unreadable) return mark;
  const exponent = myriads === "" ? 0 : "万萬".includes(myriads) ? 4 : 8;
  return exactly(minus, digits.slice(0, mark), digits.slice(mark + 1), exponent);
}

/** A number as `decimal` reads it, or null where that would be an error. */
export function readAmount(text: string, language: string | null | undefined): number | null {
  const number = readNumber(text, language ?? "", false);
  return number instanceof Unreadable ? null : number;
}
