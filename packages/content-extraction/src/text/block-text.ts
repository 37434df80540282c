import { knownName } from "@tagmill/tokenizer/internal";
import { Visibility, viewOf } from "@tagmill/tree/internal";
import { formulaText } from "../blocks/cut-blocks.js";
import { type Block, type CutPage, Within } from "../blocks/cut-page.js";
import { readCode } from "../elements/code.js";

const [BR, PRE, SCRIPT] = ["br", "pre", "script"].map(knownName);
const COLLAPSIBLE = /[\t\n\f\r\u00a0][\t\n\f\r \u00a0]*| [\t\n\f\r \u00a0]+/g;

/** A block's text as a reader sees it. It may be a slice that keeps the page alive. */
export function blockText({ store, pieces }: CutPage, block: Block): string {
  if (block.region.tag === PRE && block.region.blockCount === 1) {
    const view = viewOf(store);
    return readCode(view, block.region.node, (element) => view.visibility(element) >= Visibility.Spoken).text;
  }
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
