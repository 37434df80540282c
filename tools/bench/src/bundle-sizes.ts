import { gzipSync } from "node:zlib";
import { repositoryPath } from "@tagmill/testing";
import { buildSync } from "esbuild";

/** What each program imports. */
export const BUNDLES: Record<string, string> = {
  "`parse` of `@tagmill/tree/lite`": 'export { parse } from "@tagmill/tree/lite";',
  "The same, with `elements`": 'export { parse } from "@tagmill/tree/lite"; export { elements } from "@tagmill/query";',
  "The same, with `@tagmill/query/dom`": 'export { parse } from "@tagmill/tree/lite"; import "@tagmill/query/dom";',
  "`parse` of `@tagmill/tree`, with `elements`":
    'export { parse } from "@tagmill/tree"; export { elements } from "@tagmill/query";',
  "parse5's `parse`": 'export { parse } from "parse5";',
  "cheerio's `load`": 'export { load } from "cheerio";',
};

/** A program as it is sent to a browser: bundled and minified. */
export function bundle(program: string): string {
  const stdin = { contents: program, resolveDir: repositoryPath("tools/bench") };
  return buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
    logLevel: "error",
  }).outputFiles[0].text;
}

export function gzippedKilobytes(code: string): number {
  return gzipSync(code).length / 1000;
}
