import { Readable, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createGunzip, createInflate, createInflateRaw, type Zlib } from "node:zlib";
import { describeError, errorCode, Failure } from "../failure.js";
import { type Chunks, peek } from "./chunks.js";
import { isGzip } from "./media-types.js";

/** Each piece of output costs a trip through the thread pool, so they are larger than zlib's default. */
const OPTIONS = { chunkSize: 8 * constants.Z_DEFAULT_CHUNK };
/** A compressed file may be a whole crawl, and most of its pages then lie within one piece and need no copy. */
const FILE_OPTIONS = { chunkSize: 32 * constants.Z_DEFAULT_CHUNK };

function explain(error: unknown): unknown {
  const code = errorCode(error) ?? "";
  if (code === "Z_BUF_ERROR") return new Failure("the compressed data is truncated");
  return /^Z_|^ERR__ERROR/.test(code) ? new Failure(`the compressed data is damaged (${describeError(error)})`) : error;
}

/** A stream's own iterator drops what it holds when it fails, and so the last whole records before a truncation. */
async function* inflate(chunks: Chunks, inflater: Transform & Zlib): AsyncGenerator<Uint8Array, number> {
  const feed = Readable.from(chunks, { highWaterMark: 1 });
  let fed = 0;
  let wake = (): void => {};
  feed.on("data", (chunk: Uint8Array) => {
    fed += chunk.length;
  });
  feed.on("error", (error) => inflater.destroy(error)).pipe(inflater);
  for (const event of ["readable", "end", "error"]) inflater.on(event, () => wake());
  try {
    for (;;) {
      const chunk: Uint8Array | null = inflater.read();
      if (chunk) yield chunk;
      else if (inflater.errored) throw explain(inflater.errored);
      else if (inflater.readableEnded) return fed - inflater.bytesWritten;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    feed.destroy();
    inflater.destroy();
  }
}

export async function* gunzip(chunks: Chunks): Chunks {
  const unread = yield* inflate(chunks, createGunzip(FILE_OPTIONS));
  // zlib takes a run of zeros for padding and stops there, whatever follows it.
  if (unread > 0) throw new Failure("the compressed data is damaged (something else follows it)");
}

/** Undoes an HTTP Content-Encoding. */
export async function decodeContent(encoded: Chunks, contentEncoding: string): Promise<Chunks> {
  let body = encoded;
  for (const coding of contentEncoding.toLowerCase().split(",").reverse()) {
    const { head, chunks } = await peek(body, 2);
    const name = coding.trim().replace(/^x-/, "");
    body = chunks;
    if (head.length === 0) break;
    // Some archives store the decoded body under the original header.
    if (name === "gzip" && isGzip(head)) body = inflate(chunks, createGunzip(OPTIONS));
    else if (name === "br") body = inflate(chunks, createBrotliDecompress(OPTIONS));
    // Servers send "deflate" both with zlib's header and without.
    else if (name === "deflate") body = inflate(chunks, (head[0] & 15) === 8 ? createInflate() : createInflateRaw());
    else if (name === "zstd" || name === "compress") throw new Failure(`cannot read the content encoding "${name}"`);
  }
  return body;
}
