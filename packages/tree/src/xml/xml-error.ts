import { LineIndex } from "@tagmill/tokenizer";

/** XML that cannot be read without guessing. */
export class XmlError extends Error {
  override readonly name = "XmlError";
  readonly line: number;
  readonly column: number;

  constructor(reason: string, source: string, offset: number) {
    const { line, column } = new LineIndex(source.slice(0, offset)).position(offset);
    super(`cannot read the XML at line ${line}, column ${column}: ${reason}`);
    this.line = line;
    this.column = column;
  }
}
