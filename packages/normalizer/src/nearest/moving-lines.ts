import type { Position } from "@tagmill/tokenizer";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Lines and columns for a stream: it knows only those of the current token and of the offsets it is told to keep. */
export class MovingLines {
  private offset = 0;
  private line = 1;
  private lineStart = 0;
  private readonly kept = new Map<number, Position>();

  /** Moves past a token. No token ends between CR and LF. */
  pass(source: string, start: number, end: number): void {
    for (let at = start; at < end; at++) {
      const code = source.charCodeAt(at);
      if (code !== LINE_FEED && code !== CARRIAGE_RETURN) continue;
      if (code === CARRIAGE_RETURN || at === start || source.charCodeAt(at - 1) !== CARRIAGE_RETURN) this.line++;
      this.lineStart = this.offset + at - start + 1;
    }
    this.offset += end - start;
  }

  keep(offset: number): void {
    this.kept.set(offset, this.position(offset));
  }

  forget(offset: number): void {
    this.kept.delete(offset);
  }

  position(offset: number): Position {
    return this.kept.get(offset) ?? { line: this.line, column: offset - this.lineStart + 1 };
  }
}
