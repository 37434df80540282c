import type { Limits } from "@tagmill/tokenizer";
import { describeError } from "../failure.js";
import { checkFollowing, startCrawl } from "../following/start.js";
import type { Input } from "../input.js";
import { checkInputNames, entriesOf, type InputNames } from "../inputs/entries.js";
import { unpack } from "../inputs/unpack.js";
import type { Observer } from "../observer.js";
import { loadPage } from "../page/load-page.js";
import type { LoadedPage } from "../page/page.js";
import type { Reading } from "../reading.js";
import { createFetcher } from "../rendering/create-fetcher.js";
import { checksumOf } from "../tasks/checksum.js";
import { linksOf } from "../tasks/links.js";
import type { Outcome } from "../tasks/outcome.js";
import { inOrder } from "./in-order.js";

/** A few URLs are fetched while the reader is busy with the page before them. */
const AHEAD = { items: 16, bytes: 16 * 1024 * 1024, bytesOf: (input: Input) => input.bytes?.length ?? 0 };

/** One input that was read on this thread. With neither a page nor an error, it was skipped. */
export interface Loading {
  source: string;
  page?: LoadedPage;
  error?: string;
}

/** Reads the inputs in order, without workers. */
export async function* loadPages(
  names: InputNames,
  reading: Reading,
  limits: Partial<Limits>,
  warn: Observer["warn"],
): AsyncGenerator<Loading> {
  checkInputNames(names);
  checkFollowing(names, reading, limits);
  const fetcher = createFetcher(reading, limits, warn);
  const fetch = async (input: Input): Promise<Input> =>
    input.skipped ? input : fetcher.load(input).catch((error) => ({ ...input, error: describeError(error) }));
  try {
    await fetcher.start();
    const entries = entriesOf(names, reading);
    const { follow } = reading;
    const crawl = follow === undefined ? undefined : await startCrawl(entries, fetcher, { note: warn, warn });
    for await (const input of inOrder(crawl?.pages ?? unpack(entries, fetcher), fetch, AHEAD)) {
      const { source } = input;
      let loading: Loading = { source };
      let found: Pick<Outcome, "links" | "checksum"> = {};
      try {
        const page = input.skipped ? undefined : await loadPage(input, reading, limits);
        if (page && follow !== undefined)
          found = { links: linksOf(page, follow, limits), checksum: checksumOf(input, page) };
        loading = { source, page };
      } catch (error) {
        loading = { source, error: describeError(error) };
      }
      yield crawl?.settle({ ...input, ...found }).isRepeat ? { source } : loading;
    }
  } finally {
    await fetcher.close();
  }
}
