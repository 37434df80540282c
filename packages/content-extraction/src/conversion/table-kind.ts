import { knownName, NameValues } from "@tagmill/tokenizer";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree";

const [TABLE, TR, TD, TH, CAPTION, ROLE] = "table tr td th caption role".split(" ").map(knownName);
const SECTIONS = new NameValues([1, "thead tbody tfoot"]);
const UNSEEN = new NameValues([1, "colgroup col script style template input form"]);
const PAGE_STRUCTURE = new NameValues([1, "h1 h2 h3 h4 h5 h6 pre blockquote hr form article section nav"]);
const PARAGRAPHS = new NameValues([1, "p li br"]);
/** A cell with more than this, in a table without headers, is a column of the page. */
const LONGEST_CELL = 600;
const MOST_PARAGRAPHS = 8;

/** Whether a child of a table, section or row is where the standard's parser would have put it. */
function isInPlace(store: NodeStore, node: NodeId, table: NodeId): boolean {
  if (!store.isElement(node)) return !store.isText(node) || store.data(node).trim() === "";
  const tag = store.tag(node);
  const parent = store.parent(node);
  if (tag === TD || tag === TH) return store.tag(parent) === TR;
  if (tag === TR) return store.tag(parent) !== TR;
  return SECTIONS.of(tag) || tag === CAPTION ? parent === table : UNSEEN.of(tag) !== 0;
}

/** Whether a cell holds what only a page does; null if it holds a table. */
function holdsPage(store: NodeStore, cell: NodeId): boolean | null {
  let length = 0;
  let paragraphs = 0;
  let hasStructure = false;
  for (let at = store.firstChild(cell); at !== NONE; at = store.following(at, cell)) {
    const tag = store.tag(at);
    if (tag === TABLE) return null;
    if (store.isText(at)) length += store.data(at).trim().length;
    paragraphs += PARAGRAPHS.of(tag);
    hasStructure ||= PAGE_STRUCTURE.of(tag) !== 0;
  }
  return (hasStructure && length > 80) || (length > LONGEST_CELL && paragraphs > 1) || paragraphs > MOST_PARAGRAPHS * 2;
}

/** Whether a table holds data, rather than laying out a page. It looks no further than the first table inside. */
export function isDataTable(store: NodeStore, table: NodeId): boolean {
  if (/^(?:presentation|none)$/i.test(store.attribute(table, ROLE) ?? "")) return false;
  let [rows, columns, cellsInRow] = [0, 0, 0];
  let [hasHeaders, hasPage] = [false, false];
  for (let at = store.firstChild(table); at !== NONE; ) {
    if (!isInPlace(store, at, table)) return false;
    const tag = store.tag(at);
    if (tag === TR) [rows, cellsInRow] = [rows + 1, 0];
    if (tag === TR || SECTIONS.of(tag)) {
      at = store.following(at, table);
      continue;
    }
    const holds = store.isElement(at) && holdsPage(store, at);
    if (holds === null) return false;
    if (tag === TD || tag === TH) columns = Math.max(columns, ++cellsInRow);
    hasHeaders ||= tag === TH;
    hasPage ||= holds;
    at = store.followingOutside(at, table);
  }
  if (hasHeaders) return rows > 1 ? columns > 1 || !hasPage : columns > 1 && !hasPage;
  return rows > 1 && columns > 1 && !hasPage;
}
