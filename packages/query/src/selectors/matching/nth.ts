import { NONE, type NodeId, type NodeStore, qualifiedName } from "@tagmill/tree/internal";
import { NodeTable } from "../../facts/node-table.js";
import { firstChildElement, nextElement, previousElement } from "../../facts/relations.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
import type { NthCondition } from "../syntax/ast.js";

const UNCOUNTED = -1;

/** Each element's place among the siblings of its group. All the children of a parent are numbered at once. */
export class SiblingPlaces {
  private readonly fromStart: NodeTable;
  private readonly fromEnd: NodeTable;

  constructor(
    private readonly store: NodeStore,
    private readonly groupOf: (element: NodeId) => number,
  ) {
    this.fromStart = new NodeTable(store);
    this.fromEnd = new NodeTable(store);
  }

  of(element: NodeId, fromEnd: boolean): number {
    const places = fromEnd ? this.fromEnd : this.fromStart;
    if (places.get(element) === 0) this.number(element, fromEnd, places);
    return places.get(element);
  }

  private number(element: NodeId, fromEnd: boolean, places: NodeTable): void {
    const { store } = this;
    const parent = store.parent(element);
    let at = parent === NONE ? element : fromEnd ? store.lastChild(parent) : firstChildElement(store, parent);
    if (!store.isElement(at)) at = previousElement(store, at);
    const counts = new Map<number, number>();
    for (; at !== NONE; at = fromEnd ? previousElement(store, at) : nextElement(store, at)) {
      const group = this.groupOf(at);
      const place = group === UNCOUNTED ? UNCOUNTED : (counts.get(group) ?? 0) + 1;
      counts.set(group, place);
      places.set(at, place);
    }
  }
}

function amongAll({ store }: TreeFacts): SiblingPlaces {
  return new SiblingPlaces(store, () => 0);
}

function amongType({ store }: TreeFacts): SiblingPlaces {
  if (store.isXml) return new SiblingPlaces(store, (element) => store.names.intern(qualifiedName(store, element)));
  return new SiblingPlaces(store, (element) => store.name(element) * 4 + store.namespace(element));
}

/** `counts` says which siblings count, for a condition with `of`. */
export function nthTest(facts: TreeFacts, { step, offset, fromEnd, among }: NthCondition, counts: Test | null): Test {
  const { store } = facts;
  if (among === "all" && step === 0 && offset >= 1 && offset <= 8) {
    // A small fixed place is quicker to walk to than to look up.
    const move = fromEnd ? nextElement : previousElement;
    return (element) => {
      let place = 0;
      for (let at = element; at !== NONE && place <= offset; at = move(store, at)) place++;
      return place === offset;
    };
  }
  const places = counts
    ? new SiblingPlaces(store, (element) => (counts(element) ? 0 : UNCOUNTED))
    : facts.once(among === "type" ? amongType : amongAll);
  return (element) => {
    const place = places.of(element, fromEnd);
    if (place === UNCOUNTED) return false;
    return step === 0 ? place === offset : (place - offset) % step === 0 && (place - offset) / step >= 0;
  };
}
