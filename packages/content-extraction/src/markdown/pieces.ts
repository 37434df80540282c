import type { Link } from "../elements/links.js";

/** The styles that have delimiters, with the bits that they have in `Style`. */
export const enum Mark {
  Strong = 1,
  Emphasis = 2,
  Deleted = 4,
}

export const MARKS: readonly Mark[] = [Mark.Deleted, Mark.Strong, Mark.Emphasis];

export const enum Form {
  Text,
  Code,
  /** Finished Markdown, such as an image. It starts and ends with punctuation. */
  Markup,
  /** The `*`, `**` or `~~` that opens emphasis. */
  Opener,
  Closer,
  LinkStart,
  LinkEnd,
}

/** A stretch of a paragraph in one style. A line break is text. */
export interface MarkedRun {
  form: Form;
  text: string;
  marks: number;
  link: Link | null;
}

/** A stretch of a paragraph as it will be written, but for escapes. */
export interface Piece {
  form: Form;
  text: string;
}

/** How a character beside a delimiter counts in CommonMark's rules on flanking. */
export const enum Flank {
  Space,
  Punctuation,
  /** Punctuation to some readers of Markdown and a letter to others. */
  Disputed,
  Word,
}

export function flankOf(character: string | undefined): Flank {
  if (character === undefined || /\s/.test(character)) return Flank.Space;
  if (/[\p{P}$+<=>^`|~]/u.test(character)) return Flank.Punctuation;
  return /[\p{S}\p{Cs}]/u.test(character) ? Flank.Disputed : Flank.Word;
}

/** Whether every reader lets a delimiter face `inner`, to open or close emphasis there. */
export function surelyFaces(inner: Flank, outer: Flank): boolean {
  return inner === Flank.Word || (inner !== Flank.Space && outer <= Flank.Punctuation);
}

/** Whether any reader might. */
export function mayFace(inner: Flank, outer: Flank): boolean {
  return inner !== Flank.Space && !(inner === Flank.Punctuation && outer === Flank.Word);
}
