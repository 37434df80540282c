// The library unpacks; the frames and blocks (RFC 8878) are only measured here, for offsets and to bound the output.
import {
  ContentChecksum,
  createDecompressStream,
  type DecompressStream,
  ZstdDict,
} from "@structured-world/structured-zstd";
import { describeError, Failure } from "../failure.js";
import type { ByteWindow } from "./byte-window.js";
import { type Chunks, chunksOf, collectBytes, join } from "./chunks.js";
import { type MemberFormat, MOST_HELD, readMembers } from "./members.js";
import { bytesOf, Damage } from "./pieces.js";

const SIGNATURE = Buffer.of(0x28, 0xb5, 0x2f, 0xfd);
const SKIPPABLE = 0x184d2a5;
/** The skippable frame in which a WARC file carries the dictionary for all its records. */
const DICTIONARY_FRAME = 0x184d2a5d;
const LARGEST_BLOCK = 128 * 1024;
const RUN_BLOCK = 1;

/** The lengths of a frame's header, its blocks and its checksum. `at` tells where in the window the next starts. */
async function* partLengths(window: ByteWindow, at: () => number): AsyncGenerator<number> {
  const offset = window.position;
  const whole = async (length: number): Promise<number> => {
    if (await window.fill(at() + length)) return length;
    throw new Damage("cut", offset);
  };
  await whole(SIGNATURE.length + 1);
  const descriptor = window.bytes[SIGNATURE.length];
  const isOneSegment = (descriptor >> 5) & 1;
  const sizeField = [isOneSegment, 2, 4, 8][descriptor >> 6];
  yield whole(SIGNATURE.length + 1 + (1 - isOneSegment) + [0, 1, 2, 4][descriptor & 3] + sizeField);
  for (let header = 0; !(header & 1); ) {
    await whole(3);
    header = window.bytes.readUIntLE(at(), 3);
    if (header >> 3 > LARGEST_BLOCK) throw new Damage("corrupt", offset, "a block is too long");
    yield whole(3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3));
  }
  if (descriptor & 4) yield whole(4);
}

/** One for each file, since a file may bring a dictionary. */
export class Zstandard implements MemberFormat {
  readonly signature = SIGNATURE;
  private dictionary: ZstdDict | undefined;

  async passFrames(window: ByteWindow): Promise<void> {
    while ((await window.fill(8)) && window.bytes.readUInt32LE(0) >>> 4 === SKIPPABLE) {
      const length = 8 + window.bytes.readUInt32LE(4);
      if (length > MOST_HELD) throw new Damage("corrupt", window.position, "a frame is too long");
      if (!(await window.fill(length))) throw new Damage("cut", window.position);
      if (window.bytes.readUInt32LE(0) === DICTIONARY_FRAME)
        await this.loadDictionary(window.bytes.subarray(8, length));
      window.consume(length);
    }
  }

  async readWhole(window: ByteWindow): Promise<{ bytes: Uint8Array; packedLength: number } | undefined> {
    const parts: Uint8Array[] = [];
    const read = { length: 0 };
    let size = 0;
    for await (const part of this.unpack(window, read)) {
      size += part.length;
      if (Math.max(size, read.length) > MOST_HELD) return undefined;
      parts.push(part);
    }
    return { bytes: join(parts), packedLength: read.length };
  }

  async *stream(window: ByteWindow): Chunks {
    const read = { length: 0 };
    for await (const part of this.unpack(window, read)) {
      window.consume(read.length);
      read.length = 0;
      if (part.length > 0) yield part;
    }
  }

  /** Unpacks a frame block by block, counting in `read` how far into the window it has got. */
  private async *unpack(window: ByteWindow, read: { length: number }): Chunks {
    const offset = window.position;
    const { Verify } = ContentChecksum;
    const decoder: DecompressStream =
      this.dictionary?.decompressStream(Verify) ?? (await createDecompressStream(Verify));
    try {
      for await (const length of partLengths(window, () => read.length)) {
        read.length += length;
        yield decoder.push(window.bytes.subarray(read.length - length, read.length));
      }
      yield decoder.finish();
    } catch (error) {
      throw error instanceof Damage ? error : new Damage("corrupt", offset, describeError(error));
    } finally {
      decoder.free();
    }
  }

  private async loadDictionary(stored: Buffer): Promise<void> {
    try {
      const isPacked = stored.subarray(0, SIGNATURE.length).equals(SIGNATURE);
      const chunks = isPacked ? bytesOf(readMembers(chunksOf(stored), new Zstandard())) : chunksOf(stored);
      this.dictionary = await ZstdDict.create(await collectBytes(chunks, MOST_HELD));
    } catch (error) {
      throw new Failure(`the dictionary of the compressed data cannot be read: ${describeError(error)}`);
    }
  }
}
