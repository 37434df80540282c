import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { Edit, Normalized } from "@tagmill/normalizer";
import type { DecodedHtml } from "@tagmill/tree";
import { Failure } from "../../failure.js";

/** A decoder may hold back the bytes of a few characters, and then give them all at once. */
const HELD_BACK = 4;

function offsetsOf(edit: Edit): number[] {
  if (edit.type === "insert") return [edit.at];
  return edit.type === "copy" ? [edit.at, edit.start, edit.end] : [edit.start, edit.end];
}

function encodeAscii(text: string, encoding: string): Uint8Array {
  if (!encoding.startsWith("UTF-16")) return Buffer.from(text, "latin1");
  return encoding === "UTF-16BE" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "utf16le");
}

/** Finds where characters stand in the bytes, by decoding up to each and counting what comes out. */
function byteOffsets(bytes: Uint8Array, { text, encoding }: DecodedHtml, wanted: number[]): Map<number, number> {
  const decoder = new TextDecoder(encoding);
  const asciiWidth = encodeAscii(" ", encoding).length;
  const found = new Map([[text.length, bytes.length]]);
  let consumed = 0;
  let produced = 0;
  for (const offset of wanted.toSorted((first, second) => first - second)) {
    if (found.has(offset)) continue;
    // Decoding through an ASCII character passes any mark or shift that comes before it.
    const target = text.charCodeAt(offset) < 0x80 ? offset + 1 : offset;
    while (produced < target && consumed < bytes.length) {
      const step = Math.max(1, target - produced - HELD_BACK);
      produced += decoder.decode(bytes.subarray(consumed, consumed + step), { stream: true }).length;
      consumed += step;
    }
    found.set(offset, consumed - (produced - offset) * asciiWidth);
  }
  return found;
}

/** The mended page in its own encoding. Untouched bytes are copied, since decoding and encoding do not round-trip. */
export function editBytes(bytes: Uint8Array, decoded: DecodedHtml, { edits, html }: Normalized): Uint8Array {
  if (edits.length === 0) return bytes;
  const offsets = byteOffsets(bytes, decoded, edits.flatMap(offsetsOf));
  const parts: Uint8Array[] = [];
  let from = 0;
  for (const edit of edits) {
    const [at, start, end] = offsetsOf(edit).map((offset) => offsets.get(offset) as number);
    parts.push(bytes.subarray(from, at));
    if (edit.type === "insert") parts.push(encodeAscii(edit.text, decoded.encoding));
    else if (edit.type === "copy") parts.push(bytes.subarray(start, end));
    from = edit.type === "delete" ? start : at;
  }
  const edited = Buffer.concat([...parts, bytes.subarray(from)]);
  if (new TextDecoder(decoded.encoding).decode(edited) === html) return edited;
  throw new Failure(
    `these mends cannot be made in ${decoded.encoding} without changing other text; convert the file to UTF-8 first`,
  );
}
