import { conventionsOf, primaryLanguage } from "../locales.js";

const UNITS = ["year", "month", "week", "day", "hour", "minute", "second"] as const;
/** One number of each plural form that any language has. */
const COUNTS = [1, 2, 3, 5, 11, 21, 100];
const ENGLISH_SPAN = String.raw`(?:\d{1,4} ?|(?:an?|one|two|three|a few|several) )(?:(?:year|yr|month|mo|week|wk|day|hour|hr|minute|min|second|sec|moment)s?|[ymwdhs])\.?`;
/** What pages write and `Intl` does not. English, Chinese and Japanese are here whole, so that they never wait for it. */
const WRITTEN = [
  `(?:(?:about|over|almost|less than) )?${ENGLISH_SPAN}(?:,? (?:and )?${ENGLISH_SPAN}){0,2} ago`,
  "yesterday|today|just now|moments ago|last (?:week|month|year)",
  String.raw`^\d{1,3} ?(?:[smhdwy]|min|mo|yr)$`,
  String.raw`(?:\d{1,3} (?:jahr|monat|woche|tag|stunde|minute)[en]{0,2} ){1,2}her`,
  String.raw`منذ (?:\d{1,3} )?(?:ثان|ثوان|دق|ساع|يوم|[أا]يام|[أا]س|شهر|[أا]شهر|سن|عام|[أا]عوام)\p{L}{0,5}`,
].join("|");
const EAST_ASIAN = String.raw`(?:\d{1,4}|[半一两兩几幾]) ?(?:秒[钟鐘]?|分[钟鐘]?|[个個]?小[时時]|時間|天|日|週間?|周|[个個ヶかカヵ]?月|年|초|분|시간|일|주|개월|년) ?(?:[以之]?前|전)|一?昨[天日]|前天|今[天日]|刚刚|剛剛|어제|오늘`;
/** Tried on a page that names no language. */
const LIKELY_LANGUAGES = ["de", "fr", "es", "it", "pt", "nl", "pl", "ru", "tr"];

/** The phrases of one language, from `Intl`, as patterns. */
function intlPhrases(language: string): string[] {
  const locale = conventionsOf(language)?.locale;
  if (locale === undefined) return [];
  const literal = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[.()?*+]/g, "\\$&")
      .replace(/\s/g, " ")
      .replace(/['’]/g, "['’]");
  const named = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  const phrases = [0, -1, -2].map((days) => literal(named.format(days, "day")));
  for (const style of ["long", "short"] as const) {
    const format = new Intl.RelativeTimeFormat(locale, { style });
    for (const unit of UNITS) {
      for (const count of COUNTS) {
        // One may be a word, as in "vor einer Stunde".
        const number = count === 1 ? String.raw`(?:\d{1,4}|\p{L}{2,6})` : String.raw`\d{1,4}`;
        const parts = format.formatToParts(-count, unit);
        phrases.push(parts.map(({ type, value }) => (type === "literal" ? literal(value) : number)).join(""));
      }
    }
  }
  return phrases;
}

const patterns = /* @__PURE__ */ new Map<string, RegExp>();

/** Matches dates such as "3 days ago" and "yesterday", in plain text in lower case. */
export function relativeDates(languageTag: string): RegExp {
  const primary = primaryLanguage(languageTag);
  const language =
    /^(?:ja|ko|zh)$/.test(primary) || (primary !== "" && primary !== "en" && !conventionsOf(primary)) ? "en" : primary;
  let pattern = patterns.get(language);
  if (pattern === undefined) {
    const languages = language === "en" ? [] : language === "" ? LIKELY_LANGUAGES : [language];
    const phrases = [...new Set(languages.flatMap(intlPhrases))].sort((a, b) => b.length - a.length);
    const words = [WRITTEN, ...phrases].join("|");
    pattern = new RegExp(String.raw`(?<![\p{Ll}\d])(?:${words})(?![\p{Ll}\d])|(?<!\d)(?:${EAST_ASIAN})`, "gu");
    patterns.set(language, pattern);
  }
  return pattern;
}
