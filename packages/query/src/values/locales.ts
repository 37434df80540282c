/** How one language writes numbers and dates, by the runtime's Unicode data. */
export class Conventions {
  private marks: { decimal?: string; group?: string } | undefined;
  private words: Map<string, number> | undefined;
  private order: string | undefined;
  private calendar: string | undefined;

  constructor(readonly locale: string) {}

  /** What a dot or comma is in a number; null if the language uses it for neither. */
  roleOf(mark: string): "decimal" | "group" | null {
    this.marks ??= Object.fromEntries(
      new Intl.NumberFormat(this.locale, { numberingSystem: "latn" })
        .formatToParts(1234567.5)
        .map((part) => [part.type, part.value]),
    );
    return mark === this.marks.decimal ? "decimal" : mark === this.marks.group ? "group" : null;
  }

  /** Whether the day comes before the month in a date that ends with the year; null if there is no one custom. */
  isDayFirst(): boolean | null {
    this.order ??= this.format({ year: "numeric", month: "numeric", day: "numeric" })
      .formatToParts(0)
      .flatMap(({ type }) => (type === "literal" ? [] : type))
      .join(" ");
    // English is written both ways, so only its region can tell.
    if (this.locale.startsWith("en") && new Intl.Locale(this.locale).region === undefined) return null;
    return this.order === "day month year" ? true : this.order === "month day year" ? false : null;
  }

  countsYearsDifferently(): boolean {
    this.calendar ??= new Intl.DateTimeFormat(this.locale).resolvedOptions().calendar;
    return this.calendar !== "gregory";
  }

  /** 1 to 12 for the name of a month, 0 for that of a weekday. */
  meaningOf(word: string): number | undefined {
    this.words ??= this.listWords();
    return this.words.get(word);
  }

  private format(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    return new Intl.DateTimeFormat(this.locale, { ...options, calendar: "gregory", timeZone: "UTC" });
  }

  private listWords(): Map<string, number> {
    const words = new Map<string, number>();
    const add = (format: Intl.DateTimeFormat, type: string, time: number, meaning: number): void => {
      const name = format.formatToParts(time).find((part) => part.type === type)?.value ?? "";
      const parts = name.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
      if (meaning === 0 || (parts.length === 1 && !/\d/.test(name))) for (const part of parts) words.set(part, meaning);
    };
    for (const length of ["long", "short"] as const) {
      const format = this.format({ weekday: length });
      for (let day = 1; day <= 7; day++) add(format, "weekday", Date.UTC(2024, 0, day), 0);
    }
    // Many languages inflect a month's name after a day.
    for (const options of [{ month: "long" }, { month: "short" }] as const) {
      for (const format of [this.format(options), this.format({ ...options, day: "numeric" })]) {
        for (let month = 1; month <= 12; month++) add(format, "month", Date.UTC(2024, month - 1), month);
      }
    }
    return words;
  }
}

const MOST_KEPT = 1000;
const known = /* @__PURE__ */ new Map<string, Conventions | null>();

/** Null for a language that the runtime does not know: `Intl` would fall back on the machine's own. */
export function conventionsOf(language: string): Conventions | null {
  if (language === "" || language.length > 64) return null;
  let conventions = known.get(language);
  if (conventions !== undefined) return conventions;
  try {
    const [locale] = Intl.NumberFormat.supportedLocalesOf(language.trim().replaceAll("_", "-"));
    conventions = locale === undefined ? null : new Conventions(locale);
  } catch {
    conventions = null;
  }
  if (known.size === MOST_KEPT) known.clear();
  known.set(language, conventions);
  return conventions;
}

export function unknownLocale(locale: unknown): string | null {
  if (typeof locale === "string" && conventionsOf(locale)) return null;
  return `unknown locale ${JSON.stringify(locale)}; write a language tag such as "de" or "en-GB"`;
}
