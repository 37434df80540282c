import { detach } from "@tagmill/tokenizer/internal";
import { plainForm, Unreadable } from "../reading.js";
import { readDay, withFigures } from "./read-day.js";
import { readZone, splitOffTime } from "./times.js";

/** A date in ISO 8601, and its time if it has one. Each is as precise as it was written. */
export interface Moment {
  date: string;
  time: string;
}

const LEADING_TIME = /^(\d\d?:\d\d[^,]*), (.+)$/;
/** As `date` and Twitter print it: Tue Mar 05 10:00:00 UTC 2024. */
const TIME_BEFORE_YEAR = / (\d\d:\d\d:\d\d(?: [a-z]{2,4}| [+-]\d{4})?) (\d{4})$/;

/** Writes ISO 8601's compact form, which hCalendar inherits from iCalendar, in the usual one. */
function expandIso(text: string): string {
  return text
    .replace(/^(\d{4})(\d\d)(\d\d)(?=t|$)/, "$1-$2-$3")
    .replace(
      /(?<=\d)t(\d\d)(\d\d)(\d\d)?/,
      (_, hours, minutes, seconds) => ` ${hours}:${minutes}${seconds ? `:${seconds}` : ""}`,
    )
    .replace(/(?<=\d)t(?=\d)/, " ");
}

/** The whole of a text as a date. Nothing is guessed. */
export function readMoment(written: string, language: string): Moment | Unreadable {
  const plain = plainForm(written)?.toLowerCase() ?? "";
  const text = expandIso(withFigures(plain)).replace(LEADING_TIME, "$2 $1").replace(TIME_BEFORE_YEAR, " $2 $1");
  const zonedDate = /^(\d{4}-\d\d-\d\d)(z|[+-]\d\d:\d\d)$/.exec(text);
  const zone = zonedDate ? readZone(zonedDate[2]) : "";
  if (zone instanceof Unreadable) return zone;
  const split = splitOffTime(zonedDate?.[1] ?? text);
  if (split instanceof Unreadable) return split;
  const [rest, time] = split;
  const day = readDay(rest.trim(), language, false);
  if (day instanceof Unreadable) return day;
  if (time !== "" && day.split("-").length < 3) return new Unreadable("it has a time but no day");
  return { date: day + zone, time };
}

export function isoText({ date, time }: Moment): string {
  return time === "" ? date : `${date}T${time}`;
}

/** What `dateTime` gives for a text, or null where that would be an error. The whole text must be the date. */
export function readDate(text: string, language = ""): string | null {
  const moment = readMoment(text, language);
  return moment instanceof Unreadable ? null : detach(isoText(moment));
}
