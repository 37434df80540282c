import type { Node } from "@tagmill/tree";
import { settleJob, type WriteOptions } from "../conversion/options.js";
import { walkContent } from "../conversion/walk.js";
import { MarkdownWriter } from "./markdown-writer.js";

/** A node, a whole page or a string of HTML as GitHub Flavored Markdown, without a final line end. */
export function toMarkdown(input: Node | string, options: WriteOptions = {}): string {
  const job = settleJob(input, options);
  const writer = new MarkdownWriter(job.root.store);
  walkContent(job, writer);
  return writer.finish();
}
