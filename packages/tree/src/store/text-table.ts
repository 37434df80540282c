import { type Decoding, decodeSpan } from "@tagmill/tokenizer/internal";

const enum Field {
  Start,
  End,
  Decoding,
  Previous,
  Size,
}

/** The words that a string takes beside its characters. */
export const STRING_WEIGHT = 6;

/** Positive for the last of a chain of spans, negative for a string; never 0. */
export type TextRef = number;

/** The values of nodes that are not simply their own span of the source. */
export class TextTable {
  private readonly pieces: number[] = [0];
  private readonly strings: string[] = [];
  private characters = 0;

  get weight(): number {
    return this.pieces.length + this.strings.length * STRING_WEIGHT + this.characters / 4;
  }

  addString(text: string): TextRef {
    this.characters += text.length;
    return -this.strings.push(text);
  }

  /** Adds a span, after the spans of `previous` unless that is 0. */
  addPiece(previous: TextRef, start: number, end: number, decoding: Decoding): TextRef {
    return this.pieces.push(start, end, decoding, previous) - Field.Size;
  }

  read(ref: TextRef, source: string): string {
    const { pieces } = this;
    let text = "";
    let at = ref;
    for (; at > 0; at = pieces[at + Field.Previous]) {
      text = decodeSpan(source, pieces[at + Field.Start], pieces[at + Field.End], pieces[at + Field.Decoding]) + text;
    }
    return at < 0 ? this.strings[-at - 1] + text : text;
  }
}
