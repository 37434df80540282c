import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { lowerBound } from "../facts/document-order.js";
import { NodeTable } from "../facts/node-table.js";
import { type Move, nearest } from "../facts/relations.js";
import { ANY_NODE, Finder } from "../selectors/matching/finder.js";
import { attributeNode, type DataModel, indexOf, type NodeSet, ownerOf, type XNode } from "./data-model.js";
import type { NodeCheck } from "./node-tests.js";
import type { AxisName } from "./syntax.js";

/**
 * The nodes along one axis that pass a check, nearest first. What it works out serves every context, so asking for the
 * first few from each node of a page takes linear time in all.
 */
export interface Axis {
  /** The match after `previous`, which is NONE at the start; NONE at the end. */
  next(context: XNode, previous: XNode): XNode;
  /** The number of matches and the last of them, where that is quicker than going through them. */
  count?(context: XNode): number;
  last?(context: XNode): XNode;
  /** The matches of many contexts in document order, where that is quicker than taking each context's. */
  gather?(contexts: NodeSet): NodeSet;
}

const parent: Move = (store, node) => store.parent(node);
const nextSibling: Move = (store, node) => store.nextSibling(node);
const previousSibling: Move = (store, node) => store.previousSibling(node);

/** An axis that goes on from a match as it would from that match as the context: ancestors, and siblings. */
function chain({ store }: DataModel, move: Move, check: NodeCheck): Axis {
  const find = nearest(store, move, check);
  const after = (node: XNode): NodeId =>
    node > 0 ? find(move(store, node)) : move === parent ? find(ownerOf(node)) : NONE;
  const counts = new NodeTable(store);
  const findLast = nearest(
    store,
    (_, node) => after(node),
    (node) => after(node) === NONE,
  );
  return {
    next: (context, previous) => after(previous || context),
    last: (context) => findLast(after(context)),
    count(context) {
      const way: NodeId[] = [];
      let at = after(context);
      for (; at !== NONE && counts.get(at) === 0; at = after(at)) way.push(at);
      let count = at === NONE ? 0 : counts.get(at);
      for (const passed of way.reverse()) counts.set(passed, ++count);
      return count;
    },
  };
}

function children(store: NodeStore, check: NodeCheck): Axis {
  return {
    next(context, previous) {
      if (context < 0) return NONE;
      let at = previous === NONE ? store.firstChild(context) : store.nextSibling(previous);
      while (at !== NONE && !check(at)) at = store.nextSibling(at);
      return at;
    },
  };
}

function attributes(model: DataModel, check: NodeCheck, areNamespaces: boolean, name: number): Axis {
  const { store } = model;
  return {
    next(context, previous) {
      if (context < 0 || !store.isElement(context)) return NONE;
      if (name !== 0 && !areNamespaces && store.tag(context) !== 0) {
        const index = previous === NONE ? store.attributeIndex(context, name) : -1;
        return index >= 0 && check(attributeNode(context, index)) ? attributeNode(context, index) : NONE;
      }
      const count = store.attributeCount(context);
      const end = areNamespaces ? count + model.namespacesOf(context).length : count;
      for (let index = previous !== NONE ? indexOf(previous) + 1 : areNamespaces ? count : 0; index < end; index++) {
        if (check(attributeNode(context, index))) return attributeNode(context, index);
      }
      return NONE;
    },
  };
}

function descendants(store: NodeStore, finder: Finder, check: NodeCheck): Axis {
  const range = (context: XNode): [matches: NodeId[], from: number, to: number] => {
    const { place, end, places, matches } = finder.everyMatch();
    return context > 0 && context < place.length
      ? [matches, lowerBound(places, place[context] + 1), lowerBound(places, end[context])]
      : [[], 0, 0];
  };
  return {
    next: (context, previous) => (context < 0 ? NONE : finder.next(context, previous || context, false)),
    count(context) {
      const [, from, to] = range(context);
      return to - from;
    },
    last(context) {
      const [matches, from, to] = range(context);
      return to > from ? matches[to - 1] : NONE;
    },
    gather(all) {
      const contexts = all.filter((node) => node > 0);
      if (contexts.length === 1) return finder.inside(contexts[0], false);
      const found: XNode[] = [];
      for (let index = 0; index < contexts.length; ) {
        const root = contexts[index++];
        for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
          // A context inside this one adds nothing.
          if (at === contexts[index]) index++;
          if (check(at)) found.push(at);
        }
      }
      return found;
    },
  };
}

function following(model: DataModel, finder: Finder): Axis {
  return {
    next(context, previous) {
      const { place, end, places, matches } = finder.everyMatch();
      if (ownerOf(context) >= place.length) return NONE;
      const from = previous !== NONE ? place[previous] + 1 : context < 0 ? place[ownerOf(context)] + 1 : end[context];
      const index = lowerBound(places, from);
      return places[index] < end[model.rootOf(context)] ? matches[index] : NONE;
    },
  };
}

function preceding(model: DataModel, finder: Finder): Axis {
  /** By match: the index of the nearest earlier one that is not its ancestor. */
  let pastAncestors: number[] | undefined;
  const axis: Axis = {
    next(context, previous) {
      const { place, end, places, matches } = finder.everyMatch();
      if (ownerOf(context) >= place.length) return NONE;
      if (pastAncestors === undefined) {
        const past: number[] = [];
        for (const [index, own] of places.entries())
          past.push(index > 0 && end[matches[index - 1]] > own ? past[index - 1] : index - 1);
        pastAncestors = past;
      }
      const own = place[ownerOf(context)];
      let index = lowerBound(places, previous === NONE ? own : place[previous]) - 1;
      if (index >= 0 && end[matches[index]] > own) index = pastAncestors[index];
      return index >= 0 && places[index] >= place[model.rootOf(context)] ? matches[index] : NONE;
    },
    // All that precedes an earlier context precedes the last one too.
    gather: (contexts) => take(axis, contexts[contexts.length - 1], Infinity).reverse(),
  };
  return axis;
}

function withSelf(model: DataModel, rest: Axis, check: NodeCheck): Axis {
  const { gather, count, last } = rest;
  return {
    next(context, previous) {
      if (previous === NONE && check(context)) return context;
      return rest.next(context, previous === context ? NONE : previous);
    },
    count: count && ((context) => count(context) + Number(check(context))),
    last: last && ((context) => last(context) || (check(context) ? context : NONE)),
    gather:
      gather &&
      ((contexts) => {
        const all = [...contexts.filter(check), ...gather(contexts)];
        return contexts.length === 1 ? all : model.ordered(all);
      }),
  };
}

/** The first matches of one context, in the axis's order. */
export function take(axis: Axis, context: XNode, most: number): XNode[] {
  const found: XNode[] = [];
  for (let at = NONE; found.length < most; ) {
    at = axis.next(context, at);
    if (at === NONE) break;
    found.push(at);
  }
  return found;
}

export function isReverse(axis: AxisName): boolean {
  return axis.startsWith("ancestor") || axis.startsWith("preceding");
}

/** `tag` is the HTML name that every match has, or 0. */
export function axisOf(model: DataModel, name: AxisName, check: NodeCheck, tag: number): Axis {
  const { store } = model;
  const finder = (): Finder => new Finder(model.facts, check, tag || ANY_NODE);
  switch (name) {
    case "self":
      return { next: (context, previous) => (previous === NONE && check(context) ? context : NONE) };
    case "parent":
      return {
        next(context, previous) {
          const found = model.parentOf(context);
          return previous === NONE && found !== NONE && check(found) ? found : NONE;
        },
      };
    case "child":
      return children(store, check);
    case "attribute":
    case "namespace":
      return attributes(model, check, name === "namespace", tag);
    case "ancestor":
      return chain(model, parent, check);
    case "ancestor-or-self":
      return withSelf(model, chain(model, parent, check), check);
    case "following-sibling":
      return chain(model, nextSibling, check);
    case "preceding-sibling":
      return chain(model, previousSibling, check);
    case "descendant":
      return descendants(store, finder(), check);
    case "descendant-or-self":
      return withSelf(model, descendants(store, finder(), check), check);
    case "following":
      return following(model, finder());
    case "preceding":
      return preceding(model, finder());
  }
}
