import { describeError } from "../failure.js";
import type { Fetcher } from "../fetching/fetcher.js";
import type { Input } from "../input.js";
import type { Observer } from "../observer.js";
import { createFetcher } from "../rendering/create-fetcher.js";
import type { Resources } from "../tasks/batch.js";
import { type Outcome, outcomeOf } from "../tasks/outcome.js";
import type { Task } from "../tasks/task.js";
import { Pool } from "../workers/pool.js";
import { inOrder } from "./in-order.js";
import { siteFileOf, siteOf } from "./sites.js";

const AHEAD = { pagesPerWorker: 32, leastPages: 64, bytes: 64 * 1024 * 1024 };

/** Gives the outcome of a page that needs no work. */
type Claim = (page: Input) => Promise<Outcome | undefined>;

async function* claimed(pages: AsyncIterable<Input>, claim?: Claim): AsyncGenerator<[Input, Outcome?]> {
  for await (const page of pages) yield [page, await claim?.(page)];
}

/** Turns pages into outcomes, on all cores. A local batch and a cluster's worker both run this. */
export class Engine {
  readonly pool: Pool;
  readonly fetcher: Fetcher;

  constructor(
    readonly task: Task,
    { jobs, workerMemory }: Resources,
    warn: Observer["warn"],
  ) {
    this.pool = new Pool({ jobs, workerMemory });
    this.fetcher = createFetcher(task.reading, task.request.limits, warn);
  }

  private async outcomeOf(page: Input): Promise<Outcome> {
    if (page.skipped || page.error !== undefined) return outcomeOf(page, { error: page.error });
    try {
      // Before the fetch, which may be redirected to another host.
      const siteFile = this.task.siteFolder && siteFileOf(this.task.siteFolder, siteOf(page));
      const loaded = await this.fetcher.loadForWorker(page);
      if (loaded.skipped) return { ...outcomeOf(page), skipped: true };
      return outcomeOf(page, await this.pool.runPage(this.task, { ...loaded, siteFile }));
    } catch (error) {
      return outcomeOf(page, { error: describeError(error) });
    }
  }

  outcomesOf(pages: AsyncIterable<Input>, claim?: Claim): AsyncGenerator<Outcome> {
    return inOrder(claimed(pages, claim), async ([page, settled]) => settled ?? this.outcomeOf(page), {
      items: Math.max(AHEAD.leastPages, AHEAD.pagesPerWorker * this.pool.size),
      bytes: AHEAD.bytes,
      bytesOf: ([page]) => page.bytes?.length ?? 0,
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.close(), this.fetcher.close()]);
  }
}
