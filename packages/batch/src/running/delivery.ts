import type { Program } from "../job.js";
import type { Observer, Progress } from "../observer.js";
import { type Candidate, marksIn } from "../outputs/ledger.js";
import { openSink } from "../outputs/open-sink.js";
import { UnfitRow } from "../outputs/packer.js";
import type { KnownInputs, Sink } from "../outputs/sink.js";
import { oneLine } from "../printing/controls.js";
import type { Batch } from "../tasks/batch.js";
import { type Marks, type Outcome, outcomeOf } from "../tasks/outcome.js";
import { Counter, type Summary } from "../tasks/summary.js";
import type { PageSource } from "./page-source.js";

/** The receiving end of a batch, local or on a cluster: its output, its messages and its counts. */
export class Delivery {
  private readonly counter = new Counter();
  /** By their first letter, since one set holds at most 2²⁴. */
  private readonly digests: Record<string, Set<string>> = {};

  private constructor(
    private readonly program: Program,
    private readonly sink: Sink,
    private readonly observer: Observer,
  ) {}

  static async open(batch: Batch, program: Program, known: KnownInputs, observer: Observer): Promise<Delivery> {
    return new Delivery(program, await openSink(batch, program, known, observer), observer);
  }

  progress(share: number | undefined): Progress {
    const { done, failed, duplicates, otherLanguage, earlier } = this.counter.summary;
    return { pages: done + failed + duplicates + otherLanguage, failed, earlier, share };
  }

  /** The outcome of a page that needs no work, because an earlier run did it or this one has. */
  async claim(page: Candidate): Promise<Outcome | undefined> {
    const entry = await this.sink.claim(page);
    if (entry === undefined) return undefined;
    if (entry === "repeat") return { ...outcomeOf(page), skipped: true };
    return { ...outcomeOf(page, { marks: marksIn(entry) }), skipped: false, isEarlier: true, memo: entry.memo };
  }

  private isDuplicate({ digest }: Marks): boolean {
    if (digest === undefined) return false;
    this.digests[digest[0]] ??= new Set();
    const seen = this.digests[digest[0]];
    return seen.size === seen.add(digest).size;
  }

  /** Writes a page, and gives it as it was written. */
  private async write(outcome: Outcome): Promise<Outcome> {
    const written =
      outcome.error === undefined ? outcome : { ...outcome, checksum: undefined, marks: { failed: true } };
    try {
      await this.sink.write(written);
      return written;
    } catch (error) {
      if (error instanceof UnfitRow) return this.write({ ...outcome, error: error.message });
      throw error;
    }
  }

  private async take(given: Outcome, source: Pick<PageSource, "settle">): Promise<void> {
    const { memo, isRepeat } = source.settle?.(given) ?? {};
    const { summary } = this.counter;
    if (given.skipped && !isRepeat) {
      summary.skipped++;
      return;
    }
    const isDuplicate = this.isDuplicate(given.marks ?? {});
    if (given.isEarlier) {
      summary.earlier++;
      this.counter.add(given.marks ?? {});
      return;
    }
    const omitted = isRepeat ? "unwanted" : isDuplicate ? "duplicate" : undefined;
    const omission: Partial<Outcome> | undefined = omitted && {
      body: undefined,
      error: undefined,
      notes: [],
      marks: { omitted },
    };
    const { source: name, error, notes = [], marks = {} } = await this.write({ ...given, memo, ...omission });
    this.counter.add(marks);
    for (const line of notes) this.observer.note(line);
    if (marks.truncated && !marks.omitted) this.observer.note(`${name}: the page was cut short`);
    if (error !== undefined) this.observer.warn(oneLine(error.startsWith(`${name}:`) ? error : `${name}: ${error}`));
  }

  /** Writes every outcome, and closes the output whatever happens. */
  async deliver(outcomes: AsyncIterable<Outcome>, source: Pick<PageSource, "settle"> = {}): Promise<Summary> {
    try {
      for await (const outcome of outcomes) await this.take(outcome, source);
    } catch (error) {
      // The first fault is the one to report.
      await this.sink.close(false).catch(() => {});
      throw error;
    }
    await this.sink.close(true);
    for (const line of this.counter.closingLines(this.program)) this.observer.warn(line);
    return this.counter.summary;
  }
}
