import { elements, element as firstMatch } from "@tagmill/query";
import type { Element, ParentNode } from "@tagmill/tree";
import { idOf, storeOf, Visibility, viewOf } from "@tagmill/tree/internal";
import { mentions } from "../page/name-words.js";
import { chainsTo } from "../selectors/chains.js";
import { byCost, type Option, stepsOf } from "../selectors/steps.js";
import { isAside } from "./asides.js";
import { holderSteps, type LabelClues, labelSteps } from "./labels.js";
import type { Occurrence } from "./occurrences.js";
import { type Reading, readingsOf, stringLiteral } from "./readings.js";
import { keyOf } from "./text-key.js";
import type { Wanted } from "./wanted.js";

/** One field on one example. */
export interface Case {
  /** The page, or the entry. */
  scope: ParentNode;
  /** Null if the field should give nothing here. */
  wanted: Wanted | null;
  occurrences: readonly Occurrence[];
  clues: LabelClues;
}

/** An expression that gives a case's value. */
export interface Rule {
  expression: string;
  cost: number;
}

/** A rule whose selector is yet to be tried. */
export interface Proposal extends Rule {
  /** Its further cost, or null if it does not hold. */
  doubt(): number | null;
}

const MOST_IN_TEXT = 12;
const MOST_ELSEWHERE = 5;
const MOST_READINGS = 8;
const MOST_SELECTORS = 60;
/** Where a selector matches other things too, the next page may have one of them first. */
const AMBIGUITY_COST = 2.5;
/** A selector that spells the value out finds no other. */
const OWN_VALUE_COST = 10;

/** A value that only happens to be in a menu or a list of other things is not the page's own. */
function placeCost({ element, in: where }: Occurrence, scope: ParentNode): number {
  if (where !== "text") return 0;
  const isHidden = viewOf(storeOf(element)).visibilityInPage(idOf(element)) === Visibility.Hidden;
  return (isAside(element, scope) ? 2 : 0) + (isHidden ? 1.5 : 0);
}

/** The occurrences that are worth the work of writing rules for. */
function likeliest({ occurrences, clues: { subject }, scope }: Case): Occurrence[] {
  const promise = (occurrence: Occurrence): number => {
    const { element } = occurrence;
    if (occurrence.in === "json") return Number(mentions(String(occurrence.spot.key), subject));
    const names = [element, element.parentElement].flatMap((one) => one?.attributes ?? []);
    const isNamed = names.some(({ name, value }) => mentions(`${name} ${value.slice(0, 100)}`, subject));
    if (occurrence.in === "attribute") return Number(isNamed) + Number(/^(?:content|datetime)$/.test(occurrence.name));
    return Number(isNamed) + 2 * Number(occurrence.isWhole) - placeCost(occurrence, scope) / 2;
  };
  return (["text", "attribute", "json"] as const).flatMap((where) =>
    byCost(occurrences.filter((one) => one.in === where).map((one) => ({ one, cost: -promise(one) })))
      .slice(0, where === "text" ? MOST_IN_TEXT : MOST_ELSEWHERE)
      .map(({ one }) => one),
  );
}

function selectorsFor(element: Element, label: string | undefined, { scope, clues }: Case): Option[] {
  // `json()` looks in every script that a selector matches.
  if (element.localName === "script")
    return stepsOf(element, clues.subject).map(({ selector, cost }) => ({ selector, cost: Math.min(cost, 2.5) }));
  const moreSteps = (of: Element): Option[] => [
    ...labelSteps(of, clues),
    ...(of === element && label ? holderSteps(of, label) : []),
  ];
  const chains = chainsTo(element, scope, { subject: clues.subject, moreSteps });
  return chains.filter(({ selector }, index) => index < MOST_SELECTORS || selector.includes("-of-type"));
}

/** What a selector costs beyond its own steps, which takes a search of the page. Null if it finds another element first. */
function doubtAbout(selector: string, element: Element, { scope, wanted }: Case): number | null {
  if (selector === ":scope" || element.localName === "script") return 0;
  if (firstMatch(scope, selector) !== element) return null;
  const isAmbiguous = elements(scope, selector)
    .slice(1, 4)
    .some((other) => other.outerHTML !== element.outerHTML);
  const valueKey = keyOf(wanted?.text ?? "");
  const namesValue = valueKey.length > 2 && keyOf(selector).includes(valueKey);
  return (isAmbiguous ? AMBIGUITY_COST : 0) + (namesValue ? OWN_VALUE_COST : 0);
}

/** Expressions that may give the value on one example, the most lasting first. */
export function proposalsFor(given: Case): Proposal[] {
  const { wanted, clues, scope } = given;
  if (wanted === null) return [];
  const byElement = new Map<Element, Reading[]>();
  for (const occurrence of likeliest(given)) {
    const cost = placeCost(occurrence, scope);
    for (const reading of readingsOf(occurrence, wanted, clues)) {
      const readings = byElement.get(reading.element) ?? [];
      byElement.set(reading.element, [...readings, { ...reading, cost: reading.cost + cost }]);
    }
  }
  const proposals: Proposal[] = [];
  for (const [element, readings] of byElement) {
    const best = byCost(readings).slice(0, MOST_READINGS);
    for (const { selector, cost } of selectorsFor(element, best[0].label, given)) {
      let known: number | null | undefined;
      const doubt = (): number | null => {
        if (known === undefined) known = doubtAbout(selector, element, given);
        return known;
      };
      for (const reading of best)
        proposals.push({ expression: reading.write(stringLiteral(selector)), cost: cost + reading.cost, doubt });
    }
  }
  return byCost(proposals);
}
