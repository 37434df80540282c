import type { Limits } from "@tagmill/tokenizer";
import { describeError } from "../failure.js";
import type { Input } from "../input.js";
import { checkInputNames, entriesOf, type InputNames } from "../inputs/entries.js";
import { unpack } from "../inputs/unpack.js";
import type { Observer } from "../observer.js";
import { loadPage } from "../page/load-page.js";
import type { LoadedPage } from "../page/page.js";
import type { Reading } from "../reading.js";
import { createFetcher } from "../rendering/create-fetcher.js";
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
  const fetcher = createFetcher(reading, limits, warn);
  const fetch = async (input: Input): Promise<Input> =>
    input.skipped ? input : fetcher.load(input).catch((error) => ({ ...input, error: describeError(error) }));
  try {
    await fetcher.start();
    for await (const input of inOrder(unpack(entriesOf(names, reading), fetcher), fetch, AHEAD)) {
      const { source } = input;
      if (input.skipped) yield { source };
      else {
        yield await loadPage(input, reading, limits).then(
          (page) => ({ source, page }),
          (error) => ({ source, error: describeError(error) }),
        );
      }
    }
  } finally {
    await fetcher.close();
  }
}
