import { writeHtml } from "../clean-html/write-html.js";
import type { ContentTree } from "../content/content-tree.js";
import { detachTree } from "../content/detach.js";
import { writeMarkdown } from "../markdown/write-markdown.js";
import type { Extraction } from "./result.js";

/** Hidden from JSON, copies and comparisons. */
const FORMATS = Symbol("formats");

interface WithFormats {
  [FORMATS]: { tree: ContentTree; markdown?: string; html?: string };
}

function writtenOnce(format: "markdown" | "html", write: (tree: ContentTree) => string): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: WithFormats): string {
      const formats = this[FORMATS];
      formats[format] ??= write(formats.tree);
      return formats[format];
    },
  };
}

// Shared by all results: V8 keeps a getter among its long-lived objects, so a result's own would keep its tree too.
const GETTERS: PropertyDescriptorMap = {
  markdown: writtenOnce("markdown", writeMarkdown),
  html: writtenOnce("html", writeHtml),
};

/** A result whose Markdown and HTML are written when first read. It holds the tree, and nothing of the page. */
export function withFormats(facts: Omit<Extraction, "markdown" | "html">, tree: ContentTree): Extraction {
  detachTree(tree);
  const { comments, usedTemplate, blocks, ...leading } = facts;
  Object.defineProperties(leading, { ...GETTERS, [FORMATS]: { value: { tree } } });
  return Object.assign(leading, { comments, usedTemplate, blocks }) as Extraction;
}

/** The tree of a result as `extract` gave it; a copy has none. */
export function treeOf(result: Extraction): ContentTree | undefined {
  return (result as Partial<WithFormats> | null)?.[FORMATS]?.tree;
}
