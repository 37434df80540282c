import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Piscina } from "piscina";
import { describeError, errorCode, Failure, timedOut } from "../failure.js";
import { DEFAULT_TIMEOUT, type Resources, type Task } from "../framework/job.js";
import type { Input } from "../input/input.js";
import type { Assignment } from "../worker.js";
import type { Product } from "./outcome.js";

const DEFAULT_WORKER_MEMORY = 2048;

interface Running {
  clock: Float64Array;
  allowed: number;
  aborter: AbortController;
}

/** The buffers that hold one page and nothing else, which can be handed over and need not be copied. */
function ownBuffers(inputs: Input[]): ArrayBuffer[] {
  return inputs.flatMap(({ bytes }) =>
    bytes?.length && bytes.length === bytes.buffer.byteLength ? [bytes.buffer as ArrayBuffer] : [],
  );
}

/** Worker threads that have compiled one task. A worker that overruns or crashes is replaced, and costs one page. */
export class Pool {
  readonly size: number;
  private readonly threads: Piscina;
  private readonly timeout: number;
  private readonly memory: number;
  private readonly running = new Set<Running>();
  private readonly watchdog: NodeJS.Timeout;

  constructor(task: Task, { jobs, workerMemory }: Resources) {
    this.size = jobs ?? availableParallelism();
    this.timeout = task.reading.timeout ?? DEFAULT_TIMEOUT;
    this.memory = workerMemory ?? DEFAULT_WORKER_MEMORY;
    this.threads = new Piscina({
      filename: join(__dirname, "worker.js"),
      name: "work",
      workerData: task,
      recordTiming: false,
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: this.memory },
    });
    // A worker that fails between pages has cost none, and the pool replaces it.
    this.threads.on("error", () => {});
    this.watchdog = setInterval(() => this.stopOverrunning(), Math.min(this.timeout / 2, 250));
  }

  private stopOverrunning(): void {
    for (const { clock, allowed, aborter } of this.running) {
      const [began] = clock;
      if (began !== 0 && Date.now() - began > allowed) aborter.abort();
    }
  }

  private async assign<Result>(kind: Assignment["kind"], inputs: Input[]): Promise<Result> {
    const assignment: Assignment = { kind, inputs, clock: new Float64Array(new SharedArrayBuffer(8)) };
    const running = { clock: assignment.clock, allowed: this.timeout * inputs.length, aborter: new AbortController() };
    this.running.add(running);
    try {
      return await this.threads.run(assignment, { signal: running.aborter.signal, transferList: ownBuffers(inputs) });
    } catch (error) {
      if (running.aborter.signal.aborted) throw timedOut(this.timeout);
      if (errorCode(error) !== "ERR_WORKER_OUT_OF_MEMORY")
        throw new Failure(`the worker crashed: ${describeError(error)}`);
      throw new Failure(
        `the worker ran out of its ${this.memory} MB of memory; to give it more, raise --worker-memory`,
      );
    } finally {
      this.running.delete(running);
    }
  }

  runPage(input: Input): Promise<Product> {
    return this.assign("page", [input]);
  }

  learnSite(sample: Input[]): Promise<unknown> {
    return this.assign("site", sample);
  }

  async close(): Promise<void> {
    clearInterval(this.watchdog);
    await this.threads.destroy();
  }
}
