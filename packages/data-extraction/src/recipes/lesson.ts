import { Element, type ParentNode } from "@tagmill/tree";
import { openPage, type ReadOptions } from "../page/input.js";
import { nameWords } from "../page/name-words.js";
import { chooseRule } from "./choose.js";
import { type Example, ExampleError, quoted } from "./example.js";
import { nearestTexts } from "./nearest-text.js";
import { type Occurrence, occurrencesAt, PageIndex } from "./occurrences.js";
import type { Case, Rule } from "./rules.js";
import { keyOf } from "./text-key.js";
import { asText, inOneKind, type Wanted, wantedOf } from "./wanted.js";

export interface FoundValue {
  wanted: Wanted | null;
  occurrences: readonly Occurrence[];
}

/** An example whose values have been looked for on its page. */
export interface Lesson {
  index: number;
  /** The page, or the entry that holds the values. */
  scope: ParentNode;
  values: ReadonlyMap<string, FoundValue>;
}

export interface LearnedField extends Rule {
  isTyped: boolean;
}

/** Other words that markup uses for a field. */
const SYNONYMS = [
  ["title", "name", "headline"],
  ["author", "byline", "creator"],
  ["brand", "manufacturer"],
  ["phone", "telephone", "tel"],
];

function subjectOf(field: string): string[] {
  const words = nameWords(field);
  // Only a whole name: `author_name` has nothing to do with a title.
  return (words.length === 1 && SYNONYMS.find((group) => group.includes(words[0]))) || words;
}

function missing({ index, scope }: Pick<Lesson, "index" | "scope">, field: string, { text }: Wanted): ExampleError {
  const where = scope instanceof Element ? "in the entry that holds the other values" : "on the page";
  return new ExampleError(`${quoted(text)} is not ${where}`, index, field, nearestTexts(scope, text));
}

export function lessonOf(example: Example, index: number, options: ReadOptions): Lesson {
  const page = openPage(example.html, { ...options, url: example.url });
  const pageIndex = new PageIndex(page);
  const language = page.documentElement?.getAttribute("lang") || null;
  const values = new Map<string, FoundValue>();
  for (const [field, value] of Object.entries(example.values)) {
    const wanted = value === null ? null : wantedOf(field, value, language);
    const all = wanted === null ? [] : pageIndex.find(wanted);
    if (wanted !== null && all.length === 0) throw missing({ index, scope: page }, field, wanted);
    const offset = example.at?.[field];
    values.set(field, { wanted, occurrences: typeof offset === "number" ? occurrencesAt(all, offset) : all });
  }
  return { index, scope: page, values };
}

function caseOf({ scope, values }: Lesson, field: string, wanted: Wanted | null): Case {
  const valueKeys = [...values.values()].map((value) => keyOf(value.wanted?.text ?? ""));
  const occurrences = values.get(field)?.occurrences ?? [];
  return { scope, wanted, occurrences, clues: { subject: subjectOf(field), valueKeys } };
}

/** `others` are a list's other entries. */
export function learnField(all: readonly Lesson[], field: string, others: readonly ParentNode[] = []): LearnedField {
  const lessons = all.filter(({ values }) => values.has(field));
  const wanted = inOneKind(lessons.map(({ values }) => values.get(field)?.wanted ?? null));
  const isTyped = wanted.some((one) => one !== null && one.kind !== "text");
  const cases = lessons.map((lesson, at) => caseOf(lesson, field, wanted[at]));
  const rule = chooseRule(cases, others);
  if (rule !== null) return { ...rule, isTyped };
  const untyped = cases.map((one) => ({ ...one, wanted: one.wanted && asText(one.wanted) }));
  const asWritten = isTyped ? chooseRule(untyped, others) : null;
  if (asWritten !== null) return { ...asWritten, isTyped: false };
  for (const [at, one] of cases.entries())
    if (one.wanted && !chooseRule([one]) && !chooseRule([untyped[at]])) throw missing(lessons[at], field, one.wanted);
  const at = cases.findIndex((_, count) => count > 0 && chooseRule(cases.slice(0, count + 1)) === null);
  const reason = "no rule gives both this example's value and those before it; check that they mean the same thing";
  throw new ExampleError(reason, lessons[Math.max(at, 0)].index, field);
}
