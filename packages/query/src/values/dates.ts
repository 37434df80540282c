import { detach } from "@tagmill/tokenizer/internal";
import { conventionsOf } from "./locales.js";
import { plainForm, Unreadable } from "./reading.js";
import { readZone, splitOffTime, twoDigits } from "./times.js";

/** A date in ISO 8601, and its time if it has one. Each is as precise as it was written. */
export interface Moment {
  date: string;
  time: string;
}

type Parts = [year: number, month?: number, day?: number];

const ENGLISH_MONTHS = "january february march april may june july august september october november december";
const ENGLISH_WEEKDAY = /^(?:(?:mon|fri|sun)(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:rs?|rsday)?|sat(?:urday)?)$/;
/** Ordinal endings, and the small words that languages put between the parts of a date. */
const FILLER =
  /^(?:st|nd|rd|th|of|the|on|at|de|del|le|er|à|às|a|la|las|am|den|um|om|alle|ore|kl|º|г|года|в|р|року|r|o)$/;
/** The year before each era's first. */
const ERAS: Record<string, number> = {
  令和: 2018,
  平成: 1988,
  昭和: 1925,
  大正: 1911,
  明治: 1867,
  民國: 1911,
  民国: 1911,
};
const EAST_ASIAN =
  /^(?:(令和|平成|昭和|大正|明治|民[國国]) ?(\d{1,3}|元)|(\d{4})) ?[年년](?: ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日号號일])?)?$/;
const EAST_ASIAN_WEEKDAY =
  /\([日月火水木金土一二三四五六일월화수목금토]\)|\(?(?:.曜日?|(?:星期|周|週)[一二三四五六日天]|.요일)\)?/;
const LEADING_TIME = /^(\d\d?:\d\d[^,]*), (.+)$/;
const NO_SUCH_DAY = "there is no such day";

function meaningOf(word: string, language: string): number | undefined {
  const own = /^en\b/i.test(language) ? undefined : conventionsOf(language)?.meaningOf(word);
  if (own !== undefined) return own;
  if (ENGLISH_WEEKDAY.test(word)) return 0;
  const month = ENGLISH_MONTHS.split(" ").findIndex((name) => word === name || word === name.slice(0, 3));
  return word === "sept" ? 9 : month < 0 ? undefined : month + 1;
}

function orderDayAndMonth(first: number, second: number, year: number, language: string): Parts | Unreadable {
  const isDayFirst = first > 12 || first === second || (second > 12 ? false : conventionsOf(language)?.isDayFirst());
  if (typeof isDayFirst === "boolean") return isDayFirst ? [year, second, first] : [year, first, second];
  return new Unreadable(
    "it is ambiguous, since the day or the month may come first",
    'say which with a locale, as in date(…, "en-GB") or date(…, "en-US")',
  );
}

function readFigures(text: string, language: string): Parts | Unreadable {
  const yearFirst = /^(\d{4})(?:([-/.]) ?(\d\d?)(?:\2 ?(\d\d?))?)?$/.exec(text);
  if (yearFirst) return numbers(yearFirst[1], yearFirst[3], yearFirst[4]);
  const yearLast = /^(?:(\d\d?)([-/.]) ?(\d\d?)\2|(\d\d?)[-/.]) ?(\d{4})$/.exec(text);
  if (!yearLast) return new Unreadable(/\d{4}/.test(text) ? "" : "it has no year of four digits");
  const [, first, , second, month, year] = yearLast;
  return month ? numbers(year, month) : orderDayAndMonth(Number(first), Number(second), Number(year), language);
}

function numbers(...written: (string | number | undefined)[]): Parts {
  return written.flatMap((part) => (part === undefined ? [] : Number(part))) as Parts;
}

/** A date in figures or with a month's name, perhaps with a weekday. */
function readWestern(text: string, language: string): Parts | Unreadable {
  const months: number[] = [];
  let hasUnknownWord = false;
  const figures = text.replace(/[\p{L}\p{M}]+/gu, (word) => {
    const meaning = meaningOf(word, language);
    if (meaning) months.push(meaning);
    hasUnknownWord ||= meaning === undefined && !FILLER.test(word);
    return " ";
  });
  if (hasUnknownWord || /[^\d ,./|·-]/.test(figures)) return new Unreadable();
  if (months.length === 0) return readFigures(figures.replace(/^[ ,.]+|[ ,.|·-]+$/g, ""), language);
  // In Spanish and its neighbours, "mar" is also Tuesday.
  if (months.length === 2 && /^mar\b/.test(text) && /^(?:es|fr|it|ro|gl)\b/i.test(language)) months.shift();
  const written = figures.match(/\d+/g) ?? [];
  const year = written.find((number) => number.length === 4);
  const days = written.filter((number) => number.length <= 2);
  if (year === undefined) return new Unreadable("it has no year of four digits");
  if (months.length > 1 || days.length > 1 || written.length > days.length + 1) return new Unreadable();
  return numbers(year, months[0], days[0]);
}

function readParts(text: string, language: string): Parts | Unreadable {
  const ordinal = /^(\d{4})-(\d{3})$/.exec(text);
  if (ordinal) {
    const day = new Date(Date.UTC(Number(ordinal[1]), 0, Number(ordinal[2])));
    if (day.getUTCFullYear() !== Number(ordinal[1])) return new Unreadable(NO_SUCH_DAY);
    return [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()];
  }
  const bare = text.replace(EAST_ASIAN_WEEKDAY, "").trim();
  const eastern = EAST_ASIAN.exec(bare);
  if (!eastern) return readWestern(bare, language);
  const [, era, yearOfEra, year, month, day] = eastern;
  return numbers(year ?? ERAS[era] + (yearOfEra === "元" ? 1 : Number(yearOfEra)), month, day);
}

function exists([year, month = 1, day = 1]: Parts): boolean {
  // The calendar repeats every 400 years, and `Date` misreads years below 100.
  const date = new Date(Date.UTC(2000 + (year % 400), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year > 0;
}

/** Writes ISO 8601's compact form, which hCalendar inherits from iCalendar, in the usual one. */
function expandIso(text: string): string {
  return text
    .replace(/^(\d{4})(\d\d)(\d\d)(?=t|$)/, "$1-$2-$3")
    .replace(
      /(?<=\d)t(\d\d)(\d\d)(\d\d)?/,
      (_, hours, minutes, seconds) => ` ${hours}:${minutes}${seconds ? `:${seconds}` : ""}`,
    )
    .replace(/(?<=\d)t(?=\d)/, " ");
}

/** Writes the numerals of 二〇二四年三月二十五日 as figures. */
function withFigures(text: string): string {
  return text.replace(/[〇零一二三四五六七八九十]+(?=[年月日号號])/g, (numeral) =>
    numeral
      .replace(/^十/, "一十")
      .replace(/十$|零/g, "〇")
      .replace("十", "")
      .replace(/./g, (digit) => String("〇一二三四五六七八九".indexOf(digit))),
  );
}

export function readMoment(written: string, language: string): Moment | Unreadable {
  const plain = plainForm(written)?.toLowerCase() ?? "";
  const text = expandIso(withFigures(plain)).replace(LEADING_TIME, "$2 $1");
  const zonedDate = /^(\d{4}-\d\d-\d\d)(z|[+-]\d\d:\d\d)$/.exec(text);
  const zone = zonedDate ? readZone(zonedDate[2]) : "";
  if (zone instanceof Unreadable) return zone;
  const split = splitOffTime(zonedDate?.[1] ?? text);
  if (split instanceof Unreadable) return split;
  const [rest, time] = split;
  const parts = readParts(rest.trim(), language);
  if (parts instanceof Unreadable) return parts;
  if (time !== "" && parts.length < 3) return new Unreadable("it has a time but no day");
  if (!exists(parts)) return new Unreadable(NO_SUCH_DAY);
  const [year, ...monthAndDay] = parts;
  if ((year < 1700 || year > 2400) && conventionsOf(language)?.countsYearsDifferently()) {
    return new Unreadable("its year seems to be of another calendar");
  }
  return { date: [String(year).padStart(4, "0"), ...(monthAndDay as number[]).map(twoDigits)].join("-") + zone, time };
}

export function isoText({ date, time }: Moment): string {
  return time === "" ? date : `${date}T${time}`;
}

/** What `dateTime` gives for a text, or null where that would be an error. The whole text must be the date. */
export function readDate(text: string, language = ""): string | null {
  const moment = readMoment(text, language);
  return moment instanceof Unreadable ? null : detach(isoText(moment));
}
