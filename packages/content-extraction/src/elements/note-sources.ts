import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, Display, displayOf, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, findNearby, isWords, neighbour, oneLine, shortText } from "./element-text.js";
import { bareLabel, openingLabel } from "./note-labels.js";

const [A, P, BR, LI, DT, DD, ID, NAME, ROLE, REL] = "a p br li dt dd id name role rel".split(" ").map(knownName);
const HOLDERS = new NameValues([1, "li p div aside section dt dd table tr"]);
const ANCHORS = new NameValues([1, "a span sup b strong small font td"]);
export const NOTE_WORD: RegExp = /(?:foot|end)[-_]?note|noteref|(?:^|[\s#_-])(?:fn|ftn|edn)/i;
/** Names one note, where `footnotes` or `footnote-list` names them all. */
const ONE_NOTE = /(?:foot|end)note(?:$|\s|[-_:]?\d|-def)|(?:^|\s)(?:fn|ftn|edn)[-_:.]?\d/i;
export const MOST_NODES_IN_NOTE = 300;

/** Where the page has a note. */
export interface NoteSource {
  /** The element that holds it or, for a note that is only a line of its block, the nodes of that line. */
  nodes: NodeId[];
  /** The page's own number or sign for it, without brackets. */
  label: string;
  /** The term that only holds that label, or NONE. */
  term: NodeId;
}

export function namesOf(store: NodeStore, element: NodeId): string {
  const others = [ROLE, REL, ID].map((name) => attributeStart(store, element, name));
  return `${classOf(store, element)} ${others.join(" ")}`;
}

function anchorOf(store: NodeStore, node: NodeId): string {
  if (!store.isElement(node)) return "";
  return attributeStart(store, node, ID) || (store.tag(node) === A ? attributeStart(store, node, NAME) : "");
}

/** A test for the anchors of other notes, which differ from this one in their numbers alone. */
function likeOf(store: NodeStore, target: NodeId): (node: NodeId) => boolean {
  const patternOf = (node: NodeId): string => anchorOf(store, node).replace(/\d+/g, "0");
  const pattern = patternOf(target);
  return (node) =>
    store.tag(node) === store.tag(target) &&
    anchorOf(store, node) !== anchorOf(store, target) &&
    patternOf(node) === pattern;
}

function holdsOtherNotes(store: NodeStore, holder: NodeId, target: NodeId): boolean {
  return holder !== target && findNearby(store, holder, MOST_NODES_IN_NOTE, likeOf(store, target)) !== NONE;
}

/** Whether nothing but a bracket or an empty anchor comes before a node in its parent. */
function isFirst(store: NodeStore, node: NodeId): boolean {
  const before = neighbour(store, node, "previousSibling");
  if (before === NONE) return true;
  const isSlight = store.isText(before)
    ? /^\s*[[(（【〔]\s*$/.test(store.data(before))
    : store.firstChild(before) === NONE;
  return isSlight && neighbour(store, before, "previousSibling") === NONE;
}

/** The block that starts with the target, or that follows it if it is an empty anchor. */
function holderOf(store: NodeStore, target: NodeId, root: NodeId): NodeId {
  if (ANCHORS.of(store.tag(target))) {
    const next = neighbour(store, target, "nextSibling");
    if (store.firstChild(target) === NONE && store.tag(next) === P) return next;
    if (ONE_NOTE.test(namesOf(store, target)) && (shortText(store, target)?.length ?? 99) > 12) return target;
  }
  for (let at = target, steps = 0; steps < 6; at = store.parent(at), steps++) {
    const parent = store.parent(at);
    const opensParent = parent !== root && store.isElement(parent) && isFirst(store, at);
    if (HOLDERS.of(store.tag(at))) {
      const isPart =
        store.tag(at) === P && opensParent && (store.tag(parent) === LI || ONE_NOTE.test(namesOf(store, parent)));
      return isPart && !holdsOtherNotes(store, parent, target) ? parent : at;
    }
    if (!opensParent || !ANCHORS.of(store.tag(at))) break;
  }
  return NONE;
}

function opensWith(store: NodeStore, nodes: NodeId[], label: string): boolean {
  const texts = nodes
    .slice(0, 4)
    .map((node) => (store.isText(node) ? store.data(node) : shortText(store, node, MOST_NODES_IN_NOTE)));
  if (texts.includes(null)) return false;
  const first = findNearby(store, nodes[0], 8, (node) => isWords(store, node));
  return [texts.join(""), first === NONE ? "" : store.data(first)].some(
    (start) => openingLabel(oneLine(start), label).length > 0,
  );
}

function isInLine(store: NodeStore, node: NodeId): boolean {
  return node !== NONE && (!store.isElement(node) || displayOf(store, node) === Display.Inline);
}

/** The nodes from an anchor that starts a line up to the next such anchor, an empty line or a block. */
function lineFrom(store: NodeStore, target: NodeId, root: NodeId): NodeId[] {
  let first = target;
  const isWrapper = (node: NodeId): boolean =>
    node !== root && isInLine(store, node) && (shortText(store, node)?.length ?? 99) <= 12;
  for (let steps = 0; steps < 3 && store.isElement(store.parent(first)) && isWrapper(store.parent(first)); steps++)
    first = store.parent(first);
  const before = neighbour(store, first, "previousSibling");
  if (!isInLine(store, first) || (isInLine(store, before) && store.tag(before) !== BR)) return [];
  const isLike = likeOf(store, target);
  const nodes = [first];
  for (
    let at = store.nextSibling(first);
    isInLine(store, at) && nodes.length < MOST_NODES_IN_NOTE;
    at = store.nextSibling(at)
  ) {
    if (isLike(at) || findNearby(store, at, 3, isLike) !== NONE) break;
    nodes.push(at);
    if (store.tag(at) === BR && store.tag(neighbour(store, at, "nextSibling")) === BR) break;
  }
  return nodes;
}

/** The note that a citation with this label leads to, or null if its target is none. */
export function noteAt(store: NodeStore, target: NodeId, label: string, root: NodeId): NoteSource | null {
  const holder = holderOf(store, target, root);
  if (holder === NONE || holdsOtherNotes(store, holder, target)) {
    const nodes = lineFrom(store, target, root);
    return nodes.length > 1 && opensWith(store, nodes, label) ? { nodes, label, term: NONE } : null;
  }
  if (store.tag(holder) === DT) {
    const definition = neighbour(store, holder, "nextSibling");
    const isLabel = bareLabel(shortText(store, holder)?.replace(/\.$/, "") ?? "") === label;
    return isLabel && store.tag(definition) === DD ? { nodes: [definition], label, term: holder } : null;
  }
  const isNamed = store.tag(holder) === LI || NOTE_WORD.test(`${namesOf(store, holder)} ${namesOf(store, target)}`);
  const isNote = store.firstChild(holder) !== NONE && (isNamed || opensWith(store, [holder], label));
  return isNote ? { nodes: [holder], label, term: NONE } : null;
}
