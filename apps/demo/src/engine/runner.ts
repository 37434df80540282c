import { type Remote, wrap } from "comlink";
import type { Outcome } from "../tasks/failure.js";
import type { InputOf, ResultOf, TaskName, WorkerApi } from "./protocol.js";
import workerAddress from "./worker.ts?worker&url";

/** A stale job this young may finish, which is quicker than starting a worker and warming it up. */
const GRACE_MS = 250;
const DEADLINE_SECONDS = 60;

/** The page's policy lets no string become a script, and this is its one exception. */
const policy = window.trustedTypes?.createPolicy("worker-address", { createScriptURL: (_: string) => workerAddress });
const trustedAddress = (policy?.createScriptURL("") ?? workerAddress) as string;

interface Thread {
  worker: Worker;
  api: Remote<WorkerApi>;
  /** Rejects if the worker's script cannot be run. */
  broken: Promise<never>;
}

interface Job {
  name: TaskName;
  input: unknown;
  settle(outcome: Outcome<unknown> | null): void;
}

function startThread(): Thread {
  const worker = new Worker(trustedAddress, { type: "module" });
  const broken = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  return { worker, api: wrap<WorkerApi>(worker), broken };
}

/** Runs the newest task in a worker. One that is overtaken, stopped or too slow is ended together with its worker. */
export class Runner {
  private thread?: Thread;
  private newest?: Job;
  private running?: { since: number };
  private timer?: number;

  /** Resolves to null if a newer task overtakes this one. */
  run<Name extends TaskName>(name: Name, input: InputOf<Name>): Promise<Outcome<ResultOf<Name>> | null> {
    this.abandon();
    return new Promise((resolve) => {
      this.newest = { name, input, settle: resolve as Job["settle"] };
      if (!this.running) void this.startNewest();
    });
  }

  /** Says that the last task's result is no longer wanted. */
  abandon(): void {
    this.finish(null);
    if (this.running) this.after(this.running.since + GRACE_MS - performance.now(), () => this.restart());
  }

  stop(message = "Stopped."): void {
    this.finish({ failure: { message, isPassing: true } });
    if (this.running) this.restart();
  }

  private finish(outcome: Outcome<unknown> | null): void {
    this.newest?.settle(outcome);
    this.newest = undefined;
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, milliseconds);
  }

  private restart(): void {
    clearTimeout(this.timer);
    this.thread?.worker.terminate();
    this.thread = undefined;
    this.running = undefined;
    void this.startNewest();
  }

  private async startNewest(): Promise<void> {
    const job = this.newest;
    if (!job) return;
    this.thread ??= startThread();
    const { thread } = this;
    const { api, worker, broken } = thread;
    try {
      await Promise.race([api.load(job.name), broken]);
    } catch {
      if (this.thread !== thread || this.newest !== job) return;
      // A worker remembers a failed import, so trying again takes a new one.
      worker.terminate();
      this.thread = undefined;
      this.stop("Tagmill's code could not be fetched. Check the connection, or reload.");
      return;
    }
    if (this.newest !== job || this.running) return;
    const running = { since: performance.now() };
    this.running = running;
    this.after(DEADLINE_SECONDS * 1000, () => this.stop(`Stopped after ${DEADLINE_SECONDS} seconds.`));
    const outcome = await api.perform(job.name, job.input).catch((error) => ({ failure: { message: String(error) } }));
    if (this.running !== running) return;
    clearTimeout(this.timer);
    this.running = undefined;
    if (this.newest === job) this.finish(outcome);
    else void this.startNewest();
  }
}

/** For the view that is shown, and for a preview beside it. */
export const viewRunner: Runner = new Runner();
export const previewRunner: Runner = new Runner();

const errandRunner = new Runner();
let lastErrand: Promise<unknown> = Promise.resolve();

/** For what was asked for once, such as a download. Errands wait their turn, and nothing overtakes one. */
export function runErrand<Name extends TaskName>(name: Name, input: InputOf<Name>): Promise<Outcome<ResultOf<Name>>> {
  const errand = lastErrand.then(() => errandRunner.run(name, input) as Promise<Outcome<ResultOf<Name>>>);
  lastErrand = errand;
  return errand;
}
