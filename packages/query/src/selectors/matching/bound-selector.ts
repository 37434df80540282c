import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree";
import { documentOrder } from "../../page/document-order.js";
import type { Page, Test } from "../../page/page.js";
import { firstChildElement, nearest, parentElement } from "../../page/relations.js";
import { type Complex, stepUsesScope } from "../syntax/ast.js";
import { Finder, subjectTag } from "./finder.js";
import { Matcher } from "./matcher.js";
import { planScopedSearch, type ScopedSearch } from "./scoped-search.js";

/** A selector at work on one page. */
export class BoundSelector {
  /** For the items of the list that do not mention `:scope`. */
  private readonly plain: Finder | null;
  private readonly scoped: Complex[];
  private searches: (ScopedSearch | null)[] | undefined;
  private findClosest: ((from: NodeId) => NodeId) | undefined;

  constructor(
    private readonly page: Page,
    list: Complex[],
  ) {
    this.scoped = list.filter((steps) => steps.some(stepUsesScope));
    const plain = this.scoped.length === 0 ? list : list.filter((steps) => !steps.some(stepUsesScope));
    this.plain = plain.length === 0 ? null : new Finder(page, new Matcher(page).list(plain), subjectTag(page, plain));
  }

  /** The matches inside `root`; with `mayLeave`, also `:scope` itself and what `:scope +` and `:scope ~` reach. */
  find(root: NodeId, firstOnly: boolean, mayLeave: boolean): NodeId[] {
    const found = this.plain?.inside(root, firstOnly) ?? [];
    if (this.scoped.length === 0) return found;
    const lists = [found, ...this.scoped.map((_, index) => this.findScoped(index, root, firstOnly, mayLeave))];
    const filled = lists.filter((list) => list.length > 0);
    if (filled.length <= 1) return filled[0] ?? found;
    const merged = this.inDocumentOrder([...new Set(filled.flat())], root);
    return firstOnly ? merged.slice(0, 1) : merged;
  }

  matches(element: NodeId): boolean {
    return this.plain?.test(element) || (this.scoped.length > 0 && this.scopedTest(element)(element));
  }

  closest(element: NodeId): NodeId {
    const { store } = this.page;
    if (this.scoped.length === 0) {
      this.findClosest ??= nearest(store, parentElement, (at) => this.matches(at));
      return this.findClosest(element);
    }
    const test = this.scopedTest(element);
    let at = element;
    while (at !== NONE && !this.plain?.test(at) && !test(at)) at = parentElement(store, at);
    return at;
  }

  private scopedTest(scope: NodeId, list: Complex[] = this.scoped): Test {
    return new Matcher(this.page, scope).list(list);
  }

  private findScoped(index: number, root: NodeId, firstOnly: boolean, mayLeave: boolean): NodeId[] {
    const { page } = this;
    const { store } = page;
    const scope = root === DOCUMENT ? firstChildElement(store, root) : store.isElement(root) ? root : NONE;
    this.searches ??= this.scoped.map((steps) => planScopedSearch(page, steps));
    const search = this.searches[index];
    if (search === null) return new Finder(page, this.scopedTest(scope, [this.scoped[index]])).inside(root, firstOnly);
    if (scope === NONE || (search.leavesScope && !mayLeave && root !== DOCUMENT)) return [];
    return search.find(scope, firstOnly);
  }

  private inDocumentOrder(elements: NodeId[], root: NodeId): NodeId[] {
    const known = this.page.once(documentOrder);
    const { place } = root < known.place.length ? known : documentOrder(this.page);
    return elements.sort((a, b) => place[a] - place[b]);
  }
}
