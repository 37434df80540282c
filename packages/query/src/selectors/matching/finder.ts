import { NONE, type NodeId } from "@tagmill/tree/internal";
import { type DocumentOrder, documentOrder, lowerBound } from "../../facts/document-order.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
import type { Complex } from "../syntax/ast.js";

/** Every match on a page, and its place in document order. */
export interface MatchIndex extends DocumentOrder {
  matches: NodeId[];
  places: number[];
}

/** In place of a tag: the test is asked of text and other nodes too. */
export const ANY_NODE = -1;

/** The name that every HTML element matched by `list` has, or 0 if they differ. */
export function subjectTag(facts: TreeFacts, list: Complex[]): number {
  const type = list.length === 1 ? list[0][list[0].length - 1].conditions[0] : undefined;
  return type?.kind === "type" && !facts.store.isXml ? facts.store.names.find(type.name) : 0;
}

function wholeSearches(): { count: number } {
  return { count: 0 };
}

/** From the second search of a whole page on, this list is quicker to go through than the tree. */
function elementsInOrder(facts: TreeFacts): NodeId[] {
  const elements: NodeId[] = [];
  facts.eachElement(facts.store.root, (element) => elements.push(element));
  return elements;
}

/**
 * Finds the elements under a root that pass a test. It walks the tree until it has walked twice the page, as happens
 * when records lie inside each other; from then on it searches a list of all the page's matches.
 */
export class Finder {
  everyMatch(): MatchIndex {
    this.index ??= this.listMatches();
    return this.index;
  }

  private walked = 0;
  private index: MatchIndex | null = null;

  constructor(
    private readonly facts: TreeFacts,
    readonly test: Test,
    private readonly tag = 0,
  ) {}

  /** The first match inside `root` that comes after `after`, or with `skipsInside`, after all that it holds. */
  next(root: NodeId, after: NodeId, skipsInside: boolean): NodeId {
    const { store } = this.facts;
    if (this.walked > 2 * store.size) this.index ??= this.listMatches();
    if (this.index && root < this.index.place.length) {
      const { place, end, places, matches } = this.index;
      const found = lowerBound(places, skipsInside ? end[after] : place[after] + 1);
      return places[found] < end[root] ? matches[found] : NONE;
    }
    return this.walk(root, skipsInside ? store.followingOutside(after, root) : store.following(after, root));
  }

  inside(root: NodeId, firstOnly: boolean): NodeId[] {
    if (!firstOnly && this.index && root < this.index.place.length) {
      const { place, end, places, matches } = this.index;
      return matches.slice(lowerBound(places, place[root] + 1), lowerBound(places, end[root]));
    }
    const found: NodeId[] = [];
    const { tag, test, facts } = this;
    const { store } = facts;
    if (!firstOnly && root === store.root && tag !== ANY_NODE && facts.once(wholeSearches).count++ > 0) {
      const elements = facts.once(elementsInOrder);
      for (let index = 0; index < elements.length; index++) {
        const own = store.tag(elements[index]);
        if ((own === tag || own === 0 || tag === 0) && test(elements[index])) found.push(elements[index]);
      }
      this.walked += store.size;
      if (this.walked > 2 * store.size) this.everyMatch();
      return found;
    }
    for (let at = this.next(root, root, false); at !== NONE; at = this.next(root, at, false)) {
      found.push(at);
      if (firstOnly) break;
    }
    return found;
  }

  private walk(root: NodeId, first: NodeId): NodeId {
    const { tag, test } = this;
    const { store } = this.facts;
    let steps = 1;
    let at = first;
    for (; at !== NONE; at = store.following(at, root), steps++) {
      const own = store.tag(at);
      if ((own === 0 ? tag === ANY_NODE || store.isElement(at) : tag <= 0 || own === tag) && test(at)) break;
    }
    this.walked += steps;
    return at;
  }

  private listMatches(): MatchIndex {
    const order = this.facts.once(documentOrder);
    const matches = Array.from(
      order.nodes.filter((node) => (this.tag === ANY_NODE || this.facts.store.isElement(node)) && this.test(node)),
    );
    return { ...order, matches, places: matches.map((match) => order.place[match]) };
  }
}
