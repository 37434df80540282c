import { element as firstMatch } from "@tagmill/query";
import type { Element, ParentNode } from "@tagmill/tree";
import { chainsTo } from "./chains.js";
import { byCost } from "./steps.js";

/** The element that a field should find in one record; null if the record has none. */
export interface Target {
  scope: ParentNode;
  element: Element | null;
}

const MOST_TARGETS = 24;
const MOST_TRIED = 30;

/** At most `most` of the items, evenly spread, with the first and the last. */
export function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]);
}

/**
 * The most lasting selector whose first match in each scope is that scope's element, or that is right in as many as any
 * can be. `subject` is the words of the field's name. Null if there is no element to find.
 */
export function selectorWithin(targets: readonly Target[], subject: readonly string[] = []): string | null {
  const models = spread(
    targets.filter((target) => target.element !== null),
    2,
  );
  const sample = [...new Set([...models, ...spread(targets, MOST_TARGETS)])];
  let best: string | null = null;
  let fewestMisses = sample.length;
  for (const model of models) {
    const chains = chainsTo(model.element as Element, model.scope, { subject });
    const fullPaths = chains.filter(({ selector }) => /^(?::scope|body) > /.test(selector));
    for (const { selector } of byCost([...new Set([...chains.slice(0, MOST_TRIED), ...fullPaths])])) {
      let misses = 0;
      for (const { scope, element } of sample) {
        const found = selector === ":scope" ? scope : firstMatch(scope, selector);
        if (found !== element && ++misses >= fewestMisses) break;
      }
      if (misses === 0) return selector;
      if (misses < fewestMisses) [best, fewestMisses] = [selector, misses];
    }
  }
  return best;
}
