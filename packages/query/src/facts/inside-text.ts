import { NONE, type NodeId } from "@tagmill/tree/internal";
import { documentOrder, lowerBound } from "./document-order.js";
import type { Test, TreeFacts } from "./tree-facts.js";

/** What walking past a node costs, in characters. */
const NODE_COST = 16;

/** Reads the text inside nodes. Once nested elements have been read again and again, it cuts it from one string. */
export class InsideText {
  private spent = 0;
  private joined: { text: string; offsets: Int32Array } | undefined;

  constructor(
    private readonly facts: TreeFacts,
    /** What a node itself adds to the text of its ancestors. */
    private readonly pieceOf: (node: NodeId) => string,
  ) {}

  of(node: NodeId): string {
    const { store } = this.facts;
    const range = this.rangeOf(node);
    if (range) return this.join().text.slice(range[0], range[1]);
    let text = "";
    for (let at = store.firstChild(node); at !== NONE; at = store.following(at, node)) {
      text += this.pieceOf(at);
      this.spent += NODE_COST;
    }
    this.spent += text.length;
    return text;
  }

  containing(wanted: string): Test {
    let starts: number[] | undefined;
    return (element) => {
      if (wanted === "") return true;
      const range = this.rangeOf(element);
      if (!range) return this.of(element).includes(wanted);
      if (starts === undefined) {
        const { text } = this.join();
        starts = [];
        for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) starts.push(at);
      }
      return starts[lowerBound(starts, range[0])] + wanted.length <= range[1];
    };
  }

  /** Null while walking is still the cheaper way. */
  private rangeOf(node: NodeId): [number, number] | null {
    const { facts } = this;
    if (this.spent <= 2 * (NODE_COST * facts.store.size + facts.store.source.length)) return null;
    const { place, end } = facts.once(documentOrder);
    if (node >= place.length) return null;
    const { offsets } = this.join();
    return [offsets[place[node] + 1], offsets[end[node]]];
  }

  private join(): { text: string; offsets: Int32Array } {
    if (this.joined) return this.joined;
    const { nodes } = this.facts.once(documentOrder);
    const offsets = new Int32Array(nodes.length + 1);
    let text = "";
    for (let index = 0; index < nodes.length; index++) {
      text += this.pieceOf(nodes[index]);
      offsets[index + 1] = text.length;
    }
    this.joined = { text, offsets };
    return this.joined;
  }
}

/** The DOM's `textContent`. */
export function textContents(facts: TreeFacts): InsideText {
  const { store } = facts;
  return new InsideText(facts, (node) => (store.isText(node) ? store.data(node) : ""));
}
