// Node's own gunzip joins members in silence, and gives up on all of them at the first fault. A record's offset and
// reading on after damage both need the members apart, so their thin frame (RFC 1952) is read here.
import { crc32, createInflateRaw, inflateRawSync, type Zlib } from "node:zlib";
import { errorCode } from "../failure.js";
import type { ByteWindow } from "./byte-window.js";
import type { Chunks } from "./chunks.js";
import { inflate, ZLIB_OPTIONS, zlibDamage } from "./inflate.js";
import { type MemberFormat, MOST_HELD } from "./members.js";
import { Damage } from "./pieces.js";

const enum Flag {
  HeaderSum = 2,
  Extra = 4,
  Name = 8,
  Comment = 16,
  Reserved = 0xe0,
}

const FIXED_HEADER = 10;
const LONGEST_NAME = 65_536;
const TRAILER = 8;

async function need(window: ByteWindow, length: number, offset = window.position): Promise<void> {
  if (!(await window.fill(length))) throw new Damage("cut", offset);
}

async function headerLength(window: ByteWindow): Promise<number> {
  const refuse = (): never => {
    throw new Damage("corrupt", window.position, "a header is wrong");
  };
  await need(window, FIXED_HEADER + 2);
  const flags = window.bytes[3];
  if (flags & Flag.Reserved) refuse();
  let length = FIXED_HEADER + (flags & Flag.Extra ? 2 + window.bytes.readUInt16LE(FIXED_HEADER) : 0);
  for (const flag of [Flag.Name, Flag.Comment]) {
    if (!(flags & flag)) continue;
    const start = length;
    do {
      if (window.bytes.length <= length) await need(window, length + 1);
      if (length - start > LONGEST_NAME) refuse();
    } while (window.bytes[length++] !== 0);
  }
  if (flags & Flag.HeaderSum) length += 2;
  await need(window, length);
  return length;
}

async function checkTrailer(window: ByteWindow, at: number, sum: number, size: number, offset: number): Promise<void> {
  await need(window, at + TRAILER, offset);
  if (window.bytes.readUInt32LE(at) === sum && window.bytes.readUInt32LE(at + 4) === size % 2 ** 32) return;
  throw new Damage("corrupt", offset, "its checksum is wrong, so nothing read from it can be trusted");
}

/** With `info`, zlib also tells how much input it used. */
function inflateStart(packed: Buffer): { buffer: Buffer; engine: Zlib } {
  return inflateRawSync(packed, { ...ZLIB_OPTIONS, info: true, maxOutputLength: MOST_HELD }) as never;
}

export const GZIP: MemberFormat = {
  signature: Uint8Array.of(0x1f, 0x8b, 8),

  async readWhole(window) {
    const start = await headerLength(window);
    for (;;) {
      const held = window.bytes.length;
      try {
        const { buffer, engine } = inflateStart(window.bytes.subarray(start));
        const end = start + engine.bytesWritten;
        await checkTrailer(window, end, crc32(buffer), buffer.length, window.position);
        return { bytes: buffer, packedLength: end + TRAILER };
      } catch (error) {
        if (error instanceof Damage) throw error;
        if (errorCode(error) === "ERR_BUFFER_TOO_LARGE") return undefined;
        const damage = zlibDamage(error, window.position);
        if (damage.kind !== "cut") throw damage;
        if (held >= MOST_HELD) return undefined;
        await window.fill(held * 4);
        if (window.bytes.length === held) throw damage;
      }
    }
  },

  async *stream(window): Chunks {
    const offset = window.position;
    window.consume(await headerLength(window));
    let sum = 0;
    let size = 0;
    for await (const chunk of inflate(window, createInflateRaw(ZLIB_OPTIONS))) {
      sum = crc32(chunk, sum);
      size += chunk.length;
      yield chunk;
    }
    await checkTrailer(window, 0, sum, size, offset);
    window.consume(TRAILER);
  },
};
