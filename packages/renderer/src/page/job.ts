import { setTimeout as sleep } from "node:timers/promises";
import { TimeoutError } from "../errors.js";

/** One deadline for a piece of work. Calls into a spinning page never return, so the work is raced, not awaited. */
export class Job {
  /** What a timeout would interrupt, in words that follow "while". */
  stage: () => string = () => "starting the browser";
  private readonly controller = new AbortController();
  private readonly deadline: number;

  constructor(
    private readonly timeout: number,
    private readonly cancellations: (AbortSignal | undefined)[],
    start = performance.now(),
  ) {
    this.deadline = start + timeout;
  }

  get remaining(): number {
    return this.deadline - performance.now();
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  fail(error: unknown): void {
    this.controller.abort(error);
  }

  /** Runs a check of the caller's. What it throws ends the job as it is, and is not taken for the browser's fault. */
  async heed(check: () => unknown): Promise<void> {
    try {
      await check();
    } catch (error) {
      this.fail(error);
      throw error;
    }
  }

  /** Throws once the job is over, which ends the loops of abandoned work. */
  pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.signal });
  }

  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const signal of this.cancellations) signal?.throwIfAborted();
    const failure = new Promise<never>((_, reject) => {
      this.signal.addEventListener("abort", () => reject(this.signal.reason));
    });
    for (const signal of this.cancellations) {
      signal?.addEventListener("abort", () => this.fail(signal.reason), { signal: this.signal });
    }
    const timer = setTimeout(() => {
      const advice = "to allow longer, raise the timeout (--timeout MS)";
      this.fail(new TimeoutError(`timed out after ${this.timeout} ms while ${this.stage()}; ${advice}`));
    }, this.remaining);
    try {
      return await Promise.race([failure, work()]);
    } finally {
      clearTimeout(timer);
      this.controller.abort();
    }
  }
}
