import { holdsMarkup } from "./code-guard.js";
import { Flank, Form, flankOf, mayFace, type Piece } from "./pieces.js";
import { codeSpan, isBalanced } from "./syntax.js";

/** Where a paragraph stands, which decides what its text could be mistaken for. */
export const enum Place {
  Paragraph,
  Heading,
  Cell,
}

const SPECIAL = /\*+|_+|~+|[\\[\]<&!$(`]/g;
/** Text without these needs no escape wherever it stands, nor makes its neighbours need one. */
const ANY_SPECIAL = /[\n#$*<[\\\]_`|~]|&[^ ]|:\/\/|[wW]{3}\./;
/** These make an image of a link after them, or a link or a definition of a citation before them. */
const MEETS_MARKUP = /^[(:^]|!$/;
const OPENS_BLOCK = /^(?:[-+=>:]|\d+[.)])/;
/** At the start of a line: the part before the character to escape, if the line would open a block. */
const BLOCK_START = /(?:\d{1,9}(?=[.)](?:[ \n]|$))|(?=#{1,6}(?:[ \n]|$)|>|[-+*](?:[ \n]|$)|~~~|\[[ xX]\](?:[ \n]|$)))/y;
const REFERENCE = /&#?\w{1,32};/y;
const TAG_OR_ADDRESS = /<(?:[a-zA-Z/!?]|[^\s<>@]{1,64}@)/y;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/;
const BARE_ADDRESS = /(?:https?(?=:\/\/)|www(?=\.))/gi;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The rows of one delimiter character in a paragraph's text. They need escapes only if two could pair. */
interface Rows {
  offsets: number[];
  hasOpener: boolean;
  canPair: boolean;
}

/** Whether a text can be written as it is. It is a quick test, and false for much that could be. */
export function isPlain(text: string, startsLine: boolean): boolean {
  return !ANY_SPECIAL.test(text) && !(startsLine && OPENS_BLOCK.test(text));
}

/** For a few characters that are written without a look at their neighbours. */
export function escapeAll(text: string): string {
  return text.replace(/[\\[\]*_~`$&<:]|\.(?<=www\.)/gi, (character) => (character === "<" ? "&lt;" : `\\${character}`));
}

/** A paragraph as written, which finds the characters of its text that would be read as markup. */
class Escaper {
  private readonly line: string;
  private readonly escapes = new Set<number>();
  private readonly rows = new Map<string, Rows>();
  /** Where each piece of text starts and ends in `line`. */
  private readonly texts: [start: number, end: number, isInLink: boolean][] = [];
  /** A dollar sign before this one could open a formula. */
  private readonly lastDollar: number;
  /** Whether the line has a formula, or code that no formula may reach into. */
  private readonly hasMarkup: boolean;

  constructor(private readonly pieces: Piece[]) {
    this.line = pieces.map((piece) => piece.text).join("");
    this.lastDollar = this.line.lastIndexOf("$");
    const isGuarded = ({ form, text }: Piece): boolean =>
      form === Form.Code ? holdsMarkup(text) : form === Form.Markup && text.endsWith("$");
    this.hasMarkup = this.lastDollar >= 0 && pieces.some(isGuarded);
  }

  /** Puts the escapes in the pieces. */
  escape(place: Place): void {
    const { pieces, line } = this;
    let start = 0;
    let isInLink = false;
    pieces.forEach((piece, index) => {
      if (piece.form === Form.LinkStart || piece.form === Form.LinkEnd) isInLink = piece.form === Form.LinkStart;
      if (piece.form === Form.Text) {
        this.texts.push([start, start + piece.text.length, isInLink]);
        this.checkText(index, start, isInLink);
        if (place === Place.Paragraph) this.checkLineStarts(piece.text, start);
      } else this.noteMarkup(piece);
      start += piece.text.length;
    });
    for (const rows of this.rows.values()) {
      if (rows.canPair) for (const offset of rows.offsets) this.escapes.add(offset);
    }
    if (place === Place.Heading) this.checkHeadingEnd();
    if (place === Place.Paragraph) this.checkDefinition();
    for (const [textStart, end, isLabel] of this.texts) if (!isLabel) this.checkBareAddresses(textStart, end, place);
    const offsets = [...this.escapes].sort((a, b) => a - b);
    for (let index = 0, next = 0, end = 0; next < offsets.length; index++) {
      let [from, written] = [end, ""];
      for (end += pieces[index].text.length; offsets[next] < end; next++) {
        const offset = offsets[next];
        // A reader that links a bare address may swallow a backslash, but no reader makes a tag of a reference.
        written += `${line.slice(from, offset)}${line[offset] === "<" ? "&lt;" : `\\${line[offset]}`}`;
        from = offset + 1;
      }
      pieces[index].text = written + line.slice(from, end);
    }
  }

  private rowsOf(character: string): Rows {
    let rows = this.rows.get(character);
    if (rows === undefined) {
      rows = { offsets: [], hasOpener: false, canPair: false };
      this.rows.set(character, rows);
    }
    return rows;
  }

  private noteMarkup({ form, text }: Piece): void {
    if (form === Form.Opener) this.rowsOf(text[0]).canPair = true;
    if (form === Form.Markup && text.endsWith("$")) {
      for (const character of "*_~") this.rowsOf(character).canPair ||= text.includes(character);
    }
  }

  private checkText(index: number, start: number, isInLink: boolean): void {
    const { line, pieces } = this;
    const { text } = pieces[index];
    const mustHideBrackets = isInLink && (/\[ ?\^/.test(text) || !isBalanced(text, "[", "]"));
    if (line[start - 1] === "[" && text[0] === "^") this.escapes.add(start);
    // At the start of any line, a citation and a colon would define the note.
    if (text[0] === ":" && line[start - 1] === "]" && line[start - pieces[index - 1].text.length - 1] === "\n")
      this.escapes.add(start);
    SPECIAL.lastIndex = 0;
    for (let match = SPECIAL.exec(text); match !== null; match = SPECIAL.exec(text)) {
      const at = start + match.index;
      const character = line[at];
      const next = line[at + 1] ?? "";
      const isLast = match.index === text.length - 1;
      let isMarkup = false;
      if (character === "\\") isMarkup = ASCII_PUNCTUATION.test(next) || next === "\n";
      else if (character === "[") isMarkup = mustHideBrackets || next === "^" || line.startsWith(" ^", at + 1);
      else if (character === "]") isMarkup = mustHideBrackets;
      else if (character === "(") isMarkup = line[at - 1] === "]";
      else if (character === "!") isMarkup = isLast && next === "[";
      else if (character === "<") isMarkup = matchAt(TAG_OR_ADDRESS, line, at) !== null;
      else if (character === "&") isMarkup = matchAt(REFERENCE, line, at) !== null;
      else if (character === "$") isMarkup = at < this.lastDollar || this.hasMarkup || line[at - 1] === "$";
      else if (character === "`") isMarkup = true;
      else this.noteRow(at, match[0].length);
      if (isMarkup) this.escapes.add(at);
    }
  }

  private noteRow(at: number, length: number): void {
    const { line } = this;
    const character = line[at];
    const [before, after] = [flankOf(line[at - 1]), flankOf(line[at + length])];
    if (character === "_" && before === Flank.Word && after === Flank.Word) return;
    // Some readers let a row face another delimiter character, whatever is on its other side.
    const mayOpen = mayFace(after, before) || /[*_~]/.test(line[at + length] ?? "");
    const mayClose = mayFace(before, after) || /[*_~]/.test(line[at - 1] ?? "");
    if (!mayOpen && !mayClose) return;
    const rows = this.rowsOf(character);
    rows.canPair ||= rows.hasOpener && mayClose;
    rows.hasOpener ||= mayOpen;
    for (let offset = at; offset < at + length; offset++) rows.offsets.push(offset);
  }

  private checkLineStarts(text: string, start: number): void {
    if (start === 0) this.checkLineStart(0);
    for (let at = text.indexOf("\n"); at >= 0 && at + 1 < text.length; at = text.indexOf("\n", at + 1)) {
      this.checkLineStart(start + at + 1);
    }
  }

  private checkLineStart(at: number): void {
    const { line } = this;
    const match = matchAt(BLOCK_START, line, at);
    const end = line.indexOf("\n", at);
    const whole = line.slice(at, end < 0 ? line.length : end);
    // A rule, the underline of a heading, or the second line of a table.
    const isDrawn = /^[-=_*|: \t]+$/.test(whole) && (at > 0 ? /[-=_*]/.test(whole) : /^[-_*].*[-_*]/.test(whole));
    if (match === null && !isDrawn) return;
    const first = at + (match?.[0].length ?? 0);
    this.escapes.add(first);
    // What is left of a row that has lost its first character could still pair with another.
    if ("*_~".includes(line[first]))
      for (let next = first; line[next] === line[first] && this.isText(next); next++) this.escapes.add(next);
  }

  private isText(offset: number): boolean {
    return offset < (this.texts.at(-1)?.[1] ?? 0);
  }

  private checkHeadingEnd(): void {
    const { line } = this;
    let at = line.length;
    while (line[at - 1] === "#") at--;
    if (at < line.length && (at === 0 || line[at - 1] === " ")) this.escapes.add(at);
  }

  /** `[name]: address` at the start of a paragraph defines a link or a note, and shows nothing. */
  private checkDefinition(): void {
    const { line } = this;
    if (line[0] !== "[" || !line.includes("]:")) return;
    if (this.pieces[0].form === Form.Text) this.escapes.add(0);
    else {
      for (const [start, end] of this.texts) {
        for (let at = start; at < end; at++) if (line[at] === ":" && line[at - 1] === "]") this.escapes.add(at);
      }
    }
  }

  /** GFM links a bare address up to the next space, and would take any escape or markup on the way into it. */
  private checkBareAddresses(start: number, end: number, place: Place): void {
    const { line } = this;
    let wordEnd = 0;
    let lastEscape = -1;
    for (const match of line.slice(start, end).matchAll(BARE_ADDRESS)) {
      const at = start + match.index + match[0].length;
      for (wordEnd = Math.max(wordEnd, at); wordEnd < end && !/[ \n]/.test(line[wordEnd]); wordEnd++) {
        if (this.escapes.has(wordEnd) || (place === Place.Cell && line[wordEnd] === "|")) lastEscape = wordEnd;
      }
      const meetsMarkup = wordEnd === end && !/^[*~]{0,5}(?:[ \n]|$)/.test(line.slice(end, end + 7));
      if (lastEscape >= at || meetsMarkup) this.escapes.add(at);
    }
  }
}

/** Joins a paragraph's pieces, and leaves them as written: with escapes only where text would be read as markup. */
export function writePieces(pieces: Piece[], place: Place): string {
  let needsEscapes = false;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    if (piece.form === Form.Code) piece.text = codeSpan(piece.text);
    else if (piece.form === Form.Text) {
      needsEscapes ||= !isPlain(piece.text, at === 0) || MEETS_MARKUP.test(piece.text);
    }
  }
  if (needsEscapes) new Escaper(pieces).escape(place);
  let written = "";
  for (const { text } of pieces) written += text;
  if (place === Place.Cell) return written.replaceAll("|", "\\|").replaceAll("\n", "<br>");
  return needsEscapes ? written.replaceAll("\n", "  \n") : written;
}
