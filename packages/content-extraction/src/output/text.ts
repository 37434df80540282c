import { detach, knownName, NameValues } from "@tagmill/tokenizer/internal";
import { NONE } from "@tagmill/tree/internal";
import { formulaText } from "../blocks/cut-blocks.js";
import { type Block, type CutPage, Within } from "../blocks/cut-page.js";
import { readCode } from "../elements/code.js";

const [BR, PRE, SCRIPT] = ["br", "pre", "script"].map(knownName);
const CELLS = new NameValues([1, "td th"]);
const LINES = new NameValues([1, "td th li dt dd"]);
const COLLAPSIBLE = /[\t\n\f\r\u00a0][\t\n\f\r \u00a0]*| [\t\n\f\r \u00a0]+/g;

/** A block's text as a reader sees it. It may be a slice that keeps the page alive. */
export function blockText({ store, pieces }: CutPage, block: Block): string {
  if (block.region.tag === PRE && block.region.blockCount === 1) return readCode(store, block.region.node).text;
  const isPreformatted = block.within & Within.Preformatted;
  const finished = (line: string): string => (isPreformatted ? line : line.replace(COLLAPSIBLE, " ").trim());
  let text = "";
  let line = "";
  for (let at = block.firstPiece; at < block.endPiece; at++) {
    const piece = pieces[at];
    const tag = store.tag(piece);
    if (store.isText(piece)) line += store.data(piece);
    else if (tag === SCRIPT) line += store.descendantText(piece);
    else if (tag === 0) line += formulaText(store, piece);
    else if (tag === BR || line !== "") {
      text += line.endsWith("\n") && tag !== BR ? line : `${finished(line)}\n`;
      line = "";
    }
  }
  return (text + finished(line)).trimEnd();
}

function separator({ store }: CutPage, before: Block, after: Block): string {
  const [first, second] = [before.region, after.region];
  if (first === second || !LINES.of(first.tag) || !LINES.of(second.tag)) return "\n\n";
  if (!CELLS.of(second.tag)) return "\n";
  const isSameRow = first.parent === second.parent;
  // Empty cells have their tabs too, which keeps the columns in line.
  let tabs = isSameRow ? "\t" : "\n";
  for (let at = store.previousSibling(second.node); at !== NONE && at !== first.node; at = store.previousSibling(at)) {
    if (CELLS.of(store.tag(at))) tabs += "\t";
  }
  return tabs;
}

/** The chosen blocks as plain text: a blank line between paragraphs, a line for an item or row, a tab between cells. */
export function joinBlocks(page: CutPage, chosen: Uint8Array): string {
  let text = "";
  let previous: Block | undefined;
  page.blocks.forEach((block, index) => {
    if (!chosen[index]) return;
    if (previous) text += separator(page, previous, block);
    text += blockText(page, block);
    previous = block;
  });
  return detach(text);
}
