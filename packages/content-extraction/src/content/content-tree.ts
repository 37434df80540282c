import type { Limits } from "@tagmill/tree";
import type { Code } from "../elements/code.js";
import type { Image } from "../elements/images.js";
import type { Link } from "../elements/links.js";
import type { Formula } from "../elements/math.js";

/**
 * What a page says, cleaned: every format is written from this, and none looks at the page again. No part of it is
 * empty, no line has white space at an edge, and it nests only so deep that writers may recurse.
 */
export interface ContentTree {
  parts: Part[];
  /** In the order of their numbers. */
  notes: Note[];
  limits: Readonly<Limits>;
}

export const enum Kind {
  Paragraph,
  Heading,
  Code,
  Formula,
  Rule,
  Table,
  List,
  Item,
  Note,
  Quote,
  Figure,
  Caption,
  Term,
  Definition,
  Image,
  Citation,
}

export const enum Style {
  Strong = 1 << 0,
  Emphasis = 1 << 1,
  Deleted = 1 << 2,
  Inserted = 1 << 3,
  Underlined = 1 << 4,
  Marked = 1 << 5,
  Superscript = 1 << 6,
  Subscript = 1 << 7,
  Keyboard = 1 << 8,
  Code = 1 << 9,
  /** The reading of the characters before it, in brackets. */
  Reading = 1 << 10,
  /** It goes with a picture or a player, and has no place in a format that cannot show those. */
  Illustration = 1 << 11,
}

/** What stands in a line and is not text. */
export type Inset =
  { kind: Kind.Image; image: Image } | { kind: Kind.Formula; formula: Formula } | { kind: Kind.Citation; note: Note };

/** A stretch of a line in one style. White space is single spaces, and `\n` is a line break. */
export interface Run {
  /** Empty for an inset. */
  text: string;
  styles: number;
  /** The runs of one link share this object. */
  link: Link | null;
  inset: Inset | null;
}

/** The inside of a paragraph or heading. Most are plain text, for which a string is enough. */
export type Line = string | Run[];

export interface Paragraph {
  kind: Kind.Paragraph;
  line: Line;
}

export interface Heading {
  kind: Kind.Heading;
  line: Line;
  level: number;
  /** The fragment that leads here in the page, or "". */
  anchor: string;
}

export interface Group {
  kind: Kind.Quote | Kind.Figure | Kind.Caption | Kind.Term | Kind.Definition;
  parts: Part[];
}

export interface List {
  kind: Kind.List;
  items: Item[];
}

export interface Item {
  kind: Kind.Item;
  parts: Part[];
  /** Null for a bullet. The items of a list are all of one sort. */
  number: number | null;
  /** Null unless it is a task. */
  isDone: boolean | null;
}

export interface Note {
  kind: Kind.Note;
  /** The only list of parts that may be empty, since its citations need it. */
  parts: Part[];
  number: number;
  /** Whether it is kept only because it is cited, and so has no place in a format without footnotes. */
  isAppended: boolean;
}

export interface Cell {
  parts: Part[];
  isHeader: boolean;
  alignment: "center" | "right" | null;
}

/** A cell is in each slot that it spans, and an empty slot is null. */
export type Row = (Cell | null)[];

/** It holds no other table. */
export interface Table {
  kind: Kind.Table;
  caption: Part[];
  /** All equally long. */
  rows: Row[];
  /** How many rows at the top name the columns. */
  headRows: number;
}

export type Part =
  | Paragraph
  | Heading
  | { kind: Kind.Code; code: Code }
  | { kind: Kind.Formula; formula: Formula }
  | { kind: Kind.Rule }
  | Table
  | List
  | Group;

/** Whether the slot is the first of those that its cell spans. */
export function startsCell(rows: Row[], y: number, x: number): boolean {
  const cell = rows[y][x];
  return cell !== null && (x === 0 || cell !== rows[y][x - 1]) && (y === 0 || cell !== rows[y - 1][x]);
}

/** Calls `visit` for each part and all inside it, in order. */
export function eachPart(parts: Part[], visit: (part: Part) => void): void {
  for (const part of parts) {
    visit(part);
    if (part.kind === Kind.List) for (const item of part.items) eachPart(item.parts, visit);
    else if (part.kind === Kind.Table) {
      eachPart(part.caption, visit);
      part.rows.forEach((row, y) => {
        row.forEach((cell, x) => {
          if (cell !== null && startsCell(part.rows, y, x)) eachPart(cell.parts, visit);
        });
      });
    } else if ("parts" in part) eachPart(part.parts, visit);
  }
}
