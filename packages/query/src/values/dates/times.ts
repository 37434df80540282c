import { Unreadable } from "../reading.js";

/** Only abbreviations with one meaning: CST, IST and BST each have several. */
const ZONES: Record<string, string> = {
  z: "Z",
  ut: "Z",
  utc: "Z",
  gmt: "Z",
  jst: "+09:00",
  kst: "+09:00",
  hkt: "+08:00",
  sgt: "+08:00",
  cet: "+01:00",
  cest: "+02:00",
  mez: "+01:00",
  mesz: "+02:00",
  est: "-05:00",
  edt: "-04:00",
  mdt: "-06:00",
  pst: "-08:00",
  pdt: "-07:00",
};

const AFTERNOON = "午後|下午|晚上|오후";
const HALF_DAY = `午前|上午|早上|凌晨|오전|${AFTERNOON}`;
/** A time of day in lower case, as a pattern whose groups `readClock` takes. */
export const CLOCK: string =
  `(?:(?<before>${HALF_DAY}) ?)?(?<![\\d:+])(?<hours>\\d\\d?)` +
  "(?::(?<minutes>\\d\\d)(?::(?<seconds>\\d\\d)(?:[.,](?<fraction>\\d{1,30}))?)?" +
  "| ?[時时点點시h](?: ?(?<minutes2>\\d\\d?)[分분]?(?: ?(?<seconds2>\\d\\d?)[秒초])?)?" +
  "|(?:\\.(?<minutes3>\\d\\d))?(?= ?(?:[ap]\\.?m|uhr)))" +
  `(?: ?(?<after>[ap](?=\\.?m(?![a-z]))|${HALF_DAY}|[صم](?![\u0621-\u064a]))(?:\\.?m\\.?)?| ?uhr)?`;
const FINAL_TIME = /* @__PURE__ */ new RegExp(
  `${CLOCK}(?: ?\\(?(?<zone>[a-z]{1,4}|(?:gmt|utc)? ?[+-]\\d\\d?(?::?\\d\\d)?)\\)?)?$`,
);

type ClockParts = Record<string, string | undefined>;

export function twoDigits(number: number | string): string {
  return String(number).padStart(2, "0");
}

export function readZone(text: string): string | Unreadable {
  if (Object.hasOwn(ZONES, text)) return ZONES[text];
  const [, sign, hours, minutes = "00"] = /([+-])(\d\d?):?(\d\d)?$/.exec(text.replace(/([+-])(\d{3})$/, "$10$2")) ?? [];
  if (sign === undefined)
    return new Unreadable(`the time zone "${text.toUpperCase()}" is unknown or has several meanings`);
  return Number(hours) > 14 || Number(minutes) > 59
    ? new Unreadable("there is no such offset")
    : `${sign}${twoDigits(hours)}:${minutes}`;
}

/** What `CLOCK` matched, in ISO 8601. */
export function readClock(parts: ClockParts): string | Unreadable {
  const { hours, fraction } = parts;
  const minutes = parts.minutes ?? parts.minutes2 ?? parts.minutes3 ?? "0";
  const seconds = parts.seconds ?? parts.seconds2;
  const half = parts.before ?? parts.after;
  const isAfternoon = half !== undefined && `p|م|${AFTERNOON}`.includes(half);
  // "Twelve" with a part of the day is noon to some writers of Chinese and Japanese, and midnight to others.
  if (hours === "12" && /^(?:午前|午後|上午|晚上)$/.test(half ?? ""))
    return new Unreadable("it may mean noon or midnight");
  const hasHalves = half !== undefined && Number(hours) <= 12;
  const hour = hasHalves ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours);
  const isEndOfDay = hour === 24 && Number(minutes) + Number(seconds ?? 0) + Number(fraction ?? 0) === 0;
  const contradictsHalf = half !== undefined && !isAfternoon && hour > 12;
  if ((hour > 23 && !isEndOfDay) || contradictsHalf || Number(minutes) > 59 || Number(seconds) > 59) {
    return new Unreadable("there is no such time");
  }
  const clock = [hour, minutes, ...(seconds === undefined ? [] : [seconds])].map(twoDigits).join(":");
  return fraction === undefined ? clock : `${clock}.${fraction}`;
}

/** Splits a text into what comes before its time, and that time in ISO 8601 (empty if it has none). */
export function splitOffTime(text: string): [rest: string, time: string] | Unreadable {
  const match = FINAL_TIME.exec(text);
  if (!match) return [text, ""];
  const parts = match.groups as ClockParts;
  const mayBeRange = (parts.seconds ?? parts.seconds2) === undefined && /^ ?-\d\d?(?::|$)/.test(parts.zone ?? "");
  if (mayBeRange && !/^\d{4}-\d\d-\d\d \d\d:/.test(text)) return new Unreadable("it seems to be a range of times");
  const zone = parts.zone === undefined ? "" : readZone(parts.zone);
  if (zone instanceof Unreadable) return zone;
  const clock = readClock(parts);
  return clock instanceof Unreadable ? clock : [text.slice(0, match.index), clock + zone];
}
