import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { Display, displayOf, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, findNearby, shortText } from "./element-text.js";

const [A, SUP, LI, HREF, ID, ROLE, REL] = "a sup li href id role rel".split(" ").map(knownName);
/** What is inside these is not written as running text. */
const OPAQUE = new NameValues([1, "pre listing xmp math svg select textarea video audio canvas iframe rt"]);
const NOTE_HOLDERS = new NameValues([1, "li p div aside dd"]);
const LABEL = /^[[(（〔【]?(?:[a-z注※*†‡]{0,4} ?\d{1,4}|[a-z]|[*†‡§]{1,3})[\])）〕】]?$/i;
const NOTE_WORD = /(?:foot|end)-?note|noteref|(?:^|[\s#_-])(?:fn|ftn)/i;
const BACK_LABEL = /^(?:[↩↑^⤴↵⏎]|back|return|jump)/i;

function markings(store: NodeStore, element: NodeId): string {
  const words = [ROLE, REL, ID].map((name) => store.attribute(element, name) ?? "");
  return `${classOf(store, element)} ${words.join(" ")}`;
}

/** Whether a link to `href` looks like the number of a note. */
export function looksLikeReference(store: NodeStore, link: NodeId, href: string): boolean {
  if (!href.startsWith("#")) return false;
  const isRaised = store.tag(store.parent(link)) === SUP || store.tag(store.firstChild(link)) === SUP;
  return (isRaised || NOTE_WORD.test(`${markings(store, link)} ${href}`)) && LABEL.test(shortText(store, link) ?? "");
}

/** The notes inside one root and the links to them, numbered in the order in which they are first cited. */
export class Footnotes {
  readonly numberOfReference = new Map<NodeId, number>();
  readonly numberOfNote = new Map<NodeId, number>();
  private readonly referenceIds = new Set<string>();
  private readonly labels = new Set<NodeId>();

  constructor(
    private readonly store: NodeStore,
    root: NodeId,
  ) {
    const references: [link: NodeId, id: string][] = [];
    const cited = new Set<string>();
    const notes = new Map<string, NodeId>();
    for (let at = store.firstChild(root); at !== NONE; ) {
      if (!store.isElement(at) || OPAQUE.of(store.name(at)) || displayOf(store, at) === Display.None) {
        at = store.followingOutside(at, root);
        continue;
      }
      const id = store.attribute(at, ID);
      // Only what comes after its reference can be a note; that also tells a reference from a link back to it.
      if (id !== null && cited.has(id) && !notes.has(id) && this.canBeNote(at)) notes.set(id, at);
      const href = store.tag(at) === A ? store.attribute(at, HREF) : null;
      if (href !== null && looksLikeReference(store, at, href)) {
        references.push([at, href.slice(1)]);
        cited.add(href.slice(1));
      }
      at = store.following(at, root);
    }
    for (const [link, id] of references) this.addReference(link, notes.get(id));
  }

  /** Whether an element is not written where it stands: a note goes to the end, and gets a new number there. */
  isMoved(element: NodeId): boolean {
    return this.numberOfNote.has(element) || this.labels.has(element);
  }

  /** Whether a link inside a note leads back to where the note is cited. */
  isBackLink(link: NodeId, href: string): boolean {
    if (!href.startsWith("#")) return false;
    const label = shortText(this.store, link);
    if (label === null) return false;
    return BACK_LABEL.test(label) || (label.length < 8 && this.referenceIds.has(href.slice(1)));
  }

  private canBeNote(element: NodeId): boolean {
    const { store } = this;
    const tag = store.tag(element);
    if (!NOTE_HOLDERS.of(tag) || store.firstChild(element) === NONE) return false;
    return tag === LI || NOTE_WORD.test(markings(store, element));
  }

  /** The page's own number for a note is the first thing in it, in an element of its own. */
  private findLabel(note: NodeId): void {
    const { store } = this;
    const isLabel = (node: NodeId): boolean =>
      store.isElement(node) &&
      (store.tag(node) === SUP || /label|num|backref/.test(classOf(store, node))) &&
      LABEL.test(shortText(store, node)?.replace(/\.$/, "") ?? "");
    const first = findNearby(
      store,
      note,
      4,
      (node) => isLabel(node) || (store.isText(node) && store.data(node).trim() !== ""),
    );
    if (store.isElement(first)) this.labels.add(first);
  }

  private addReference(link: NodeId, note: NodeId | undefined): void {
    if (note === undefined) return;
    const number = this.numberOfNote.get(note) ?? this.numberOfNote.size + 1;
    if (!this.numberOfNote.has(note)) this.findLabel(note);
    this.numberOfNote.set(note, number);
    this.numberOfReference.set(link, number);
    const parent = this.store.parent(link);
    for (const element of this.store.firstChild(parent) === link ? [link, parent] : [link]) {
      const id = this.store.attribute(element, ID);
      if (id !== null) this.referenceIds.add(id);
    }
  }
}
