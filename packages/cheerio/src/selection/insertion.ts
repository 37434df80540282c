import { parseMarkup } from "../markup/parse.js";
import { renderChildren } from "../markup/render.js";
import { childNodesOf } from "../nodes/child-list.js";
import { cloneNode, contentOf, insertNodes, removeNode } from "../nodes/edits.js";
import { ownNode } from "../nodes/foreign.js";
import type { AnyNode } from "../nodes/node-types.js";
import { homeOf, isParent } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import type { AcceptedElems, BasicAcceptedElems } from "./argument-types.js";
import type { Cheerio } from "./cheerio.js";
import { filtered } from "./filtering.js";
import { derive, listed, nodesOf, type Selection, selectBeside } from "./select.js";

type Content = BasicAcceptedElems<AnyNode>;
/** Markup or nodes, or a function from a node's inner markup to those. Every place but the last gets copies. */
type Insert = <T extends AnyNode>(
  this: Cheerio<T>,
  ...contents: [(this: AnyNode, index: number, html: string) => Content] | Content[]
) => Cheerio<T>;
type InsertAt = <T extends AnyNode>(this: Cheerio<T>, target: Content) => Cheerio<T>;

export interface InsertionMethods {
  append: Insert;
  prepend: Insert;
  after: Insert;
  before: Insert;
  appendTo: InsertAt;
  prependTo: InsertAt;
  /** Removes the nodes, and gives the copies that it puts after each target. */
  insertAfter: InsertAt;
  /** Removes the nodes, and gives the copies that it puts before each target. */
  insertBefore: InsertAt;
  replaceWith<T extends AnyNode>(this: Cheerio<T>, content: AcceptedElems<AnyNode>): Cheerio<T>;
  /** With a selector, only the nodes that match it. */
  remove<T extends AnyNode>(this: Cheerio<T>, selector?: string): Cheerio<T>;
}

/** One of the four places by a node. */
interface Place {
  accepts(target: AnyNode): boolean;
  put(target: AnyNode, nodes: AnyNode[]): void;
}

const END: Place = {
  accepts: isParent,
  put: (target, nodes) => isParent(target) && insertNodes(contentOf(target), nodes, null),
};
const START: Place = {
  accepts: isParent,
  put: (target, nodes) => isParent(target) && insertNodes(contentOf(target), nodes, contentOf(target).firstChild),
};
const BEFORE: Place = {
  accepts: (target) => target.parent !== null,
  put: (target, nodes) => target.parent && insertNodes(target.parent, nodes, target),
};
const AFTER: Place = {
  accepts: BEFORE.accepts,
  put: (target, nodes) => target.parent && insertNodes(target.parent, nodes, target.next),
};

/** The nodes that an argument stands for. A string is markup, even if it has no tag. */
export function nodesFrom(content: unknown, options: InternalOptions, copies: boolean): AnyNode[] {
  if (content === undefined || content === null) return [];
  if (typeof content !== "object") return childNodesOf(parseMarkup(String(content), options, false));
  const node = ownNode(content);
  if (node !== null) return [copies ? cloneNode(node, true) : node];
  return listed(content).flatMap((item) => nodesFrom(item, options, copies));
}

function insertAt(place: Place, targets: Selection, contents: unknown[]): Selection {
  const { options } = targets;
  const [first] = contents;
  nodesOf(targets).forEach((target, index, all) => {
    if (!place.accepts(target)) return;
    if (typeof first === "function" && !isParent(target)) return;
    const given =
      typeof first === "function" && isParent(target)
        ? first.call(target, index, renderChildren(target, options))
        : contents;
    place.put(target, nodesFrom(given, options, index < all.length - 1));
  });
  return targets;
}

function inserting(place: Place) {
  return function (this: Selection, ...contents: unknown[]): Selection {
    return insertAt(place, this, contents);
  };
}

function movingTo(place: Place) {
  return function (this: Selection, target: unknown): Selection {
    insertAt(place, selectBeside(this, target), [this]);
    return this;
  };
}

function copyingTo(place: Place) {
  return function (this: Selection, target: unknown): Selection {
    const targets = nodesOf(selectBeside(this, target));
    const nodes = nodesOf(this);
    for (const node of nodes) removeNode(node);
    const inserted = targets.filter(place.accepts).flatMap((beside) => {
      const copies = nodes.map((node) => cloneNode(node, true, homeOf(beside)));
      place.put(beside, copies);
      return copies;
    });
    return derive(this, inserted);
  };
}

export const insertionMethods = {
  append: inserting(END),
  prepend: inserting(START),
  after: inserting(AFTER),
  before: inserting(BEFORE),
  appendTo: movingTo(END),
  prependTo: movingTo(START),
  insertAfter: copyingTo(AFTER),
  insertBefore: copyingTo(BEFORE),
  replaceWith(this: Selection, content: unknown): Selection {
    nodesOf(this).forEach((target, index) => {
      if (target.parent === null) return;
      const given = typeof content === "function" ? content.call(target, index, target) : content;
      const nodes = nodesFrom(given, this.options, false);
      BEFORE.put(target, nodes);
      if (!nodes.includes(target)) removeNode(target);
    });
    return this;
  },
  remove(this: Selection, selector?: string): Selection {
    for (const node of selector ? filtered(nodesOf(this), selector, this.options) : nodesOf(this)) removeNode(node);
    return this;
  },
};
