import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Input } from "../input.js";

const MOST_CACHED = 256;
const cache = new Map<string, unknown>();

/** A page's site: its host, or else its folder. */
export function siteOf({ url, path }: Input): string {
  return url === undefined ? dirname(path ?? ".") : new URL(url).host.replace(/^www\./, "");
}

export function siteFileOf(folder: string, site: string): string {
  return join(folder, `${createHash("sha256").update(site).digest("hex").slice(0, 32)}.json`);
}

/** What was learned of the page's site, if anything. */
export function siteDataOf({ siteFile: file }: Input): unknown {
  if (file === undefined) return undefined;
  if (!cache.has(file)) {
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(file, existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);
  }
  return cache.get(file);
}
