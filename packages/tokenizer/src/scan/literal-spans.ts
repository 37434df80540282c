import { indexIn, lengthOf } from "../any-string.js";

/**
 * Tells which spans of a text are their own value, with no `&`, CR or NUL. Asked from left to right, it searches the
 * text once for each of the three, which costs far less than a look at every span.
 */
export class LiteralSpans {
  private text = "";
  private askedFrom = 0;
  /** Where each next stands, from `askedFrom` on. */
  private ampersand = -1;
  private carriageReturn = -1;
  private nul = -1;

  reset(text: string): void {
    this.text = text;
    this.askedFrom = 0;
    this.ampersand = this.carriageReturn = this.nul = -1;
  }

  /** False also for a span that starts before the last one asked about. */
  has(start: number, end: number): boolean {
    if (start < this.askedFrom) return false;
    this.askedFrom = start;
    if (this.ampersand < start) this.ampersand = this.next("&", start);
    if (this.carriageReturn < start) this.carriageReturn = this.next("\r", start);
    if (this.nul < start) this.nul = this.next("\0", start);
    return end <= this.ampersand && end <= this.carriageReturn && end <= this.nul;
  }

  private next(character: string, from: number): number {
    const at = indexIn(this.text, character, from);
    return at < 0 ? lengthOf(this.text) : at;
  }
}
