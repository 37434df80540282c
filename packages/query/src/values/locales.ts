/** How one language writes numbers and dates, by the runtime's Unicode data. */
export class Conventions {
  private marks: { decimal?: string; group?: string } | undefined;
  private order: string | undefined;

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
    this.order ??= new Intl.DateTimeFormat(this.locale, { calendar: "gregory", timeZone: "UTC" })
      .formatToParts(0)
      .flatMap(({ type }) => (type === "literal" ? [] : type))
      .join(" ");
    // English is written both ways, so only its region can tell.
    if (this.locale.startsWith("en") && new Intl.Locale(this.locale).region === undefined) return null;
    return this.order === "day month year" ? true : this.order === "month day year" ? false : null;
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

/** The `pt` of `pt-BR`, in lower case. */
export function primaryLanguage(tag: string): string {
  return /^\s*([a-z]{2,3})(?![a-z])/i.exec(tag)?.[1].toLowerCase() ?? "";
}
