import { join } from "../archives/chunks.js";

const NEWLINE = 10;

export interface ByteLine {
  /** Without its line feed. Undefined if it was too long. */
  line?: Uint8Array;
  /** The offset after its line feed. The last line may have none. */
  end?: number;
}

/** Cuts a stream at its line feeds, and holds no more than `longest` bytes of a line. */
export async function* byteLines(chunks: AsyncIterable<Uint8Array>, longest = Infinity): AsyncGenerator<ByteLine> {
  let parts: Uint8Array[] = [];
  let [lineStart, offset] = [0, 0];
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    let start = 0;
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, start)) {
      const line = offset + at - lineStart > longest ? undefined : join([...parts, bytes.subarray(start, at)]);
      parts = [];
      start = at + 1;
      lineStart = offset + start;
      yield { line, end: lineStart };
    }
    offset += bytes.length;
    if (offset - lineStart > longest) parts = [];
    else if (start < bytes.length) parts.push(bytes.subarray(start));
  }
  if (offset > lineStart) yield { line: offset - lineStart > longest ? undefined : join(parts) };
}
