import type { Transform } from "node:stream";
import type { Zlib } from "node:zlib";
import { describeError, errorCode } from "../failure.js";
import type { ByteWindow } from "./byte-window.js";
import type { Chunks } from "./chunks.js";
import { Damage } from "./pieces.js";

/** Each piece of output costs an allocation and a call into zlib, so they are larger than its default. */
export const ZLIB_OPTIONS = { chunkSize: 128 * 1024 };

export function zlibDamage(error: unknown, offset: number): Damage {
  return new Damage(errorCode(error) === "Z_BUF_ERROR" ? "cut" : "corrupt", offset, describeError(error));
}

/** Runs one of zlib's decoders to the end of its data, and leaves the window just after that. */
export async function* inflate(window: ByteWindow, decoder: Transform & Zlib): Chunks {
  const offset = window.position;
  let fed = 0;
  let isBusy = false;
  let wake = (): void => {};
  for (const event of ["readable", "end", "error"]) decoder.on(event, () => wake());
  const consumeUsed = (): void => window.consume(offset + decoder.bytesWritten - window.position);
  try {
    while (!decoder.readableEnded) {
      const chunk: Uint8Array | null = decoder.read();
      if (chunk) yield chunk;
      else if (decoder.errored) throw zlibDamage(decoder.errored, offset);
      // Input that it leaves unused means that its data has ended.
      else if (isBusy || decoder.bytesWritten < fed) await new Promise<void>((resolve) => (wake = resolve));
      else {
        consumeUsed();
        isBusy = true;
        if (await window.fill(1)) {
          fed += window.bytes.length;
          decoder.write(window.bytes, () => {
            isBusy = false;
            wake();
          });
        } else {
          window.throwIfFailed();
          decoder.end();
        }
      }
    }
    consumeUsed();
  } finally {
    decoder.destroy();
  }
}
