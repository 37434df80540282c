import { BoundSelector, type Complex, factsOf, stepUsesScope, type TreeFacts } from "@tagmill/query/internal";
import type { NodeStore } from "@tagmill/tree/internal";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { homeOf, isElement, isParent, nodeAt, placeOf } from "../nodes/nodes.js";
import { inDocumentOrder, insideTest } from "../nodes/order.js";
import { STRUCTURAL } from "./pseudo-classes.js";
import { mayStartAtScope } from "./translate.js";

function bind(facts: TreeFacts, list: Complex[]): BoundSelector {
  return new BoundSelector(facts, list);
}

function bound(store: NodeStore, list: Complex[]): BoundSelector {
  return factsOf(store).keep(list, bind);
}

/** The ways in which a selector can match with all its steps inside the scope, or its first one on it. */
function confined(steps: Complex): Complex[] {
  const [first, ...rest] = steps;
  const inside: Complex = [{ combinator: " ", conditions: [STRUCTURAL.scope] }, ...steps];
  if (!mayStartAtScope(steps)) return [inside];
  return [inside, [{ ...first, conditions: [...first.conditions, STRUCTURAL.scope] }, ...rest]];
}

function outermost(nodes: readonly AnyNode[]): readonly AnyNode[] {
  if (nodes.length < 2) return nodes;
  const distinct = new Set(nodes);
  const isInside = insideTest(distinct);
  return [...distinct].filter((node) => !isInside(node));
}

/** A list of selectors without positions, which the matcher can answer for each element by itself. */
export class Pattern {
  private readonly unscoped: Complex[];
  // Each search is a list of its own, since the matcher would number the whole page to merge their results.
  private readonly scoped: Complex[][];
  private readonly insideElement: Complex[][];

  constructor(list: Complex[]) {
    this.unscoped = list.filter((steps) => !steps.some(stepUsesScope));
    this.scoped = list.filter((steps) => steps.some(stepUsesScope)).map((steps) => [steps]);
    const short = this.unscoped.filter((steps) => steps.length === 1);
    const long = this.unscoped.filter((steps) => steps.length > 1).flatMap(confined);
    this.insideElement = [...(short.length > 0 ? [short] : []), ...long.map((steps) => [steps])];
  }

  matches(node: unknown): node is Element {
    return isElement(node) && bound(homeOf(node), this.unscoped).matches(placeOf(node));
  }

  /** With `firstOnly`, the first match is first and those after it may be missing. */
  find(scopes: readonly AnyNode[], firstOnly: boolean): Element[] {
    let found: Element[] = [];
    for (const scope of this.unscoped.length === 0 ? [] : outermost(scopes)) {
      if (!isParent(scope)) continue;
      const matches = this.search(scope, isElement(scope) ? this.insideElement : [this.unscoped], firstOnly);
      if (found.length === 0) found = matches;
      else for (const match of matches) found.push(match);
      if (firstOnly && found.length > 0) break;
    }
    if (this.scoped.length === 0) return found;
    const lists = [found, ...scopes.filter(isElement).map((scope) => this.search(scope, this.scoped, firstOnly))];
    return merged(lists);
  }

  private search(scope: AnyNode, searches: Complex[][], firstOnly: boolean): Element[] {
    const store = homeOf(scope);
    const root = placeOf(scope);
    const run = (list: Complex[]): Element[] =>
      bound(store, list)
        .find(root, firstOnly, true)
        .map((match) => nodeAt<Element>(store, match));
    return searches.length === 1 ? run(searches[0]) : merged(searches.map(run));
  }
}

/** Lists that are each in document order, as one. */
export function merged(lists: Element[][]): Element[] {
  const filled = lists.filter((list) => list.length > 0);
  return filled.length > 1 ? inDocumentOrder(filled.flat()) : (filled[0] ?? []);
}
