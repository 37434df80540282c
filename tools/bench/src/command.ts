// The built command, and files for it to read.
import { linkSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repositoryPath } from "@tagmill/testing";

export const COMMAND: string = repositoryPath("apps/cli/dist/tagmill.js");

export async function inFolder<Result>(use: (folder: string) => Result | Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "tagmill-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The mark overrules what a page declared before it was stored as UTF-8. */
export function savedBytes(html: string): Buffer {
  return Buffer.from(`\ufeff${html}`);
}

/** Fills a folder with `count` files, which repeat the pages, and returns it. */
export function writeFiles(folder: string, pages: string[], count: number): string {
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    if (index < pages.length) writeFileSync(join(folder, `${index}.html`), savedBytes(pages[index]));
    else linkSync(join(folder, `${index % pages.length}.html`), join(folder, `${index}.html`));
  }
  return folder;
}
