import type { Box, Font } from "@tagmill/tree";
import { areColumns, join, type Piece, SHORTEST_COLUMN, Side } from "./pieces.js";

export const HEAVIEST = 9;
/** From this weight on, a separator parts regions of the page, and all such are cut together. */
const MAJOR = 6;
/** The most that can lie between two lines, such as the rows of a list or the items of a menu. */
const BETWEEN_LINES = 4;
/** Neighbours may overlap by this much, as collapsed borders do. */
const SLACK = 3;
/** A gap weighs one for each of these widths, in ems, that it reaches. */
const GAP_STEPS = [0.7, 2, 3.2, 5];

export interface Division {
  groups: Piece[];
  /** Of the heaviest separator between them. */
  weight: number;
}

interface Axis {
  start: "x" | "y";
  size: "width" | "height";
  before: Side;
  after: Side;
}

const DOWN: Axis = { start: "y", size: "height", before: Side.Top, after: Side.Bottom };
const ACROSS: Axis = { start: "x", size: "width", before: Side.Left, after: Side.Right };

/** Divides at least two pieces at the heaviest separators between them. */
export function divide(pieces: Piece[]): Division {
  const layers = pieces.filter((piece) => piece.isOutOfFlow);
  const flow = pieces.filter((piece) => !piece.isOutOfFlow);
  if (layers.length > 0 && flow.length > 0 && !standApart(pieces)) {
    const below = flow.length > 1 ? divide(flow) : { groups: flow, weight: 1 };
    const isLarge = layers.some(({ box }) => box.width * box.height >= 2 * SHORTEST_COLUMN ** 2);
    return { groups: [...below.groups, ...layers], weight: Math.max(below.weight, isLarge ? MAJOR : 1) };
  }
  const division = cutCleanly(pieces, "box");
  if (division) return division;
  // Rows that a cell spans overlap, but their cells do not.
  const cells = pieces.flatMap((piece) => (piece.hasColumns ? piece.parts : [piece]));
  const oneByOne = pieces.map((piece) => [piece]);
  return cutCleanly(cells, "box") ?? cutCleanly(pieces, "ink") ?? cut(oneByOne, DOWN);
}

/** Whether the positioned pieces have rows or columns to themselves, and so cover nothing. */
function standApart(pieces: Piece[]): boolean {
  const isUnmixed = (group: Piece[]): boolean => group.every((piece) => piece.isOutOfFlow === group[0].isOutOfFlow);
  return [DOWN, ACROSS].some((axis) => bands(pieces, axis, "box").every(isUnmixed));
}

/** Cuts along lines that cross no box, or nothing that is drawn. */
function cutCleanly(pieces: Piece[], extent: "box" | "ink"): Division | undefined {
  const rows = bands(pieces, DOWN, extent);
  const columns = bands(pieces, ACROSS, extent);
  // In a grid both would do, and the order of the source tells which was meant.
  const prefersColumns = columns.length > 1 && !followSource(rows, pieces) && followSource(columns, pieces);
  if (rows.length > 1 && !prefersColumns) return cut(rows, DOWN);
  return columns.length > 1 ? cut(columns, ACROSS) : undefined;
}

/** The pieces in groups whose shadows on an axis do not touch; each group keeps the order given. */
function bands(pieces: Piece[], { start, size }: Axis, extent: "box" | "ink"): Piece[][] {
  const places = new Map<Piece, number>();
  const groups: Piece[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const piece of pieces.toSorted((first, second) => first[extent][start] - second[extent][start])) {
    const box = piece[extent];
    if (box[start] >= reach - SLACK) groups.push([]);
    reach = Math.max(reach, box[start] + box[size]);
    places.set(piece, groups.length - 1);
  }
  for (const piece of pieces) groups[places.get(piece) as number].push(piece);
  return groups;
}

function followSource(groups: Piece[][], pieces: Piece[]): boolean {
  return groups.flat().every((piece, at) => piece === pieces[at]);
}

function cut(groups: Piece[][], axis: Axis): Division {
  const joined = groups.map(join);
  const weights = joined.slice(1).map((after, at) => weigh(joined[at], after, axis));
  const weight = weights.reduce((most, next) => Math.max(most, next));
  const runs: Piece[][][] = [[groups[0]]];
  weights.forEach((between, at) => {
    if (between >= Math.min(weight, MAJOR)) runs.push([]);
    runs[runs.length - 1].push(groups[at + 1]);
  });
  return { groups: runs.map((run) => join(run.flat())), weight };
}

/** How strongly a reader sees two neighbours as apart, from 1 to `HEAVIEST`. */
function weigh(before: Piece, after: Piece, axis: Axis): number {
  const em = Math.max(12, Math.min(before.font?.size ?? 16, after.font?.size ?? 16));
  const gap = after.ink[axis.start] - (before.ink[axis.start] + before.ink[axis.size]);
  let weight = 1 + GAP_STEPS.filter((step) => gap >= step * em).length;
  const isRuled = before.rules & axis.after || after.rules & axis.before;
  const isRepainted = before.background !== after.background;
  if (isRepainted) weight += isRuled ? 5 : 4;
  else if (isRuled) weight += 3;

  const isLine = ({ height }: Box): boolean => height < 3.5 * em;
  if (axis === ACROSS) {
    const isIllustrated = !isRepainted && (before.textLength === 0 || after.textLength === 0);
    if (areColumns(before, after)) weight = Math.max(weight + 2, MAJOR + 1);
    else if (isIllustrated || (isLine(before.box) && isLine(after.box))) weight = Math.min(weight, BETWEEN_LINES);
  } else if (before.hasColumns !== after.hasColumns && !isHeadingOf(before, after, isRuled || isRepainted)) {
    weight = Math.max(weight, MAJOR);
  } else {
    if (standsOut(after.firstFont, before.font)) weight += 2;
    else if (isHeadingOf(before, after, isRepainted)) weight = Math.min(weight - 1, 2);
    else if (differ(before.font, after.font)) weight += 1;
    if (isLine(before.box) && isLine(after.box)) weight = Math.min(weight, BETWEEN_LINES);
  }
  return Math.max(1, Math.min(HEAVIEST, weight));
}

/** A short line in a larger or bolder font belongs with what follows it. */
function isHeadingOf(before: Piece, after: Piece, isSetOff: unknown): boolean {
  const isShort = before.parts.length === 0 && before.ink.height < 4 * (before.font?.size ?? 0);
  return !isSetOff && !after.hasColumns && isShort && standsOut(before.font, after.font);
}

function standsOut(font: Font | null, other: Font | null): boolean {
  if (!font || !other) return false;
  return font.size > other.size * 1.1 || (font.size >= other.size && font.weight >= other.weight + 200);
}

function differ(font: Font | null, other: Font | null): boolean {
  return font !== null && other !== null && (font.size !== other.size || font.family !== other.family);
}
