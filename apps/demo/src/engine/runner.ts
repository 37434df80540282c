import { type Remote, wrap } from "comlink";
import type { InputOf, Outcome, ResultOf, TaskName, WorkerApi } from "./protocol.js";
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
  /** Settles once the worker's script has run, or could not. */
  hasLoaded: Promise<boolean>;
}

interface Job {
  name: TaskName;
  input: unknown;
  settle(outcome: Outcome<unknown> | null): void;
}

function startThread(): Thread {
  const worker = new Worker(trustedAddress, { type: "module" });
  const api = wrap<WorkerApi>(worker);
  const hasLoaded = new Promise<boolean>((resolve) => {
    worker.addEventListener("error", () => resolve(false));
    api.ready().then(() => resolve(true));
  });
  return { worker, api, hasLoaded };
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

  stop(message = "Stopped. Change the input to run again."): void {
    this.finish({ failure: { message } });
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
    this.thread ??= startThread();
    const { api, hasLoaded } = this.thread;
    if (!(await hasLoaded)) {
      this.thread = undefined;
      this.finish({ failure: { message: "Tagmill's worker could not be loaded. Check the connection and reload." } });
      return;
    }
    const job = this.newest;
    if (!job || this.running) return;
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

/** For the view that is shown. */
export const viewRunner: Runner = new Runner();
/** For opening and saving files, which typing must not cancel. */
export const fileRunner: Runner = new Runner();
