import { matches } from "@tagmill/query";
import { Document, type Element, type ParentNode } from "@tagmill/tree";
import { byCost, type Option, positionStep, STYLING_COST, stepsOf, tagOf } from "./steps.js";

/** More ways to name an element than its own markup gives, such as the label beside it. */
export type MoreSteps = (element: Element) => Option[];

export interface ChainOptions {
  /** The words of the field's name. */
  subject?: readonly string[];
  moreSteps?: MoreSteps;
}

const MOST_ANCESTORS = 40;
const MOST_ANCHORS = 8;
const MOST_SIBLINGS_AHEAD = 4;
const COMBINATOR_COST = 0.4;
/** A step that costs more than this says too little to search under. */
const ANCHOR_COST = 3.1;

export function joined(first: Option, combinator: string, second: Option, cost = COMBINATOR_COST): Option {
  return { selector: first.selector + combinator + second.selector, cost: first.cost + second.cost + cost };
}

/** A common tag that happens to match the right element here will match another on the next page. */
export function vaguenessOf({ selector, cost }: Option, scope: ParentNode): number {
  // So will a class that only styles.
  if (cost >= STYLING_COST && /^[a-z]*\.[^ ]+$/.test(selector)) return scope instanceof Document ? 3 : 0;
  if (!/^[a-z\d]+$/.test(selector) || /^(?:h1|title|main|article|address)$/.test(selector)) return 0;
  if (scope instanceof Document) return 4;
  return /^(?:h\d|img|time)$/.test(selector) ? 0 : 1;
}

function withoutRepeats(options: Option[]): Option[] {
  const seen = new Set<string>();
  return byCost(options).filter(({ selector }) => !seen.has(selector) && seen.add(selector));
}

/** The best step that tells an element from its siblings. */
function childStep(element: Element, steps: Option[]): Option {
  const position = positionStep(element);
  const siblings = element.parentNode?.children ?? [];
  const isOwn = ({ selector }: Option): boolean => siblings.every((one) => one === element || !matches(one, selector));
  return steps.slice(0, 3).find((step) => step.cost < position.cost && isOwn(step)) ?? position;
}

function chainsInside(element: Element, scope: ParentNode, { subject, moreSteps }: ChainOptions): Option[] {
  const allSteps = (of: Element): Option[] => byCost([...stepsOf(of, subject), ...(moreSteps?.(of) ?? [])]);
  const steps = allSteps(element);
  let path = childStep(element, steps);
  const ends = withoutRepeats([...steps.slice(0, 4), path]);
  const chains = steps.map((step) => ({ ...step, cost: step.cost + vaguenessOf(step, scope) }));
  const [previous] = element.previousElementSibling ? stepsOf(element.previousElementSibling, subject) : [];
  if (previous) chains.push(joined(previous, " + ", ends[0], 1.5 + vaguenessOf(previous, scope)));
  const anchors: Option[] = [];
  let at = element.parentElement;
  for (let distance = 0; at && at !== scope && distance < MOST_ANCESTORS; at = at.parentElement, distance++) {
    const own = allSteps(at);
    const isRoot = /^(?:html|body|head)$/.test(at.localName);
    const named = isRoot ? [] : own.filter((step) => step.cost + vaguenessOf(step, scope) < ANCHOR_COST);
    for (const anchor of anchors.length < MOST_ANCHORS ? named.slice(0, 3) : []) {
      for (const end of ends) {
        // A position or a label's neighbour means nothing at an unknown depth.
        if (!end.selector.includes("-of-type")) chains.push(joined(anchor, " ", end, COMBINATOR_COST + distance / 8));
        if (distance === 0) chains.push(joined(anchor, " > ", end, COMBINATOR_COST + 0.05));
      }
      if (distance > 0) chains.push(joined(anchor, " > ", path));
    }
    if (named.length > 0 && anchors.length < MOST_ANCHORS) {
      for (const inner of anchors.slice(0, 3))
        chains.push(joined(named[0], " ", inner, COMBINATOR_COST + distance / 8));
      anchors.push(distance === 0 ? joined(named[0], " > ", path) : joined(named[0], " ", ends[0]));
    }
    path = joined(isRoot ? { selector: at.localName, cost: 1 } : childStep(at, own), " > ", path);
    if (isRoot) break;
  }
  chains.push(at === scope ? joined({ selector: ":scope", cost: 0 }, " > ", path) : path);
  return chains;
}

/** For a record that is spread over siblings, as a `dt` and its `dd` are. */
function chainsAhead(element: Element, scope: Element, options: ChainOptions): Option[] {
  let start: Option = { selector: ":scope", cost: 0 };
  let sibling = scope.nextElementSibling;
  for (let count = 0; sibling && count < MOST_SIBLINGS_AHEAD; sibling = sibling.nextElementSibling, count++) {
    start = joined(start, " + ", { selector: tagOf(sibling), cost: 0.5 });
    if (sibling === element) return [start];
    if (!sibling.contains(element)) continue;
    return chainsInside(element, sibling, options).map(({ selector, cost }) =>
      joined(start, " ", { selector: selector.replace(/^:scope /, ""), cost }),
    );
  }
  return [];
}

/** Selectors that match an element when run from `scope`, the cheapest first. They may match others too. */
export function chainsTo(element: Element, scope: ParentNode, options: ChainOptions = {}): Option[] {
  if (element === scope) return [{ selector: ":scope", cost: 1 }];
  const isInside = scope.contains(element);
  return withoutRepeats(
    isInside ? chainsInside(element, scope, options) : chainsAhead(element, scope as Element, options),
  );
}
