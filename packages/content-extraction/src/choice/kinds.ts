import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE } from "@tagmill/tree/internal";
import { type Block, type CutPage, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";

/** What a block is to the text around it. Any but a paragraph may be short or odd, and be content all the same. */
export const enum Kind {
  Paragraph,
  /** Of a list, a list of definitions or a table. */
  Item,
  Heading,
  /** The button that opens a section of an accordion. */
  Toggle,
  Button,
  /** A note, callout or quotation. */
  Inset,
  /** Or a formula. */
  Code,
}

const ITEMS = new NameValues([1, "li dt dd td th caption"]);
const [SUMMARY, CODE, HREF, ROLE] = "summary code href role".split(" ").map(knownName);
const TOGGLING = /^(?:aria-expanded|aria-controls|data-(?:\w+-)?toggle)$/;
const POST_ADDRESS = /\/(?:status|statuses|post)\/\w|\/(?:@|users\/)\w+\/\d/;
const TEX_OPENING = /^\s*(?:\$\$|\\\[|\\begin\{)/;
const SHORTEST_POST = 30;
const MOST_ATTRIBUTES = 32;
const MOST_WRAPPERS = 4;

function isToggle({ store, pieces }: CutPage, block: Block): boolean {
  let at = store.parent(pieces[block.firstPiece]);
  for (let steps = 0; steps < MOST_WRAPPERS && at !== NONE && store.isElement(at); steps++, at = store.parent(at)) {
    if (store.tag(at) === SUMMARY) return true;
    if (store.attribute(at, ROLE) === "tab") return false;
    for (let index = Math.min(store.attributeCount(at), MOST_ATTRIBUTES) - 1; index >= 0; index--) {
      if (TOGGLING.test(store.names.text(store.attributeName(at, index)))) return true;
    }
  }
  return false;
}

/** A post that a story quotes is often one link to that post. */
export function isQuotedPost({ store }: CutPage, block: Block, hints: number): boolean {
  const { lastLink, linkLength, length, within } = block;
  if (linkLength < length || length < SHORTEST_POST || within & Within.Heading) return false;
  if (hints & Hint.Clutter & ~Hint.Sharing) return false;
  // A link on a line of its own points to a post, and does not quote it.
  if (!block.endsSentence && store.parent(lastLink) === block.region.node) return false;
  return (hints & Hint.Quotation) !== 0 || POST_ADDRESS.test(attributeStart(store, lastLink, HREF));
}

/** A formula on a line of its own: MathML, a script of TeX, or TeX between its delimiters. */
function isFormula({ store, pieces }: CutPage, { firstPiece }: Block): boolean {
  const piece = pieces[firstPiece];
  return store.isElement(piece) || TEX_OPENING.test(store.data(piece));
}

/** `hints` are those of the elements between the block and the kept text. */
export function kindOf(page: CutPage, block: Block, hints: number): Kind {
  const { within, region } = block;
  if (within & Within.Preformatted || region.tag === CODE) return Kind.Code;
  if (isFormula(page, block)) return Kind.Code;
  if (within & Within.Heading) return Kind.Heading;
  if (isToggle(page, block)) return Kind.Toggle;
  if (within & Within.Control) return hints & Hint.Disclosure ? Kind.Toggle : Kind.Button;
  if (hints & Hint.Callout || within & Within.Quote) return Kind.Inset;
  if (ITEMS.of(region.tag) || ITEMS.of(region.parent?.tag ?? 0)) return Kind.Item;
  return within & Within.Code ? Kind.Code : Kind.Paragraph;
}
