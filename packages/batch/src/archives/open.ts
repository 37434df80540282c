import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { Failure } from "../failure.js";
import { fileSystemPath } from "../file-paths.js";
import type { Input } from "../input.js";
import { type Chunks, chunksOf, peek } from "./chunks.js";
import { isGzip } from "./media-types.js";

const CHUNK_SIZE = 256 * 1024;
/** Enough for the signature of every type that is refused but tar, which never comes in so small a chunk. */
const HEAD_SIZE = 12;

export interface Opened {
  /** The first bytes, after decompression. */
  head: Uint8Array;
  /** All of the bytes, after decompression. */
  chunks: Chunks;
  /** Whether they are exactly those of a regular file. */
  isPlainFile: boolean;
  /** How much of the file has been read, from 0 to 1. */
  share(): number;
}

async function* fileChunks(path: string, size: number, progress: { read: number }): Chunks {
  const descriptor = openSync(fileSystemPath(path), "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_SIZE, Math.max(size - progress.read, 1024)));
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      progress.read += length;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Starts to read an input that is a file, standard input, or already fetched. */
export async function openInput(input: Input, headSize = HEAD_SIZE): Promise<Opened> {
  if (input.error !== undefined) throw new Failure(input.error);
  const { path, bytes, stream, contentEncoding } = input;
  const progress = { read: 0 };
  const stats = path === undefined || bytes ? undefined : statSync(fileSystemPath(path));
  let raw: Chunks;
  if (bytes) raw = chunksOf(bytes);
  else if (path === undefined) raw = stream ?? process.stdin[Symbol.asyncIterator]();
  else if (stats?.isFile()) raw = fileChunks(path, stats.size, progress);
  else raw = createReadStream(fileSystemPath(path))[Symbol.asyncIterator]();

  if (contentEncoding) raw = await (await import("./decompress.js")).decodeContent(raw, contentEncoding);
  const share = (): number => (stats?.size ? Math.min(progress.read / stats.size, 1) : 0);
  const stored = await peek(raw, headSize);
  if (!isGzip(stored.head)) return { ...stored, isPlainFile: stats?.isFile() ?? false, share };
  const { gunzip } = await import("./decompress.js");
  return { ...(await peek(gunzip(stored.chunks), headSize)), isPlainFile: false, share };
}
