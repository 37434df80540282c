import { NONE, type NodeId } from "@tagmill/tree/internal";
import { nearest, parentElement } from "../../facts/relations.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
import { type Complex, type Condition, usesScope } from "../syntax/ast.js";
import { Finder, subjectTag } from "./finder.js";
import { Matcher } from "./matcher.js";
import type { ScopedSearch } from "./scoped-search.js";

/** A selector that matches all that this one can, whatever the scope is. */
function withoutScope(steps: Complex): Complex {
  const loosen = (condition: Condition): Condition | Condition[] => {
    if (!usesScope(condition)) return condition;
    const { kind } = condition;
    return kind === "is" || kind === "has" ? { kind, list: condition.list.map(withoutScope) } : [];
  };
  return steps.map((step) => ({ ...step, conditions: step.conditions.flatMap(loosen) }));
}

/** For `:scope` inside brackets: finds candidates without it, and tests those for each scope. */
export function filteringSearch(facts: TreeFacts, steps: Complex): ScopedSearch {
  const { store } = facts;
  const loose = [withoutScope(steps)];
  const candidates = new Finder(facts, new Matcher(facts).list(loose), subjectTag(facts, loose));
  const findCandidate = nearest(store, parentElement, candidates.test);
  const testFor = (scope: NodeId): Test => new Matcher(facts, scope).complex(steps);
  return {
    leavesScope: false,
    matchesScope: (scope) => candidates.test(scope) && testFor(scope)(scope),
    findAround(scope) {
      const test = testFor(scope);
      let at = scope;
      do at = findCandidate(parentElement(store, at));
      while (at !== NONE && !test(at));
      return at;
    },
    find(root, scope, firstOnly) {
      const test = testFor(scope);
      if (!firstOnly) return candidates.inside(root, false).filter(test);
      let at = root;
      do at = candidates.next(root, at, false);
      while (at !== NONE && !test(at));
      return at === NONE ? [] : [at];
    },
  };
}
