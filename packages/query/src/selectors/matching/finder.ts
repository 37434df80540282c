import { NONE, type NodeId } from "@tagmill/tree";
import { documentOrder, lowerBound } from "../../page/document-order.js";
import type { Page, Test } from "../../page/page.js";
import type { Complex } from "../syntax/ast.js";

/** The name that every HTML element matched by `list` has, or 0 if they differ. */
export function subjectTag(page: Page, list: Complex[]): number {
  const type = list.length === 1 ? list[0][list[0].length - 1].conditions[0] : undefined;
  return type?.kind === "type" ? page.store.names.find(type.name) : 0;
}

/**
 * Finds the elements under a root that pass a test. It walks the tree until it has walked twice the page, as happens
 * when records lie inside each other; from then on it searches a list of all the page's matches.
 */
export class Finder {
  private walked = 0;
  private matchPlaces: number[] | null = null;

  constructor(
    private readonly page: Page,
    readonly test: Test,
    private readonly tag = 0,
  ) {}

  /** The first match inside `root` that comes after `after`, or with `skipsInside`, after all that it holds. */
  next(root: NodeId, after: NodeId, skipsInside: boolean): NodeId {
    const { page } = this;
    const { store } = page;
    if (this.walked > 2 * store.size) {
      const { nodes, place, end } = page.once(documentOrder);
      if (root < place.length) {
        this.matchPlaces ??= this.listMatches(nodes);
        const found = this.matchPlaces[lowerBound(this.matchPlaces, skipsInside ? end[after] : place[after] + 1)];
        return found < end[root] ? nodes[found] : NONE;
      }
    }
    return this.walk(root, skipsInside ? store.followingOutside(after, root) : store.following(after, root));
  }

  inside(root: NodeId, firstOnly: boolean): NodeId[] {
    const found: NodeId[] = [];
    for (let at = this.next(root, root, false); at !== NONE; at = this.next(root, at, false)) {
      found.push(at);
      if (firstOnly) break;
    }
    return found;
  }

  private walk(root: NodeId, first: NodeId): NodeId {
    const { tag, test } = this;
    const { store } = this.page;
    let steps = 1;
    let at = first;
    for (; at !== NONE; at = store.following(at, root), steps++) {
      const own = store.tag(at);
      if ((own === 0 ? store.isElement(at) : tag === 0 || own === tag) && test(at)) break;
    }
    this.walked += steps;
    return at;
  }

  private listMatches(nodes: Int32Array): number[] {
    const places: number[] = [];
    for (let place = 0; place < nodes.length; place++) {
      if (this.page.store.isElement(nodes[place]) && this.test(nodes[place])) places.push(place);
    }
    return places;
  }
}
