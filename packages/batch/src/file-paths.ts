import { isUtf8 } from "node:buffer";
import { realpathSync } from "node:fs";
import { resolve } from "node:path";

// A file's name is bytes, and need not be UTF-8. In a path, such a name has each byte above 127 as the lone surrogate
// U+DC00 + byte, which survives JSON and the trip to a worker.

const RAW_BYTE = /([\udc80-\udcff])/u;
const RAW_BASE = 0xdc00;

/** The path that these bytes spell. */
export function pathOfBytes(bytes: Uint8Array): string {
  const names = Buffer.from(bytes).toString("latin1").split("/");
  const decoded = names.map((name) => {
    const raw = Buffer.from(name, "latin1");
    if (isUtf8(raw)) return raw.toString();
    return name.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(RAW_BASE + byte.charCodeAt(0)));
  });
  return decoded.join("/");
}

/** A path as `node:fs` needs it. */
export function fileSystemPath(path: string): string | Buffer {
  if (!RAW_BYTE.test(path)) return path;
  const parts = path.split(RAW_BYTE);
  return Buffer.concat(
    parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - RAW_BASE) : Buffer.from(part))),
  );
}

/** A path for people and for output, with its raw bytes written as in a URL: `caf%E9.html`. */
export function shownPath(path: string, showText: (text: string) => string = (text) => text): string {
  const showByte = (byte: string): string => `%${(byte.charCodeAt(0) - RAW_BASE).toString(16).toUpperCase()}`;
  return path
    .split(RAW_BYTE)
    .map((part, at) => (at % 2 ? showByte(part) : showText(part)))
    .join("");
}

/** The path with its links followed, or as it is if there is nothing there yet. */
export function realPath(path: string): string {
  try {
    return pathOfBytes(realpathSync.native(fileSystemPath(path), "buffer"));
  } catch {
    return resolve(path);
  }
}
