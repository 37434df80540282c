import { setImmediate as yieldThread } from "node:timers/promises";
import { type Input, listedSizeOf } from "../input.js";
import { isCollection } from "../inputs/unpack.js";
import type { Reading } from "../reading.js";

/** The compressed size of a usual page, by which an archive is weighed against single pages. */
const PAGE_BYTES = 20_000;

function weightOf(entry: Input, reading: Reading): number {
  if (entry.skipped) return 0;
  return isCollection(entry, reading) ? Math.max((listedSizeOf(entry) ?? 0) / PAGE_BYTES, 1) : 1;
}

/** Estimates how far along a batch is, without holding its inputs in memory or making it wait for a count. */
export class Gauge {
  private total?: number;
  private reached = 0;
  private isStopped = false;

  constructor(private readonly reading: Reading) {}

  /** Weighs the whole batch, in the background. */
  async measure(entries: AsyncIterable<Input>): Promise<void> {
    let total = 0;
    let count = 0;
    try {
      for await (const entry of entries) {
        if (this.isStopped) return;
        total += weightOf(entry, this.reading);
        if (++count % 1000 === 0) await yieldThread();
      }
      this.total = total;
    } catch {
      // The batch itself meets the same fault, and reports it.
    }
  }

  /** The pages of the entries, each with its position. */
  async *place(entries: AsyncIterable<Input>, pagesOf: (entry: Input) => AsyncIterable<Input>): AsyncGenerator<Input> {
    let behind = 0;
    for await (const entry of entries) {
      const weight = weightOf(entry, this.reading);
      for await (const page of pagesOf(entry)) yield { ...page, position: behind + weight * (page.archiveShare ?? 1) };
      behind += weight;
    }
  }

  reach({ position = 0 }: Input): void {
    this.reached = position;
  }

  share(): number | undefined {
    return this.total ? Math.min(this.reached / this.total, 1) : undefined;
  }

  stop(): void {
    this.isStopped = true;
  }
}
