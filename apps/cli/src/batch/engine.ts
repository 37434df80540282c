import { describeError, Fetcher, type Input } from "@tagmill/batch/internal";
import type { Resources, Task } from "../framework/job.js";
import { rendering } from "../framework/rendering.js";
import { inOrder } from "./in-order.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import { Pool } from "./pool.js";
import { siteFileOf, siteOf } from "./site-data.js";

const AHEAD = { pagesPerWorker: 32, leastPages: 64, bytes: 64 * 1024 * 1024 };

/** Turns pages into outcomes, on all cores. A local batch and a cluster's worker both run this. */
export class Engine {
  readonly pool: Pool;
  readonly fetcher: Fetcher;

  constructor(
    private readonly task: Task,
    resources: Resources,
  ) {
    this.pool = new Pool(task, resources);
    this.fetcher = new Fetcher(task.reading, task.request.limits, rendering.open);
  }

  private async outcomeOf(page: Input): Promise<Outcome> {
    if (page.skipped || page.error !== undefined) return outcomeOf(page, { error: page.error });
    try {
      // Before the fetch, which may be redirected to another host.
      const siteFile = this.task.siteFolder && siteFileOf(this.task.siteFolder, siteOf(page));
      const loaded = await this.fetcher.loadForWorker(page);
      return outcomeOf(page, await this.pool.runPage({ ...loaded, siteFile }));
    } catch (error) {
      return outcomeOf(page, { error: describeError(error) });
    }
  }

  outcomesOf(pages: AsyncIterable<Input>): AsyncGenerator<Outcome> {
    return inOrder(pages, (page) => this.outcomeOf(page), {
      items: Math.max(AHEAD.leastPages, AHEAD.pagesPerWorker * this.pool.size),
      bytes: AHEAD.bytes,
      bytesOf: (page) => page.bytes?.length ?? 0,
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.close(), this.fetcher.close()]);
  }
}
