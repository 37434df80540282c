import { Failure } from "../failure.js";
import { type Chunks, join, putBack } from "./chunks.js";

/** Announces that the bytes which follow come from a new gzip member or Zstandard frame. */
export interface Member {
  /** Where it starts in the stored file. */
  offset: number;
  /** Its unpacked length, if it was read whole and found sound before any of it was given out. */
  checkedLength?: number;
}

/** Stands where compressed bytes were lost. Reading can go on after it. */
export class Damage extends Failure {
  constructor(
    /** `junk` is anything that stands where a member should start. */
    readonly kind: "cut" | "corrupt" | "junk",
    readonly offset: number,
    detail?: string,
  ) {
    super(kind === "cut" ? "the compressed data is truncated" : `the compressed data is damaged (${detail})`);
  }
}

export type Piece = Uint8Array | Member | Damage;
export type Pieces = AsyncIterableIterator<Piece>;

/** As `peek`, but past any damage, so that an archive whose start is lost is still known for one. */
export async function peekPieces(rest: Pieces, length: number): Promise<{ head: Uint8Array; pieces: Pieces }> {
  const taken: Piece[] = [];
  const parts: Uint8Array[] = [];
  for (let size = 0; size < length; ) {
    const { done, value } = await rest.next();
    if (done) break;
    taken.push(value);
    if (!(value instanceof Uint8Array)) continue;
    parts.push(value);
    size += value.length;
  }
  return { head: join(parts), pieces: putBack(taken, rest) };
}

/** The bytes alone, up to the first damage, which is thrown unless it is of a kind that ends them well enough. */
export function bytesOf(pieces: Pieces, endings: readonly Damage["kind"][] = []): Chunks {
  const close = async (): Promise<IteratorReturnResult<undefined>> => {
    await pieces.return?.();
    return { done: true, value: undefined };
  };
  const chunks: Chunks = {
    [Symbol.asyncIterator]: () => chunks,
    async next() {
      for (;;) {
        const { done, value } = await pieces.next();
        if (done) return close();
        if (value instanceof Uint8Array) return { done: false, value };
        if (!(value instanceof Damage)) continue;
        const closed = await close();
        if (endings.includes(value.kind)) return closed;
        throw value;
      }
    },
    return: close,
  };
  return chunks;
}
