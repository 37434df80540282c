import { knownName } from "@tagmill/tokenizer/internal";
import { Display, displayOf, NONE, type NodeId, type NodeStore, traverse } from "@tagmill/tree/internal";

const BR = knownName("br");

/** The visible text of some nodes, a line for each paragraph. What lies between neighbours in a line is included. */
export function visibleText(store: NodeStore, nodes: NodeId[]): string {
  let text = "";
  let separator = "";
  const separate = (next: string): void => {
    if (separator !== "\n") separator = next;
  };
  const add = (words: string): void => {
    if (words === "") return;
    text += (text && separator) + words;
    separator = "";
  };
  const breakAround = (node: NodeId): void => {
    if (store.tag(node) === BR || displayOf(store, node) !== Display.Inline) separate("\n");
  };
  const visitor = {
    enter(node: NodeId): boolean {
      const layout = store.layouts?.[node];
      if (store.isElement(node)) {
        if (!layout || layout.display === "none") return false;
        breakAround(node);
        return true;
      }
      const data = store.isText(node) ? store.data(node) : "";
      const parent = store.layouts?.[store.parent(node)];
      if (parent?.keepsLines && (layout ?? parent).visible) {
        add(data);
        return false;
      }
      if (/^\s/.test(data)) separate(" ");
      if (layout?.visible) add(data.trim().replace(/[\t\n\f\r ]+/g, " "));
      if (/\s/.test(data.slice(-1))) separate(" ");
      return false;
    },
    leave: breakAround,
  };

  const own = new Set(nodes);
  nodes.forEach((node, at) => {
    traverse(store, node, visitor);
    if (at === nodes.length - 1) return;
    // Spaces and line breaks are no pieces, so they are found here, up to the next thing that is drawn.
    for (let next = store.nextSibling(node); next !== NONE && !own.has(next); next = store.nextSibling(next)) {
      if (store.tag(next) === BR) separate("\n");
      else if (store.isText(next) && !store.layouts?.[next]) separate(" ");
      else if (store.layouts?.[next]?.box?.width) break;
    }
  });
  return text.trim();
}
