import { plainCharacters } from "../reading.js";
import { currencyOf, isCurrencySign, isDoubtfulSign } from "./currencies.js";
import { exactly, isWhole, joinMyriads, lastMarkOf } from "./digits.js";
import { roleInPrice } from "./price-marks.js";
import { compilePricePatterns, type PricePatterns, SCALES } from "./price-patterns.js";
import { type PriceRole, roleBetween } from "./price-roles.js";

/** A sum inside a text. Its range takes in its sign. */
export interface FoundPrice {
  amount: number;
  /** By ISO 4217; null without a sign, or for one that countries share. */
  currency: string | null;
  /** As written; null for a bare number. */
  sign: string | null;
  role: PriceRole;
  /** Whether a word such as "now" says that it is the current price. */
  isCurrent: boolean;
  start: number;
  end: number;
}

/** Stands where only a tag parts two texts. */
export const TAG = "\x01";

/** How a character of a text that came from markup is drawn. */
export const enum Drawn {
  Raised = 1,
  Struck = 2,
}

let compiled: PricePatterns | undefined;

interface Sign {
  text: string;
  start: number;
  end: number;
}

/** The parts of one sum, as they are gathered from left to right. */
interface Sum {
  digits: string;
  /** Written apart from the digits: "99" if raised, "" for the dash of 12,-. */
  cents: string | null;
  exponent: number;
  isNegative: boolean;
  sign: string | null;
  start: number;
  end: number;
}

const REACH = 40;

class PriceFinder {
  private readonly patterns: PricePatterns;
  private readonly found: FoundPrice[] = [];
  /** The ends of the last sum and of the words that describe it, which are not the next one's. */
  private taken = 0;
  private wordsTaken = 0;

  constructor(
    private readonly text: string,
    private readonly language: string,
    private readonly drawn: Uint8Array | null,
  ) {
    compiled ??= compilePricePatterns();
    this.patterns = compiled;
  }

  find(): FoundPrice[] {
    const { number } = this.patterns;
    number.lastIndex = 0;
    for (let match = number.exec(this.text); match !== null; match = number.exec(this.text)) {
      const sum = this.gather(match[0], match.index);
      number.lastIndex = sum.end;
      if (sum.digits.length > REACH || (sum.sign === null && !this.mayBeBarePrice(sum))) continue;
      const amount = this.amountOf(sum);
      if (amount !== null) this.add(sum, amount, match.index);
    }
    return this.found;
  }

  private before(offset: number, length = REACH): string {
    return this.text.slice(Math.max(this.taken, offset - length), offset);
  }

  private after(offset: number): string {
    return this.text.slice(offset, offset + REACH);
  }

  private gather(written: string, at: number): Sum {
    const digits = written
      .replace(/(?<=\d)\x01(?=\d)/g, " ")
      .replaceAll(TAG, "")
      .replace("٫", ".")
      .replaceAll("٬", "'");
    const sum: Sum = {
      digits,
      cents: null,
      exponent: 0,
      isNegative: false,
      sign: null,
      start: at,
      end: at + written.length,
    };
    this.takeSignBefore(sum);
    this.takeMinus(sum);
    this.takeCents(sum);
    this.takeScale(sum, at);
    this.takeSignAfter(sum);
    return sum;
  }

  private takeSignBefore(sum: Sum): void {
    const before = this.before(sum.start, 12);
    for (const [index, pattern] of this.patterns.before.entries()) {
      const match = pattern.exec(before);
      const sign = match?.[1].replace(TAG, "") ?? "";
      if (match === null || !isCurrencySign(sign) || (index === 0 && / |\x01/.test(match[1]) && !currencyOf(sign, "")))
        continue;
      // These follow their number, so before one they end a word or another sum.
      if (/^(?:[円元圓块원рđ]|Ft|din|kn|DIN)\.?$/.test(sign)) return;
      sum.sign = sign;
      sum.start -= match[0].length;
      sum.isNegative = match[2] === "-";
      return;
    }
  }

  /** A dash that touches the sum, and does not join it to an earlier one or to a word. */
  private takeMinus(sum: Sum): void {
    const minus = /(?:^|[\s(:\x01])(-\x01?)$/.exec(this.text.slice(Math.max(0, sum.start - 3), sum.start))?.[1];
    if (minus === undefined || (this.taken > 0 && /^[ \x01]?-\x01?$/.test(this.before(sum.start)))) return;
    sum.isNegative = true;
    sum.start -= minus.length;
  }

  /** Cents that are raised, in an element of their own, after the sign as in 12€99, or a dash. */
  private takeCents(sum: Sum): void {
    if (!isWhole(sum.digits)) return;
    const after = this.after(sum.end);
    const dash = /^\x01?[.,:]\x01?[-–—=]{1,2}(?!\d)/.exec(after);
    const apart = /^([ \x01\n]?[.,]?[ \x01\n]?)(?:([$€£])\x01?)?(\d\d)(?![\d%]|[.,]\d)/.exec(after);
    if (dash) [sum.cents, sum.end] = ["", sum.end + dash[0].length];
    if (dash || !apart) return;
    const [whole, gap, sign = null, cents] = apart;
    if (!this.areCents(sum, gap, sign, sum.end + whole.length)) return;
    sum.cents = cents;
    sum.end += whole.length;
    sum.sign ??= sign;
  }

  /** Whether the two digits before `end` belong to a sum, from which a gap and perhaps a sign part them. */
  private areCents(sum: Sum, gap: string, signBetween: string | null, end: number): boolean {
    if (this.isDrawn(end - 1, Drawn.Struck) !== this.isDrawn(sum.end - 1, Drawn.Struck)) return false;
    const rest = this.after(end);
    const hasSignAfter = this.signAfter(end) !== null;
    const isRaised = this.isDrawn(end - 1, Drawn.Raised) && !this.isDrawn(sum.end - 1, Drawn.Raised);
    if (signBetween) return sum.sign === null && !hasSignAfter && (isRaised || !/[ \n]/.test(gap));
    const isWholeText = sum.start < 3 && rest.length < 6;
    if (isRaised) return !gap.includes("\n") || isWholeText;
    const { wordAfter, measure } = this.patterns;
    if (hasSignAfter ? sum.sign !== null : wordAfter.test(rest) || measure.test(rest)) return false;
    if (gap === TAG) return true;
    const isSigned = sum.sign !== null || hasSignAfter;
    return isWholeText && (gap.includes(".") || (isSigned && (this.drawn !== null || gap.includes(","))));
  }

  private takeScale(sum: Sum, digitsStart: number): void {
    const after = this.after(sum.end);
    if (sum.cents !== null || !/^ ?[^\0-@]/.test(after)) return;
    const { myriads, letter } = this.patterns;
    myriads.lastIndex = digitsStart;
    const joined = /^[万萬億亿]/.test(after) ? joinMyriads(myriads.exec(this.text)?.slice(1) ?? []) : null;
    if (joined !== null) [sum.digits, sum.end] = [joined, myriads.lastIndex];
    for (const [pattern, exponent] of joined === null ? SCALES : []) {
      const length = pattern.exec(after)?.[0].length;
      if (length === undefined || letter.test(after[length] ?? "")) continue;
      // A bare 4K or 5m is no sum.
      if (sum.sign === null && this.signAfter(sum.end + length) === null && exponent % 4 !== 0) return;
      [sum.exponent, sum.end] = [exponent, sum.end + length];
      return;
    }
  }

  private signAfter(offset: number): Sign | null {
    const after = this.after(offset);
    for (const [index, pattern] of this.patterns.after.entries()) {
      const match = pattern.exec(after);
      if (
        match === null ||
        !isCurrencySign(match[1]) ||
        (index === 0 && match[1].includes(" ") && !currencyOf(match[1], ""))
      )
        continue;
      return { text: match[1], start: offset + match[0].length - match[1].length, end: offset + match[0].length };
    }
    return null;
  }

  private takeSignAfter(sum: Sum): void {
    const sign = this.signAfter(sum.end);
    if (sign === null) {
      if (sum.sign === null && /^ ?¢/.test(this.after(sum.end)))
        [sum.sign, sum.exponent, sum.end] = ["¢", -2, this.text.indexOf("¢", sum.end) + 1];
      return;
    }
    // In "2 $15" the sign is the next number's, and in "20 € 15 €" and "20 € 2 offers" it is not.
    const next = /^[ \x01]?\d[\d.,]*/.exec(this.after(sign.end));
    const isNext = next !== null && this.signAfter(sign.end + next[0].length) === null && sign.start > sum.end;
    const hasCents = (digits: string): boolean => /[.,]\d\d$/.test(digits);
    const isPrefix =
      isNext && (sum.sign !== null || /^\d/.test(next[0]) || (hasCents(next[0]) && !hasCents(sum.digits)));
    // After a sum that has a sign, only a code says more: $20 CAD.
    if (isPrefix || (sum.sign !== null && (!/^[A-Z]{3}$/.test(sign.text) || isDoubtfulSign(sign.text)))) return;
    [sum.sign, sum.end] = [sign.text, sign.end];
  }

  /** Whether a number with no sign is not plainly something else: part of a code, a date, a time or a measure. */
  private mayBeBarePrice({ digits, start, end }: Sum): boolean {
    const { letter, measure, wordAfter } = this.patterns;
    const [before, after] = [this.text.slice(Math.max(0, start - 2), start), this.after(end)];
    const hasCents = /[.,]\d\d$/.test(digits);
    if (letter.test(before.slice(-1)) || /[#_]$/.test(before) || /^0\d/.test(digits) || measure.test(after))
      return false;
    if (this.isDrawn(start, Drawn.Raised) && start > 0) return false;
    if (!hasCents && (/\d[-/:]$/.test(before) || /^[-/:]\d/.test(after))) return this.isRangeStart(end);
    // A word that we do not know may be a currency, if the text has nothing else.
    return (
      hasCents ||
      !wordAfter.test(after) ||
      this.isRangeStart(end) ||
      (start === 0 && /^ ?\S{1,12}(?: \S{1,8})?$/.test(after))
    );
  }

  /** The sign at the far end of a range such as "26 to 50 €", which the near end shares. */
  private rangeSign(end: number): string | null {
    const range = /^ ?(?:[-~〜]|to|bis|à|a|до|tot|do) ?\d[\d.,]*/.exec(this.after(end));
    return range && (this.signAfter(end + range[0].length)?.text ?? null);
  }

  private isRangeStart(end: number): boolean {
    return this.rangeSign(end) !== null;
  }

  private amountOf({ digits, cents, exponent, isNegative, sign }: Sum): number | null {
    const { at, mark, canBeDecimal, canBeGroup } = lastMarkOf(digits);
    // Some shops write 1.299.00 or 1,299,00.
    const repeatsMark = at > 3 && at === digits.length - 3 && isWhole(digits.slice(0, at));
    if (!canBeDecimal && !canBeGroup && !(repeatsMark && sign !== null)) return null;
    const isOpen = canBeDecimal && canBeGroup && cents === null;
    const isDecimal = isOpen
      ? roleInPrice(digits, mark, sign, this.language).role === "decimal" || (exponent > 4 && mark === ".")
      : !canBeGroup;
    const [whole, fraction] = isDecimal ? [digits.slice(0, at), digits.slice(at + 1)] : [digits, cents ?? ""];
    const amount = exactly(isNegative ? "-" : "", whole, fraction, exponent);
    return typeof amount === "number" ? amount : null;
  }

  private add({ sign: own, start, end }: Sum, amount: number, digitsStart: number): void {
    const sign = own ?? this.rangeSign(end);
    const words = (text: string): string => text.replaceAll(TAG, " ");
    const before = this.text.slice(Math.max(this.wordsTaken, start - REACH), start);
    const { role, wordsAfter } = roleBetween(words(before), words(this.after(end)));
    // The 3 of "3 x $5" is found as a number too, so words may reach back over a bare one.
    if (sign !== null) this.wordsTaken = end + wordsAfter;
    this.found.push({
      amount,
      currency: sign === null ? null : currencyOf(sign, this.language),
      sign,
      role: this.isDrawn(digitsStart, Drawn.Struck) ? "former" : role === "now" ? "price" : role,
      isCurrent: role === "now",
      start,
      end,
    });
    this.taken = end;
  }

  private isDrawn(offset: number, how: Drawn): boolean {
    return this.drawn !== null && (this.drawn[offset] & how) !== 0;
  }
}

/** The sums in a text, in order. `drawn` is for a text made from markup, and has a `Drawn` for each character. */
export function pricesInText(text: string, language?: string | null, drawn: Uint8Array | null = null): FoundPrice[] {
  return new PriceFinder(plainCharacters(text), language ?? "", drawn).find();
}
