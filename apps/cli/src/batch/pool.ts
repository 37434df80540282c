import { availableParallelism } from "node:os";
import { join } from "node:path";
import { DEFAULT_TIMEOUT, describeError, errorCode, Failure, type Input, timedOut } from "@tagmill/batch/internal";
import { Piscina } from "piscina";
import type { Resources, Task } from "../framework/job.js";
import { type Assignment, newProgress, Progress } from "./assignment.js";
import { bundleSize, MOST_BUNDLED, packed } from "./bundles.js";
import type { Product } from "./outcome.js";

const DEFAULT_WORKER_MEMORY = 2048;

interface Running {
  allowed: number;
  aborter: AbortController;
  /** Once it is aborted: which of its pages is to blame, and for what. */
  verdict?: { index: number; failure: Failure };
}

/** The way to one worker, which carries one assignment at a time. */
interface Lane {
  /** Shared with the worker; see `Progress`. */
  progress: Float64Array;
  /** Holds the pages of a bundle. */
  shared?: Buffer;
  /** While it is busy. */
  running?: Running;
}

/** One page, or the sample of one site. */
interface Order {
  kind: Assignment["kind"];
  inputs: Input[];
  /** A worker crashed on it in a bundle, where the fault may have been that of the pages before it. */
  isSuspect?: boolean;
  resolve(result: unknown): void;
  reject(failure: Failure): void;
}

function pack(orders: Order[], lane: Lane): Input[] {
  lane.shared ??= Buffer.from(new SharedArrayBuffer(MOST_BUNDLED.bytes));
  return packed(
    orders.flatMap((order) => order.inputs),
    lane.shared,
  );
}

/** The buffers that hold one page and nothing else, which can be handed over and need not be copied. */
function ownBuffers(inputs: Input[]): ArrayBuffer[] {
  return inputs.flatMap(({ bytes }) =>
    bytes?.buffer instanceof ArrayBuffer && bytes.length > 0 && bytes.length === bytes.buffer.byteLength
      ? [bytes.buffer]
      : [],
  );
}

/** Worker threads that have compiled one task. A worker that overruns or crashes is replaced, and costs one page. */
export class Pool {
  readonly size: number;
  private readonly threads: Piscina;
  private readonly timeout: number;
  private readonly memory: number;
  private readonly lanes: Lane[];
  private readonly waiting: Order[] = [];
  private isClosed = false;
  private lastError: unknown = "it could not start";
  private readonly watchdog: NodeJS.Timeout;

  constructor(task: Task, { jobs, workerMemory }: Resources) {
    this.size = jobs ?? availableParallelism();
    this.timeout = task.reading.timeout ?? DEFAULT_TIMEOUT;
    this.memory = workerMemory ?? DEFAULT_WORKER_MEMORY;
    this.lanes = Array.from({ length: this.size }, () => ({ progress: newProgress() }));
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
    this.threads.on("error", (error) => {
      this.lastError = error;
    });
    this.watchdog = setInterval(() => this.stopStalled(), Math.min(this.timeout / 2, 250));
  }

  private stopStalled(): void {
    for (const { progress, running } of this.lanes) {
      if (!running) continue;
      // In this order, a page that has only just begun is never blamed for the time of the one before it.
      const index = progress[Progress.Index];
      const began = progress[Progress.Began];
      if (began !== 0 && Date.now() - began > running.allowed)
        running.verdict = { index, failure: timedOut(this.timeout) };
      // The pool does not replace a worker that fails to start, and what waits for one would wait for ever.
      else if (this.threads.threads.length === 0) running.verdict = { index, failure: this.crashOf(this.lastError) };
      if (running.verdict) running.aborter.abort();
    }
  }

  private order<Result>(kind: Order["kind"], inputs: Input[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ kind, inputs, resolve: resolve as Order["resolve"], reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    for (const lane of this.lanes) {
      if (this.waiting.length === 0 || this.isClosed) return;
      if (lane.running) continue;
      const bundled = this.nextBundleSize();
      const orders = this.waiting.splice(0, Math.max(bundled, 1));
      void this.run(lane, orders, bundled > 0 ? pack(orders, lane) : orders[0].inputs);
    }
  }

  /** A worker takes no more than its share of the waiting pages, so that the others do not stand idle at the end. */
  private nextBundleSize(): number {
    const share = this.waiting.slice(0, Math.ceil(this.waiting.length / this.size));
    if (share.some(({ kind }) => kind !== "pages")) return 0;
    const size = bundleSize(share.map(({ inputs }) => inputs[0]));
    return share[0].isSuspect ? Math.min(size, 1) : size;
  }

  private async run(lane: Lane, orders: Order[], inputs: Input[]): Promise<void> {
    const { progress } = lane;
    const [{ kind, inputs: first }] = orders;
    const running: Running = { allowed: this.timeout * first.length, aborter: new AbortController() };
    progress.fill(0);
    lane.running = running;
    try {
      const assignment: Assignment = { kind, inputs, progress };
      const options = { signal: running.aborter.signal, transferList: ownBuffers(inputs) };
      for (const result of await this.threads.run(assignment, options)) orders.shift()?.resolve(result);
    } catch (error) {
      const [culprit] = orders.splice(running.verdict?.index ?? progress[Progress.Index], 1);
      if (running.verdict || orders.length === 0) culprit.reject(running.verdict?.failure ?? this.crashOf(error));
      else orders.unshift({ ...culprit, isSuspect: true });
      // A worker that is being stopped may still write to the old one.
      lane.progress = newProgress();
    }
    this.waiting.unshift(...orders);
    lane.running = undefined;
    this.dispatch();
  }

  private crashOf(error: unknown): Failure {
    if (errorCode(error) !== "ERR_WORKER_OUT_OF_MEMORY")
      return new Failure(`the worker crashed: ${describeError(error)}`);
    return new Failure(`the worker ran out of its ${this.memory} MB of memory; to give it more, raise --worker-memory`);
  }

  runPage(input: Input): Promise<Product> {
    return this.order("pages", [input]);
  }

  learnSite(sample: Input[]): Promise<unknown> {
    return this.order("site", sample);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.watchdog);
    await this.threads.destroy();
  }
}
