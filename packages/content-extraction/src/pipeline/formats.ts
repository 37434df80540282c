import { writeHtml } from "../clean-html/write-html.js";
import type { ContentTree } from "../content/content-tree.js";
import { detachTree } from "../content/detach.js";
import { writeMarkdown } from "../markdown/write-markdown.js";
import type { Extraction } from "./result.js";

const trees = new WeakMap<Extraction, ContentTree>();

/** A result whose Markdown and HTML are written when first read. It holds the tree, and nothing of the page. */
export function withFormats(facts: Omit<Extraction, "markdown" | "html">, tree: ContentTree): Extraction {
  detachTree(tree);
  let markdown: string | undefined;
  let html: string | undefined;
  const { comments, usedTemplate, blocks, ...leading } = facts;
  const result = {
    ...leading,
    get markdown(): string {
      markdown ??= writeMarkdown(tree);
      return markdown;
    },
    get html(): string {
      html ??= writeHtml(tree);
      return html;
    },
    comments,
    usedTemplate,
    blocks,
  };
  trees.set(result, tree);
  return result;
}

/** The tree of a result as `extract` gave it; a copy has none. */
export function treeOf(result: Extraction): ContentTree | undefined {
  return trees.get(result);
}
