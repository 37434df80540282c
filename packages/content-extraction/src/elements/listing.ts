/** Gathers the text of a block of code, whose lines may end in the source, at a `<br>`, with an element, or in several ways. */
export class Listing {
  private text = "";
  private isAtLineStart = true;
  /** A line end is owed after an element. After a block it is there already, so a `<br>` makes one more. */
  private owed: "none" | "inline" | "block" = "none";
  /** Where the last line that is an element started. */
  private lineStart = -1;
  /** What such a line holds so far, if that may only be there to give an empty line its height. */
  private filler = "";

  add(piece: string): void {
    if (this.text.length === this.lineStart && this.filler === "" && /^[\n \u00a0\u200b]$/.test(piece))
      this.filler = piece;
    else this.write(piece);
  }

  /** Where the page's markup ends its lines, line ends in the source only lay out that markup. */
  addFlowing(data: string): void {
    const lines = data.split("\n").map((line, at) => (at === 0 ? line : line.replace(/^[\t ]+/, "")));
    const text = lines.filter(Boolean).join(" ");
    if (text !== "" && (lines.length === 1 || /[^\t ]/.test(text))) this.add(text);
  }

  addBreak(): void {
    this.filler = "";
    this.write(this.owed === "block" ? "\n\n" : "\n");
  }

  openLine(): void {
    if (this.owed !== "none" || !this.isAtLineStart) this.write("\n");
    this.lineStart = this.text.length;
  }

  closeLine(isBlock: boolean): void {
    if (this.filler === "\n") this.write("");
    this.filler = "";
    if (!this.isAtLineStart || this.text.length === this.lineStart) this.owed = isBlock ? "block" : "inline";
    this.lineStart = -1;
  }

  /** The edge of a block that is no line, and so is not an empty one if it holds nothing. */
  boundary(): void {
    if (!this.isAtLineStart) this.owed = "block";
  }

  /** Without empty lines at either end. */
  finish(): string {
    const text = this.text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").replaceAll("\0", "").trimEnd();
    return text.slice(text.lastIndexOf("\n", text.length - text.trimStart().length) + 1);
  }

  private write(written: string): void {
    const piece = this.filler + written;
    if (this.owed !== "none" && !piece.startsWith("\n")) this.text += "\n";
    this.text += piece;
    this.filler = "";
    this.owed = "none";
    this.isAtLineStart = piece.endsWith("\n");
  }
}
