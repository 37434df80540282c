import { createHash } from "node:crypto";
import { join, sep } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { type Input, idOf } from "../input.js";

const MOST_FOLDERS = 8;
/** In characters, which leaves room for a digest within 255 bytes. */
const LONGEST_NAME = 50;
/** A name that every file system keeps apart from other such names. It has no dot, so it is never a page's file. */
const PLAIN = /^[\p{Ll}\p{Lo}\p{Lm}\d][\p{Ll}\p{Lo}\p{Lm}\d_ -]*$/u;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

function isPlain(name: string): boolean {
  const isTidy = name.length <= LONGEST_NAME && name === name.normalize().trim();
  return isTidy && PLAIN.test(name) && !WINDOWS_DEVICE.test(name);
}

function tidy(name: string): string {
  const short = [...name.slice(0, 4 * LONGEST_NAME).replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, LONGEST_NAME).join("");
  const tidied = short.replace(/^-|-$/g, "");
  return WINDOWS_DEVICE.test(tidied) ? `${tidied}_` : tidied;
}

function readableParts({ source, relativePath }: Input): string[] {
  if (relativePath !== undefined) {
    const parts = relativePath.split(/[\\/]/);
    return parts[0] === ".." ? parts.slice(-1) : parts;
  }
  if (!URL.canParse(source)) return [source];
  const { host, pathname } = new URL(source);
  return [host, ...percentDecode(pathname).split("/").slice(1)];
}

/**
 * A page's file under `--output-dir`. It depends on that page alone, so it is the same in every run and on every
 * machine. A plain `a/b.html` keeps its path; any other name is tidied and ends in a digest of the input.
 */
export function fileNameOf(input: Input, extension: string): string {
  const plain = input.relativePath?.endsWith(".html") ? input.relativePath.slice(0, -".html".length) : "";
  if (plain.split(sep).every(isPlain)) return plain + extension;
  const parts = readableParts(input);
  const name = tidy((parts.pop() ?? "").replace(/(?:\.html?)?(?:\.gz)?$/i, "")) || "index";
  const digest = createHash("sha256").update(idOf(input)).digest("hex").slice(0, 16);
  return join(...parts.slice(0, MOST_FOLDERS).map(tidy), `${name}~${digest}${extension}`);
}
