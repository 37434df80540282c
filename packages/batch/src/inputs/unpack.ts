import { resolveLimits } from "@tagmill/tokenizer/internal";
import { isArchive } from "../archives/media-types.js";
import type { Opened } from "../archives/open.js";
import type { Fetcher } from "../fetching/fetcher.js";
import { isArchiveEntry, pagesOf } from "../fetching/pages.js";
import { type Input, STANDARD_INPUT } from "../input.js";
import type { Reading } from "../reading.js";
import { isJsonLinesName, jsonLinesPages } from "./json-lines.js";

function isJsonLinesEntry({ source, skipped, error }: Input, { htmlField }: Reading): boolean {
  if (skipped || error !== undefined) return false;
  return isJsonLinesName(source) || (htmlField !== undefined && source === STANDARD_INPUT);
}

/** Whether its name says that it holds many pages. */
export function isCollection(entry: Input, reading: Reading): boolean {
  return isArchiveEntry(entry) || isJsonLinesEntry(entry, reading);
}

/** Whether the first bytes of a lone input say that it holds many pages. */
export function startsAsCollection(head: Uint8Array, { htmlField }: Reading): boolean {
  if (isArchive(head)) return true;
  const start = Buffer.from(head.subarray(0, 4096)).toString();
  return /^\s*\{\s*"/.test(start) && (htmlField !== undefined || /^[^\n]*"html"\s*:\s*"/.test(start));
}

async function* unpackOne(entry: Input, fetcher: Fetcher, opened?: Opened): AsyncGenerator<Input> {
  const { reading, limits } = fetcher;
  if (opened ? !isArchive(opened.head) : isJsonLinesEntry(entry, reading)) {
    const open = async (): Promise<Opened> => opened ?? fetcher.openCollection(entry);
    yield* jsonLinesPages(entry, open, reading, resolveLimits(limits).pageSize);
  } else yield* pagesOf([entry], fetcher, opened);
}

/** Replaces each archive and file of JSON Lines by its pages. `opened` is the one entry, if it is already open. */
export async function* unpack(
  entries: AsyncIterable<Input> | Iterable<Input>,
  fetcher: Fetcher,
  opened?: Opened,
): AsyncGenerator<Input> {
  for await (const entry of entries) {
    if (opened || isCollection(entry, fetcher.reading)) {
      for await (const page of unpackOne(entry, fetcher, opened)) yield { ...page, origin: entry.origin };
    } else if (entry.path !== undefined && /(?<!\.x?html?)\.gz$/i.test(entry.path)) {
      yield (await import("./compressed-file.js")).holdsNoPage(entry) ? { ...entry, skipped: true } : entry;
    } else yield entry;
  }
}
