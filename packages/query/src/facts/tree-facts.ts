import { NONE, type NodeId, type NodeStore, PerStore } from "@tagmill/tree/internal";

/** A question about an element. */
export type Test = (element: NodeId) => boolean;

/** What has been worked out about a tree. It is dropped when the tree is edited, and dies with it. */
export class TreeFacts {
  readonly version: number;
  private readonly known = new WeakMap<object, unknown>();

  constructor(readonly store: NodeStore) {
    this.version = store.version;
  }

  /** What `work` gives for this page, worked out once for each `key`. */
  keep<Key extends object, Fact>(key: Key, work: (facts: TreeFacts, key: Key) => Fact): Fact {
    let fact = this.known.get(key) as Fact | undefined;
    if (fact === undefined) {
      fact = work(this, key);
      this.known.set(key, fact);
    }
    return fact;
  }

  /** As `keep`, for work that has no other input than the page. */
  once<Fact>(work: (facts: TreeFacts) => Fact): Fact {
    return this.keep(work, work);
  }

  /** An attribute by a name that need not be one of the known ones. */
  attribute(element: NodeId, name: string): string | null {
    return this.store.attribute(element, this.store.names.find(name));
  }

  has(element: NodeId, name: string): boolean {
    return this.store.attributeIndex(element, this.store.names.find(name)) >= 0;
  }

  /** The name of an HTML element, and "" for any other node. */
  tagName(node: NodeId): string {
    return this.store.names.text(this.store.tag(node));
  }

  /** Visits every element that `root` holds, in document order. */
  eachElement(root: NodeId, visit: (element: NodeId) => void): void {
    const { store } = this;
    for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
      if (store.isElement(at)) visit(at);
    }
  }
}

const kept = new PerStore<TreeFacts>();

export function factsOf(store: NodeStore): TreeFacts {
  let facts = kept.get(store);
  if (facts?.version !== store.version) {
    facts = new TreeFacts(store);
    kept.set(store, facts);
  }
  return facts;
}
