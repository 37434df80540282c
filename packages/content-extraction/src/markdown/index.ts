import type { Node } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { settleJob, type WriteOptions } from "../elements/options.js";
import { walkContent } from "../elements/walk.js";
import { MarkdownWriter } from "./markdown-writer.js";

/** A node, a whole page or a string of HTML as GitHub Flavored Markdown, without a final line end. */
export function toMarkdown(input: Node | string, options: WriteOptions = {}): string {
  const job = settleJob(input, options);
  const writer = new MarkdownWriter(storeOf(job.root));
  walkContent(job, writer);
  return writer.finish();
}
