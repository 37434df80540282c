import { closeSync, openSync, readSync } from "node:fs";
import { constants, gunzipSync } from "node:zlib";
import { compressionOf, isArchive, looksLikeHtml } from "../archives/media-types.js";
import { fileSystemPath } from "../file-paths.js";
import type { Input } from "../input.js";

const SAMPLE_SIZE = 2048;
const NAMED_AS_OTHER = /\.(?:css|[cm]?js|json|map|txt|md|csv|tsv|log|sql|tar)\.gz$/i;

function startOf(path: string): Buffer {
  const descriptor = openSync(fileSystemPath(path), "r");
  try {
    const sample = Buffer.alloc(SAMPLE_SIZE);
    const stored = sample.subarray(0, readSync(descriptor, sample));
    return compressionOf(stored) === "gzip" ? gunzipSync(stored, { finishFlush: constants.Z_SYNC_FLUSH }) : stored;
  } finally {
    closeSync(descriptor);
  }
}

/** Whether a `.gz` file holds something else than a page, as the style sheets and logs beside a site's pages do. */
export function holdsNoPage({ path, isFromFolder }: Input): boolean {
  let head: Buffer;
  try {
    head = startOf(String(path));
  } catch {
    // Reading it as a page reports the cause.
    return false;
  }
  if (head.length === 0 || isArchive(head)) return false;
  // Without the marks and the zeros of UTF-16.
  const start = head.toString("latin1", 0, SAMPLE_SIZE).replace(/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, "");
  if (NAMED_AS_OTHER.test(String(path)) && (isFromFolder || !/^\s*</.test(start))) return true;
  // A warning from the server's script may come before the page.
  if (!/^\s*</.test(start)) return !looksLikeHtml(head) && !/<(?:p|div|span|br|a|h\d|table)[\s/>]/i.test(start);
  // A folder's plain .xml and .svg files are not read either.
  return (
    Boolean(isFromFolder) && /^\s*<(?:\?xml|svg|rss|feed|urlset|sitemapindex)\b/.test(start) && !/<html/i.test(start)
  );
}
