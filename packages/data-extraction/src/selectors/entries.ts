import { elements, matches } from "@tagmill/query";
import type { Document, Element } from "@tagmill/tree";
import { chainsTo, joined, vaguenessOf } from "./chains.js";
import { byCost, type Option, POSITION_COST, stepsOf, tagOf } from "./steps.js";
import { selectorWithin, spread } from "./within.js";

const MOST_TRIED = 24;
const MOST_LOOKED_AT = 40;

function sharedSteps(all: readonly Element[]): Option[] {
  const sample = spread(all, MOST_LOOKED_AT);
  const steps = stepsOf(all[0]).filter(({ selector }) => sample.every((one) => matches(one, selector)));
  return steps.length > 0 ? steps : [{ selector: "*", cost: POSITION_COST }];
}

/** The nearest element around all the entries. They are in document order. */
function holderOf(entries: readonly Element[]): Element | null {
  const around = new Set<Element>();
  for (let at = entries[0].parentElement; at; at = at.parentElement) around.add(at);
  let holder = entries[entries.length - 1].parentElement;
  while (holder && !around.has(holder)) holder = holder.parentElement;
  return holder;
}

/** Tests that the entries pass and a stranger among them fails: a header row, an advertisement, a separator. */
function refinements(entries: readonly Element[], strangers: readonly Element[]): string[] {
  const [own, others] = [spread(entries, MOST_LOOKED_AT), spread(strangers, MOST_LOOKED_AT)];
  const tests = [
    ...stepsOf(others[0]).map(({ selector, cost }) => ({ selector: `:not(${selector})`, cost })),
    ...elements(own[0], "*")
      .slice(0, MOST_LOOKED_AT)
      .map((inner) => stepsOf(inner)[0])
      .map(({ selector, cost }) => ({ selector: `:has(${selector})`, cost })),
  ];
  const telling = byCost(tests).find(
    ({ selector }) => !others.some((one) => matches(one, selector)) && own.every((one) => matches(one, selector)),
  );
  if (telling) return [telling.selector];
  const siblings = entries[0].parentNode?.children ?? [];
  const [first, last] = [siblings.indexOf(entries[0]), siblings.indexOf(entries[entries.length - 1])];
  const fromFirst = first > 0 ? `:nth-child(n+${first + 1})` : "";
  const toLast = last < siblings.length - 1 ? `:nth-last-child(n+${siblings.length - last})` : "";
  return last < 0 ? [] : [fromFirst, toLast, fromFirst + toLast].filter((test) => test !== "");
}

function candidatesFor(entries: readonly Element[], page: Document): Option[] {
  const steps = sharedSteps(entries).slice(0, 3);
  const candidates = steps.map((step) => ({ ...step, cost: step.cost + vaguenessOf(step, page) }));
  const holder = holderOf(entries);
  if (holder === null) return candidates;
  const areSiblings = entries.every((entry) => entry.parentElement === holder);
  const parents = areSiblings ? [] : sharedSteps(entries.map((entry) => entry.parentElement as Element)).slice(0, 1);
  const ends = [...steps, ...parents.map((parent) => joined(parent, " > ", steps[0]))];
  const combinator = areSiblings ? " > " : " ";
  for (const start of chainsTo(holder, page).slice(0, 10)) {
    for (const end of ends) candidates.push(joined(start, combinator, end));
  }
  return byCost(candidates).slice(0, MOST_TRIED);
}

/**
 * A lasting selector for the entries of a list, which are in document order. It matches just those, unless nothing in
 * their markup or place sets them apart; then it matches as few others as it can.
 */
export function selectorOfEntries(entries: readonly Element[]): string {
  const page = entries[0].ownerDocument as Document;
  const wanted = new Set(entries);
  let best = { selector: tagOf(entries[0]), errors: Number.POSITIVE_INFINITY, strangers: [] as Element[] };
  const isExact = (selector: string): boolean => {
    const found = elements(page, selector);
    const strangers = found.filter((one) => !wanted.has(one));
    const errors = strangers.length + 2 * (wanted.size - (found.length - strangers.length));
    if (errors < best.errors) best = { selector, errors, strangers };
    return errors === 0;
  };
  if (candidatesFor(entries, page).some(({ selector }) => isExact(selector))) return best.selector;
  const holder = holderOf(entries);
  const start = holder && selectorWithin([{ scope: page, element: holder }]);
  if (
    start &&
    isExact(`${start}${entries[0].parentElement === holder ? " > " : " "}${sharedSteps(entries)[0].selector}`)
  )
    return best.selector;
  const { selector, strangers } = best;
  if (strangers.length > 0) refinements(entries, strangers).some((test) => isExact(selector + test));
  return best.selector;
}
