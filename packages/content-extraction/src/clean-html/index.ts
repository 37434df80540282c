import type { Node } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { settleJob, type WriteOptions } from "../elements/options.js";
import { walkContent } from "../elements/walk.js";
import { CleanHtmlWriter } from "./clean-html-writer.js";

/** A node, a whole page or a string of HTML as plain semantic markup that is safe to insert in a page. */
export function toCleanHtml(input: Node | string, options: WriteOptions = {}): string {
  const job = settleJob(input, options);
  const writer = new CleanHtmlWriter(storeOf(job.root));
  walkContent(job, writer);
  return writer.finish();
}
