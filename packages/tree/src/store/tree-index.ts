import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore, type StoreObserver } from "./node-store.js";
import { contains, topOf } from "./position.js";

const [ID, BASE, STYLE] = ["id", "base", "style"].map(knownName);
/** These change what all the rest of a page means. */
const FAR_REACHING = new NameValues([1, "base style template"]);
/** An index is made once searches have walked the tree this many times. */
const WALKS_BEFORE_INDEX = 3;
const MOST_NAMESAKES = 8;

/**
 * The ids of one tree, kept right through edits. Removals are looked at only before a search, so that moving a large
 * part of the tree costs no more than moving a leaf.
 */
export class TreeIndex implements StoreObserver {
  private farReachingEdits = 0;
  private bases = 0;
  /** An id that has gone stays as NONE: V8 is slow to find a key that was deleted and added many times. */
  private readonly ids = new Map<string, NodeId | Set<NodeId>>();
  private holds: Uint8Array;
  private readonly removals: NodeId[] = [];

  constructor(
    private readonly store: NodeStore,
    readonly top: NodeId,
  ) {
    this.holds = new Uint8Array(store.size);
    this.addTree(top);
  }

  /** Changes whenever a `base`, `style` or `template` element does. */
  get farReachingVersion(): number {
    this.settle();
    return this.farReachingEdits;
  }

  covers(node: NodeId): boolean {
    this.settle();
    return this.holds[node] === 1;
  }

  /** In no order, and in quirks mode in any letter case; null if there are many. */
  withId(id: string): NodeId[] | null {
    const found = this.ids.get(this.keyOf(id)) ?? NONE;
    if (typeof found === "number") return found === NONE ? [] : [found];
    return found.size > MOST_NAMESAKES ? null : [...found];
  }

  inserted(node: NodeId, parent: NodeId): void {
    if (node === this.top) this.store.observer = null;
    else if (this.holds[parent] === 1) {
      this.textChanged(parent);
      this.addTree(node);
    }
  }

  removed(node: NodeId, parent: NodeId): void {
    if (this.holds[node] !== 1) return;
    this.textChanged(parent);
    const { store } = this;
    // Which of two `base` elements is first matters, and what holds a template or a style sheet.
    if (FAR_REACHING.of(store.tag(node)) || this.bases > 1) this.farReachingEdits++;
    if (this.removals.push(node) > store.size) this.settle();
  }

  textChanged(parent: NodeId): void {
    if (this.store.tag(parent) === STYLE) this.farReachingEdits++;
  }

  beforeChange(element: NodeId): void {
    if (this.holds[element] === 1) this.forget(element);
  }

  afterChange(element: NodeId): void {
    if (this.holds[element] === 1) this.note(element);
  }

  private settle(): void {
    const { store, removals } = this;
    for (let node = removals.pop(); node !== undefined; node = removals.pop()) {
      if (this.holds[store.parent(node)] === 1) continue;
      for (let at = node; at !== NONE; ) {
        const isHeld = this.holds[at] === 1;
        if (isHeld) {
          this.holds[at] = 0;
          if (store.isElement(at)) this.forget(at);
        }
        at = isHeld ? store.following(at, node) : store.followingOutside(at, node);
      }
    }
  }

  /** All that is inside a node that is held is held too, so that is passed over. */
  private addTree(root: NodeId): void {
    const { store } = this;
    if (this.holds.length < store.size) {
      const larger = new Uint8Array(store.size * 2);
      larger.set(this.holds);
      this.holds = larger;
    }
    for (let at = root; at !== NONE; ) {
      const isNew = this.holds[at] === 0;
      if (isNew) {
        this.holds[at] = 1;
        if (store.isElement(at)) this.note(at);
      }
      at = isNew ? store.following(at, root) : store.followingOutside(at, root);
    }
  }

  private note(element: NodeId): void {
    const key = this.touch(element, 1);
    if (key === "") return;
    const known = this.ids.get(key) ?? NONE;
    if (typeof known !== "number") known.add(element);
    else this.ids.set(key, known === NONE ? element : new Set([known, element]));
  }

  private forget(element: NodeId): void {
    const key = this.touch(element, -1);
    const known = this.ids.get(key);
    if (typeof known === "object") known.delete(element);
    else if (known === element) this.ids.set(key, NONE);
  }

  /** Returns the element's key, or "". */
  private touch(element: NodeId, count: 1 | -1): string {
    if (this.store.tag(element) === BASE) this.bases += count;
    if (FAR_REACHING.of(this.store.tag(element))) this.farReachingEdits++;
    return this.keyOf(this.store.attribute(element, ID) ?? "");
  }

  private keyOf(id: string): string {
    return this.store.mode === "quirks" ? id.toLowerCase() : id;
  }
}

function currentIndex(store: NodeStore, node: NodeId): TreeIndex | null {
  const index = store.observer as TreeIndex | null;
  return index?.covers(node) ? index : null;
}

/** The index of the tree that holds `node`. A store has one at a time. */
export function indexOf(store: NodeStore, node: NodeId): TreeIndex {
  const index = currentIndex(store, node) ?? new TreeIndex(store, topOf(store, node));
  store.observer = index;
  return index;
}

/** As `indexOf`, but null while walking `root` is still the cheaper way to search it. */
export function indexForSearch(store: NodeStore, root: NodeId): TreeIndex | null {
  const index = currentIndex(store, root);
  if (index !== null) return index;
  if (root === store.root) store.searched += store.size;
  else for (let at = root; at !== NONE; at = store.following(at, root)) store.searched++;
  if (store.searched <= WALKS_BEFORE_INDEX * store.size) return null;
  store.searched = 0;
  return indexOf(store, root);
}

/** The first element inside `root` with this id, or NONE. */
export function elementWithId(store: NodeStore, root: NodeId, id: string): NodeId {
  if (id === "") return NONE;
  const hasId = (node: NodeId): boolean => store.isElement(node) && store.attribute(node, ID) === id;
  const index = indexForSearch(store, root);
  const found = index?.withId(id)?.filter(hasId);
  if (found !== undefined && found.length <= 1) {
    const [element = NONE] = found;
    return element !== root && (root === index?.top || contains(store, root, element)) ? element : NONE;
  }
  let at = store.firstChild(root);
  while (at !== NONE && !hasId(at)) at = store.following(at, root);
  return at;
}

/** Tells whether anything that `base`, `style` and `template` elements decide may have changed since it was made. */
export class FarReachingWatch {
  private version: number;
  private readonly index: TreeIndex | null;
  private readonly indexVersion: number;

  constructor(
    private readonly store: NodeStore,
    root: NodeId,
  ) {
    this.version = store.version;
    // Most trees are never edited, and need no index.
    this.index = store.version === 0 ? null : indexOf(store, root);
    this.indexVersion = this.index?.farReachingVersion ?? 0;
  }

  get hasChanged(): boolean {
    const { store, index } = this;
    if (this.version === store.version) return false;
    if (index === null || store.observer !== index || index.farReachingVersion !== this.indexVersion) return true;
    this.version = store.version;
    return false;
  }
}
