import type { Node } from "@tagmill/tree";

type Accept = (node: Node) => number;
export type NodeFilter = Accept | { acceptNode: Accept };

export const NodeFilter = {
  FILTER_ACCEPT: 1,
  /** Leaves out the node and all inside it. */
  FILTER_REJECT: 2,
  FILTER_SKIP: 3,
  SHOW_ALL: 0xffffffff,
  SHOW_ELEMENT: 0x1,
  SHOW_TEXT: 0x4,
  SHOW_PROCESSING_INSTRUCTION: 0x40,
  SHOW_COMMENT: 0x80,
  SHOW_DOCUMENT: 0x100,
  SHOW_DOCUMENT_TYPE: 0x200,
  SHOW_DOCUMENT_FRAGMENT: 0x400,
} as const;

const { FILTER_ACCEPT, FILTER_REJECT, FILTER_SKIP } = NodeFilter;
const FORWARD = { child: "firstChild", sibling: "nextSibling" } as const;
const BACKWARD = { child: "lastChild", sibling: "previousSibling" } as const;
type Direction = typeof FORWARD | typeof BACKWARD;

/** The DOM's cursor over the nodes that pass a filter. Each move gives null, and stays, where there is none. */
export class TreeWalker {
  currentNode: Node;

  constructor(
    readonly root: Node,
    readonly whatToShow: number = NodeFilter.SHOW_ALL,
    readonly filter: NodeFilter | null = null,
  ) {
    this.currentNode = root;
  }

  parentNode(): Node | null {
    let at: Node | null = this.currentNode;
    do at = at === this.root ? null : at.parentNode;
    while (at !== null && this.judge(at) !== FILTER_ACCEPT);
    return this.moveTo(at);
  }

  firstChild(): Node | null {
    return this.child(FORWARD);
  }

  lastChild(): Node | null {
    return this.child(BACKWARD);
  }

  nextSibling(): Node | null {
    return this.sibling(FORWARD);
  }

  previousSibling(): Node | null {
    return this.sibling(BACKWARD);
  }

  nextNode(): Node | null {
    const first = this.currentNode.firstChild ?? this.past(this.currentNode, FORWARD, () => false);
    return this.search(first, FORWARD, () => false);
  }

  previousNode(): Node | null {
    for (let at: Node | null = this.currentNode; at !== null && at !== this.root; ) {
      const sibling: Node | null = at.previousSibling;
      at = sibling ?? at.parentNode;
      let verdict = at === null ? FILTER_REJECT : this.judge(at);
      for (; sibling !== null && verdict !== FILTER_REJECT && at?.lastChild; verdict = this.judge(at))
        at = at.lastChild;
      if (verdict === FILTER_ACCEPT) return this.moveTo(at);
    }
    return null;
  }

  private child(direction: Direction): Node | null {
    const { currentNode } = this;
    return this.search(currentNode[direction.child], direction, (parent) => parent === currentNode);
  }

  private sibling(direction: Direction): Node | null {
    const isLimit = (parent: Node): boolean => parent === this.root || this.judge(parent) === FILTER_ACCEPT;
    return this.search(this.past(this.currentNode, direction, isLimit), direction, isLimit);
  }

  /** The first node from `first` on that is accepted, without climbing to a parent that `isLimit`. */
  private search(first: Node | null, direction: Direction, isLimit: (parent: Node) => boolean): Node | null {
    for (let at = first; at !== null; ) {
      const verdict = this.judge(at);
      if (verdict === FILTER_ACCEPT) return this.moveTo(at);
      at = (verdict === FILTER_REJECT ? null : at[direction.child]) ?? this.past(at, direction, isLimit);
    }
    return null;
  }

  private past(node: Node, direction: Direction, isLimit: (parent: Node) => boolean): Node | null {
    for (let at: Node | null = node; at !== null && at !== this.root; ) {
      if (at[direction.sibling] !== null) return at[direction.sibling];
      at = at.parentNode;
      if (at !== null && isLimit(at)) break;
    }
    return null;
  }

  private judge(node: Node): number {
    const { filter } = this;
    if ((this.whatToShow & (1 << (node.nodeType - 1))) === 0) return FILTER_SKIP;
    return filter === null
      ? FILTER_ACCEPT
      : Number(typeof filter === "function" ? filter(node) : filter.acceptNode(node));
  }

  private moveTo(node: Node | null): Node | null {
    this.currentNode = node ?? this.currentNode;
    return node;
  }
}
