import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { Display, displayOf, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { findNearby, shortText } from "./element-text.js";

const [TABLE, TR, TD, TH, CAPTION, ROLE] = "table tr td th caption role".split(" ").map(knownName);
const SECTIONS = new NameValues([1, "thead tbody tfoot"]);
const UNSEEN = new NameValues([1, "colgroup col script style template input form"]);
const PAGE_STRUCTURE = new NameValues([1, "h1 h2 h3 h4 h5 h6 pre blockquote hr form article section nav"]);
const PARAGRAPHS = new NameValues([1, "p li br"]);
/** A cell with more than this, in a table without headers, is a column of the page. */
const LONGEST_CELL = 600;
const MOST_PARAGRAPHS = 16;
const MOST_NODES_IN_LINE = 40;
const LONGEST_LINE = 120;

/** Whether a child of a table, section or row is where the standard's parser would have put it. */
function isInPlace(store: NodeStore, node: NodeId, table: NodeId): boolean {
  if (!store.isElement(node)) return !store.isText(node) || store.data(node).trim() === "";
  const tag = store.tag(node);
  const parent = store.parent(node);
  if (tag === TD || tag === TH) return store.tag(parent) === TR;
  if (tag === TR) return store.tag(parent) !== TR;
  return SECTIONS.of(tag) || tag === CAPTION ? parent === table : UNSEEN.of(tag) !== 0;
}

const enum Holds {
  NoText,
  Text,
  /** What only a page has, unless the table has headers. */
  Page,
  Table,
}

function contentOf(store: NodeStore, cell: NodeId): Holds {
  let length = 0;
  let paragraphs = 0;
  let hasStructure = false;
  for (let at = store.firstChild(cell); at !== NONE; at = store.following(at, cell)) {
    const tag = store.tag(at);
    if (tag === TABLE) return Holds.Table;
    if (store.isText(at)) length += store.data(at).trim().length;
    paragraphs += PARAGRAPHS.of(tag);
    hasStructure ||= PAGE_STRUCTURE.of(tag) !== 0;
  }
  const isPage =
    (hasStructure && length > 80) || (length > LONGEST_CELL && paragraphs > 1) || paragraphs > MOST_PARAGRAPHS;
  return isPage ? Holds.Page : length > 0 ? Holds.Text : Holds.NoText;
}

/** Whether a table holds data, rather than laying out a page. It looks no further than the first table inside. */
export function isDataTable(store: NodeStore, table: NodeId): boolean {
  if (/^(?:presentation|none)$/i.test(store.attribute(table, ROLE) ?? "")) return false;
  // Only cells with text count, since layouts are full of spacers and bullets.
  let [rows, columns, cellsInRow] = [0, 0, 0];
  let [hasHeaders, hasPage] = [false, false];
  for (let at = store.firstChild(table); at !== NONE; ) {
    if (!isInPlace(store, at, table)) return false;
    const tag = store.tag(at);
    if (tag === TR) cellsInRow = 0;
    if (tag === TR || SECTIONS.of(tag)) {
      at = store.following(at, table);
      continue;
    }
    const holds = store.isElement(at) ? contentOf(store, at) : Holds.NoText;
    if (holds === Holds.Table) return false;
    if ((tag === TD || tag === TH) && holds !== Holds.NoText) {
      if (cellsInRow === 0) rows++;
      columns = Math.max(columns, ++cellsInRow);
    }
    hasHeaders ||= tag === TH || store.localName(store.parent(at)) === "thead";
    hasPage ||= holds === Holds.Page;
    at = store.followingOutside(at, table);
  }
  const isGrid = rows > 1 && columns > 1;
  return hasHeaders ? isGrid || (!hasPage && rows + columns > 2) : isGrid && !hasPage;
}

/** Whether a row of a layout table is a few words, such as a label and its value, that read best on one line. */
export function isShortRow(store: NodeStore, row: NodeId): boolean {
  const text = shortText(store, row, MOST_NODES_IN_LINE);
  const isBlock = (node: NodeId): boolean =>
    store.isElement(node) && (PARAGRAPHS.of(store.tag(node)) !== 0 || displayOf(store, node) === Display.Block);
  return text !== null && text.length <= LONGEST_LINE && findNearby(store, row, MOST_NODES_IN_LINE, isBlock) === NONE;
}
