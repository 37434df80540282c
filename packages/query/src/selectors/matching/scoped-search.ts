import { NONE, type NodeId } from "@tagmill/tree/internal";
import { firstChildElement, nearest, nextElement } from "../../facts/relations.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
import { type Combinator, type Complex, stepUsesScope } from "../syntax/ast.js";
import { Finder, subjectTag } from "./finder.js";
import { allOf, Matcher } from "./matcher.js";

/** From elements in document order, none inside another, to the next such elements. */
type Hop = (from: NodeId[], firstOnly: boolean) => NodeId[];

export interface ScopedSearch {
  /** Whether the matches lie beside the scope, as in `:scope + dd`, and not inside it. */
  leavesScope: boolean;
  matchesScope: Test;
  /** The nearest ancestor of the scope that matches, or NONE. */
  findAround(scope: NodeId): NodeId;
  /** `scope` is `root`, but for a document, where it is the root element, and a fragment, where it is NONE. */
  find(root: NodeId, scope: NodeId, firstOnly: boolean): NodeId[];
}

function neighbourHop({ store }: TreeFacts, combinator: Combinator, test: Test): Hop {
  if (combinator === "+") return (from) => from.map((at) => nextElement(store, at)).filter((at) => at && test(at));
  const find = nearest(store, nextElement, test);
  return (from, firstOnly) => {
    const found = new Set<NodeId>();
    for (const origin of from) {
      let at = find(combinator === ">" ? firstChildElement(store, origin) : nextElement(store, origin));
      for (; at !== NONE && !found.has(at); at = find(nextElement(store, at))) {
        if (firstOnly) return [at];
        found.add(at);
      }
    }
    return [...found];
  };
}

/** Across a descendant combinator and the `run` of other steps that follows it. */
function descendantHop(facts: TreeFacts, run: Complex, test: Test, isLast: boolean): Hop {
  const finder = new Finder(facts, test, subjectTag(facts, [run]));
  const levels = run.filter((step) => step.combinator === ">").length;
  const startsInside = (origin: NodeId, match: NodeId): boolean => {
    let at = match;
    for (let level = 0; level < levels && at !== origin; level++) at = facts.store.parent(at);
    return at !== origin;
  };
  return (from, firstOnly) => {
    const found: NodeId[] = [];
    for (const origin of from) {
      for (let at = finder.next(origin, origin, false); at !== NONE; ) {
        const isMatch = startsInside(origin, at);
        if (isMatch && firstOnly) return [at];
        if (isMatch) found.push(at);
        // Whatever a match inside this one leads to, this one leads to as well.
        at = finder.next(origin, at, isMatch && !isLast);
      }
    }
    return found;
  };
}

/**
 * Plans a selector such as `:scope > td a` as hops forward from the scope. No hop's test mentions the scope, so its
 * answers serve every record, and each keeps only elements that lead to a match, so a record costs what it yields.
 * Gives null where `:scope` stands twice or inside brackets.
 */
export function planScopedSearch(facts: TreeFacts, steps: Complex): ScopedSearch | null {
  const anchor = steps.findIndex(stepUsesScope);
  if (anchor < 0) return null;
  const conditions = steps[anchor].conditions.filter(({ kind }) => kind !== "scope");
  const head = [...steps.slice(0, anchor), { ...steps[anchor], conditions }];
  const tail = steps.slice(anchor + 1);
  if ([...head, ...tail].some(stepUsesScope)) return null;

  const matcher = new Matcher(facts);
  const acceptsScope = matcher.complex(head);
  const onward = matcher.onward(tail);
  const hops: Hop[] = [];
  for (let start = 0, end = 1; start < tail.length; start = end++) {
    const { combinator } = tail[start];
    while (combinator === " " && end < tail.length && tail[end].combinator !== " ") end++;
    const run = tail.slice(start, end);
    const test = allOf([matcher.complex(run), ...onward.slice(end, end + 1)]);
    hops.push(
      combinator === " " ? descendantHop(facts, run, test, end === tail.length) : neighbourHop(facts, combinator, test),
    );
  }
  return {
    leavesScope: tail.length === 0 || "+~".includes(tail[0].combinator),
    matchesScope: tail.length === 0 ? acceptsScope : () => false,
    findAround: () => NONE,
    find: (_, scope, firstOnly) =>
      hops.reduce((from, hop) => hop(from, firstOnly), scope !== NONE && acceptsScope(scope) ? [scope] : []),
  };
}
