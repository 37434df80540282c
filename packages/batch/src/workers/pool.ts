import { availableParallelism } from "node:os";
import { Failure } from "../failure.js";
import type { Input } from "../input.js";
import type { Resources } from "../tasks/batch.js";
import type { Yield } from "../tasks/outcome.js";
import type { Task } from "../tasks/task.js";
import type { Assignment } from "./assignment.js";
import { bundleSize, MOST_BUNDLED, packed } from "./bundles.js";
import { Casualty, Thread } from "./thread.js";

const DEFAULT_WORKER_MEMORY = 2048;
/** A page that has taken this many milliseconds is a hard one. */
const PATIENCE = 250;
/** How long a spare worker that is idle is kept. */
const SPARE_TIME = 10_000;

export interface PoolOptions extends Resources {
  /** How many pages may wait for a worker. One more is refused with `Overloaded`. */
  mostWaiting?: number;
  /** So that no page waits for a hard one, up to this many more workers stand in, and pages do not travel together. */
  spareWorkers?: number;
}

/** Every worker is busy, and the queue is full. */
export class Overloaded extends Failure {}

/** The place of one worker, which outlasts those that die in it. */
interface Lane {
  thread?: Thread;
  /** Holds the pages of a bundle. */
  shared?: Buffer;
  /** When it took the work that it has. */
  busySince?: number;
  dismissal?: NodeJS.Timeout;
}

/** One page, or the sample of one site. */
interface Order {
  task: Task;
  kind: Assignment["kind"];
  inputs: Input[];
  /** A worker crashed on it in a bundle, where the fault may have been that of the pages before it. */
  isSuspect?: boolean;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/**
 * Queues pages for worker threads, each page with a task of its own. A worker that overruns or crashes is replaced, and
 * costs one page. Pages that share one task object share its compilation too, and may travel together.
 */
export class Pool {
  readonly size: number;
  private readonly lanes: Lane[];
  private readonly waiting: Order[] = [];
  private isClosed = false;
  private lookAgain?: NodeJS.Timeout;

  constructor(private readonly options: PoolOptions = {}) {
    this.size = options.jobs ?? availableParallelism();
    this.lanes = Array.from({ length: this.size + (options.spareWorkers ?? 0) }, () => ({}));
  }

  private threadOf(lane: Lane): Thread {
    if (!lane.thread || lane.thread.isDead)
      lane.thread = new Thread(this.options.workerMemory ?? DEFAULT_WORKER_MEMORY);
    return lane.thread;
  }

  /** Starts every worker now and not when it is first needed, and fails if one cannot start. */
  async start(): Promise<void> {
    await Promise.all(this.lanes.slice(0, this.size).map((lane) => this.threadOf(lane).started));
  }

  private order<Result>(task: Task, kind: Order["kind"], inputs: Input[], signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.isClosed) throw new Failure("the workers have been stopped");
      const isFull = this.waiting.length >= (this.options.mostWaiting ?? Infinity);
      if (isFull && !this.freeLane()) throw new Overloaded("too many pages are waiting; try again soon");
      const order: Order = { task, kind, inputs, resolve: resolve as Order["resolve"], reject };
      signal?.addEventListener("abort", () => this.withdraw(order, signal.reason), { once: true });
      this.waiting.push(order);
      this.dispatch();
    });
  }

  private withdraw(order: Order, reason: unknown): void {
    const place = this.waiting.indexOf(order);
    if (place >= 0) this.waiting.splice(place, 1)[0].reject(reason);
  }

  private freeLane(): Lane | undefined {
    const recently = performance.now() - PATIENCE;
    if (this.lanes.filter(({ busySince = recently }) => busySince > recently).length >= this.size) return undefined;
    return this.lanes.find(({ busySince }) => busySince === undefined);
  }

  private dispatch(): void {
    const { spareWorkers } = this.options;
    while (this.waiting.length > 0 && !this.isClosed) {
      const lane = this.freeLane();
      if (!lane) {
        if (!spareWorkers) return;
        this.lookAgain ??= setTimeout(() => this.dispatch(), PATIENCE / 2).unref();
        this.lookAgain.refresh();
        return;
      }
      const bundled = spareWorkers ? 0 : this.nextBundleSize();
      const orders = this.waiting.splice(0, Math.max(bundled, 1));
      const inputs = orders.flatMap((order) => order.inputs);
      if (bundled > 0) lane.shared ??= Buffer.from(new SharedArrayBuffer(MOST_BUNDLED.bytes));
      void this.run(lane, orders, lane.shared && bundled > 0 ? packed(inputs, lane.shared) : inputs);
    }
  }

  /** A worker takes no more than its share of the waiting pages, so that the others do not stand idle at the end. */
  private nextBundleSize(): number {
    const [first] = this.waiting;
    const share = this.waiting.slice(0, first.isSuspect ? 1 : Math.ceil(this.waiting.length / this.size));
    const stranger = share.findIndex(({ task, kind }) => task !== first.task || kind !== "pages");
    return bundleSize(share.slice(0, stranger < 0 ? undefined : stranger).map(({ inputs }) => inputs[0]));
  }

  private async run(lane: Lane, orders: Order[], inputs: Input[]): Promise<void> {
    const [{ task, kind }] = orders;
    lane.busySince = performance.now();
    clearTimeout(lane.dismissal);
    try {
      for (const result of await this.threadOf(lane).run(task, kind, inputs)) orders.shift()?.resolve(result);
    } catch (error) {
      const casualty = error instanceof Casualty ? error : undefined;
      const [culprit] = orders.splice(Math.min(casualty?.index ?? 0, orders.length - 1), 1);
      if (casualty?.fault === "crash" && orders.length > 0) orders.unshift({ ...culprit, isSuspect: true });
      else culprit.reject(error);
    }
    this.waiting.unshift(...orders);
    lane.busySince = undefined;
    if (this.lanes.indexOf(lane) >= this.size) {
      lane.dismissal = setTimeout(() => void lane.thread?.close(), SPARE_TIME).unref();
    }
    this.dispatch();
  }

  /**
   * Runs a task on a file, or on a page whose `bytes` the pool may take over. It rejects only if the page was never
   * begun: the pool is overloaded or closed, or `signal` was aborted while the page waited.
   */
  runPage(task: Task, input: Input, signal?: AbortSignal): Promise<Yield> {
    return this.order<Yield>(task, "pages", [input], signal).catch((error) => {
      if (error instanceof Casualty) return { error: error.message, fault: error.fault };
      throw error;
    });
  }

  async learnSite(task: Task, sample: Input[]): Promise<unknown> {
    const { learned, error } = await this.order<{ learned?: unknown; error?: string }>(task, "site", sample);
    if (error !== undefined) throw new Failure(error);
    return learned;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.lanes.map(({ thread }) => thread?.close()));
    for (const order of this.waiting.splice(0)) order.reject(new Failure("the workers have been stopped"));
  }
}
