import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { describeError, errorCode, Failure, timedOut } from "../failure.js";
import type { Input } from "../input.js";
import { DEFAULT_TIMEOUT } from "../reading.js";
import type { Task } from "../tasks/task.js";
import { type Assignment, Clock, newClock } from "./assignment.js";

const LONGEST_WATCH_INTERVAL = 250;

/** A worker was stopped, or died, on one page of its assignment. */
export class Casualty extends Failure {
  constructor(
    message: string,
    readonly fault: "timeout" | "crash",
    readonly index: number,
  ) {
    super(message);
  }
}

function outOfMemory(memory: number): string {
  // Node's own option sets the heap of every thread, whatever was asked for a worker.
  const set = /.*--max[-_]old[-_]space[-_]size=(\d+)/.exec(
    [process.env.NODE_OPTIONS, ...process.execArgv].join(" "),
  )?.[1];
  const option = set ? "Node's --max-old-space-size" : "--worker-memory";
  return `the worker ran out of memory at its limit of ${set ?? memory} MB; to give it more, raise ${option}`;
}

/** The buffers that hold one page and nothing else, which can be handed over and need not be copied. */
function ownBuffers(inputs: Input[]): ArrayBuffer[] {
  return inputs.flatMap(({ bytes }) =>
    bytes?.buffer instanceof ArrayBuffer && bytes.length > 0 && bytes.length === bytes.buffer.byteLength
      ? [bytes.buffer]
      : [],
  );
}

/** One worker thread under watch. It does one assignment at a time, and is of no more use once it is `isDead`. */
export class Thread {
  isDead = false;
  /** Settles when the worker can take work, or has failed to start. */
  readonly started: Promise<unknown>;
  private readonly worker: Worker;
  private readonly clock = newClock();
  private task?: Task;
  private awaited?: { resolve(results: unknown[]): void; reject(casualty: Casualty): void };
  private casualty?: Casualty;

  constructor(private readonly memory: number) {
    this.worker = new Worker(join(import.meta.dirname, "worker.js"), {
      workerData: this.clock,
      resourceLimits: { maxOldGenerationSizeMb: memory },
      // A worker inherits Node's options, and refuses to load a file under this one.
      execArgv: process.execArgv.some((word) => word.startsWith("--input-type")) ? [] : undefined,
    });
    this.worker.on("message", (results) => this.awaited?.resolve(results));
    this.worker.on("error", (error) => this.crashed(error));
    this.worker.on("exit", (code) => this.crashed(`it exited with code ${code}`));
    this.started = this.answer();
    // The first assignment reports it.
    this.started.catch(() => {});
  }

  private answer(): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      if (this.casualty) reject(this.casualty);
      else this.awaited = { resolve, reject };
    });
  }

  private fail(casualty: Casualty): void {
    this.isDead = true;
    this.casualty ??= casualty;
    this.awaited?.reject(this.casualty);
    void this.worker.terminate();
  }

  private crashed(error: unknown): void {
    const message =
      errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY"
        ? outOfMemory(this.memory)
        : `the worker crashed: ${describeError(error)}`;
    this.fail(new Casualty(message, "crash", this.clock[Clock.Index]));
  }

  private stopIfOverdue(timeout: number): void {
    // In this order, a page that has only just begun is never blamed for the time of the one before it.
    const index = this.clock[Clock.Index];
    const deadline = this.clock[Clock.Deadline];
    if (deadline !== 0 && Date.now() > deadline) this.fail(new Casualty(timedOut(timeout).message, "timeout", index));
  }

  /** Gives the worker's answer, or throws a `Casualty`. */
  async run(task: Task, kind: Assignment["kind"], inputs: Input[]): Promise<unknown[]> {
    await this.started;
    const { timeout = DEFAULT_TIMEOUT } = task.reading;
    const assignment: Assignment = { kind, inputs, task: task === this.task ? undefined : task };
    this.clock.fill(0);
    this.worker.postMessage(assignment, ownBuffers(inputs));
    this.task = task;
    const watch = setInterval(() => this.stopIfOverdue(timeout), Math.min(timeout / 2, LONGEST_WATCH_INTERVAL));
    try {
      return await this.answer();
    } finally {
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    this.isDead = true;
    await this.worker.terminate();
  }
}
