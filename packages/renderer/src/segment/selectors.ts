import { knownName } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";

const ID = knownName("id");
const PLAIN_NAME = /^[A-Za-z][\w-]*$/;

/** Writes, for an element, a selector that matches it alone. */
export class SelectorWriter {
  private readonly places = new Map<NodeId, number>();
  private readonly known = new Map<NodeId, string>();
  /** In lower case, since quirks mode ignores an id's case. */
  private readonly idCounts = new Map<string, number>();

  constructor(private readonly store: NodeStore) {}

  selectorOf(element: NodeId): string {
    const { store, known } = this;
    if (this.places.size === 0) this.survey();
    const path: NodeId[] = [];
    let at = element;
    for (; store.isElement(at) && !known.has(at); at = store.parent(at)) path.push(at);
    for (const node of path.reverse()) known.set(node, this.extend(known.get(store.parent(node)), node));
    return known.get(element) as string;
  }

  private extend(parent: string | undefined, element: NodeId): string {
    const id = this.store.attribute(element, ID) ?? "";
    if (PLAIN_NAME.test(id) && this.idCounts.get(id.toLowerCase()) === 1) return `#${id}`;
    if (parent === undefined) return ":root";
    const name = this.store.localName(element);
    return `${parent} > ${PLAIN_NAME.test(name) ? name : ""}:nth-child(${this.places.get(element)})`;
  }

  private survey(): void {
    const { store, idCounts } = this;
    const childCounts = new Int32Array(store.size);
    for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
      if (!store.isElement(at)) continue;
      this.places.set(at, ++childCounts[store.parent(at)]);
      const id = store.attribute(at, ID)?.toLowerCase();
      if (id) idCounts.set(id, (idCounts.get(id) ?? 0) + 1);
    }
  }
}
