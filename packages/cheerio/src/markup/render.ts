import { LimitError } from "@tagmill/tree";
import { type HtmlWriter, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { ownNode } from "../nodes/foreign.js";
import type { ParentNode } from "../nodes/node-types.js";
import { homeOf, placeOf } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import { LooseWriter } from "./loose-writer.js";
import { StandardWriter } from "./standard-writer.js";

function writerFor(store: NodeStore, options: InternalOptions): HtmlWriter {
  return options._useHtmlParser2 ? new LooseWriter(store, options) : new StandardWriter(store, false);
}

/** The tree's `traverse` would look for a template's content beside the tree, and here it is a child. */
function write(writer: HtmlWriter, root: NodeId): void {
  const { store } = writer;
  for (let at = root; ; at = store.nextSibling(at)) {
    let isEntered = writer.enter(at);
    while (isEntered && store.firstChild(at) !== NONE) {
      at = store.firstChild(at);
      isEntered = writer.enter(at);
    }
    if (isEntered) writer.leave(at);
    while (at !== root && store.nextSibling(at) === NONE) {
      at = store.parent(at);
      writer.leave(at);
    }
    if (at === root) return;
  }
}

export function render(nodes: ArrayLike<unknown>, options: InternalOptions): string {
  let markup = "";
  for (let index = 0; index < nodes.length; index++) {
    const node = ownNode(nodes[index]);
    if (node === null) continue;
    const writer = writerFor(homeOf(node), options);
    write(writer, placeOf(node));
    markup += writer.result();
    const { outputSize } = writer.store.limits;
    if (markup.length > outputSize) throw new LimitError("outputSize", outputSize);
  }
  return markup;
}

export function renderChildren(parent: ParentNode, options: InternalOptions): string {
  const store = homeOf(parent);
  const writer = writerFor(store, options);
  for (let at = store.firstChild(placeOf(parent)); at !== NONE; at = store.nextSibling(at)) write(writer, at);
  return writer.result();
}
