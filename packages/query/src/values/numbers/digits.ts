import { Unreadable } from "../reading.js";

const GROUPED = /^[1-9]\d{0,2}(?:_\d{3})+$|^[1-9]\d?(?:_\d\d)+_\d{3}$/;

/** What the last dot or comma among some digits can be, by the places of the marks alone. */
export interface LastMark {
  /** Its offset, or -1. */
  at: number;
  mark: string;
  canBeDecimal: boolean;
  /** Also true where there is no mark. */
  canBeGroup: boolean;
}

export function isWhole(digits: string): boolean {
  const marks = digits.match(/\D/g);
  return marks === null || (marks.every((mark) => mark === marks[0]) && GROUPED.test(digits.replace(/\D/g, "_")));
}

export function lastMarkOf(digits: string): LastMark {
  const at = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const mark = digits[at] ?? "";
  const canBeDecimal =
    at >= 0 && digits.indexOf(mark) === at && isWhole(digits.slice(0, at)) && /^\d+$/.test(digits.slice(at + 1));
  return { at, mark, canBeDecimal, canBeGroup: isWhole(digits) };
}

function significant(digits: string): string {
  return digits.replace(/^0+/, "").replace(/0+$/, "");
}

/** The number with these digits, unless a JavaScript number would lose one. `whole` may hold marks. */
export function exactly(sign: string, marked: string, fraction: string, exponent = 0): number | Unreadable {
  const whole = marked.replace(/\D/g, "");
  const value = Number(`${sign}0${whole}.${fraction}e${exponent}`);
  if (whole.length + fraction.length + exponent > 15) {
    const kept = Math.abs(value).toExponential().split("e")[0].replace(".", "");
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER || significant(kept) !== significant(whole + fraction))
      return new Unreadable("it has more digits than a number can hold", "to keep them all, read it as a string");
  }
  return value === 0 ? 0 : value;
}

const FOUR_DIGITS = String.raw`(\d,\d{3}|\d{1,4})`;
/** A number in Chinese or Japanese, where each unit holds four digits. */
export const IN_MYRIADS: string = `(?:${FOUR_DIGITS}[億亿])?(?:${FOUR_DIGITS}[万萬]${FOUR_DIGITS}?)?`;

/** Writes the groups of `IN_MYRIADS` for 1億2,500万 as 125000000; null if there is only one. */
export function joinMyriads(places: (string | undefined)[]): string | null {
  // In speech, 1万5 is 15,000 in Chinese and 10,005 in Japanese.
  if (places.filter(Boolean).length < 2 || /^\d$/.test(places[2] ?? "")) return null;
  return places.map((digits = "") => digits.replace(",", "").padStart(4, "0")).join("");
}
