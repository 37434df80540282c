const DATE = /^\d{4}-(?:\d\d-\d\d|\d{3})$/;
const ZONE = /^(?:z|[+-]\d\d?(?::?\d\d)?)$/i;
const TIME = /^(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?)?(z|[+-]\d\d?(?::?\d\d)?)?$/i;
const DATE_AND_TIME = /^(\d{4}-(?:\d\d-\d\d|\d{3}))[t ]\d/i;

function normalZone(zone: string): string {
  return zone.replace(":", "").toUpperCase();
}

/** A time on the 24-hour clock and its zone, or null if the text is not a time. */
function readTime(text: string): { time: string; zone: string } | null {
  const [, hours, rest, half, zone = ""] = TIME.exec(text) ?? [];
  if (rest === undefined && half === undefined) return null;
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  return { time: String(hour).padStart(2, "0") + (rest ?? ":00"), zone: normalZone(zone) };
}

/** Joins the parts of the value-class pattern, where the first date, time and zone win; null if there are none. */
export function joinDateParts(parts: string[]): string | null {
  let date = "";
  let time = "";
  let zone = "";
  for (const part of parts.map((written) => written.trim())) {
    if (DATE_AND_TIME.test(part) && date === "" && time === "") return part;
    const clock = time === "" ? readTime(part) : null;
    if (DATE.test(part)) date ||= part;
    else if (ZONE.test(part)) zone ||= normalZone(part);
    else if (clock) {
      time = clock.time;
      zone ||= clock.zone;
    }
  }
  return time === "" ? date || null : `${date} ${time}${zone}`.trimStart();
}

/** An end that gives only a time is on the day of the start. */
export function withDateOf(start: string, end: string): string {
  const date = DATE.test(start) ? start : DATE_AND_TIME.exec(start)?.[1];
  const clock = readTime(end);
  return date && clock ? `${date} ${clock.time}${clock.zone}` : end;
}
