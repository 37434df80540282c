import { ByteWindow } from "./byte-window.js";
import type { Chunks } from "./chunks.js";
import { Damage, type Pieces } from "./pieces.js";

/** A member up to this size, packed or unpacked, is checked before any of it is given out. */
export const MOST_HELD = 16 * 1024 * 1024;

/** A compressed format whose members can be read apart. Both readers throw `Damage`. */
export interface MemberFormat {
  signature: Uint8Array;
  /** Consumes whatever the format allows between members. */
  passFrames?(window: ByteWindow): Promise<void>;
  /** Unpacks the member at the start of the window, consuming nothing. Undefined if it is too large to hold. */
  readWhole(window: ByteWindow): Promise<{ bytes: Uint8Array; packedLength: number } | undefined>;
  /** Unpacks and consumes it bit by bit. */
  stream(window: ByteWindow): Chunks;
}

const isBlank = (byte: number): boolean => byte === 0x0a || byte === 0x0d || byte === 0x20 || byte === 0x09;

/** Gives whether a member follows. Zeros may pad the end, but in the middle they are a hole. */
async function reachMember(window: ByteWindow, format: MemberFormat): Promise<boolean> {
  await format.passFrames?.(window);
  if (!(await window.consumeWhile(isBlank))) return false;
  const offset = window.position;
  if (await window.startsLike(format.signature)) return true;
  if (!(await window.consumeWhile((byte) => byte === 0 || isBlank(byte)))) return false;
  throw new Damage("junk", offset, "something else stands among it");
}

/** What can be unpacked from a last member that is cut short. */
async function* salvage(packed: Uint8Array, format: MemberFormat): Chunks {
  const window = new ByteWindow((async function* (): Chunks {})());
  window.bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  try {
    yield* format.stream(window);
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
  }
}

/** Unpacks one member after another. After damage, it goes on at the next member that is sound. */
export async function* readMembers(stored: Chunks, format: MemberFormat): Pieces {
  const window = new ByteWindow(stored);
  let damage: Damage | undefined;
  let cutMember: Uint8Array | undefined;
  try {
    for (;;) {
      let offset = window.position;
      try {
        if (!(await (damage ? window.seek(format.signature) : reachMember(window, format)))) break;
        offset = window.position;
        const whole = await format.readWhole(window);
        // A member that ran on to the end was not cut, if another one is found inside it.
        if (damage) yield damage.kind === "cut" ? new Damage("corrupt", damage.offset, "a part has no end") : damage;
        damage = cutMember = undefined;
        yield { offset, checkedLength: whole?.bytes.length };
        if (whole) window.consume(whole.packedLength);
        yield* whole ? [whole.bytes] : format.stream(window);
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        const isUntouched = window.position === offset;
        if (!damage && error.kind === "cut" && isUntouched) cutMember = window.bytes;
        damage ??= error;
        if (isUntouched) window.consume(1);
      }
    }
    if (damage && cutMember) {
      yield { offset: damage.offset };
      yield* salvage(cutMember, format);
    }
    window.throwIfFailed();
    if (damage) yield damage;
  } finally {
    await window.close();
  }
}
