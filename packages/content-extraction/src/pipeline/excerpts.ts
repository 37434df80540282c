import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { Verdict } from "../content/selection.js";
import { buildContent } from "../content/walk.js";
import { writeMarkdown } from "../markdown/write-markdown.js";
import { writeText } from "../text/write-text.js";

/** An element's content, such as a post's. */
export interface Excerpt {
  root: NodeId;
  omitted: readonly NodeId[];
  /** Elements that are quotations whatever their tag. */
  quotations: readonly NodeId[];
}

/** The text and the Markdown of each of some excerpts of one page. */
export function writeExcerpts(
  store: NodeStore,
  excerpts: readonly Excerpt[],
  base: string,
): { text: string; markdown: string }[] {
  const verdicts = new Uint8Array(store.size);
  return excerpts.map(({ root, omitted, quotations }) => {
    verdicts[root] = Verdict.Whole;
    for (const node of quotations) verdicts[node] = Verdict.Quotation;
    for (const node of omitted) verdicts[node] = Verdict.Removed;
    const content = buildContent(store, root, { base }, { verdicts, lastText: root, isExact: true });
    return { text: writeText(content), markdown: writeMarkdown(content) };
  });
}
