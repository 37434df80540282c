import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore, type View } from "@tagmill/tree/internal";
import { isOwnAddress, isUsableBase } from "./addresses.js";
import { classOf, findNearby, shortText } from "./element-text.js";
import { bareLabel } from "./note-labels.js";
import { MOST_NODES_IN_NOTE, NOTE_WORD, type NoteSource, namesOf, noteAt } from "./note-sources.js";

const [A, HREF, ID, NAME] = "a href id name".split(" ").map(knownName);
const BACK_LABEL =
  /^(?:[↩↑^⤴↵⏎⮐]|(?:go |jump )?(?:back|return|up)(?:$| to (?:the )?(?:text|top|content|ref|footnote|main|article)))/i;
/** Sanitizers put this before the ids of a user's text, and a script makes up for it. */
const SANITIZED = "user-content-";

interface Anchors {
  targets: Map<string, NodeId>;
  /** The place in the page of each link and each target. */
  order: Map<NodeId, number>;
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
  private index: Anchors | null = null;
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
      source = noteAt(store, target, label, this.root);
      this.byTarget.set(target, source);
    }
    return source !== null && this.staysOnPage(href, source) ? source : null;
  }

  /** Whether a link to a fragment, inside a note, leads back to where the note is cited. */
  isWayBack(link: NodeId, href: string, note: NoteSource): boolean {
    const text = shortText(this.store, link);
    if (text === null) return false;
    if (BACK_LABEL.test(text) || /back(?:link|ref)|footnote-back|reversefootnote/.test(namesOf(this.store, link)))
      return true;
    const isLabel = text === "" || bareLabel(text.replace(/\.$/, "")) === note.label;
    return isLabel && this.isBefore(this.targetOf(href), link);
  }

  private isBefore(node: NodeId, other: NodeId): boolean {
    const { order } = this.indexed();
    return (order.get(node) ?? 0) <= (order.get(other) ?? 0);
  }

  private targetOf(href: string): NodeId {
    const fragment = href.slice(href.indexOf("#") + 1);
    const { targets } = this.indexed();
    return targets.get(fragment) ?? targets.get(decoded(fragment)) ?? targets.get(SANITIZED + fragment) ?? NONE;
  }

  private indexed(): Anchors {
    if (this.index !== null) return this.index;
    const { store, root } = this;
    const index: Anchors = { targets: new Map(), order: new Map() };
    for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
      if (!store.isElement(at)) continue;
      const isLink = store.tag(at) === A;
      const id = attributeStart(store, at, ID);
      if (id === "" && !isLink) continue;
      index.order.set(at, index.order.size + 1);
      for (const anchor of [id, isLink ? attributeStart(store, at, NAME) : ""]) {
        if (anchor !== "" && !index.targets.has(anchor)) index.targets.set(anchor, at);
      }
    }
    this.index = index;
    return index;
  }

  /** A page may write its own address before the fragment. A copy kept elsewhere still does so in both directions. */
  private staysOnPage(href: string, { nodes }: NoteSource): boolean {
    const { store, base } = this;
    if (!isUsableBase(base) || isOwnAddress(href, base)) return true;
    const address = href.slice(0, href.indexOf("#") + 1);
    const leadsThere = (node: NodeId): boolean =>
      store.tag(node) === A && attributeStart(store, node, HREF).startsWith(address);
    return nodes.some((node) => leadsThere(node) || findNearby(store, node, MOST_NODES_IN_NOTE, leadsThere) !== NONE);
  }
}
