import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fileSystemPath, shownPath } from "./file-paths.js";

export const STANDARD_INPUT = "-";

/** Where a page lies in a WARC file. */
export interface WarcPlace {
  file: string;
  offset: number;
  id: string | null;
  date: string | null;
}

/** A page or an archive, at any stage from being named to being held in memory. */
export interface Input {
  /** The path or URL that names it in output and messages. */
  source: string;
  /** Absolute, so that it means the same to every worker. */
  path?: string;
  /** Where to fetch it, or where it came from. */
  url?: string;
  /** Someone else named its origin, so the user's headers stay off it. */
  isStranger?: boolean;
  /** The address that it has by its place in a folder whose address was given. */
  address?: string;
  /** The file or URL that is or holds it, spelled in one way only, and the file's stamp when it was listed. */
  origin?: { input: string; stamp?: string };
  /** It was found in a folder, and was not named. */
  isFromFolder?: boolean;
  /** The encoding of `bytes`, where that is certain whatever the page or the user says. */
  encoding?: string;
  /** The archive that holds it, and its place there. */
  record?: string;
  /** Its path below the folder that was given, or below the current one. */
  relativePath?: string;
  bytes?: Uint8Array;
  /** Its body as it arrives. Only a lone page has this, since it cannot go to a worker. */
  stream?: AsyncIterableIterator<Uint8Array>;
  /** The response's Content-Type. */
  mediaType?: string;
  httpCharset?: string;
  contentEncoding?: string;
  /** What the browser captured, under `--render`. */
  captured?: unknown;
  /** Where to find what was learned of its site. */
  siteFile?: string;
  truncated?: boolean;
  warc?: WarcPlace;
  /** Why it cannot be read. */
  error?: string;
  /** It is not a page, and is only counted. */
  skipped?: boolean;
  /** How much of its archive had been read by then, from 0 to 1. */
  archiveShare?: number;
  /** How much of the batch is behind once it is done, for the progress bar. */
  position?: number;
}

/** Tells apart the inputs of a job, even two records of one URL. */
export function idOf(input: Input): string {
  return input.record ?? input.source;
}

/** The size that its regular file had when it was listed. */
export function listedSizeOf({ origin }: Input): number | undefined {
  return origin?.stamp === undefined ? undefined : Number.parseInt(origin.stamp, 10);
}

export function isUrl(word: string): boolean {
  return /^https?:\/\//i.test(word);
}

export function isArchiveName(word: string): boolean {
  return /\.warc(?:\.gz|\.zstd?)?$/i.test(isUrl(word) ? word.replace(/[?#].*/, "") : word);
}

/** Whether it can be read only once. */
export function isPipe(path: string): boolean {
  return path === STANDARD_INPUT || (existsSync(path) && !statSync(path).isFile() && !isFolder(path));
}

export function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_INPUT && statSync(fileSystemPath(path)).isDirectory();
  } catch {
    // Reading it as a file reports the cause.
    return false;
  }
}

/** The input that a word of the command line, or a line of a list, names. */
export function namedInput(word: string): Input {
  if (word === STANDARD_INPUT) return { source: word };
  try {
    if (/^file:\/\//i.test(word)) return { source: word, path: fileURLToPath(word) };
    if (/^[a-z][a-z\d+.-]+:\/\//i.test(word) && !isUrl(word)) {
      return { source: word, error: "only http and https URLs can be fetched" };
    }
    if (!isUrl(word)) return { source: shownPath(word), path: resolve(word) };
    const shown = new URL(word);
    if (shown.username === "" && shown.password === "") return { source: word, url: word };
    shown.username = "";
    shown.password = "";
    return { source: shown.href, url: word };
  } catch {
    return { source: word, error: "this is not a valid URL" };
  }
}
