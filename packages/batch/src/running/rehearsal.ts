import { startCrawl } from "../following/start.js";
import type { Input } from "../input.js";
import type { Engine } from "./engine.js";

const SILENT = { note(): void {}, warn(): void {} };

/** Crawls a site's first pages, for a job that learns from them. The fetcher keeps them, so none is fetched twice. */
export async function* firstPagesOf(
  starts: AsyncIterable<Input>,
  engine: Engine,
  count: number,
): AsyncGenerator<Input> {
  const { fetcher } = engine;
  const crawl = await startCrawl(starts, fetcher, SILENT, Math.min(count, fetcher.reading.maxPages ?? count));
  const { gate } = fetcher;
  fetcher.gate = async (input) => {
    const loaded = await gate(input);
    if (!loaded.skipped) fetcher.kept.set(input.source, loaded);
    return structuredClone(loaded);
  };
  for await (const outcome of engine.outcomesOf(crawl.pages)) {
    const loaded = fetcher.kept.get(outcome.source);
    if (!crawl.settle(outcome).isRepeat && loaded) yield loaded;
  }
}
