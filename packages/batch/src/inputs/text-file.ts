import { readFileSync } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { type Chunks, peek } from "../archives/chunks.js";
import { compressionOf } from "../archives/media-types.js";
import { about, Failure } from "../failure.js";
import { fileSystemPath } from "../file-paths.js";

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

export function decodeText(bytes: Uint8Array): string {
  const decode = decoderFor(bytes);
  return decode(bytes) + decode();
}

/** Reads a recipe, a template or another file that an option names. An error names the file. */
export function readTextFile(path: string): string {
  try {
    const bytes = readFileSync(fileSystemPath(path));
    // Not imported, since that would slow every start of the command.
    return decodeText(
      compressionOf(bytes) === "gzip" ? process.getBuiltinModule("node:zlib").gunzipSync(bytes) : bytes,
    );
  } catch (error) {
    throw about(path, error);
  }
}

/** The same text as UTF-8. If it has no mark of UTF-16, its bytes are not looked at. */
export async function* asUtf8(bytes: Chunks): Chunks {
  const { head, chunks } = await peek(bytes, 3);
  if (!getBOMEncoding(head)?.startsWith("utf-16")) return yield* chunks;
  const decode = decoderFor(head);
  for await (const chunk of chunks) yield Buffer.from(decode(chunk));
  yield Buffer.from(decode());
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
