import { crc32 } from "node:zlib";
import type { Input } from "../input.js";
import type { LoadedPage } from "../page/page.js";

/** A rendered page has none, since it differs from run to run. */
export function checksumOf({ captured, bytes }: Input, page: LoadedPage): number | undefined {
  return captured === undefined ? crc32(bytes ?? page.bytes) : undefined;
}
