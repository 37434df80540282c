import type { Node } from "@tagmill/tree";
import { type WriteOptions, wholeContent } from "../content/whole-content.js";
import { writeMarkdown } from "./write-markdown.js";

/** A node, a whole page or a string of HTML as GitHub Flavored Markdown, without a final line end. */
export function toMarkdown(input: Node | string, options: WriteOptions = {}): string {
  return writeMarkdown(wholeContent(input, options));
}
