import { detach } from "@tagmill/tokenizer/internal";
import { OTHER_DIGIT, plainCharacters, Unreadable } from "../reading.js";
import { EAST_ASIAN_WEEKDAY, readDay, withFigures } from "./read-day.js";
import { relativeDates } from "./relative.js";
import { CLOCK, readClock, readZone } from "./times.js";
import { markWords } from "./words.js";

/** A date inside a text. Its range takes in its weekday and its time. */
export interface FoundDate<Iso = string> {
  start: number;
  end: number;
  /** As precise as it was written; null for a date that only today's could complete. */
  iso: Iso;
}

export interface FindDatesOptions {
  /** Also finds "3 days ago", "yesterday at 5pm" and "8 February". */
  incomplete?: boolean;
}

/** A year of some calendar, or three parts in a row. */
const MAY_HOLD_DATE =
  /(?<!\d)(?:1[3489]|2[05])\d\d(?!\d)|\d[-/.] ?\d\d?[-/.] ?\d|[\w.,] ['’]\d\d|\d-[a-z]{3}-\d|[年년]/i;
/** Most declared dates, which then need none of the patterns below. Days that not every month has are left to those. */
const ALREADY_ISO =
  /^(?:19|20)\d\d-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30))(?:T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?(?:Z|[+-](?:0\d|1[0-4]):[0-5]\d)?)?$/;
const LONGEST_TIME = 48;

type Patterns = Record<"whole" | "yearless" | "gap" | "timeAfter" | "timeBefore" | "weekday", RegExp>;

/** These only say where a date lies, in the shape that `markWords` gives. `readDay` says what it is. */
function compilePatterns(): Patterns {
  const month = "(?:(?<!M)M+|(?<!B)B+|(?<!A)A+)";
  const ownMonth = "(?:(?<!M)M+|(?<!B)B+|(?<!A)A{5,})";
  const day = String.raw`(?<!\d:?)\d\d?(?:-?F{1,3}|\.)?`;
  const year = String.raw`\d{4}(?![\d:]\d|\d)`;
  const shortYear = String.raw`['’]\d\d(?!\d)`;
  const han = "[〇○零一二三四五六七八九十]";
  const whole = [
    String.raw`(?<!\d)(?:\d{4}|1\d\d(?=[-/.]\d\d[-/.]\d\d))(?:[-/.]| /) ?\d\d?(?:[-/.]| /) ?\d\d?(?:(?!\d)|(?=\d\d:))`,
    String.raw`(?:(?:令和|平成|昭和|民[國国]) ?(?:\d{1,3}|元|${han}{1,3})|(?<!\d)\d{2,4}|${han}{4}) ?[年년] ?(?:\d\d?|${han}{1,2}) ?[月월] ?(?:(?:\d\d?|${han}{1,3}) ?[日号號일]|\d\d?(?!\d))`,
    String.raw`(?<![\d./-])\d\d?(?<mark>[-/.]| /) ?\d\d?\k<mark> ?(?:\d{4}|\d\d)(?![./-]\d|\d)`,
    String.raw`${day}[ /-]?(?:F+[ '’])?${month}\.?(?:,?[ /-]?(?:F+[ .]{1,2}){0,2}${year}|-\d\d(?![\d:])|,? ${shortYear})`,
    String.raw`${month}\.?[ /-]?${day}(?:(?:, ?|[ /-])${year}|,? ${shortYear}|(?<clock> \d\d:\d\d:\d\d(?: [a-z]{2,4}| [+-]\d{4})?) ${year})`,
    String.raw`(?<!\d)\d{4}(?:(?:\. |-|\.? F+\.? |(?<=1[34]\d\d) )${month}\.?[ -]\d\d?(?![\d:]|F*,? \d{4})|(?:\. F+| F+\.) ${day} ${month})`,
  ];
  const yearless = [
    `${day} ?(?:F+[ '’])?${ownMonth}`,
    String.raw`${ownMonth}\.? ${day}(?![\d:])`,
    String.raw`(?<!\d)\d\d? ?[月월] ?\d\d? ?[日号號일]`,
    String.raw`(?<![\d./-])\d\d[-/.]\d\d\.?(?= \d\d?:\d\d)`,
    String.raw`(?<!W)W{3,}(?=,? (?:F+ )?\d\d?:\d\d)`,
  ];
  const gap = String.raw`(?: ?(?:${EAST_ASIAN_WEEKDAY.source}))?(?:t|[ ,.|·•@/-]{0,4}(?:\(?[FW]+[ ,.)]{1,3}){0,3})`;
  const zone = String.raw`(?<zone>z(?![a-z])| ?\(?(?:(?:gmt|utc) ?[+-]\d\d?(?::?\d\d)?|[+-]\d\d(?::?\d\d|$)|[a-z]{2,4}(?![a-zà-ž]))(?!\d)\)?)?`;
  return {
    whole: new RegExp(whole.join("|"), "g"),
    yearless: new RegExp(yearless.join("|"), "g"),
    gap: new RegExp(`^${gap}`),
    timeAfter: new RegExp(`^${CLOCK}${zone}`),
    timeBefore: new RegExp(`${CLOCK}${zone}(?=[ ,|·•-]{1,3}(?:on )?$)`),
    weekday: /(?<![WB])[WB]{2,}(?:[ -][WF]+)?\.?,? (?:F+ )?$/,
  };
}

let compiled: Patterns | undefined;

class DateFinder {
  private readonly patterns: Patterns;
  private readonly shape: string;
  private readonly found: FoundDate<string | null>[] = [];
  private readonly isTaken: Uint8Array;

  constructor(
    private readonly plain: string,
    private readonly text: string,
    private readonly language: string,
  ) {
    compiled ??= compilePatterns();
    this.patterns = compiled;
    this.shape = markWords(text, language).shape;
    this.isTaken = new Uint8Array(text.length);
  }

  find(withIncomplete: boolean): FoundDate<string | null>[] {
    const { patterns, shape, text } = this;
    patterns.whole.lastIndex = 0;
    for (let match = patterns.whole.exec(shape); match; match = patterns.whole.exec(shape)) {
      const iso = this.read(match);
      if (iso === null) patterns.whole.lastIndex = match.index + 1;
      else patterns.whole.lastIndex = this.add(match, iso);
    }
    if (!withIncomplete) return this.found;
    this.addIncomplete(patterns.yearless, shape);
    this.addIncomplete(relativeDates(this.language), text);
    return this.found.sort((a, b) => a.start - b.start);
  }

  /** Not by `matchAll`, which copies its pattern: for these long ones that costs many times the search. */
  private addIncomplete(pattern: RegExp, text: string): void {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (!this.isTaken.subarray(match.index, match.index + match[0].length).includes(1)) this.add(match, null);
    }
  }

  private read({ 0: shape, index, groups = {} }: RegExpExecArray): string | null {
    // Three small numbers are as likely a version or a score, unless they are padded as a date is.
    if (/^(?:\d[-.] ?\d\d?|\d\d[-.] ?\d)[-.] ?\d\d$/.test(shape)) return null;
    const end = index + shape.length;
    const era = /^ ?هـ?(?![ء-ي])/.exec(this.text.slice(end, end + 4))?.[0] ?? "";
    const written =
      this.text
        .slice(index, end)
        .replace(groups.clock ?? "", "")
        .replaceAll(" /", "/") + era;
    const day = readDay(withFigures(written).replace(/^(\d{4})[-/.]( ?\d\d?)[-/.]/, "$1-$2-"), this.language, true);
    if (day instanceof Unreadable || day < "1800" || day > "2100") return null;
    const time = groups.clock && this.timeAfter(index + shape.indexOf(groups.clock));
    return time ? `${day}T${time.iso}` : day;
  }

  /** Records a date with what belongs to it on either side, and gives its end. */
  private add({ 0: shape, index }: RegExpExecArray, day: string | null): number {
    const { patterns } = this;
    let [start, end] = [index, index + shape.length];
    start -= patterns.weekday.exec(this.shape.slice(this.freeFrom(start), start))?.[0].length ?? 0;
    const needsTime = !day?.includes("T");
    const after = needsTime ? this.timeAfter(end) : null;
    const before = needsTime && !after ? this.timeBefore(start) : null;
    end = after?.end ?? end;
    start = before?.start ?? start;
    const time = after ?? before;
    this.isTaken.fill(1, start, end);
    this.found.push({ start, end, iso: day && detach(time ? `${day}T${time.iso}` : day) });
    return end;
  }

  /** How far back from an offset a date may reach: not into the date before. */
  private freeFrom(offset: number): number {
    let start = offset;
    while (start > 0 && offset - start < LONGEST_TIME && !this.isTaken[start - 1]) start--;
    return start;
  }

  private timeAfter(end: number): FoundDate | null {
    const start = end + (this.patterns.gap.exec(this.shape.slice(end, end + LONGEST_TIME))?.[0].length ?? 0);
    const next = this.text.slice(start, start + LONGEST_TIME);
    // These figures start another date.
    return /^\d\d?[-/.]\d\d?[-/.]\d/.test(next) ? null : this.time(this.patterns.timeAfter.exec(next), start);
  }

  private timeBefore(start: number): FoundDate | null {
    const from = this.freeFrom(start);
    return this.time(this.patterns.timeBefore.exec(this.text.slice(from, start)), from);
  }

  /** A time that one of the patterns matched in the text from `offset` on. A word after it that is no zone stays out. */
  private time(match: RegExpExecArray | null, offset: number): FoundDate | null {
    if (match === null) return null;
    const parts = match.groups as Record<string, string | undefined>;
    const clock = readClock(parts);
    // "5h" after a date is as likely a length of time.
    if (clock instanceof Unreadable || /(?<![\d:])\d\d? ?h(?! ?\d)/.test(match[0])) return null;
    const start = offset + match.index;
    const end = start + match[0].length;
    const written = parts.zone ?? "";
    const name = written.replace(/[ ()]/g, "");
    // In prose, 10:00-12:00 is two times, and "est" is a word.
    const isRange =
      written.startsWith("-") &&
      this.text[start - 1] !== "t" &&
      !parts.seconds &&
      name.slice(1, 3) >= clock.slice(0, 2);
    const isWord = /^[a-z]{2,}$/.test(name) && !this.plain.slice(start, end).includes(name.toUpperCase());
    const zone = name === "" || isRange || isWord ? null : readZone(name);
    if (typeof zone === "string") return { start, end, iso: clock + zone };
    return { start, end: end - written.length, iso: clock };
  }
}

/** Where the page names none, and it matters. Croatian, whose `listopada` is October, puts a dot after the day. */
function likelyLanguage(text: string): string {
  return /[۰-۹]/.test(text) ? "fa" : /\d listopada/i.test(text) ? "pl" : "";
}

/**
 * The dates inside a text, in order. Unlike `readDate`, it gives an ambiguous date its likeliest reading, and takes
 * only whole days from 1800 to 2099.
 */
export function findDates(text: string, language: string | null): FoundDate[];
export function findDates(text: string, language: string | null, options: FindDatesOptions): FoundDate<string | null>[];
export function findDates(
  written: string,
  language: string | null,
  { incomplete = false }: FindDatesOptions = {},
): FoundDate<string | null>[] {
  if (!incomplete && !MAY_HOLD_DATE.test(written) && !OTHER_DIGIT.test(written)) return [];
  const plain = plainCharacters(written);
  // The one letter whose lower case is longer.
  const text = plain.replaceAll("İ", "i").toLowerCase();
  return new DateFinder(plain, text, language || likelyLanguage(written)).find(incomplete);
}

/** The date in a value that is meant to be one, such as a `datetime` attribute. It may be all digits. */
export function readDateValue(value: string | null | undefined, language: string | null): string | null {
  const text = value?.trim().slice(0, 200) ?? "";
  if (text === "") return null;
  if (ALREADY_ISO.test(text)) return detach(text);
  if (/^1\d{9}(?:\d{3})?$/.test(text))
    return `${new Date(Number(text.slice(0, 10)) * 1000).toISOString().slice(0, 19)}Z`;
  const unpacked = text.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)(?:$|T.*|\d{4}.*)/, "$1-$2-$3");
  return findDates(unpacked, language)[0]?.iso ?? null;
}
