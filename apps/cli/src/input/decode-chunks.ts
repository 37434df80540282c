import { TextDecoder } from "@exodus/bytes/encoding.js";
import { type DecodeOptions, refuseGarbled, sniffEncoding } from "@tagmill/tree";
import { type Chunks, take } from "./chunks.js";

/** How much is kept for sniffing before the first byte that is not plain ASCII, and read ahead after it. */
const SNIFFED = { before: 4 * 1024 * 1024, after: 256 * 1024 };
/** Small pieces keep what a command makes of each one short-lived. */
const PIECE_SIZE = 32 * 1024;

function* pieces(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_SIZE) yield bytes.subarray(at, at + PIECE_SIZE);
}

/** Decodes a page as it arrives. Plain ASCII reads the same in every encoding, so it need not wait for the sniffing. */
export async function* decodeChunks(chunks: Chunks, options: DecodeOptions): AsyncGenerator<string> {
  try {
    const before: Uint8Array[] = [];
    let head = await take(chunks, 1);
    for (let size = 0; head.length > 0; head = await take(chunks, 1)) {
      const text = Buffer.from(head.buffer, head.byteOffset, head.length).toString("latin1");
      // NUL and ESC are how ASCII bytes come to mean something else, in UTF-16 and ISO-2022-JP.
      if (/[\0\x1b\x80-\xff]/.test(text)) break;
      for (let at = 0; at < text.length; at += PIECE_SIZE) yield text.slice(at, at + PIECE_SIZE);
      if (size < SNIFFED.before) before.push(head);
      size += head.length;
    }
    head = Buffer.concat([head, await take(chunks, SNIFFED.after)]);
    const encoding = sniffEncoding(Buffer.concat([...before, head]), options);
    if (options.encoding === undefined) {
      const sample = encoding === "replacement" ? "" : new TextDecoder(encoding).decode(head, { stream: true });
      refuseGarbled(head, sample, encoding);
    }
    const decoder = new TextDecoder(encoding, { ignoreBOM: before.length > 0 });
    for (; head.length > 0; head = await take(chunks, 1)) {
      for (const piece of pieces(head)) yield decoder.decode(piece, { stream: true });
    }
    yield decoder.decode();
  } finally {
    await chunks.return?.();
  }
}
