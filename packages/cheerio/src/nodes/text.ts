import { LimitError } from "@tagmill/tree";
import { NONE } from "@tagmill/tree/internal";
import { ownNode } from "./foreign.js";
import type { AnyNode } from "./node-types.js";
import { homeOf, placeOf } from "./nodes.js";
import { originOf } from "./origin.js";

/** All the text in some nodes, that of scripts included. */
export function textOf(nodes: ArrayLike<unknown>): string {
  let text = "";
  for (let index = 0; index < nodes.length; index++) {
    const node = ownNode(nodes[index]);
    if (node === null) continue;
    const store = homeOf(node);
    const id = placeOf(node);
    text += store.isText(id) ? store.data(id) : store.descendantText(id);
    if (text.length > store.limits.outputSize) throw new LimitError("outputSize", store.limits.outputSize);
  }
  return text;
}

/** What cheerio calls `innerText`: the text outside scripts, styles and templates, with nothing put between blocks. */
export function textOutsideScripts(node: AnyNode): string {
  const store = homeOf(node);
  const root = placeOf(node);
  let text = "";
  for (let at = root; at !== NONE; ) {
    if (store.isText(at)) text += store.data(at);
    const isSkipped =
      !originOf(store).isXml && store.isElement(at) && /^(?:script|style|template)$/.test(store.localName(at));
    at = isSkipped ? store.followingOutside(at, root) : store.following(at, root);
  }
  return text;
}
