import { readFileSync } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { about, type Chunks, Failure, peek } from "@tagmill/batch/internal";

/** A decoder for a file that a person saved: UTF-8, or what its byte order mark says. */
function decoderFor(head: Uint8Array): (bytes?: Uint8Array) => string {
  const decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8", { fatal: true });
  return (bytes) => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      if (!text.includes("\0")) return text;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    throw new Failure("this is not text in UTF-8, or in UTF-16 with a byte order mark; save it as UTF-8");
  };
}

/** Reads a recipe, a template or another file that an option names. An error names the file. */
export function readTextFile(path: string): string {
  try {
    const bytes = readFileSync(path);
    const decode = decoderFor(bytes);
    return decode(bytes) + decode();
  } catch (error) {
    throw about(path, error);
  }
}

/** The lines of a text of any size, without their ends. CR LF also gives an empty line. */
export async function* textLines(bytes: Chunks): AsyncGenerator<string> {
  const { head, chunks } = await peek(bytes, 3);
  const decode = decoderFor(head);
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = decode(chunk).split(/[\r\n]/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished + decode();
}
