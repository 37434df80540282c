import { Form, type Piece } from "./pieces.js";

/** The start of a tag, or the middle of a link or of its definition. */
const MARKUP = /<[a-zA-Z/!?]|\][(:]/;
const SIGNIFICANT = /[ \n`$]|\\.?|:\/\/|www\./gi;

/** Whether code would be markup if it were read as Markdown. */
export function holdsMarkup(code: string): boolean {
  return MARKUP.test(code);
}

/**
 * Nothing can be escaped in a code span, so only its backticks keep a tag in it from being live. They hold in every
 * reader unless something earlier in the paragraph can run past the first of them: another backtick, a formula, or a
 * bare address, which is linked up to the next space and takes any backslash or backtick on the way. After any of
 * these, code that holds markup has to be written as text.
 */
export class CodeGuard {
  /** What has been written and not yet looked at, which most paragraphs never need to be. */
  private unread: Piece[][] = [];
  private isSound = true;

  /** Takes the next line of a paragraph, as written. Returns whether its code spans may stay. */
  admits(line: Piece[]): boolean {
    this.unread.push(line);
    if (!line.some(({ form, text }) => form === Form.Code && holdsMarkup(text))) return true;
    const verdicts = this.unread.map((pieces) => this.read(pieces));
    this.unread = [];
    return verdicts[verdicts.length - 1];
  }

  private read(pieces: Piece[]): boolean {
    let [admits, isInAddress] = [true, false];
    for (const { form, text } of pieces) {
      if (form === Form.Code) {
        // A link's label ends at its first bracket, in code or not, if that makes it a definition.
        this.isSound &&= !isInAddress && !(text.includes("]:") && pieces[0].form === Form.LinkStart);
        admits &&= this.isSound || !holdsMarkup(text);
        continue;
      }
      for (const [found] of text.matchAll(SIGNIFICANT)) {
        if (found === " " || found === "\n") isInAddress = false;
        else if (found.length > 2) isInAddress = true;
        else if (found.endsWith("`") || found === "$" || isInAddress) this.isSound = false;
      }
    }
    return admits;
  }
}
