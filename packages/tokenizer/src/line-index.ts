import { Char } from "./characters.js";

/** Both count from 1. Columns count UTF-16 code units, as editors and JavaScript's own errors do. */
export interface Position {
  line: number;
  column: number;
}

/** Turns offsets into lines and columns. LF, CR LF and a lone CR each end a line. */
export class LineIndex {
  private readonly lineStarts: number[] = [0];
  private length = 0;
  private endsInCarriageReturn = false;

  constructor(text = "") {
    this.append(text);
  }

  append(chunk: string): void {
    const { lineStarts } = this;
    let afterCarriageReturn = this.endsInCarriageReturn;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === Char.LineFeed && afterCarriageReturn) lineStarts[lineStarts.length - 1]++;
      else if (code === Char.LineFeed || code === Char.CarriageReturn) lineStarts.push(this.length + at + 1);
      afterCarriageReturn = code === Char.CarriageReturn;
    }
    this.endsInCarriageReturn = afterCarriageReturn;
    this.length += chunk.length;
  }

  position(offset: number): Position {
    const { lineStarts } = this;
    let low = 0;
    let high = lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (lineStarts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - lineStarts[low] + 1 };
  }
}
