import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Opened } from "../archives/open.js";
import { type Input, isArchiveName } from "../input.js";
import type { Fetcher } from "./fetcher.js";

export function isArchiveEntry(entry: Input): boolean {
  return !entry.skipped && entry.error === undefined && isArchiveName(entry.source);
}

/** The entries, with each archive replaced by its pages. `opened` is the one entry, if it is already open. */
export async function* pagesOf(
  entries: AsyncIterable<Input> | Iterable<Input>,
  fetcher: Fetcher,
  opened?: Opened,
): AsyncGenerator<Input> {
  const { pageSize } = resolveLimits(fetcher.limits);
  for await (const entry of entries) {
    if (!opened && !isArchiveEntry(entry)) {
      yield entry;
      continue;
    }
    const { archivePages } = await import("../archives/warc.js");
    yield* archivePages(entry, async () => opened ?? fetcher.openCollection(entry), pageSize);
  }
}
