import { knownName } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId, viewOf } from "@tagmill/tree/internal";
import type { CutPage } from "../blocks/cut-page.js";
import { Footnotes } from "../elements/footnotes.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import type { Selection } from "./selection.js";

const [A, HREF] = ["a", "href"].map(knownName);
/** A mark's text is at most this deep in its link, and about this short. */
const MOST_WRAPPERS = 3;
const LONGEST_MARK = 12;

/** The link of which a piece of text may be the label, as `[1]` is, or NONE. */
function markAround({ store }: CutPage, piece: NodeId): NodeId {
  if (!store.isText(piece) || store.end(piece) - store.start(piece) > LONGEST_MARK) return NONE;
  let at = store.parent(piece);
  for (let steps = 0; steps < MOST_WRAPPERS && at !== NONE; steps++, at = store.parent(at)) {
    if (store.tag(at) === A) return at;
  }
  return NONE;
}

function citedNodes(page: CutPage, chosen: Uint8Array): Set<NodeId> {
  const { store, blocks, pieces } = page;
  const footnotes = new Footnotes(viewOf(store), DOCUMENT, "");
  const cited = new Set<NodeId>();
  blocks.forEach(({ links, firstPiece, endPiece }, index) => {
    if (!chosen[index] || links === 0) return;
    for (let at = firstPiece, last = NONE; at < endPiece; at++) {
      const link = markAround(page, pieces[at]);
      if (link === NONE || link === last) continue;
      last = link;
      const href = store.attribute(link, HREF) ?? "";
      const note = href.includes("#") ? footnotes.citedBy(link, href) : null;
      for (const node of note ? [...note.nodes, note.term] : []) cited.add(node);
    }
  });
  return cited;
}

/** A note is part of the text that cites it, even where the page puts it in its footer or a sidebar. */
export function keepCitedNotes({ evidence }: Judgement, { chosen, rules }: Selection): void {
  const { page } = evidence.survey;
  const cited = citedNodes(page, chosen);
  if (cited.size === 0) return;
  const isInNote = new Uint8Array(page.regions.length);
  for (const { index, node, parent } of page.regions)
    isInNote[index] = +cited.has(node) | (parent ? isInNote[parent.index] : 0);
  page.blocks.forEach(({ region, firstPiece, endPiece }, index) => {
    if (chosen[index]) return;
    // A note may be only one line of its block.
    if (!isInNote[region.index] && !page.pieces.slice(firstPiece, endPiece).some((piece) => cited.has(piece))) return;
    chosen[index] = 1;
    rules[index] = Rule.CitedNote;
  });
}
