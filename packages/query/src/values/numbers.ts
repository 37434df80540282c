import { conventionsOf } from "./locales.js";
import { plainForm, Unreadable } from "./reading.js";

const SCHEMA_DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/;
/** What stands before the digits, the digits with their marks, and what follows. */
const WRITTEN = /^(\D*?)((?:(?<![\p{L}\d])[.,])?\d(?:[\d.,' ’]*\d)?)(?:[.,]--?|\.$)? ?([万萬億亿]?)(\D*)$/u;
const CURRENCY =
  /^(?:[A-Z]{0,3} ?\p{Sc}(?: ?[A-Z]{2,3})?|円|日元|元|圓|원|(?:[Kk]r|zł|Kč|Ft|lei|лв|руб|р|грн|Rs|Rp|RM|RMB|S?Fr|TL|[Ee]uros?)\.?)$/u;
/** Sums in these are written with commas between thousands, whatever the page's language. */
const EAST_ASIAN_CURRENCY = /[¥￥円元圓₩￦원]/;
const TAX_NOTE = /\(?(?:税込み?|税抜き?|税別|含税)\)?$/;
const FOUR_DIGITS = String.raw`(\d,\d{3}|\d{1,4})`;
const IN_MYRIADS = new RegExp(
  String.raw`(?<![\d.,])(?=\d)(?:${FOUR_DIGITS}[億亿])?(?:${FOUR_DIGITS}[万萬]${FOUR_DIGITS}?)?(?![\d.,])`,
);
const GROUPED = /^[1-9]\d{0,2}(?:_\d{3})+$|^[1-9]\d?(?:_\d\d)+_\d{3}$/;

let currencyCodes: Set<string> | undefined;

function isCurrency(text: string): boolean {
  if (text === "" || CURRENCY.test(text)) return true;
  if (!/^[A-Z]{3}$/.test(text)) return false;
  currencyCodes ??= new Set(Intl.supportedValuesOf("currency"));
  return currencyCodes.has(text);
}

function significant(digits: string): string {
  return digits.replace(/^0+/, "").replace(/0+$/, "");
}

function exactly(sign: string, whole: string, fraction: string, exponent = 0): number | Unreadable {
  const value = Number(`${sign}0${whole}.${fraction}e${exponent}`);
  const kept = Math.abs(value).toExponential().split("e")[0].replace(".", "");
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER || significant(kept) !== significant(whole + fraction)) {
    return new Unreadable("it has more digits than a number can hold", "to keep them all, read it as a string");
  }
  return value === 0 ? 0 : value;
}

/** A number in XML Schema's form; null if the text has another form. */
export function readSchemaDecimal(written: string): number | Unreadable | null {
  const match = SCHEMA_DECIMAL.exec(plainForm(written) ?? "");
  return match && exactly(match[1], match[2], match[3] ?? "");
}

function isWhole(digits: string): boolean {
  const marks = new Set(digits.match(/\D/g));
  return marks.size === 0 || (marks.size === 1 && GROUPED.test(digits.replace(/\D/g, "_")));
}

/** Where the decimal mark is; the length if there is none. The language decides only where the marks do not. */
function findDecimalMark(digits: string, language: string, isStrict: boolean): number | Unreadable {
  const last = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const mark = digits[last];
  const canBeDecimal =
    last >= 0 &&
    digits.indexOf(mark) === last &&
    isWhole(digits.slice(0, last)) &&
    /^\d+$/.test(digits.slice(last + 1));
  const canBeGroup = isWhole(digits);
  if (!canBeDecimal && !canBeGroup) return new Unreadable();
  const isOpen = canBeDecimal && canBeGroup;
  const role = last >= 0 && (isOpen || isStrict) ? conventionsOf(language)?.roleOf(mark) : null;
  if (isOpen && !role) {
    return new Unreadable(
      `it is ambiguous, since "${mark}" may mark thousands or decimals`,
      'say which with a locale, as in decimal(…, "en") or decimal(…, "de")',
    );
  }
  if (isOpen) return role === "decimal" ? last : digits.length;
  if (role && (role === "decimal") !== canBeDecimal) return new Unreadable(`"${language}" does not write numbers so`);
  return canBeDecimal ? last : digits.length;
}

/** Writes 1億2,500万 as 125000000. Each unit holds four digits. */
function withoutMyriads(text: string): string {
  return text.replace(IN_MYRIADS, (whole, ...groups: (string | undefined)[]) => {
    const places = groups.slice(0, 3);
    if (places.filter(Boolean).length < 2) return whole;
    // In speech, 1万5 is 15,000 in Chinese and 10,005 in Japanese.
    if (/^\d$/.test(places[2] ?? "")) return whole;
    return places.map((digits = "") => digits.replace(",", "").padStart(4, "0")).join("");
  });
}

/**
 * A number as a page writes it, perhaps with a currency. With `isStrict`, the language was asked for by name, and a
 * number that contradicts it is refused.
 */
export function readNumber(written: string, language: string, isStrict: boolean): number | Unreadable {
  const text = plainForm(written)?.replaceAll("\u066b", ".").replaceAll("\u066c", "'");
  const match = WRITTEN.exec(withoutMyriads(text ?? ""));
  if (!match) return new Unreadable();
  const [, before, digits, myriads, after] = match;
  const sign = /^[+-]|[+-](?= ?$)/.exec(before)?.[0] ?? "";
  const currencies = [before.replace(sign, "").trim(), after.replace(TAX_NOTE, "").trim()];
  if (!currencies.every(isCurrency)) {
    return new Unreadable("", "to take the number out of other text, use match(…, /-?[\\d.,]+/)");
  }
  const isEastAsian = !isStrict && (myriads !== "" || EAST_ASIAN_CURRENCY.test(before + after));
  const mark = findDecimalMark(digits, isEastAsian && digits.includes(",") ? "ja" : language, isStrict);
  if (mark instanceof Unreadable) return mark;
  const exponent = myriads === "" ? 0 : "万萬".includes(myriads) ? 4 : 8;
  return exactly(sign, digits.slice(0, mark).replace(/\D/g, ""), digits.slice(mark + 1), exponent);
}
