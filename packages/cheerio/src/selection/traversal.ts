import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { childNodesOf } from "../nodes/child-list.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { homeOf, isElement, isParent, nodeAt, placeOf } from "../nodes/nodes.js";
import { inDocumentOrder, insideTest } from "../nodes/order.js";
import { queryOf } from "../selectors/query.js";
import type { AcceptedFilters } from "./argument-types.js";
import type { Cheerio } from "./cheerio.js";
import { filtered, testOf } from "./filtering.js";
import { derive, listed, nodesOf, type Selection } from "./select.js";

type Step = <T extends AnyNode>(this: Cheerio<T>, filter?: AcceptedFilters<Element>) => Cheerio<Element>;
type StepsUntil = <T extends AnyNode>(
  this: Cheerio<T>,
  stop?: AcceptedFilters<Element> | null,
  filter?: AcceptedFilters<Element>,
) => Cheerio<Element>;

/** From each node of a selection to others. */
export interface TraversalMethods {
  /** The elements inside that match. A selector may also start with `>`, `+` or `~`. */
  find<T extends AnyNode>(this: Cheerio<T>, wanted?: string | Cheerio<Element> | Element): Cheerio<Element>;
  /** Each node itself or its nearest ancestor that matches. */
  closest<T extends AnyNode>(this: Cheerio<T>, match?: AcceptedFilters<Element>): Cheerio<AnyNode>;
  /** The children, with text and comments. */
  contents<T extends AnyNode>(this: Cheerio<T>): Cheerio<AnyNode>;
  children: Step;
  parent: Step;
  parents: Step;
  parentsUntil: StepsUntil;
  next: Step;
  nextAll: Step;
  nextUntil: StepsUntil;
  prev: Step;
  prevAll: Step;
  prevUntil: StepsUntil;
  siblings: Step;
}

type Move = (node: AnyNode) => Element | null;

function elementFrom(store: NodeStore, first: NodeId, isBackward: boolean): Element | null {
  let at = first;
  while (at !== NONE && !store.isElement(at)) at = isBackward ? store.previousSibling(at) : store.nextSibling(at);
  return at === NONE ? null : nodeAt<Element>(store, at);
}

const up: Move = ({ parent }) => (isElement(parent) ? parent : null);
const forward: Move = (node) => elementFrom(homeOf(node), homeOf(node).nextSibling(placeOf(node)), false);
const backward: Move = (node) => elementFrom(homeOf(node), homeOf(node).previousSibling(placeOf(node)), true);

export const firstChildElement: Move = (node) =>
  elementFrom(homeOf(node), homeOf(node).firstChild(placeOf(node)), false);

function childElements(node: AnyNode): Element[] {
  const children: Element[] = [];
  for (let at = firstChildElement(node); at !== null; at = forward(at)) children.push(at);
  return children;
}

function narrowed(selection: Selection, found: Iterable<Element>, filter: unknown): Element[] {
  return filter ? filtered([...found], filter, selection.options) : [...found];
}

function oneStep(move: Move) {
  return function (this: Selection, filter?: unknown): Selection {
    return derive(this, narrowed(this, new Set(nodesOf(this).flatMap((node) => move(node) ?? [])), filter));
  };
}

function walk(selection: Selection, move: Move, stop: unknown, filter: unknown): Selection {
  const stops = stop ? testOf(stop, selection.options) : () => false;
  const found = new Set<Element>();
  for (const node of nodesOf(selection)) {
    // The rest of a way that was gone before is known.
    for (let at = move(node), steps = 0; at && !found.has(at) && !stops(at, steps++); at = move(at)) found.add(at);
  }
  const kept = narrowed(selection, found, filter);
  return derive(selection, move === up && selection.length > 1 ? inDocumentOrder(kept).reverse() : kept);
}

function allSteps(move: Move) {
  return function (this: Selection, filter?: unknown): Selection {
    return walk(this, move, null, filter);
  };
}

function stepsUntil(move: Move) {
  return function (this: Selection, stop?: unknown, filter?: unknown): Selection {
    return walk(this, move, stop, filter);
  };
}

export const traversalMethods = {
  find(this: Selection, wanted?: unknown): Selection {
    if (typeof wanted === "string") return derive(this, queryOf(wanted, this.options).find(nodesOf(this)));
    return derive(this, nodesOf(wanted ? listed(wanted) : []).filter(insideTest(new Set(nodesOf(this)))));
  },
  closest(this: Selection, match?: unknown): Selection {
    const matches = testOf(match, this.options);
    const found: Element[] = [];
    const seen = new Set<Element>();
    for (const node of nodesOf(this)) {
      for (let at = isElement(node) ? node : up(node); at !== null && !seen.has(at); at = up(at)) {
        seen.add(at);
        if (!matches(at, 0)) continue;
        found.push(at);
        break;
      }
    }
    return derive(this, found);
  },
  contents(this: Selection): Selection {
    return derive(this, nodesOf(this).filter(isParent).flatMap(childNodesOf));
  },
  children(this: Selection, filter?: unknown): Selection {
    return derive(this, narrowed(this, [...new Set(nodesOf(this))].flatMap(childElements), filter));
  },
  siblings(this: Selection, filter?: unknown): Selection {
    // A node is left out only where no other of the selection has it for a sibling.
    const onlyChosen = new Map<AnyNode, AnyNode | null>();
    for (const node of new Set(nodesOf(this))) {
      const { parent } = node;
      if (parent) onlyChosen.set(parent, onlyChosen.has(parent) ? null : node);
    }
    const found = [...onlyChosen].flatMap(([parent, node]) => childElements(parent).filter((child) => child !== node));
    const kept = narrowed(this, found, filter);
    return derive(this, onlyChosen.size > 1 ? inDocumentOrder(kept) : kept);
  },
  parent: oneStep(up),
  parents: allSteps(up),
  parentsUntil: stepsUntil(up),
  next: oneStep(forward),
  nextAll: allSteps(forward),
  nextUntil: stepsUntil(forward),
  prev: oneStep(backward),
  prevAll: allSteps(backward),
  prevUntil: stepsUntil(backward),
};
