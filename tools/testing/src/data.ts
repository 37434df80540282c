import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

export interface CorpusPage {
  id: string;
  html(): string;
}

export function repositoryPath(...parts: string[]): string {
  return resolve(fileURLToPath(new URL("../../..", import.meta.url)), ...parts);
}

/** A path in the folder of other people's test suites and pages, which stays outside the repository. */
export function dataPath(...parts: string[]): string {
  return repositoryPath(process.env.TAGMILL_DATA ?? "../shared", ...parts);
}

export function readGzipText(path: string): string {
  return new TextDecoder().decode(gunzipSync(readFileSync(path)));
}

/** The pages of one set of the corpus, in a fixed order. */
export function corpusPages(set: string): CorpusPage[] {
  const folder = dataPath("corpus", set, "pages");
  return readdirSync(folder)
    .sort()
    .map((file) => ({ id: file.replace(/\.html\.gz$/, ""), html: () => readGzipText(resolve(folder, file)) }));
}
