import { Unreadable } from "./reading.js";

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
/** A time of day and its zone, at the end of a text in lower case. */
const TIME = new RegExp(
  `(?:(午前|上午|早上|凌晨|오전|${AFTERNOON}) ?)?(?<![\\d:+])(\\d\\d?)` +
    "(?::(\\d\\d)(?::(\\d\\d)(?:[.,](\\d+))?)?| ?[時时点點시h](?: ?(\\d\\d?)[分분]?(?: ?(\\d\\d?)[秒초])?)?|(?= ?(?:[ap]\\.?m|uhr)))" +
    "(?: ?([ap])\\.?m\\.?| uhr)?(?: ?\\(?([a-z]{1,4}|(?:gmt|utc)? ?[+-]\\d\\d?(?::?\\d\\d)?)\\)?)?$",
);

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

/** Splits a text into what comes before its time, and that time in ISO 8601 (empty if it has none). */
export function splitOffTime(text: string): [rest: string, time: string] | Unreadable {
  const match = TIME.exec(text);
  if (!match) return [text, ""];
  const [, dayPart, hours, , , fraction, , , half, writtenZone] = match;
  const minutes = match[3] ?? match[6] ?? "0";
  const seconds = match[4] ?? match[7];
  const mayBeRange = seconds === undefined && /^ ?-\d\d?(?::|$)/.test(writtenZone ?? "");
  if (mayBeRange && !/^\d{4}-\d\d-\d\d \d\d:/.test(text)) return new Unreadable("it seems to be a range of times");
  const zone = writtenZone === undefined ? "" : readZone(writtenZone);
  if (zone instanceof Unreadable) return zone;
  const isAfternoon = dayPart === undefined ? half === "p" : AFTERNOON.includes(dayPart);
  // "Twelve" with a part of the day is noon to some writers of Chinese and Japanese, and midnight to others.
  if (hours === "12" && /^(?:午前|午後|上午|晚上)$/.test(dayPart ?? ""))
    return new Unreadable("it may mean noon or midnight");
  const hasHalves = (dayPart ?? half) !== undefined && Number(hours) <= 12;
  const hour = hasHalves ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours);
  const isEndOfDay = hour === 24 && Number(minutes) + Number(seconds ?? 0) + Number(fraction ?? 0) === 0;
  const contradictsHalf = (dayPart ?? half) !== undefined && !isAfternoon && hour > 12;
  if ((hour > 23 && !isEndOfDay) || contradictsHalf || Number(minutes) > 59 || Number(seconds) > 59) {
    return new Unreadable("there is no such time");
  }
  const clock = [hour, minutes, ...(seconds === undefined ? [] : [seconds])].map(twoDigits).join(":");
  return [text.slice(0, match.index), `${clock}${fraction === undefined ? "" : `.${fraction}`}${zone}`];
}
