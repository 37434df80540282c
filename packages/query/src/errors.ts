import { LineIndex, type Position } from "@tagmill/tokenizer";

const CONTEXT = 60;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/g;

/** The line of `source` that holds `offset`, over a caret. */
function pointAt(source: string, offset: number): string {
  const printable = (text: string): string => text.replace(/[\0-\x1f\x7f-\x9f]/g, " ");
  const linesBefore = source.slice(Math.max(0, offset - CONTEXT), offset).split(/[\n\r]/);
  const before = printable(linesBefore[linesBefore.length - 1]);
  const after = printable(source.slice(offset, offset + CONTEXT).split(/[\n\r]/)[0]);
  return `  ${before}${after}\n  ${" ".repeat(before.replace(WIDE, "  ").length)}^`;
}

function describe(subject: string, reason: string, source: string, offset: number): string {
  if (offset < 0) return `bad ${subject}: ${reason}`;
  const { line, column } = new LineIndex(source).position(offset);
  const place = /[\n\r]/.test(source) ? `line ${line}, column ${column}` : `column ${column}`;
  return `bad ${subject} at ${place}: ${reason}\n${pointAt(source, offset)}`;
}

/** A fault in a selector, expression or recipe. It is found before any page is read. */
export abstract class QueryError extends Error {
  constructor(
    subject: string,
    /** What is wrong, without the place. */
    readonly reason: string,
    /** The text that holds the fault. */
    readonly source: string,
    /** Where in `source` the fault is, or -1 if there is no text to point into. */
    readonly offset: number,
  ) {
    super(describe(subject, reason, source, offset));
  }
}

export class SelectorError extends QueryError {
  override readonly name = "SelectorError";

  constructor(reason: string, source: string, offset: number) {
    super("selector", reason, source, offset);
  }
}

export class ExpressionError extends QueryError {
  override readonly name = "ExpressionError";

  constructor(reason: string, source: string, offset: number) {
    super("expression", reason, source, offset);
  }
}

export class XPathError extends QueryError {
  override readonly name = "XPathError";

  constructor(reason: string, source: string, offset: number) {
    super("XPath", reason, source, offset);
  }
}

export class RecipeError extends QueryError {
  override readonly name = "RecipeError";

  constructor(
    reason: string,
    /** The keys that lead from the top of the recipe to the fault. */
    readonly path: readonly string[],
    source = "",
    offset = -1,
  ) {
    super("recipe", reason, source, offset);
  }
}

export interface PagePosition extends Position {
  offset: number;
}

/** A value on the page cannot be read as the type that was asked for, or a required one is missing. */
export class ValueError extends Error {
  override readonly name = "ValueError";
  /** The place in the page; null for a value that is not written there. */
  readonly line: number | null;
  readonly column: number | null;
  readonly offset: number | null;

  constructor(
    readonly reason: string,
    /** The text that could not be read; null if it is missing. */
    readonly value: string | null,
    /** The field's names from the top of the recipe, joined by dots; null outside a recipe. */
    readonly field: string | null,
    position: PagePosition | null,
    advice?: string,
  ) {
    const place = position ? `${position.line}:${position.column}: ` : "";
    super(`${place}${field === null ? "" : `field "${field}": `}${reason}${advice ? `\n  ${advice}` : ""}`);
    this.line = position?.line ?? null;
    this.column = position?.column ?? null;
    this.offset = position?.offset ?? null;
  }
}

/** Text for a message: in quotes, on one line, and not too long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
