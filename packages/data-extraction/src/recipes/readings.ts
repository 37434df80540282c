import { evaluate, ValueError } from "@tagmill/query";
import type { Element, ParentNode } from "@tagmill/tree";
import { mentions } from "../page/name-words.js";
import { stepsOf } from "../selectors/steps.js";
import { type Cut, cutsOf } from "./cuts.js";
import { jsonPathsTo } from "./json-paths.js";
import type { LabelClues } from "./labels.js";
import { LINK_ATTRIBUTE, type Occurrence } from "./occurrences.js";
import { keyOf, spansOf } from "./text-key.js";
import { fitOf, type Wanted } from "./wanted.js";

/** A way to get a value from one element, whichever selector finds that. */
export interface Reading {
  element: Element;
  /** From the selector, in quotes, to the expression. */
  write(selector: string): string;
  cost: number;
  /** The label in the element's text that it looks for. */
  label?: string;
}

/** What `outcomeOf` gives for an expression that fails. */
export const UNREADABLE = Symbol("unreadable");

const MOST_HOLDERS = 6;
const MOST_TEXT_AROUND = 3000;
const MOST_LEFT_OUT = 3;
/** For a reading whose punctuation is not the example's. */
export const NEAR_COST = 4;

export function outcomeOf(scope: ParentNode, expression: string): unknown {
  try {
    const value = evaluate(scope, expression);
    return typeof value === "string" && value.trim() === "" ? null : value;
  } catch (error) {
    if (error instanceof ValueError) return UNREADABLE;
    throw error;
  }
}

/** A string as an expression writes it. */
export function stringLiteral(text: string): string {
  return `"${text.replace(/\\(?=["'\\nrtu]|$)|"/g, "\\$&")}"`;
}

type Draft = Omit<Reading, "element">;

function typed(draft: Draft, { kind, locales }: Wanted): Draft[] {
  if (kind === "text") return [draft];
  return locales.map((locale, index) => ({
    ...draft,
    write: (selector) => `${kind}(${draft.write(selector)}${locale === null ? "" : `, "${locale}"`})`,
    cost: draft.cost + index / 10,
  }));
}

function cutFrom(whole: Draft["write"], cuts: Cut[], cost = 0): Draft[] {
  return cuts.map((cut) => ({
    write: (selector) => cut.apply(whole(selector)),
    cost: cut.cost + cost,
    label: cut.label,
  }));
}

/** The element without those of its children that hold other text, such as a badge in a heading. */
function withoutOthers(element: Element, wanted: Wanted): Draft[] {
  const key = keyOf(wanted.text);
  const others = element.children.filter((child) => !key.includes(keyOf(child.textContent)));
  if (others.length === 0 || others.length > MOST_LEFT_OUT * 3) return [];
  const steps = [...new Set(others.map((child) => stepsOf(child)[0].selector))];
  const leftOut = stringLiteral(steps.length > MOST_LEFT_OUT ? "*" : steps.join(", "));
  const nodes = (selector: string): string => `without(element(${selector}), ${leftOut})`;
  const write = wanted.kind === "text" ? (selector: string): string => `text(${nodes(selector)})` : nodes;
  return [{ write, cost: 0.9 + (steps.length - 1) / 2 }];
}

function ofText(smallest: Element, wanted: Wanted, clues: LabelClues): Reading[] {
  const readings: Reading[] = [];
  const text = (selector: string): string => `text(element(${selector}))`;
  const whole = wanted.kind === "text" ? text : (selector: string): string => `content(${selector})`;
  let inner: string | null = null;
  let element: Element | null = smallest;
  for (let level = 0; element && level < MOST_HOLDERS; element = element.parentElement, level++) {
    const shown = String(outcomeOf(element, text('":scope"')) ?? "");
    if (level > 0 && (element.localName === "html" || shown.length > wanted.text.length + MOST_TEXT_AROUND)) break;
    inner ??= keyOf(shown);
    const isWrapper = keyOf(shown) === inner;
    const isMore = keyOf(shown) !== keyOf(wanted.text);
    // A price is read out of its words, but each one more is a chance of another price on the next page.
    const drafts: Draft[] = [
      { write: whole, cost: (isMore ? Math.min(shown.length / 30, 6) : 0) + (isWrapper ? 0 : 0.5) },
    ];
    for (const span of spansOf(wanted.text, shown)) {
      if (span.end - span.start === shown.length) continue;
      const cuts = cutsOf(shown, span, clues).filter((cut) => isWrapper || cut.label);
      drafts.push(...cutFrom(text, cuts, isWrapper ? 0 : 0.6));
    }
    if (isMore && isWrapper) drafts.push(...withoutOthers(element, wanted));
    for (const draft of drafts.flatMap((one) => typed(one, wanted)))
      readings.push({ ...draft, element, cost: draft.cost + level / 50 });
  }
  return readings;
}

function attributeCost(element: Element, name: string, { subject }: LabelClues): number {
  const meaning = ["itemprop", "property", "name"].map((key) => element.getAttribute(key) ?? "").join(" ");
  if (name === "datetime" || (name === "content" && element.hasAttribute("itemprop"))) return -0.2;
  if (name === "content" || name === "value") return mentions(meaning, subject) ? 1 : 4;
  if (mentions(name, subject)) return 0.3;
  return LINK_ATTRIBUTE.test(name) ? 3 : 4;
}

function ofAttribute(
  { element, name, value }: Occurrence & { in: "attribute" },
  wanted: Wanted,
  clues: LabelClues,
): Reading[] {
  const cost = attributeCost(element, name, clues);
  const raw = (selector: string): string => `attrVal(${selector}, ${stringLiteral(name)})`;
  const drafts: Draft[] = [
    { write: raw, cost },
    { write: (selector) => `text(${raw(selector)})`, cost: cost + 0.1 },
  ];
  for (const span of spansOf(wanted.text, value))
    if (span.end - span.start < value.length) drafts.push(...cutFrom(raw, cutsOf(value, span, clues), cost + 2));
  const readings = drafts.flatMap((draft) => typed(draft, wanted)).map((draft) => ({ ...draft, element }));
  if (!LINK_ATTRIBUTE.test(name) || wanted.kind !== "text") return readings;
  // A link is wanted whole, even if the example gives it as the source writes it.
  return value.trim() === wanted.text || /^https?:/.test(wanted.text)
    ? [{ element, write: (selector) => `anyURI(${raw(selector)})`, cost: 0 }, ...readings]
    : readings;
}

function ofJson(
  { element, spot, attribute }: Occurrence & { in: "json" },
  wanted: Wanted,
  clues: LabelClues,
): Reading[] {
  return jsonPathsTo(spot, clues.subject).flatMap(({ path, cost }) => {
    const holder = (selector: string): string =>
      attribute ? `attrVal(${selector}, ${stringLiteral(attribute)})` : selector;
    const write = (selector: string): string => `json(${holder(selector)}, ${stringLiteral(path)})`;
    // A number in JSON may be a code that the page shows as text.
    const isNumber = typeof spot.value === "number" && wanted.kind === "text";
    const draft = { write: isNumber ? (selector: string): string => `string(${write(selector)})` : write, cost };
    return typed(draft, wanted).map((one) => ({ ...one, element }));
  });
}

/** The readings of an occurrence that give the wanted value. */
export function readingsOf(occurrence: Occurrence, wanted: Wanted, clues: LabelClues): Reading[] {
  const drafts =
    occurrence.in === "text"
      ? ofText(occurrence.element, wanted, clues)
      : occurrence.in === "attribute"
        ? ofAttribute(occurrence, wanted, clues)
        : ofJson(occurrence, wanted, clues);
  return drafts.filter(
    ({ element, write }) => fitOf(outcomeOf(element, write('":scope"')), wanted, element.baseURI) !== "other",
  );
}
