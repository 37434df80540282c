import { Attr, type Node, type SourceRange } from "@tagmill/tree";
import { idOf, NO_OFFSET, storeOf } from "@tagmill/tree/internal";

/** Offsets into the source. */
export type Span = [start: number, end: number];

/** An attribute has the place of its element. */
export function spanOf(node: Node | Attr): Span | null {
  if (node instanceof Attr) return node.ownerElement && spanOf(node.ownerElement);
  const [store, nodeId] = [storeOf(node), idOf(node)];
  return store.start(nodeId) === NO_OFFSET ? null : [store.start(nodeId), store.end(nodeId)];
}

export function spanOfRange(range: SourceRange | null | undefined): Span | null {
  return range ? [range.start.offset, range.end.offset] : null;
}

/** Starts and ends by turns, in order, with overlapping spans joined: the form that the editor marks fastest. */
export function flatten(spans: (Span | null)[]): Int32Array {
  const edges: number[] = [];
  for (const [start, end] of spans.filter((span) => span !== null).sort((a, b) => a[0] - b[0])) {
    const last = edges.length - 1;
    if (start < edges[last]) edges[last] = Math.max(edges[last], end);
    else if (start < end) edges.push(start, end);
  }
  return Int32Array.from(edges);
}
