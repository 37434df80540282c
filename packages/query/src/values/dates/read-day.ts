import { conventionsOf, primaryLanguage } from "../locales.js";
import { Unreadable } from "../reading.js";
import { type Day, exists, toGregorian } from "./calendars.js";
import type { Calendar } from "./intl-words.js";
import { twoDigits } from "./times.js";
import { markWords } from "./words.js";

/** The year before each era's first. Japanese forms also name an era by its initial. */
const ERAS: Record<string, number> = {
  令和: 2018,
  r: 2018,
  平成: 1988,
  h: 1988,
  昭和: 1925,
  s: 1925,
  大正: 1911,
  明治: 1867,
  民國: 1911,
  民国: 1911,
};
const EAST_ASIAN =
  /^(?:中[華华])?(?:(令和|平成|昭和|大正|明治|民[國国]|[rhs](?=\d+[年.]\d+\D\d)) ?(\d{1,3}|元) ?[年./]|(\d{2,4}) ?[年년])(?: ?(\d\d?) ?[月월./](?: ?(\d\d?)(?: ?[日号號일])?)?)?$/;
export const EAST_ASIAN_WEEKDAY =
  /\([日月火水木金土一二三四五六일월화수목금토]\)|\(?(?:.曜日?|(?:星期|周|週)[一二三四五六日天]|.요일)\)?/;
const NO_SUCH_DAY = "there is no such day";
const NO_YEAR = "it has no year of four digits";
const BUDDHIST_YEARS_AHEAD = 543;

/** What a year of figures is counted in, when nothing but its size and the language tell. */
function calendarOf(year: number, language: string): Calendar {
  if (/^(?:fa|ps)$/.test(language) && year >= 1200 && year < 1500) return "persian";
  return language === "ar" && year >= 1400 && year < 1500 ? "islamic-umalqura" : "gregory";
}

function numbers(...written: (string | number | undefined)[]): Day {
  return written.filter((part) => part !== undefined).map(Number) as Day;
}

/** Writes the numerals of 二〇二四年三月二十五日 as figures. */
export function withFigures(text: string): string {
  return text.replace(/[〇○零一二三四五六七八九十]+(?=[年月日号號])/g, (numeral) =>
    numeral
      .replace(/^十/, "一十")
      .replace(/十$|[零○]/g, "〇")
      .replace("十", "")
      .replace(/./g, (digit) => String("〇一二三四五六七八九".indexOf(digit))),
  );
}

class DayReader {
  private readonly language: string;

  constructor(
    private readonly tag: string,
    private readonly mayGuess: boolean,
  ) {
    this.language = primaryLanguage(tag);
  }

  read(text: string): Day | Unreadable {
    const ordinal = /^(\d{4})-(\d{3})$/.exec(text);
    if (ordinal) {
      const day = new Date(Date.UTC(Number(ordinal[1]), 0, Number(ordinal[2])));
      if (day.getUTCFullYear() !== Number(ordinal[1])) return new Unreadable(NO_SUCH_DAY);
      return [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()];
    }
    if (/^[\d ./-]+$/.test(text)) return this.figures(text);
    const bare = text.replace(EAST_ASIAN_WEEKDAY, "").trim();
    const eastern = EAST_ASIAN.exec(bare);
    if (!eastern) return this.words(bare);
    const [, era, yearOfEra, writtenYear, month, day] = eastern;
    const year = era ? ERAS[era] + (yearOfEra === "元" ? 1 : Number(yearOfEra)) : this.fullYear(writtenYear);
    return year === null ? new Unreadable(NO_YEAR) : numbers(year, month, day);
  }

  private fullYear(written: string): number | null {
    const year = Number(written);
    if (written.length === 4) return year;
    const isTaiwanese = /^\s*zh[-_](?:tw|hant)/i.test(this.tag);
    if (written.length === 3) return isTaiwanese && year >= 100 && year < 200 ? ERAS.民國 + year : null;
    if (!this.mayGuess || written.length !== 2) return null;
    return this.language === "th" && year >= 40 ? 2500 + year : year + (year < 70 ? 2000 : 1900);
  }

  /** A date with a month's name or a weekday. */
  private words(text: string): Day | Unreadable {
    const marked = markWords(text, this.tag);
    const { shape } = marked;
    // A weekday may be in brackets, but the number in "March 2024 (5)" is a count.
    if (/[^MBAWF\d ,./|·'’()-]|\( ?\d/.test(shape)) return new Unreadable();
    const written: string[] = shape.match(/\d+/g) ?? [];
    const isCrowded = marked.months.length > 1 || written.length > 2;
    const sure = marked.months.filter(({ start }) => shape[start] !== "B");
    const months = !isCrowded ? marked.months : sure.length > 0 || written.length > 2 ? sure : marked.months.slice(1);
    if (months.length === 0) {
      return this.figures(shape.replace(/[A-Z]/g, " "), /هـ?$/.test(text));
    }
    const year = written.find((number) => number.length === 4) ?? (written.length === 2 ? written[1] : "");
    const fullYear = this.fullYear(year);
    if (fullYear === null) return new Unreadable(NO_YEAR);
    const days = written.filter((_, index) => index !== written.lastIndexOf(year));
    if (months.length > 1 || days.length > 1 || days[0]?.length > 2) return new Unreadable();
    const isThai = this.language === "th" || /[ก-๛]/.test(text);
    return this.converted(numbers(fullYear, months[0].number, days[0]), months[0].calendar, isThai);
  }

  private figures(padded: string, isHijri = false): Day | Unreadable {
    const text = padded.replace(/^[ ,.]+|[ ,.|·-]+$/g, "");
    const yearFirst = /^(\d{3,4})(?:([-/.]) ?(\d\d?)(?:\2 ?(\d\d?))?)?$/.exec(text);
    const yearLast = yearFirst ? null : /^(?:(\d\d?)([-/.]) ?(\d\d?)\2|(\d\d?)[-/.]) ?(\d{4}|\d\d)$/.exec(text);
    const year = this.fullYear(yearFirst?.[1] ?? yearLast?.[5] ?? "");
    if (year === null || (yearFirst?.[1].length === 3 && !yearFirst[4]))
      return new Unreadable(/\d{4}/.test(text) ? "" : NO_YEAR);
    const day = yearFirst ? numbers(year, yearFirst[3], yearFirst[4]) : this.yearLast(yearLast as string[], year);
    if (day instanceof Unreadable) return day;
    return this.converted(
      day,
      isHijri ? "islamic-umalqura" : calendarOf(day[0], this.language),
      this.language === "th",
    );
  }

  private yearLast([, written, separator, second, month, last]: string[], year: number): Day | Unreadable {
    if (month) return numbers(year, month);
    // These languages put even a short year first.
    if (last.length === 2 && /^(?:zh|ja|ko)$/.test(this.language) && Number(second) <= 12)
      return numbers(this.fullYear(written) ?? 0, second, last);
    const [first, next] = [Number(written), Number(second)];
    const isDayFirst = first > 12 || first === next || (next > 12 ? false : this.isDayFirst(separator));
    if (isDayFirst !== null) return isDayFirst ? [year, next, first] : [year, first, next];
    return new Unreadable(
      "it is ambiguous, since the day or the month may come first",
      'say which with a locale, as in date(…, "en-GB") or date(…, "en-US")',
    );
  }

  private isDayFirst(separator: string): boolean | null {
    if (!this.mayGuess) return conventionsOf(this.tag)?.isDayFirst() ?? null;
    return separator === "." || !/^(?:|en|e[ns][-_](?:us|ph))$/i.test(this.tag.trim());
  }

  private converted([year, month, day]: Day, calendar: Calendar, isThai: boolean): Day | Unreadable {
    if (calendar === "gregory") return numbers(isThai && year > 2400 ? year - BUDDHIST_YEARS_AHEAD : year, month, day);
    if (month === undefined || day === undefined)
      return new Unreadable("it is of another calendar, from which only a whole day can be converted");
    return toGregorian(calendar, year, month, day) ?? new Unreadable(NO_SUCH_DAY);
  }
}

/**
 * A date with no time, from plain text in lower case, in ISO 8601. With `mayGuess`, what is ambiguous gets its likeliest
 * reading: a year of two digits, and the order of 03/04/2024.
 */
export function readDay(text: string, language: string, mayGuess: boolean): string | Unreadable {
  const day = new DayReader(language, mayGuess).read(text);
  if (day instanceof Unreadable) return day;
  if (!exists(day)) return new Unreadable(NO_SUCH_DAY);
  const [year, ...monthAndDay] = day;
  return [String(year).padStart(4, "0"), ...(monthAndDay as number[]).map(twoDigits)].join("-");
}
