import { escapeText, type NodeId, type NodeStore, traverse } from "@tagmill/tree/internal";

/** Inside these a parser goes back to HTML's rules, so they are given only text. */
const TOKENS = new Set("mi mn mo ms mtext".split(" "));
const LAYOUTS = new Set(
  `mrow mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd mspace
   mstyle mpadded mphantom`.split(/\s+/),
);
const UNSHOWN = new Set("annotation annotation-xml script style template".split(" "));

/** What is inside a `<math>`, with only the elements that lay it out and no attributes of the page's. */
export function cleanMathMl(store: NodeStore, math: NodeId): string {
  let html = "";
  const endTags: string[] = [];
  let tokenDepth = 0;
  traverse(store, math, {
    enter(node) {
      if (store.isText(node)) html += escapeText(tokenDepth > 0 ? store.data(node) : store.data(node).trim());
      const name = store.isElement(node) ? store.localName(node) : null;
      if (name === null || UNSHOWN.has(name)) return false;
      const isKept = tokenDepth === 0 && (TOKENS.has(name) || LAYOUTS.has(name));
      if (tokenDepth > 0 || TOKENS.has(name)) tokenDepth++;
      if (isKept) html += `<${name}>`;
      endTags.push(isKept ? `</${name}>` : "");
      return true;
    },
    leave() {
      html += endTags.pop();
      if (tokenDepth > 0) tokenDepth--;
    },
  });
  return html;
}
