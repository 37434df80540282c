import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import type { NodeId } from "@tagmill/tree/internal";
import type { TreeFacts } from "../../facts/tree-facts.js";
import { FLOATING_POINT, inputType } from "./controls.js";

const DAY = 86_400_000;
const TIME = /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d{1,3})?))?$/;

function days(text: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return new Date(time).getUTCDate() === Number(text.slice(8)) ? time / DAY : Number.NaN;
}

function seconds(text: string): number {
  const match = TIME.exec(text);
  return match ? Number(match[1]) * 3600 + Number(match[2]) * 60 + Number(match[3] ?? 0) : Number.NaN;
}

function months(text: string): number {
  const match = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(text);
  return match ? Number(match[1]) * 12 + Number(match[2]) : Number.NaN;
}

function weeks(text: string): number {
  const match = /^(\d{4})-W(\d\d)$/.exec(text);
  if (!match) return Number.NaN;
  // Week 1 holds 4 January, and a week belongs to the year of its Thursday, as day 0 was.
  const week = Math.floor((days(`${match[1]}-01-04`) + 3) / 7) + Number(match[2]) - 1;
  return new Date(week * 7 * DAY).getUTCFullYear() === Number(match[1]) ? week : Number.NaN;
}

/** For each type that has a range: its value in the unit of its `step` (NaN if malformed), and its default step. */
const SCALES: Record<string, [read: (text: string) => number, step: number] | undefined> = {
  number: [(text) => (FLOATING_POINT.test(text) ? Number(text) : Number.NaN), 1],
  date: [days, 1],
  month: [months, 1],
  week: [weeks, 1],
  time: [seconds, 60],
  "datetime-local": [
    (text) => (/^.{10}[T ]/.test(text) ? days(text.slice(0, 10)) * 86_400 + seconds(text.slice(11)) : Number.NaN),
    60,
  ],
};

export interface InputRange {
  isEmpty: boolean;
  isBounded: boolean;
  isOutside: boolean;
  isOffStep: boolean;
}

/** How a number, date or time input's value stands to its `min`, `max` and `step`; null for other types. */
export function inputRange(facts: TreeFacts, input: NodeId): InputRange | null {
  const type = inputType(facts, input);
  const scale = SCALES[type];
  if (!scale) return null;
  const [value, min, max] = ["value", "min", "max"].map((name) => scale[0](facts.attribute(input, name) ?? ""));
  const writtenStep = facts.attribute(input, "step") ?? "";
  const step = FLOATING_POINT.test(writtenStep) && Number(writtenStep) > 0 ? Number(writtenStep) : scale[1];
  const steps = (value - min) / step;
  return {
    isEmpty: !Number.isFinite(value),
    isBounded: Number.isFinite(min) || Number.isFinite(max),
    // A range of times may wrap around midnight.
    isOutside: type === "time" && max < min ? value < min && value > max : value < min || value > max,
    isOffStep: asciiLowerCase(writtenStep) !== "any" && Math.abs(steps - Math.round(steps)) > 1e-7,
  };
}
