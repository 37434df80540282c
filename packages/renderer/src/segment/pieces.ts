import { NameValues } from "@tagmill/tokenizer/internal";
import type { Box, ElementLayout, Font } from "@tagmill/tree";
import { DOCUMENT, type NodeId, type NodeStore, traverse } from "@tagmill/tree/internal";
import { FRAME_CONTENT } from "../snapshot/snapshot.js";
import { hasArea, intersection, union } from "./boxes.js";

/** Sides as bits, in the order of CSS. */
export const enum Side {
  Top = 1,
  Right = 2,
  Bottom = 4,
  Left = 8,
}

/** Something that a reader sees: an element, with those that only wrap it, or a run of inline content. */
export interface Piece {
  nodes: NodeId[];
  /** The room that it takes. */
  box: Box;
  /** The part of that with something drawn in it. */
  ink: Box;
  background: string;
  /** Where it has a border, or a rule beside it. */
  rules: number;
  /** The font of most of its text, and of its first; null without text. */
  font: Font | null;
  firstFont: Font | null;
  textLength: number;
  isInline: boolean;
  isOutOfFlow: boolean;
  /** Whether its parts stand side by side. */
  hasColumns: boolean;
  /** None, or at least two. */
  parts: Piece[];
}

/** Drawn whole, whatever is inside. */
const PICTURES = new NameValues([1, "audio canvas embed img input math meter progress select svg textarea video"]);
const FRAME_OWNERS = new NameValues([1, "frame iframe object"]);
const THICKEST_RULE = 6;
/** An empty box with a colour of its own is content from this size on, and decoration below it. */
const SMALLEST_PANEL = 24;
/** A smaller picture is a spacer or a counter. */
const SMALLEST_PICTURE = 4;
/** Boxes lower than this that stand side by side are a line, not columns. */
export const SHORTEST_COLUMN = 80;

interface OpenElement {
  pieces: Piece[];
  /** Whether a rule has come since the last piece. */
  isAfterRule: boolean;
}

/** The visible page as a tree of pieces, or null if it is blank. */
export function findPieces(store: NodeStore, page: Box): Piece | null {
  const open: OpenElement[] = [{ pieces: [], isAfterRule: false }];
  const layoutOf = (node: NodeId): ElementLayout | undefined => store.layouts?.[node];
  const add = (piece: Piece): void => {
    const parent = open[open.length - 1];
    if (parent.isAfterRule) piece.rules |= Side.Top;
    parent.isAfterRule = false;
    parent.pieces.push(piece);
  };

  const addEmpty = (node: NodeId, layout: ElementLayout, box: Box): void => {
    const isPainted = layout.borders !== undefined || layout.background !== layoutOf(store.parent(node))?.background;
    if (box.height <= THICKEST_RULE && box.width > SMALLEST_PANEL && (isPainted || PICTURES.of(store.name(node)))) {
      const parent = open[open.length - 1];
      parent.isAfterRule = true;
      if (parent.pieces.length > 0) parent.pieces[parent.pieces.length - 1].rules |= Side.Bottom;
      return;
    }
    const hasContent = PICTURES.of(store.name(node)) || (FRAME_OWNERS.of(store.tag(node)) && !showsFrame(store, node));
    const side = Math.min(box.width, box.height);
    // An empty layer over the page is a backdrop, and would join everything that it covers.
    const isPanel = isPainted && side >= SMALLEST_PANEL && !isOutOfFlow(layout) && !FRAME_OWNERS.of(store.tag(node));
    if (!(hasContent ? side >= SMALLEST_PICTURE : isPanel)) return;
    // A picture's own backdrop and frame are part of the picture, and do not set it off from its text.
    const background = layoutOf(store.parent(node))?.background ?? layout.background;
    add(leaf(node, hasContent ? { ...layout, background, borders: undefined } : layout, box, 0));
  };

  traverse(store, DOCUMENT, {
    enter(node) {
      if (node === DOCUMENT) return true;
      const layout = layoutOf(node);
      if (!layout || layout.display === "none") return false;
      const isText = store.isText(node);
      if (!isText && !PICTURES.of(store.name(node))) return open.push({ pieces: [], isAfterRule: false }) > 0;
      if (!layout.visible || !hasArea(layout.box)) return false;
      if (isText) add(leaf(node, layout, layout.box, store.data(node).trim().length));
      else addEmpty(node, layout, layout.box);
      return false;
    },
    leave(node) {
      if (node === DOCUMENT) return;
      const { pieces, isAfterRule } = open.pop() as OpenElement;
      const layout = layoutOf(node) as ElementLayout;
      if (pieces.length > 0) add(wrap(node, layout, pieces));
      else if (isAfterRule) open[open.length - 1].isAfterRule = true;
      else if (layout.visible && hasArea(layout.box)) addEmpty(node, layout, layout.box);
    },
  });
  const [root] = open[0].pieces;
  return root ? { ...root, box: page } : null;
}

function showsFrame(store: NodeStore, owner: NodeId): boolean {
  const next = store.nextSibling(owner);
  return store.isElement(next) && store.localName(next) === FRAME_CONTENT;
}

function isOutOfFlow({ position }: ElementLayout): boolean {
  return position === "absolute" || position === "fixed";
}

function bordersOf({ borders }: ElementLayout): number {
  return borders?.reduce((sides, width, side) => (width > 0 ? sides | (1 << side) : sides), 0) ?? 0;
}

function leaf(node: NodeId, layout: ElementLayout, box: Box, textLength: number): Piece {
  const font = textLength > 0 ? layout.font : null;
  return {
    nodes: [node],
    box,
    ink: box,
    background: layout.background,
    rules: bordersOf(layout),
    font,
    firstFont: font,
    textLength,
    // A large picture is a thing of its own, even where it stands in a line.
    isInline: layout.display.startsWith("inline") && (textLength > 0 || box.height < SHORTEST_COLUMN),
    isOutOfFlow: isOutOfFlow(layout),
    hasColumns: false,
    parts: [],
  };
}

/** Several pieces as one. */
export function join(pieces: Piece[]): Piece {
  if (pieces.length === 1) return pieces[0];
  const inFlow = pieces.filter((piece) => !piece.isOutOfFlow);
  // What floats above the page may lie anywhere, and must not stretch its parent over its neighbours.
  const measured = inFlow.length > 0 ? inFlow : pieces;
  let [{ box, ink }] = measured;
  let [largest, wordiest] = [measured[0], pieces[0]];
  let hasColumns = false;
  measured.forEach((piece, at) => {
    box = union(box, piece.box);
    ink = union(ink, piece.ink);
    if (piece.box.width * piece.box.height > largest.box.width * largest.box.height) largest = piece;
    hasColumns ||= at > 0 && areColumns(measured[at - 1], piece);
  });
  for (const piece of pieces) if (piece.textLength > wordiest.textLength) wordiest = piece;
  return {
    nodes: pieces.flatMap((piece) => piece.nodes),
    box,
    ink,
    background: largest.background,
    rules: (pieces[0].rules & Side.Top) | (pieces[pieces.length - 1].rules & Side.Bottom),
    font: wordiest.font,
    firstFont: pieces.find((piece) => piece.firstFont)?.firstFont ?? null,
    textLength: pieces.reduce((sum, piece) => sum + piece.textLength, 0),
    isInline: false,
    isOutOfFlow: inFlow.length === 0,
    hasColumns,
    parts: pieces,
  };
}

/** An icon or an illustration beside some text is no column, but a tall banner is. */
function canBeColumn({ box, textLength }: Piece): boolean {
  return box.width >= SHORTEST_COLUMN && (textLength > 0 || box.height >= 5 * SHORTEST_COLUMN);
}

export function areColumns(one: Piece, other: Piece): boolean {
  if (!canBeColumn(one) || !canBeColumn(other)) return false;
  const [first, second] = [one.box, other.box];
  const shared = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  const isApart = first.x + first.width <= second.x + 2 || second.x + second.width <= first.x + 2;
  return isApart && shared > 0 && Math.max(first.height, second.height) >= SHORTEST_COLUMN;
}

/** Neighbouring inline pieces flow together, and are never divided. */
function joinRuns(pieces: Piece[], background: string): Piece[] {
  const runs: Piece[][] = [];
  pieces.forEach((piece, at) => {
    if (piece.isInline && pieces[at - 1]?.isInline && piece.rules !== Side.Top) runs[runs.length - 1].push(piece);
    else runs.push([piece]);
  });
  return runs.map((run) =>
    run.length > 1 ? { ...join(run), background, isInline: true, hasColumns: false, parts: [] } : run[0],
  );
}

function wrap(node: NodeId, layout: ElementLayout, pieces: Piece[]): Piece {
  const parts = joinRuns(pieces, layout.background);
  const content = join(parts);
  const { display } = layout;
  const own = hasArea(layout.box) ? layout.box : null;
  const flows = display === "inline" || display === "contents" || display.startsWith("ruby");
  const isInline = flows ? content.isInline : display.startsWith("inline") && content.box.height < SHORTEST_COLUMN / 2;
  let { box, ink } = content;
  if (own && layout.clips) [box, ink] = [own, intersection(ink, own) ?? own];
  // An inline element's box says nothing about the blocks inside it, and a row's runs under cells that span it.
  else if (own && !flows && display !== "table-row") box = union(own, ink);
  const isFilled = content.box.width * content.box.height > box.width * box.height * 0.8 && !content.isInline;
  return {
    ...content,
    nodes: [node],
    box,
    ink,
    background: isFilled && parts.length === 1 ? content.background : layout.background,
    rules: isInline ? 0 : bordersOf(layout) | (content.isInline ? 0 : content.rules),
    isInline,
    isOutOfFlow: isOutOfFlow(layout) || (content.isOutOfFlow && !own),
    parts: isInline ? [] : content.parts,
  };
}
