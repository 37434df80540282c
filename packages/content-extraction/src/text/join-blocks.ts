import type { CutPage } from "../blocks/cut-page.js";
import { chosenContent } from "../content/chosen-content.js";
import { writeText } from "./write-text.js";

/** The plain text of the chosen blocks of a page. Items stand apart like paragraphs, since each may be a reader's comment. */
export function joinBlocks(page: CutPage, chosen: Uint8Array): string {
  return writeText(chosenContent(page, chosen, { base: "about:blank", links: false, images: false }), "\n\n");
}
