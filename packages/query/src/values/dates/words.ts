import { conventionsOf, primaryLanguage } from "../locales.js";
import { COMMON_WORDS } from "./common-words.generated.js";
import { CALENDARS, type Calendar, keyOf, listDateWords, WORD } from "./intl-words.js";

export interface Month {
  calendar: Calendar;
  number: number;
}

/** What a word may be in a date. In Spanish, `mar` is both March and Tuesday. */
interface Meaning {
  month?: Month;
  isWeekday?: boolean;
  isFiller?: boolean;
  /** A month of neither the page's language nor English. */
  isForeign?: boolean;
}

type Vocabulary = Map<string, Meaning>;

/** In the form of `listDateWords`. The fillers add ordinal endings and small words that `Intl` does not write, as German `Mrz` does a month. */
const ENGLISH =
  "st nd rd th of the on at de del le er a as la las am den um om alle ore kl º г года го в р року r roku o ه م ngay nam พ ศ วันที่|" +
  "monday mon tuesday tue tues wednesday wed thursday thu thur thurs friday fri saturday sat sunday sun|" +
  "january|february|march mrz|april|may|june|july|august|september|october|november|december";
const ALIASES: Record<string, string | undefined> = { no: "nb", iw: "he", in: "id" };
/** Shorter words are too often something else in another language. */
const SHORTEST_FOREIGN_NAME = 3;
const NUMBER_BEFORE = /(?<=\d(?:er|º|\.)?[ /-]?(?:de )?)/y;
const NUMBER_AFTER = /\.?[ /-]?\d/y;
/** Only these words start a name of two parts. */
const FIRST_PART = /^(?:de?|th[aá]ng|thg)$|[\u0590-\u1fff]/;

function monthAt(index: number): Month {
  return { calendar: CALENDARS[Math.floor(index / 12)], number: (index % 12) + 1 };
}

function vocabularyFrom(listed: string): Vocabulary {
  const vocabulary: Vocabulary = new Map();
  const add = (key: string, meaning: Meaning): unknown => vocabulary.set(key, { ...vocabulary.get(key), ...meaning });
  const [fillers, weekdays = [], ...months] = listed.split("|").map((list) => list.split(" "));
  for (const key of fillers) add(key, { isFiller: true });
  for (const key of weekdays) add(key, { isWeekday: true });
  const cut = new Map<string, Month | null>();
  for (const [index, names] of months.entries()) {
    const month = monthAt(index);
    for (const name of names) {
      add(name, { month });
      // Pages shorten names in more ways than `Intl` does: Sept, Juil, сент.
      for (const start of [name.slice(0, 3), name.slice(0, 4)])
        if (index < 12 && !/\d/.test(name)) cut.set(start, cut.has(start) && cut.get(start) !== month ? null : month);
    }
  }
  for (const [start, month] of cut) if (month && !vocabulary.get(start)?.month) add(start, { month });
  return vocabulary;
}

const vocabularies = /* @__PURE__ */ new Map<string, Vocabulary>();

function listedWords(language: string): string {
  if (language === "en") return ENGLISH;
  if (Object.hasOwn(COMMON_WORDS, language)) return COMMON_WORDS[language];
  const locale = /^(?:ja|ko|zh)$/.test(language) ? undefined : conventionsOf(language)?.locale;
  return locale === undefined ? "" : listDateWords([locale], ["gregory"]);
}

function vocabularyOf(language: string): Vocabulary {
  let vocabulary = vocabularies.get(language);
  if (vocabulary === undefined) {
    vocabulary = vocabularyFrom(listedWords(ALIASES[language] ?? language));
    vocabularies.set(language, vocabulary);
  }
  return vocabulary;
}

let agreed: Map<string, Month | null> | undefined;

/** The month that a word is in every common language that has it: `listopada` is none, by Polish and Croatian. */
function foreignMonth(key: string): Meaning | undefined {
  if (agreed === undefined) {
    agreed = new Map();
    for (const listed of Object.values(COMMON_WORDS)) {
      for (const [index, names] of listed.split("|").slice(2).entries()) {
        const month = monthAt(index);
        for (const name of names.split(" ")) {
          const known = agreed.get(name);
          agreed.set(name, known === undefined || known?.number === month.number ? month : null);
        }
      }
    }
  }
  const month = agreed.get(key);
  return month ? { month, isForeign: true } : undefined;
}

function meaningOf(key: string, language: string, mayBeForeign: boolean): Meaning | undefined {
  const own = vocabularyOf(language).get(key);
  if (own?.month) return own;
  const english = vocabularyOf("en").get(key);
  if (own && english) return { ...own, ...english };
  return own ?? english ?? (mayBeForeign && key.length >= SHORTEST_FOREIGN_NAME ? foreignMonth(key) : undefined);
}

/** What may be the second part of a name that ends at `end`: تشرين الأول, มี.ค., tháng 3, de març. */
function secondPart(text: string, end: number): string {
  return /^[ .'’](\d\d?(?!\d)|[^\0-@]+)/.exec(text.slice(end, end + 16))?.[1] ?? "";
}

function isBesideNumber(text: string, start: number, end: number): boolean {
  NUMBER_BEFORE.lastIndex = start;
  NUMBER_AFTER.lastIndex = end;
  return NUMBER_BEFORE.test(text) || NUMBER_AFTER.test(text);
}

function kindOf({ month, isForeign, isWeekday, isFiller }: Meaning): string {
  if (month) return isForeign ? "A" : isWeekday ? "B" : "M";
  return isFiller ? "F" : "W";
}

export interface MarkedText {
  /**
   * The text, with each letter of a date's word replaced by its kind: M for a month, B for a month that may also be
   * a weekday, A for a month of another language, W for a weekday and F for a filler.
   */
  shape: string;
  /** In order, with the offsets of their names. */
  months: (Month & { start: number })[];
}

/** Marks the words of dates in a text in lower case: those of its language, of English, and months of other languages. */
export function markWords(text: string, languageTag: string): MarkedText {
  const language = primaryLanguage(languageTag);
  const months: MarkedText["months"] = [];
  let shape = "";
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    // The letters of ISO 8601 need no vocabulary.
    if (start < shape.length || word === "t" || word === "z") continue;
    const key = keyOf(word);
    const second = FIRST_PART.test(word) ? secondPart(text, start + word.length) : "";
    const pair = second === "" ? undefined : meaningOf(key + keyOf(second), language, true);
    const meaning = pair?.month ? pair : meaningOf(key, language, isBesideNumber(text, start, start + word.length));
    if (meaning === undefined) continue;
    if (meaning.month) months.push({ ...meaning.month, start });
    const length = pair?.month ? word.length + 1 + second.length : word.length;
    shape += text.slice(shape.length, start) + kindOf(meaning).repeat(length);
  }
  return { shape: shape + text.slice(shape.length), months };
}
