import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { findNearby, neighbour } from "./element-text.js";

const [A, ID, NAME, HREF, CLASS, ARIA_LEVEL] = "a id name href class aria-level".split(" ").map(knownName);
const LEVELS = new NameValues([1, "h1"], [2, "h2"], [3, "h3"], [4, "h4"], [5, "h5"], [6, "h6"]);
const SECTIONS = new NameValues([1, "section div header hgroup li"]);

export function headingLevel(store: NodeStore, heading: NodeId): number {
  const declared = LEVELS.of(store.tag(heading)) || Number.parseInt(attributeStart(store, heading, ARIA_LEVEL), 10);
  return declared >= 1 ? Math.min(declared, 6) : 2;
}

/** Whether an element has a heading near its start, as a card does. */
export function holdsHeading(store: NodeStore, element: NodeId): boolean {
  for (
    let at = store.firstChild(element), left = 60;
    at !== NONE && left > 0;
    at = store.following(at, element), left--
  ) {
    if (LEVELS.of(store.tag(at))) return true;
  }
  return false;
}

function nameOf(store: NodeStore, node: NodeId): string {
  if (!store.isElement(node)) return "";
  return attributeStart(store, node, ID) || (store.tag(node) === A ? attributeStart(store, node, NAME) : "");
}

/** The fragment that leads to a heading, or "": that of its link to itself, its own, or that of the section it opens. */
export function headingAnchor(store: NodeStore, heading: NodeId): string {
  const own = nameOf(store, heading);
  if (own !== "") return own;
  const isPermalink = (node: NodeId): boolean =>
    store.tag(node) === A &&
    /^#./.test(attributeStart(store, node, HREF)) &&
    /link|anchor/i.test(attributeStart(store, node, CLASS));
  const permalink = findNearby(store, heading, 30, isPermalink);
  if (permalink !== NONE) return attributeStart(store, permalink, HREF).slice(1);
  const inner = findNearby(store, heading, 6, (node) => nameOf(store, node) !== "");
  if (inner !== NONE) return nameOf(store, inner);
  for (let at = heading, steps = 0; steps < 5; steps++) {
    const before = neighbour(store, at, "previousSibling");
    if (before !== NONE) return store.firstChild(before) === NONE ? nameOf(store, before) : "";
    at = store.parent(at);
    if (!SECTIONS.of(store.tag(at))) break;
    if (nameOf(store, at) !== "") return nameOf(store, at);
  }
  return "";
}
