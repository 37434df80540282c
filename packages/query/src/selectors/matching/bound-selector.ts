import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import { documentOrder } from "../../facts/document-order.js";
import { firstChildElement, nearest, parentElement } from "../../facts/relations.js";
import type { TreeFacts } from "../../facts/tree-facts.js";
import { type Complex, stepUsesScope } from "../syntax/ast.js";
import { filteringSearch } from "./filtering-search.js";
import { Finder, subjectTag } from "./finder.js";
import { idSearch } from "./id-search.js";
import { Matcher } from "./matcher.js";
import { planScopedSearch, type ScopedSearch } from "./scoped-search.js";

/** A selector at work on one page. */
export class BoundSelector {
  /** For the items of the list that do not mention `:scope`. */
  private readonly plain: Finder | null;
  private readonly byId: ReturnType<typeof idSearch>;
  private readonly scoped: ScopedSearch[];
  private findClosest: ((from: NodeId) => NodeId) | undefined;
  private walkedToSort = 0;

  constructor(
    private readonly facts: TreeFacts,
    list: Complex[],
  ) {
    const plain = list.filter((steps) => !steps.some(stepUsesScope));
    this.plain =
      plain.length === 0 ? null : new Finder(facts, new Matcher(facts).list(plain), subjectTag(facts, plain));
    this.byId = this.plain && idSearch(facts.store, plain, this.plain);
    this.scoped = list
      .filter((steps) => steps.some(stepUsesScope))
      .map((steps) => planScopedSearch(facts, steps) ?? filteringSearch(facts, steps));
  }

  /** The matches inside `root`; with `mayLeave`, also `:scope` itself and what `:scope +` and `:scope ~` reach. */
  find(root: NodeId, firstOnly: boolean, mayLeave: boolean): NodeId[] {
    const found = this.byId?.(root, firstOnly) ?? this.plain?.inside(root, firstOnly) ?? [];
    if (this.scoped.length === 0) return found;
    const { store } = this.facts;
    const scope = root === DOCUMENT ? firstChildElement(store, root) : store.isElement(root) ? root : NONE;
    const searches = mayLeave || root === DOCUMENT ? this.scoped : this.scoped.filter((search) => !search.leavesScope);
    const lists = [found, ...searches.map((search) => search.find(root, scope, firstOnly))];
    const filled = lists.filter((list) => list.length > 0);
    if (filled.length <= 1) return filled[0] ?? found;
    const merged = this.inDocumentOrder(new Set(filled.flat()), root);
    return firstOnly ? merged.slice(0, 1) : merged;
  }

  matches(element: NodeId): boolean {
    return this.plain?.test(element) || this.scoped.some((search) => search.matchesScope(element));
  }

  closest(element: NodeId): NodeId {
    if (element === NONE || this.matches(element)) return element;
    this.findClosest ??= nearest(this.facts.store, parentElement, this.plain?.test ?? (() => false));
    const found = [this.findClosest(element), ...this.scoped.map((search) => search.findAround(element))].filter(
      (at) => at !== NONE,
    );
    if (found.length <= 1) return found[0] ?? NONE;
    let innermost = element;
    while (!found.includes(innermost)) innermost = this.facts.store.parent(innermost);
    return innermost;
  }

  /** Sorts what lies in `root` or after it. A short walk does so, without the order of a page that edits keep changing. */
  private inDocumentOrder(elements: Set<NodeId>, root: NodeId): NodeId[] {
    const { store } = this.facts;
    const sorted: NodeId[] = [];
    const outer = store.parent(root) || root;
    for (let at = root; at !== NONE && this.walkedToSort++ < store.size; at = store.following(at, outer)) {
      if (elements.has(at) && sorted.push(at) === elements.size) return sorted;
    }
    const known = this.facts.once(documentOrder);
    const { place } = root < known.place.length ? known : documentOrder(this.facts);
    return [...elements].sort((a, b) => place[a] - place[b]);
  }
}
