import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import type { Input } from "../input.js";

/** A page's site: its host, or else its folder. */
export function siteOf({ url, path }: Input): string {
  return url === undefined ? dirname(path ?? ".") : new URL(url).host.replace(/^www\./, "");
}

export function siteFileOf(folder: string, site: string): string {
  return join(folder, `${createHash("sha256").update(site).digest("hex").slice(0, 32)}.json`);
}
