import { type LabelClues, labelCost } from "./labels.js";
import { collapsed, type Span } from "./text-key.js";

/** A way to take a value out of a longer text. */
export interface Cut {
  /** From the expression for the text to the expression for the value. */
  apply(text: string): string;
  cost: number;
  /** The label that leads to the value, and so finds it however much text is around. */
  label?: string;
}

interface Part {
  pattern: string;
  cost: number;
  label?: string;
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, (space) => (space === " " ? space : "\\s+"));
}

/** What comes before the value: its label, the mark before it, or the start of the text. */
function openings(before: string, clues: LabelClues): Part[] {
  const lead = before.slice(-200).trimEnd();
  if (lead === "") return [{ pattern: "^", cost: 0.8 }];
  const line = lead.slice(lead.search(/[^\n\t]*$/));
  const isOnOwnLine = /[\n\t]\s*$/.test(before.slice(-200));
  const [lastWord = ""] = /(?:[\p{L}\p{M}][\p{L}\p{M}\d-]{0,24})[^\p{L}\p{N}]{0,4}$/u.exec(line) ?? [];
  const [phrase = ""] = /[\p{L}\p{M}][\p{L}\p{M}\d\s'’.()/#-]*[:：]$/u.exec(line) ?? [];
  const parts: Part[] = [];
  for (const label of new Set([line.trim(), phrase, lastWord])) {
    const isWholeLine = label === line.trim();
    const cost = labelCost(collapsed(label), false, clues);
    if (cost === null || (isOnOwnLine && !isWholeLine) || /[:：|•·].*\p{L}/u.test(label)) continue;
    // Words that share a line with the value, such as "by", are likelier to be fixed than the line above is.
    const own = isOnOwnLine ? cost : Math.min(cost, isWholeLine ? 1.6 : 2.4);
    const extra = isWholeLine ? 0 : label === lastWord ? 0.3 : 0.6;
    parts.push({ pattern: `${literal(label)}\\s*`, cost: own + extra - 0.2, label: cost < 2 ? label : undefined });
  }
  const [mark] = /[^\p{L}\p{N}\s]$/u.exec(line) ?? [];
  if (mark && !isOnOwnLine) {
    const pattern = literal(mark) + (/\s$/.test(before) ? "\\s+" : "");
    parts.push({ pattern, cost: line.trim() === mark ? 1 : 2.5 }, { pattern: `.*${pattern}`, cost: 2.7 });
  }
  return parts;
}

/** The value's form with other digits and words, for a value that has enough form to be known by it. */
function shapeOf(value: string): Part | null {
  if (/^\d(?:[\d.,]*\d)?$/.test(value)) return { pattern: "\\d(?:[\\d.,]*\\d)?", cost: 3.5 };
  const tokens = value.match(/\d+|[\p{L}\p{M}]+|\s+|./gu) ?? [];
  const numbers = tokens.filter((token) => /\d/.test(token)).length;
  if (numbers === 0 || tokens.length > 14) return null;
  const pattern = tokens.map((token) =>
    /\d/.test(token) ? "\\d+" : /^[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(token) ? "\\p{L}+" : literal(token),
  );
  return { pattern: pattern.join(""), cost: numbers > 1 ? 2.8 : 4.5 };
}

/** The group that takes the value, with what ends it. */
function groups(value: string, after: string): Part[] {
  const [rest] = /^[^\n\t]*/.exec(after) ?? [""];
  if (rest.trim() === "") return [{ pattern: after.startsWith("\t") ? "([^\\t\\n]+)" : "(.+)", cost: 0 }];
  const [, space, next] = /^(\s*)([\p{L}\p{M}]{1,20}|[^\p{N}])?/u.exec(rest) ?? [];
  const parts: Part[] = /\s/.test(value) ? [] : [{ pattern: "(\\S+)", cost: /\d/.test(value) ? 0.6 : 2 }];
  if (next === undefined) return parts;
  const isWord = /\p{L}/u.test(next);
  const isLabel = /^\s*[\p{L}\p{M}\d -]{1,30}[:：]/u.test(rest);
  return [...parts, { pattern: `(.+?)(?:${literal(space + next)}|$)`, cost: isWord && !isLabel ? 1.8 : 0.7 }];
}

function matching(pattern: string, cost: number, label?: string): Cut {
  const flags = pattern.endsWith("|$)") && !pattern.startsWith("^") ? "m" : "";
  return { apply: (text) => `match(${text}, /${pattern}/${flags})`, cost, label };
}

function lineCuts(before: string, after: string): Cut[] {
  if (!/(?:^|\n)$/.test(before) || !/^(?:\n|$)/.test(after)) return [];
  const line = (index: number, cost: number): Cut => ({
    apply: (text) => `split(${text}, "\\n")[${index}]`,
    cost,
  });
  const above = before.split("\n").length - 1;
  if (above === 0) return [line(0, 0.7)];
  return [line(above, 2.5 + above / 2), ...(after === "" ? [line(-1, 3.2)] : [])];
}

/** Ways to take what stands at `span` out of a text, and out of the same text on another page. */
export function cutsOf(text: string, { start, end }: Span, clues: LabelClues): Cut[] {
  const [before, value, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const cuts = lineCuts(before.replace(/[^\S\n]+$/, ""), after.replace(/^[^\S\n]+/, ""));
  const shape = shapeOf(value);
  const ends = groups(value, after);
  if (shape && !/^[^\S\n]*(?:\n|$)/.test(after)) ends.push({ pattern: `(${shape.pattern})`, cost: shape.cost / 8 });
  for (const opening of openings(before, clues))
    for (const group of ends)
      cuts.push(matching(opening.pattern + group.pattern, opening.cost + group.cost, opening.label));
  if (shape === null) return cuts;
  cuts.push(matching(shape.pattern, shape.cost));
  const [, unit] = /^[^\S\n]*(%|[\p{L}\p{M}]{1,20})/u.exec(after) ?? [];
  if (unit) {
    const cost = Math.min(labelCost(unit, true, clues) ?? 3, 1);
    cuts.push(matching(`(${shape.pattern})\\s*${literal(unit)}`, cost));
  }
  return cuts;
}
