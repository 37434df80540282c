import { Element, type Node, parseFragment, Text } from "@tagmill/tree";

/** The page is shown from this and never from HTML. It has no place for an address, a style or a handler. */
export type ReaderNode = string | ReaderElement;

export interface ReaderElement {
  tag: string;
  children: ReaderNode[];
  /** A link's target or an image's address, to show as text. */
  note?: string;
  colSpan?: number;
  rowSpan?: number;
  start?: number;
}

const DEEPEST = 24;
const LONGEST_TEXT = 4000;
/** About how much one row of the virtual list may hold, in characters, with an element counted as `ELEMENT_WEIGHT`. */
const HEAVIEST_PIECE = 12_000;
const ELEMENT_WEIGHT = 30;

interface Piece {
  node: ReaderNode;
  weight: number;
}

function textPieces(text: string): Piece[] {
  const parts = text.match(new RegExp(`[^]{1,${LONGEST_TEXT}}`, "gu")) ?? [];
  return parts.map((node) => ({ node, weight: node.length }));
}

function emptyCopy(element: Element): ReaderElement {
  const number = (name: string): number | undefined => Number(element.getAttribute(name)) || undefined;
  return {
    tag: element.localName,
    children: [],
    note: (element.getAttribute("href") ?? element.getAttribute("src"))?.slice(0, 300),
    colSpan: number("colspan"),
    rowSpan: number("rowspan"),
    start: number("start"),
  };
}

/** A node as one piece or, if it is a long list or table, as several that each repeat its tag. */
function piecesOf(node: Node, depth: number): Piece[] {
  if (node instanceof Text) return textPieces(node.data);
  if (!(node instanceof Element)) return [];
  if (depth === DEEPEST) return textPieces(node.textContent);
  const content =
    node.localName === "img"
      ? textPieces(node.getAttribute("alt") ?? "")
      : node.childNodes.flatMap((child) => piecesOf(child, depth + 1));
  let piece = { node: emptyCopy(node), weight: ELEMENT_WEIGHT };
  const pieces = [piece];
  for (const child of content) {
    if (piece.node.children.length > 0 && piece.weight + child.weight > HEAVIEST_PIECE) {
      const items = piece.node.children.filter((item) => typeof item !== "string").length;
      const start = node.localName === "ol" ? (piece.node.start ?? 1) + items : undefined;
      piece = { node: { ...emptyCopy(node), start }, weight: ELEMENT_WEIGHT };
      pieces.push(piece);
    }
    piece.node.children.push(child.node);
    piece.weight += child.weight;
  }
  return pieces;
}

/** An extraction's HTML as the rows of the reader view. */
export function readerRows(html: string): ReaderNode[] {
  return parseFragment(html)
    .childNodes.flatMap((child) => piecesOf(child, 0))
    .map(({ node }) => node)
    .filter((node) => typeof node !== "string" || node.trim() !== "");
}
