import type { Node } from "@tagmill/tree";
import { type WriteOptions, wholeContent } from "../content/whole-content.js";
import { writeHtml } from "./write-html.js";

/** A node, a whole page or a string of HTML as plain semantic markup that is safe to insert in a page. */
export function toCleanHtml(input: Node | string, options: WriteOptions = {}): string {
  return writeHtml(wholeContent(input, options));
}
