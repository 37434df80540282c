import { isSelection } from "../conventions.js";
import { parseMarkup } from "../markup/parse.js";
import { render, renderChildren } from "../markup/render.js";
import { childNodesOf } from "../nodes/child-list.js";
import { cloneNode, contentOf, createRoot, createText, emptyNode, insertNodes, moveNode } from "../nodes/edits.js";
import { type AnyNode, ElementType, type ParentNode } from "../nodes/node-types.js";
import { homeOf, isElement, isParent } from "../nodes/nodes.js";
import { textOf } from "../nodes/text.js";
import type { Cheerio } from "./cheerio.js";
import { derive, itemsOf, listed, nodesOf, type Selection } from "./select.js";

/** What is inside the nodes, as text or markup. */
export interface ContentMethods {
  /** The markup inside the first node, or null. */
  html<T extends AnyNode>(this: Cheerio<T>): string | null;
  html<T extends AnyNode>(this: Cheerio<T>, content: string | Cheerio<T>): Cheerio<T>;
  /** The text of all the nodes, joined. */
  text<T extends AnyNode>(this: Cheerio<T>): string;
  text<T extends AnyNode>(
    this: Cheerio<T>,
    text: string | ((this: AnyNode, index: number, old: string) => string),
  ): Cheerio<T>;
  empty<T extends AnyNode>(this: Cheerio<T>): Cheerio<T>;
  clone<T extends AnyNode>(this: Cheerio<T>): Cheerio<T>;
  /** The markup of all the nodes. */
  toString<T extends AnyNode>(this: Cheerio<T>): string;
}

function replaceContent(selection: Selection, contentFor: (parent: ParentNode, index: number) => AnyNode[]): Selection {
  itemsOf(selection).forEach((item, index) => {
    if (!isParent(item)) return;
    const nodes = contentFor(item, index);
    emptyNode(contentOf(item));
    insertNodes(contentOf(item), nodes, null);
  });
  return selection;
}

export function setText(selection: Selection, text: unknown): Selection {
  return replaceContent(selection, (parent, index) => {
    const given = typeof text === "function" ? text.call(parent, index, textOf([parent])) : text;
    return given === undefined ? childNodesOf(contentOf(parent)) : [createText(homeOf(parent), String(given))];
  });
}

export const contentMethods = {
  html(this: Selection, content?: unknown): unknown {
    const { options } = this;
    if (content === undefined) return isParent(this[0]) ? renderChildren(this[0], options) : null;
    return replaceContent(this, (parent) =>
      isSelection(content)
        ? nodesOf(listed(content))
        : childNodesOf(parseMarkup(String(content ?? ""), options, false, isElement(parent) ? parent : undefined)),
    );
  },
  text(this: Selection, text?: unknown): unknown {
    return text === undefined ? textOf(this) : setText(this, text);
  },
  empty(this: Selection): Selection {
    return replaceContent(this, () => []);
  },
  clone(this: Selection): Selection {
    const nodes = nodesOf(this);
    if (nodes.length === 0) return derive(this, []);
    const root = createRoot(homeOf(nodes[0]));
    const copies = nodes.map((node) => cloneNode(node, true, homeOf(root)));
    for (const copy of copies) if (copy.type !== ElementType.Root) moveNode(root, copy, null);
    return derive(this, copies);
  },
  toString(this: Selection): string {
    return render(this, this.options);
  },
};
