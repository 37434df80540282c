import type { Calendar } from "./intl-words.js";

/** A day of the Gregorian calendar, or as much of one as was written. */
export type Day = [year: number, month?: number, day?: number];

const DAY = 86_400_000;
/** For each calendar: its first day, in days since 1970, and the mean length of its year. */
const COUNTS = { persian: [-492_268, 365.2422], "islamic-umalqura": [-492_148, 354.367] };

const formats = /* @__PURE__ */ new Map<Calendar, Intl.DateTimeFormat>();

function writtenIn(calendar: Calendar, days: number): number[] {
  let format = formats.get(calendar);
  if (format === undefined) {
    format = new Intl.DateTimeFormat("en", { calendar, timeZone: "UTC" });
    formats.set(calendar, format);
  }
  const parts = format.formatToParts(days * DAY);
  return ["year", "month", "day"].map((wanted) => Number(parts.find(({ type }) => type === wanted)?.value));
}

/** `Intl` only converts the other way, so this asks it about the days around an estimate. Null if there is no such day. */
export function toGregorian(calendar: keyof typeof COUNTS, year: number, month: number, day: number): Day | null {
  const [first, yearLength] = COUNTS[calendar];
  const estimate = Math.round(first + (year - 1 + (month - 1) / 12) * yearLength + day - 1);
  for (let tries = 0; tries < 16; tries++) {
    const days = estimate + (tries % 2 === 0 ? -tries / 2 : (tries + 1) / 2);
    if (writtenIn(calendar, days).join() !== [year, month, day].join()) continue;
    const date = new Date(days * DAY);
    return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  }
  return null;
}

export function exists([year, month = 1, day = 1]: Day): boolean {
  // The calendar repeats every 400 years, and `Date` misreads years below 100.
  const date = new Date(Date.UTC(2000 + (year % 400), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year > 0;
}
