import { isHtml, isSelection } from "../conventions.js";
import { parseMarkup } from "../markup/parse.js";
import { childNodesOf } from "../nodes/child-list.js";
import { storeBeside } from "../nodes/edits.js";
import { ownNode } from "../nodes/foreign.js";
import type { AnyNode, Document, Element } from "../nodes/node-types.js";
import { isElement, isNode } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import { queryOf } from "../selectors/query.js";
import type { Cheerio } from "./cheerio.js";

/** What a method knows of its selection, whose items after `map` may be anything. */
export type Selection = Cheerio<unknown>;

export function createSelection<T>(
  prototype: object,
  items: ArrayLike<T>,
  root: Cheerio<Document> | null,
  options: InternalOptions,
  previous?: Selection,
): Cheerio<T> {
  const selection: Cheerio<T> = Object.create(prototype);
  const { length } = items;
  for (let index = 0; index < length; index++) selection[index] = items[index];
  selection.length = length;
  selection.options = options;
  selection._root = root;
  selection.prevObject = previous;
  return selection;
}

/** The next selection of a chain. */
export function derive<T>(from: Selection, items: ArrayLike<T>): Cheerio<T> {
  return createSelection(
    Object.getPrototypeOf(from),
    items,
    from._root ?? (from as Cheerio<Document>),
    from.options,
    from,
  );
}

export function itemsOf<T>(selection: ArrayLike<T>): T[] {
  const items: T[] = [];
  for (let index = 0, { length } = selection; index < length; index++) items.push(selection[index]);
  return items;
}

export function nodesOf(selection: ArrayLike<unknown>): AnyNode[] {
  return itemsOf(selection).filter(isNode);
}

/** Calls `visit` with each element and its place among all the items. */
export function eachElement<S extends ArrayLike<unknown>>(
  selection: S,
  visit: (element: Element, index: number) => void,
): S {
  for (let index = 0, { length } = selection; index < length; index++) {
    const item = selection[index];
    if (isElement(item)) visit(item, index);
  }
  return selection;
}

/** The items of a node, a list or a selection, with foreign nodes copied. */
export function listed(value: unknown): unknown[] {
  const node = ownNode(value);
  if (node !== null) return [node];
  if (typeof value !== "object" || value === null || !("length" in value))
    throw new TypeError("Unexpected type of selector");
  return itemsOf(value as ArrayLike<unknown>).map((item) => ownNode(item) ?? item);
}

/** Longer markup is seldom a wrapper, and is not worth copying in advance. */
const LONGEST_WRAPPER = 256;

function createNodes(markup: string, root: Cheerio<Document>): AnyNode[] {
  const { options } = root;
  const fragment = parseMarkup(markup, options, false);
  const keepsPlaces = options.sourceCodeLocationInfo || options.withStartIndices || options.withEndIndices;
  if (markup.length <= LONGEST_WRAPPER && !keepsPlaces && isNode(root[0])) storeBeside(fragment, root[0]);
  return childNodesOf(fragment);
}

/** What `$(wanted, context)` gives, where `root` is the loaded document. */
export function select(root: Cheerio<Document>, wanted: unknown, context?: unknown): Selection {
  if (isSelection(wanted) && isNode((wanted as Selection)[0])) return wanted as Selection;
  const { options } = root;
  const start = (items: ArrayLike<unknown>): Selection =>
    createSelection(Object.getPrototypeOf(root), items, root, options);
  if (!wanted) return start([]);
  if (typeof wanted !== "string") return start(listed(wanted));
  if (isHtml(wanted)) return start(createNodes(wanted, root));
  if (!context) return derive(root, queryOf(wanted, options).find(nodesOf(root)));
  const isMarkup = typeof context === "string" && isHtml(context);
  const scopes = isMarkup ? start([parseMarkup(context, options, false)]) : select(root, context);
  return derive(scopes, queryOf(wanted, options).find(nodesOf(scopes)));
}

/** As `$(wanted, context)` in the document that a selection came from. */
export function selectBeside(selection: Selection, wanted: unknown, context?: unknown): Selection {
  return select(selection._root ?? (selection as Cheerio<Document>), wanted, context);
}
