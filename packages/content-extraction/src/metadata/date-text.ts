/** Each month's names and short forms, in the languages most seen on the web. */
const MONTH_NAMES = [
  "january jan januar jänner janvier janv enero ene gennaio gen janeiro januari stycznia ledna января січня ocak",
  "february feb februar février févr fév febrero febbraio fevereiro fev februari lutego února февраля лютого şubat",
  "march mar märz mär mrz mars marzo março maart marts maret marca března марта березня mart",
  "april apr avril avr abril abr aprile kwietnia dubna апреля квітня nisan",
  "may mai mayo maggio mag maio mei maj maja května мая травня mayıs",
  "june jun juni juin junio giugno giu junho czerwca června июня червня haziran",
  "july jul juli juillet juil julio luglio lug julho lipca července июля липня temmuz",
  "august aug août agosto ago augustus augusti agustus sierpnia srpna августа серпня ağustos",
  "september sep sept septembre septiembre settembre set setembro września září сентября вересня eylül",
  "october oct oktober okt octobre octubre ottobre ott outubro out października října октября жовтня ekim",
  "november nov novembre noviembre novembro listopada listopadu ноября листопада kasım",
  "december dec dezember dez décembre déc diciembre dic dicembre dezembro desember des grudnia prosince декабря грудня aralık",
];
const MONTHS = new Map(
  MONTH_NAMES.flatMap((names, index) => names.split(" ").map((name) => [name, index + 1] as const)),
);
/** The year before each Japanese era, and the Republic of China's, began. */
const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988, 昭和: 1925, 民國: 1911, 民国: 1911 };

const MAY_HOLD_DATE = /(?:1[89]|20)\d\d|\d[-/.]\d\d?[-/.]\d|[年０-９]/;
const YEAR = String.raw`((?:1[89]|20)\d\d)`;
const NAME = "([a-zà-žа-яі]{3,12})";
const YEAR_FIRST = new RegExp(
  String.raw`(?<!\d)${YEAR} ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?: ?[日号일]|(?!\d)|(?=\d\d:))`,
  "g",
);
const ERA_FIRST = /(令和|平成|昭和|民[國国]) ?(\d{1,3}|元) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日/g;
const IN_HAN = /([〇○零一二三四五六七八九]{4})年([一二三四五六七八九十]{1,2})月([一二三四五六七八九十]{1,3})日/g;
const DAY_FIRST = new RegExp(
  String.raw`(?<![\d:])(\d\d?)(?:st|nd|rd|th|er|\.|º)?[ -]?(?:de |of )?${NAME}\.?,?[ -](?:de )?${YEAR}(?!\d)`,
  "gi",
);
const MONTH_FIRST = new RegExp(
  String.raw`(?<![a-z])${NAME}\.? ?(\d\d?)(?:st|nd|rd|th)?(?:,? |,|(?: [\d:]{8} [A-Z]{3} ))${YEAR}(?!\d)`,
  "gi",
);
const YEAR_LAST = new RegExp(
  String.raw`(?<![\d./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:${YEAR}|(\d\d))(?![\d./-]\d|\d)`,
  "g",
);
const HALF_DAY = "上午|下午|午前|午後|오전|오후";
const TIME = new RegExp(
  String.raw`^(?: ?[(（].[)）])?(?:T|,? (?:at |um |- )?|)(?:(${HALF_DAY}) ?)?(\d\d?)[:時时](\d\d)(?::(\d\d)(?:\.\d{1,9})?)?` +
    String.raw`(?: ?([ap](?=\.?m\b)|${HALF_DAY})(?:\.?m\.?)?)?`,
  "i",
);
const AFTERNOON = /p|下午|午後|오후/i;
const NAMED_OFFSET = /^ ?\(?(?:UTC|GMT) ?([-+])(\d\d?)(?::?(\d\d))?(?!\d)/i;
const OFFSET = /^ ?([-+])(\d\d)(?::?(\d\d)(?!\d)|$)/;

export interface FoundDate {
  iso: string;
  start: number;
  end: number;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

function hanNumber(text: string): number {
  const digits = text.replace(/^十/, "一十").replace(/十$/, "〇").replace("十", "");
  return Number([...digits].map((digit) => "一二三四五六七八九".indexOf(digit) + 1).join(""));
}

function isoDay(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  // The first day of Unix time is what an unset field prints.
  const isUnset = Math.abs(date.getTime()) <= 86_400_000 || year === 1900;
  return isReal && !isUnset ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : null;
}

function isoZone(after: string, hour: number, isIsoForm: boolean): string {
  const [written, sign, hours, minutes = "00"] = NAMED_OFFSET.exec(after) ?? OFFSET.exec(after) ?? [];
  if (written === undefined) return /^ ?(?:Z|UTC|GMT)(?!\p{L})/iu.test(after) ? "Z" : "";
  // In prose, 10:00-12:00 is two times.
  const isRange = !isIsoForm && written.startsWith("-") && Number(hours) >= hour;
  return isRange || Number(hours) > 14 ? "" : `${sign}${twoDigits(Number(hours))}:${minutes}`;
}

function isoTime(after: string): string {
  const match = TIME.exec(after);
  if (match === null) return "";
  const [written, halfBefore, hours, minutes, seconds, halfAfter] = match;
  const half = halfBefore ?? halfAfter;
  const hour = half ? (Number(hours) % 12) + (AFTERNOON.test(half) ? 12 : 0) : Number(hours);
  if (Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) return "";
  const zone = isoZone(after.slice(written.length), hour, /^T/i.test(written) || seconds !== undefined);
  return `T${twoDigits(hour)}:${minutes}:${seconds ?? "00"}${zone}`;
}

function fromYearLast([, first, separator, second, year, shortYear]: string[], language: string | null): string | null {
  // Three small numbers are as likely a version or a score, unless they are padded as a date is.
  if (shortYear !== undefined && separator !== "/" && first.length + second.length < 4) return null;
  const isAmerican = separator !== "." && /^(?:en|en-US)$/.test(language ?? "en");
  const isMonthFirst = Number(second) > 12 || (isAmerican && Number(first) <= 12);
  const [month, day] = isMonthFirst ? [first, second] : [second, first];
  const fullYear = year ? Number(year) : Number(shortYear) + (Number(shortYear) < 70 ? 2000 : 1900);
  return isoDay(fullYear, Number(month), Number(day));
}

const FORMS: [RegExp, (match: string[], language: string | null) => string | null][] = [
  [YEAR_FIRST, ([, year, month, day]) => isoDay(+year, +month, +day)],
  [ERA_FIRST, ([, era, year, month, day]) => isoDay(ERAS[era] + (Number(year) || 1), +month, +day)],
  [IN_HAN, ([, year, month, day]) => isoDay(hanNumber(year), hanNumber(month), hanNumber(day))],
  [MONTH_FIRST, ([, name, day, year]) => isoDay(+year, MONTHS.get(name.toLowerCase()) ?? 0, +day)],
  [DAY_FIRST, ([, day, name, year]) => isoDay(+year, MONTHS.get(name.toLowerCase()) ?? 0, +day)],
  [YEAR_LAST, fromYearLast],
];

/** The dates in a line, in order. Only a whole date counts: "yesterday" or "3 May" would need today's. */
export function findDates(line: string, language: string | null): FoundDate[] {
  if (!MAY_HOLD_DATE.test(line)) return [];
  const text = line.replace(/[０-９／：．]/g, (wide) => wide.normalize("NFKC"));
  const found: FoundDate[] = [];
  for (const [pattern, read] of FORMS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
      const day = read(match, language);
      const [start, end] = [match.index, pattern.lastIndex];
      if (day === null || found.some((other) => start < other.end && other.start < end)) continue;
      found.push({ iso: day + isoTime(text.slice(end, end + 40)), start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** A value that is meant to be a date, which may also be all digits. */
export function readDate(value: string | null | undefined, language: string | null): string | null {
  const text = value?.trim().slice(0, 200) ?? "";
  if (/^1\d{9}(?:\d{3})?$/.test(text))
    return `${new Date(Number(text.slice(0, 10)) * 1000).toISOString().slice(0, 19)}Z`;
  const packed = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:$|T|\d{4})/.exec(text);
  return packed ? isoDay(+packed[1], +packed[2], +packed[3]) : (findDates(text, language)[0]?.iso ?? null);
}
