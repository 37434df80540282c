import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { Failure } from "../failure.js";
import { fileSystemPath } from "../file-paths.js";
import { type Input, isArchiveName } from "../input.js";
import { type Chunks, chunksOf, peek } from "./chunks.js";
import { type Compression, compressionOf, isArchive, startsWithMarkup } from "./media-types.js";
import { bytesOf, type Pieces, peekPieces } from "./pieces.js";

/** Nearly every page is then one chunk, and needs no joining. */
const CHUNK_SIZE = 1024 * 1024;
/** Enough for the signature of every type that is refused but tar, which never comes in so small a chunk. */
const HEAD_SIZE = 12;

export interface Opened {
  /** The first bytes, after decompression. */
  head: Uint8Array;
  /** All of the bytes, after decompression. */
  chunks: Chunks;
  /** The same with the marks of compression, for a reader that goes on after damage. Use these or `chunks`. */
  pieces: Pieces;
  /** Whether they are exactly those of a regular file. */
  isPlainFile: boolean;
  /** How many there are, if so. */
  plainSize?: number;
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

/** For an archive whose very first bytes are damaged. */
function compressionByName({ source, record }: Input, head: Uint8Array): Compression | undefined {
  if (record !== undefined || !isArchiveName(source) || isArchive(head) || startsWithMarkup(head)) return undefined;
  return /\.warc\.gz/i.test(source) ? "gzip" : /\.warc\.zst/i.test(source) ? "zstd" : undefined;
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

  if (contentEncoding)
    raw = await (await import("./decompress.js")).decodeContent(raw, contentEncoding, input.truncated);
  const share = (): number => (stats?.size ? Math.min(progress.read / stats.size, 1) : 0);
  const stored = await peek(raw, headSize);
  const compression = compressionOf(stored.head) ?? compressionByName(input, stored.head);
  if (compression === undefined) {
    const isPlainFile = stats?.isFile() ?? false;
    return { ...stored, pieces: stored.chunks, isPlainFile, plainSize: isPlainFile ? stats?.size : undefined, share };
  }
  const { decompress } = await import("./decompress.js");
  const { head, pieces } = await peekPieces(await decompress(stored.chunks, compression), headSize);
  return { head, pieces, chunks: bytesOf(pieces), isPlainFile: false, share };
}
