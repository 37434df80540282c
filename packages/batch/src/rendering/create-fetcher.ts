import type { Limits } from "@tagmill/tokenizer";
import { Fetcher } from "../fetching/fetcher.js";
import type { Observer } from "../observer.js";
import type { Reading } from "../reading.js";

/** A fetcher that has a browser if `reading` asks for one. The renderer is loaded only then. */
export function createFetcher(reading: Reading, limits: Partial<Limits>, warn: Observer["warn"]): Fetcher {
  return new Fetcher(reading, limits, async () =>
    (await import("./shared-browser.js")).openSharedBrowser(reading, limits, warn),
  );
}
