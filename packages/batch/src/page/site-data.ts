import { existsSync, readFileSync } from "node:fs";
import type { Input } from "../input.js";

const MOST_CACHED = 256;
const cache = new Map<string, unknown>();

/** What was learned of the page's site, if anything. */
export function siteDataOf({ siteFile: file }: Input): unknown {
  if (file === undefined) return undefined;
  if (!cache.has(file)) {
    // Not remembered, since a crawl works on its first pages before it has learned from them.
    if (!existsSync(file)) return undefined;
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(file, JSON.parse(readFileSync(file, "utf8")));
  }
  return cache.get(file);
}
