import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { attributeStart } from "./attribute-start.js";

// React streams the late parts of a page in hidden elements, and a script moves each to an empty template:
// `B:` stands before a fallback that the part replaces, and `P:` is a bare placeholder.
const [ID, SCRIPT, TEMPLATE] = ["id", "script", "template"].map(knownName);
const SEGMENT_ID = /S:[\da-f]+$/;
const PLACEHOLDER_ID = /[BP](:[\da-f]+)$/;
const MOVING_CALL = /\$R([CRS])\("([^"]{1,99})", ?"([^"]{1,99})"/g;

export function isSegment(store: NodeStore, element: NodeId): boolean {
  return SEGMENT_ID.test(attributeStart(store, element, ID));
}

export function isPlaceholder(store: NodeStore, template: NodeId): boolean {
  return PLACEHOLDER_ID.test(attributeStart(store, template, ID));
}

/** The segments by their own ids, and the ids that the page's scripts pair: a placeholder's with its segment's. */
function findSegments(store: NodeStore, root: NodeId): [Map<string, NodeId>, Map<string, string>] {
  const segments = new Map<string, NodeId>();
  const pairs = new Map<string, string>();
  for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
    if (store.tag(at) === SCRIPT) {
      for (const [, call, first, second] of store.descendantText(at).matchAll(MOVING_CALL)) {
        if (call === "S") pairs.set(second, first);
        else pairs.set(first, second);
      }
    } else if (store.isElement(at) && isSegment(store, at)) segments.set(attributeStart(store, at, ID), at);
  }
  return [segments, pairs];
}

/** The comment that ends the fallback after a placeholder; NONE if there is none. */
function endOfFallback(store: NodeStore, placeholder: NodeId): NodeId {
  let depth = 0;
  for (let at = store.nextSibling(placeholder); at !== NONE; at = store.nextSibling(at)) {
    const mark = store.type(at) === NodeType.Comment ? store.data(at) : "";
    if (mark.startsWith("$")) depth++;
    else if (mark === "/$" && depth-- === 0) return at;
  }
  return NONE;
}

/** Moves the content of each segment to its placeholder, as React's script would. Returns the emptied segments. */
export function placeSegments(arranged: NodeStore, root: NodeId): Set<NodeId> {
  const [segments, pairs] = findSegments(arranged, root);
  const paired = new Set(pairs.values());
  const placed = new Set<NodeId>();
  const withoutEnds = new Set<NodeId>();
  // A segment is entered only once it is placed, so none can be moved into itself.
  const next = (node: NodeId): NodeId =>
    arranged.isElement(node) && isSegment(arranged, node)
      ? arranged.followingOutside(node, root)
      : arranged.following(node, root);
  for (let at = arranged.firstChild(root); at !== NONE; at = next(at)) {
    if (arranged.tag(at) !== TEMPLATE || !isPlaceholder(arranged, at)) continue;
    const id = attributeStart(arranged, at, ID);
    // Where the scripts have been stripped, the numbers tell.
    const namesake = id.replace(PLACEHOLDER_ID, "S$1");
    const segment = segments.get(pairs.get(id) ?? (paired.has(namesake) ? "" : namesake));
    if (segment === undefined || placed.has(segment)) continue;
    placed.add(segment);
    const parent = arranged.parent(at);
    if (/B:[\da-f]+$/.test(id) && !withoutEnds.has(parent)) {
      const end = endOfFallback(arranged, at);
      if (end === NONE) withoutEnds.add(parent);
      else while (arranged.nextSibling(at) !== end) arranged.remove(arranged.nextSibling(at));
    }
    arranged.moveChildren(segment, parent, arranged.nextSibling(at));
  }
  return placed;
}
