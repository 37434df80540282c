import { plainCharacters } from "../reading.js";

/** The calendars whose months have names of their own. */
export const CALENDARS = ["gregory", "persian", "islamic-umalqura"] as const;
export type Calendar = (typeof CALENDARS)[number];

/**
 * A word of an alphabet. Chinese, Japanese and Korean write dates in figures, and touch other words with no space.
 * It is for plain text, whose digits are ASCII; Unicode's classes would take a millisecond to compile.
 */
export const WORD = /[a-zA-Zªº\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u10ff\u1200-\u1fff]+/g;

/** The form under which a name is looked up. Pages drop accents, and write a name of two words in several ways. */
export function keyOf(name: string): string {
  if (/^[a-z]*$/.test(name)) return name;
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f\u0640\u064b-\u065f]|[^\p{L}\p{M}\d]/gu, "")
    .replace(/[ıςیک]/g, (letter) => "iσيك"["ıςیک".indexOf(letter)]);
}

/**
 * The words with which some locales write dates, from `Intl`. The lists are parted by "|": the small words between a
 * date's parts, the weekdays, and then the names of each month of each of `CALENDARS`.
 */
export function listDateWords(locales: readonly string[], calendars: readonly Calendar[]): string {
  const lists: Set<string>[] = Array.from({ length: 2 + 12 * CALENDARS.length }, () => new Set());
  const addWords = (list: number, text: string): void => {
    for (const word of plainCharacters(text).match(WORD) ?? []) lists[list].add(keyOf(word));
  };
  const addParts = (parts: Intl.DateTimeFormatPart[], monthList: number): void => {
    for (const [index, { type, value }] of parts.entries()) {
      if (type === "literal" || type === "era") addWords(0, value);
      // Hebrew, Basque and Thai join a small word to a name.
      const before = /\p{L}+$/u.exec(parts[index - 1]?.value ?? "")?.[0] ?? "";
      const after = /^[\p{L}\p{M}]+/u.exec(parts[index + 1]?.value ?? "")?.[0] ?? "";
      if (type === "weekday") addWords(1, `${value} ${value.replace("\u200c", "")}${after}`);
      if (type === "month" && !/^\d/.test(value)) lists[monthList].add(keyOf(value)).add(keyOf(before + value + after));
    }
  };
  for (const locale of locales) {
    for (const calendar of calendars) {
      const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
        new Intl.DateTimeFormat(locale, { ...options, calendar, numberingSystem: "latn", timeZone: "UTC" });
      // Many languages inflect a month's name after a day.
      const formats = (["long", "short"] as const).flatMap((month) => [
        format({ month }),
        format({ weekday: month }),
        format({ weekday: month, year: "numeric", month, day: "numeric", hour: "numeric", hourCycle: "h23" }),
      ]);
      const number = new Intl.DateTimeFormat("en", { month: "numeric", calendar, timeZone: "UTC" });
      // Steps of 29 days meet every month and every weekday.
      for (let step = 0; step < 14; step++) {
        const day = Date.UTC(2024, 0, 1 + 29 * step);
        const list = 1 + 12 * CALENDARS.indexOf(calendar) + Number.parseInt(number.format(day), 10);
        for (const each of formats) addParts(each.formatToParts(day), list);
      }
    }
    addParts(
      new Intl.DateTimeFormat(locale, { dateStyle: "long", timeStyle: "short" })
        .formatToParts(0)
        .filter(({ type }) => type === "literal" || type === "era"),
      0,
    );
  }
  return lists
    .map((list) => [...list].join(" "))
    .join("|")
    .replace(/\|+$/, "");
}
