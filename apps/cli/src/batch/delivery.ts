import type { ExitCode, Input } from "@tagmill/batch/internal";
import type { Program } from "../framework/definition.js";
import type { Job } from "../framework/job.js";
import { Verdict } from "../framework/verdict.js";
import { note, oneLine, warn } from "../output/terminal.js";
import type { Outcome } from "./outcome.js";
import { Progress } from "./progress.js";
import { openSink, type Sink } from "./sink.js";

/** The receiving end of a batch, local or on a cluster: its output, its messages, its count and its exit code. */
export class Delivery {
  private earlier = 0;

  private constructor(
    private readonly job: Job,
    private readonly program: Program,
    private readonly sink: Sink,
    private readonly verdict: Verdict,
    readonly progress: Progress,
  ) {}

  static async open(job: Job, program: Program): Promise<Delivery> {
    const verdict = new Verdict();
    return new Delivery(job, program, await openSink(job, program, verdict), verdict, new Progress(verdict, job.quiet));
  }

  /** Shows the bar, and says whether there is a terminal for it. */
  showProgress(): boolean {
    return this.progress.show(this.job.output === undefined && this.job.outputDir === undefined);
  }

  /** Leaves out the pages that an earlier run wrote. */
  async *unwritten<Page extends Input>(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
    for await (const page of pages) {
      if (!page.skipped && this.sink.claim(page)) this.earlier++;
      else yield page;
    }
  }

  async take(outcome: Outcome): Promise<void> {
    const { source, error, notes = [], skipped } = outcome;
    if (skipped) {
      this.verdict.skipped++;
      return;
    }
    const marks = error === undefined ? (outcome.marks ?? {}) : { failed: true };
    await this.sink.write({ ...outcome, marks });
    this.verdict.add(marks);
    this.progress.tick();
    for (const line of notes) note(line);
    if (error !== undefined) warn(oneLine(error.startsWith(`${source}:`) ? error : `${source}: ${error}`));
  }

  close(): void {
    this.progress.hide();
    this.sink.close();
  }

  conclude(): ExitCode {
    const exitCode = this.verdict.conclude(this.program, this.job.exitStatus);
    this.progress.close(this.earlier);
    return exitCode;
  }
}
