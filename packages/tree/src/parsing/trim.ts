import { skipWhitespace, skipWhitespaceBack, trimWhitespace } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "../store/node-store.js";

/** Cuts white space, as written, from both ends of every text, and drops text that has nothing else. */
export function trimTexts(store: NodeStore): void {
  for (let node: NodeId = 1; node < store.size; node++) {
    if (!store.isText(node)) continue;
    if (store.isSpan(node)) {
      const start = skipWhitespace(store.source, store.start(node), store.end(node));
      store.setRange(node, start, skipWhitespaceBack(store.source, start, store.end(node)));
    } else store.setData(node, trimWhitespace(store.data(node)));
    if (store.data(node) === "") store.remove(node);
  }
}
