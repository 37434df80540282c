import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore, TextReader } from "@tagmill/tree/internal";

const BR = knownName("br");

/** The visible text of some nodes, a line for each paragraph. What lies between neighbours in a line is included. */
export function visibleText(store: NodeStore, nodes: NodeId[]): string {
  const own = new Set(nodes);
  const run: NodeId[] = [];
  for (const node of nodes) {
    run.push(node);
    if (node === nodes.at(-1)) break;
    // Spaces and line breaks are no pieces, so they are found here, up to the next thing that is drawn.
    for (let next = store.nextSibling(node); next !== NONE && !own.has(next); next = store.nextSibling(next)) {
      if (store.tag(next) === BR || (store.isText(next) && !store.layouts?.[next])) run.push(next);
      else if (store.layouts?.[next]?.box?.width) break;
    }
  }
  return new TextReader(store, { separators: { cell: "\n", paragraph: "\n" }, folded: "skip" }).ofAll(run);
}
