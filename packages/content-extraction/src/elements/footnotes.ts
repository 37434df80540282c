import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore, type View } from "@tagmill/tree/internal";
import { isUsableBase, linkAddress } from "./addresses.js";
import { classOf, findNearby, isWords, neighbour, oneLine, shortText } from "./element-text.js";
import { bareLabel, openingLabel } from "./note-labels.js";

const [A, P, LI, DT, DD, HREF, ID, NAME, ROLE, REL] = "a p li dt dd href id name role rel".split(" ").map(knownName);
const HOLDERS = new NameValues([1, "li p div aside section dt dd table tr"]);
const ANCHORS = new NameValues([1, "a span sup b strong small font td"]);
const NOTE_WORD = /(?:foot|end)[-_]?note|noteref|(?:^|[\s#_-])(?:fn|ftn|edn)/i;
/** Names one note, where `footnotes` or `footnote-list` names them all. */
const ONE_NOTE = /(?:foot|end)note(?:$|\s|[-_:]?\d|-def)|(?:^|\s)(?:fn|ftn|edn)[-_:.]?\d/i;
const BACK_LABEL = /^(?:[↩↑^⤴↵⏎⮐]|(?:go |jump )?(?:back|return|up)\b.{0,30}$)/i;
const MOST_NODES_IN_NOTE = 300;

/** Where the page has a note. */
export interface NoteSource {
  element: NodeId;
  /** The page's own number or sign for it, without brackets. */
  label: string;
  /** The term that only holds that label, or NONE. */
  term: NodeId;
}

function namesOf(store: NodeStore, element: NodeId): string {
  return [ROLE, REL, ID].reduce(
    (names, name) => `${names} ${attributeStart(store, element, name)}`,
    classOf(store, element),
  );
}

function anchorOf(store: NodeStore, element: NodeId): string | null {
  return store.attribute(element, ID) ?? (store.tag(element) === A ? store.attribute(element, NAME) : null);
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Tells the links that cite notes, and finds those notes inside one root. */
export class Footnotes {
  private readonly store: NodeStore;
  /** Made when the first link looks like a citation. */
  private index: { targets: Map<string, NodeId>; order: Int32Array } | null = null;
  private readonly byTarget = new Map<NodeId, NoteSource | null>();

  constructor(
    private readonly view: View,
    private readonly root: NodeId,
    private readonly base: string,
  ) {
    this.store = view.store;
  }

  /** The note that a link to a fragment cites, or null. */
  citedBy(link: NodeId, href: string): NoteSource | null {
    const { store, view } = this;
    const text = shortText(store, link) ?? "";
    const label = text.length > 12 ? "" : bareLabel(text);
    if (label === "") return null;
    const parent = store.parent(link);
    const isRaised = [link, parent, store.firstChild(link)].some((at) => store.isElement(at) && view.isRaised(at));
    const parentNames = store.isElement(parent) ? classOf(store, parent) : "";
    if (!isRaised && label === text && !NOTE_WORD.test(`${namesOf(store, link)} ${parentNames} ${href}`)) return null;
    const target = this.targetOf(href);
    // Only what comes after its citation can be a note; that also tells a citation from a link back to it.
    if (target === NONE || this.isBefore(target, link)) return null;
    let source = this.byTarget.get(target);
    if (source === undefined) {
      source = this.noteAt(target, label);
      this.byTarget.set(target, source);
    }
    if (source === null || this.isBefore(source.element, link)) return null;
    return this.isOwnAddress(href.slice(0, href.indexOf("#")), source.element) ? source : null;
  }

  /** Whether a link to a fragment, inside a note, leads back to where the note is cited. */
  isWayBack(link: NodeId, href: string, note: NoteSource): boolean {
    const text = shortText(this.store, link);
    if (text === null) return false;
    if (BACK_LABEL.test(text) || /backlink|backref|reversefootnote/.test(namesOf(this.store, link))) return true;
    const isLabel = text === "" || bareLabel(text.replace(/\.$/, "")) === note.label;
    return isLabel && this.isBefore(this.targetOf(href), link);
  }

  private isBefore(node: NodeId, other: NodeId): boolean {
    const { order } = this.indexed();
    return order[node] <= order[other];
  }

  private targetOf(href: string): NodeId {
    const fragment = href.slice(href.indexOf("#") + 1);
    const { targets } = this.indexed();
    return targets.get(fragment) ?? targets.get(decoded(fragment)) ?? NONE;
  }

  private indexed(): { targets: Map<string, NodeId>; order: Int32Array } {
    if (this.index !== null) return this.index;
    const { store, root } = this;
    const index = { targets: new Map<string, NodeId>(), order: new Int32Array(store.size) };
    for (let at = store.firstChild(root), count = 1; at !== NONE; at = store.following(at, root)) {
      if (!store.isElement(at)) continue;
      index.order[at] = count++;
      const name = store.tag(at) === A ? attributeStart(store, at, NAME) : "";
      for (const anchor of [attributeStart(store, at, ID), name]) {
        if (anchor !== "" && !index.targets.has(anchor)) index.targets.set(anchor, at);
      }
    }
    this.index = index;
    return index;
  }

  /** A page may write its own address before the fragment. A copy kept elsewhere still does so in both directions. */
  private isOwnAddress(address: string, note: NodeId): boolean {
    const { store, base } = this;
    if (address === "" || !isUsableBase(base) || linkAddress(address, base) === base.split("#")[0]) return true;
    const leadsThere = (node: NodeId): boolean =>
      store.tag(node) === A && attributeStart(store, node, HREF).startsWith(`${address}#`);
    return findNearby(store, note, MOST_NODES_IN_NOTE, leadsThere) !== NONE;
  }

  private noteAt(target: NodeId, label: string): NoteSource | null {
    const { store } = this;
    const holder = this.holderOf(target);
    if (holder === NONE || this.holdsOtherNotes(holder, target)) return null;
    const isTerm = store.tag(holder) === DT;
    const element = isTerm ? neighbour(store, holder, "nextSibling") : holder;
    if (store.firstChild(element) === NONE || (isTerm && store.tag(element) !== DD)) return null;
    const isNamed = store.tag(holder) === LI || NOTE_WORD.test(`${namesOf(store, holder)} ${namesOf(store, target)}`);
    if (isTerm && bareLabel(shortText(store, holder)?.replace(/\.$/, "") ?? "") !== label) return null;
    if (!isNamed && !isTerm && !this.opensWith(holder, label)) return null;
    return { element, label, term: isTerm ? holder : NONE };
  }

  private opensWith(holder: NodeId, label: string): boolean {
    const text = shortText(this.store, holder, MOST_NODES_IN_NOTE);
    if (text === null) return false;
    const first = findNearby(this.store, holder, 8, (node) => isWords(this.store, node));
    return [text, oneLine(first === NONE ? "" : this.store.data(first))].some(
      (start) => openingLabel(start, label).length > 0,
    );
  }

  /** The block that starts with the target, or that follows it if it is an empty anchor. */
  private holderOf(target: NodeId): NodeId {
    const { store } = this;
    let at = target;
    if (ANCHORS.of(store.tag(at)) && store.firstChild(at) === NONE) {
      const next = neighbour(store, at, "nextSibling");
      if (store.tag(next) === P) return next;
    }
    if (ANCHORS.of(store.tag(at)) && ONE_NOTE.test(namesOf(store, at)) && (shortText(store, at)?.length ?? 99) > 12)
      return at;
    for (let steps = 0; steps < 6 && at !== this.root; steps++) {
      const parent = store.parent(at);
      const opensParent = parent !== this.root && store.isElement(parent) && this.isFirstIn(at);
      if (HOLDERS.of(store.tag(at))) {
        const isPartOfNote =
          store.tag(at) === P && opensParent && (store.tag(parent) === LI || ONE_NOTE.test(namesOf(store, parent)));
        return isPartOfNote && !this.holdsOtherNotes(parent, target) ? parent : at;
      }
      if (!opensParent || !ANCHORS.of(store.tag(at))) break;
      at = parent;
    }
    return NONE;
  }

  /** Whether nothing but a bracket or an empty anchor comes before a node in its parent. */
  private isFirstIn(node: NodeId): boolean {
    const { store } = this;
    const before = neighbour(store, node, "previousSibling");
    if (before === NONE) return true;
    const isSlight = store.isText(before)
      ? /^\s*[[(（【〔]\s*$/.test(store.data(before))
      : store.firstChild(before) === NONE;
    return isSlight && neighbour(store, before, "previousSibling") === NONE;
  }

  /** Several notes may share a paragraph, each on a line that starts with an anchor of the same pattern. */
  private holdsOtherNotes(holder: NodeId, target: NodeId): boolean {
    const { store } = this;
    const anchor = anchorOf(store, target) ?? "";
    const pattern = anchor.replace(/\d+/g, "0");
    const isOther = (node: NodeId): boolean => {
      const other = store.isElement(node) ? anchorOf(store, node) : null;
      return (
        other !== null &&
        other !== anchor &&
        store.tag(node) === store.tag(target) &&
        other.replace(/\d+/g, "0") === pattern
      );
    };
    return holder !== target && findNearby(store, holder, MOST_NODES_IN_NOTE, isOther) !== NONE;
  }
}
