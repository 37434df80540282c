import { indexForSearch, NONE, type NodeId, type NodeStore, precedes } from "@tagmill/tree/internal";
import { nextElement } from "../../facts/relations.js";
import type { Complex } from "../syntax/ast.js";
import type { Finder } from "./finder.js";

/** Past this many steps up, or matches to sort, the ordinary search is no slower. */
const MOST_STEPS = 64;

/** Where the matches of a selector lie, seen from the one element that has its id. */
interface Anchor {
  id: string;
  /** How many `+` follow the id. */
  siblings: number;
  /** Whether the match is the element so reached; else it is inside it. */
  isSubject: boolean;
}

function anchorOf(steps: Complex): Anchor | null {
  for (let at = steps.length - 1; at >= 0; at--) {
    const id = steps[at].conditions.find((condition) => condition.kind === "id");
    if (id === undefined || !("name" in id)) continue;
    let next = at + 1;
    while (steps[next]?.combinator === "+") next++;
    if (steps[next]?.combinator === "~") continue;
    return { id: id.name, siblings: next - at - 1, isSubject: next === steps.length };
  }
  return null;
}

/** Whether `node` is strictly inside `ancestor`; undefined if it is too deep to tell quickly. */
function isInside(store: NodeStore, node: NodeId, ancestor: NodeId): boolean | undefined {
  let at = store.parent(node);
  for (let left = MOST_STEPS; at !== NONE && at !== ancestor; at = store.parent(at)) if (left-- === 0) return undefined;
  return at !== NONE;
}

/**
 * Answers selectors such as `#cart`, `#cart li` and `#total + td` from the tree's index of ids, which outlives edits
 * as nothing in `TreeFacts` does. The search gives null where the index does not help.
 */
export function idSearch(
  store: NodeStore,
  list: Complex[],
  finder: Finder,
): ((root: NodeId, firstOnly: boolean) => NodeId[] | null) | null {
  const anchors = list.map(anchorOf).filter((anchor) => anchor !== null);
  if (anchors.length < list.length) return null;
  return (root, firstOnly) => {
    const index = indexForSearch(store, root);
    if (index === null) return null;
    const lists: NodeId[][] = [];
    for (const { id, siblings, isSubject } of anchors) {
      const namesakes = index.withId(id);
      if (namesakes === null) return null;
      for (let element of namesakes) {
        for (let left = siblings; left > 0 && element !== NONE; left--) element = nextElement(store, element);
        if (element === NONE) continue;
        const isInRoot = root === index.top ? element !== root : isInside(store, element, root);
        if (isInRoot === undefined) return null;
        if (isInRoot) lists.push(isSubject ? [element].filter(finder.test) : finder.inside(element, firstOnly));
        else if (!isSubject && (element === root || isInside(store, root, element) !== false)) return null;
      }
    }
    if (lists.length <= 1) return lists[0] ?? [];
    const found = [...new Set(lists.flat())];
    if (found.length > MOST_STEPS) return null;
    return found.sort((one, other) => (precedes(store, one, other) ? -1 : 1)).slice(0, firstOnly ? 1 : undefined);
  };
}
