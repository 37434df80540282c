import { createBrotliDecompress, createInflate, createInflateRaw } from "node:zlib";
import { Failure } from "../failure.js";
import { ByteWindow } from "./byte-window.js";
import { type Chunks, peek } from "./chunks.js";
import { GZIP } from "./gzip.js";
import { inflate, ZLIB_OPTIONS } from "./inflate.js";
import { type Compression, compressionOf, startsWithMarkup } from "./media-types.js";
import { readMembers } from "./members.js";
import { bytesOf, Damage, type Pieces } from "./pieces.js";

const HEAD_SIZE = 32;

export async function decompress(stored: Chunks, compression: Compression): Promise<Pieces> {
  return readMembers(stored, compression === "gzip" ? GZIP : new (await import("./zstd.js")).Zstandard());
}

async function* inflateBody(body: Chunks, decoder: Parameters<typeof inflate>[1]): Pieces {
  const window = new ByteWindow(body);
  try {
    yield* inflate(window, decoder);
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    yield error;
  } finally {
    await window.close();
  }
}

async function decodeOnce(body: Chunks, head: Uint8Array, coding: string): Promise<Pieces> {
  // Some archives store the decoded body under the original header.
  if (startsWithMarkup(head)) return body;
  if (coding === compressionOf(head)) return decompress(body, coding);
  if (coding === "br") return inflateBody(body, createBrotliDecompress(ZLIB_OPTIONS));
  // Servers send "deflate" both with zlib's header and without.
  if (coding === "deflate") return inflateBody(body, (head[0] & 15) === 8 ? createInflate() : createInflateRaw());
  if (coding === "compress") throw new Failure(`cannot read the content encoding "${coding}"`);
  return body;
}

/** Undoes an HTTP Content-Encoding. Like a browser, it ignores what follows the data, such as a cache's comment. */
export async function decodeContent(encoded: Chunks, contentEncoding: string, isTruncated = false): Promise<Chunks> {
  let body = encoded;
  for (const coding of contentEncoding.toLowerCase().split(",").reverse()) {
    const { head, chunks } = await peek(body, HEAD_SIZE);
    if (head.length === 0) return chunks;
    const pieces = await decodeOnce(chunks, head, coding.trim().replace(/^x-/, ""));
    body = bytesOf(pieces, isTruncated ? ["junk", "cut"] : ["junk"]);
  }
  return body;
}
