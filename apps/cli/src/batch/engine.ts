import { resolveLimits } from "@tagmill/tokenizer";
import { describeError } from "../failure.js";
import type { Resources, Task } from "../framework/job.js";
import { Fetcher } from "../input/fetcher.js";
import { type Input, isArchiveName } from "../input/input.js";
import { type Opened, openInput } from "../input/open.js";
import { inOrder } from "./in-order.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import { Pool } from "./pool.js";

const AHEAD = { pagesPerWorker: 32, leastPages: 64, bytes: 64 * 1024 * 1024 };

export function isArchiveEntry(entry: Input): boolean {
  return !entry.skipped && entry.error === undefined && isArchiveName(entry.source);
}

/** Turns files, archives and URLs into outcomes, on all cores. A local batch and a cluster's worker both run this. */
export class Engine {
  readonly pool: Pool;
  readonly fetcher: Fetcher;

  constructor(
    private readonly task: Task,
    resources: Resources,
  ) {
    this.pool = new Pool(task, resources);
    this.fetcher = new Fetcher(task);
  }

  /** The entries, with each archive replaced by its pages. `opened` is the one entry, if it is already open. */
  async *pagesOf(entries: AsyncIterable<Input> | Iterable<Input>, opened?: Opened): AsyncGenerator<Input> {
    const { pageSize } = resolveLimits(this.task.request.limits);
    for await (const entry of entries) {
      if (!opened && !isArchiveEntry(entry)) {
        yield entry;
        continue;
      }
      const { archivePages } = await import("../input/warc.js");
      yield* archivePages(entry, async () => opened ?? openInput(await this.fetcher.load(entry, true)), pageSize);
    }
  }

  private async outcomeOf(page: Input): Promise<Outcome> {
    if (page.skipped || page.error !== undefined) return outcomeOf(page, { error: page.error });
    try {
      const loaded = await this.fetcher.loadForWorker(page);
      return outcomeOf(page, await this.pool.runPage(loaded));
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
