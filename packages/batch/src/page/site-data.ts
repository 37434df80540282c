import { existsSync, readFileSync } from "node:fs";
import type { Input } from "../input.js";

const MOST_CACHED = 256;
const cache = new Map<string, unknown>();

/** What was learned of the page's site, if anything. */
export function siteDataOf({ siteFile: file }: Input): unknown {
  if (file === undefined) return undefined;
  if (!cache.has(file)) {
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(file, existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);
  }
  return cache.get(file);
}
