import { parentPort, workerData } from "node:worker_threads";
import { describeError } from "./failure.js";
import type { Input } from "./input.js";
import { loadPage } from "./page/load-page.js";
import { DEFAULT_TIMEOUT } from "./reading.js";
import type { Yield } from "./tasks/outcome.js";
import { type CompiledTask, produce } from "./tasks/produce.js";
import { compileRequest, layoutOf, type Task } from "./tasks/task.js";
import { type Assignment, Clock } from "./workers/assignment.js";
import { unpacked } from "./workers/bundles.js";

/** Yields wait in the worker's memory until the last of their bundle is done. */
const MOST_HELD_OUTPUT = 512 * 1024;

const clock: Float64Array = workerData;
let compiling: Promise<CompiledTask>;

function allow({ reading }: Task, pages: number): void {
  clock[Clock.Deadline] = Date.now() + pages * (reading.timeout ?? DEFAULT_TIMEOUT);
}

async function compile(task: Task): Promise<CompiledTask> {
  // Loading a job's code is no part of a page's time, but it may not take for ever either.
  clock[Clock.Deadline] = Date.now() + Math.max(task.reading.timeout ?? 0, DEFAULT_TIMEOUT);
  const program = await compileRequest(task.request);
  return { task, program, layout: await layoutOf(task, program) };
}

async function learnSite(inputs: Input[], { task, program }: CompiledTask): Promise<object> {
  allow(task, Math.max(inputs.length, 1));
  // A page that cannot be read is reported when its own turn comes.
  const loaded = await Promise.allSettled(inputs.map((input) => loadPage(input, task.reading, task.request.limits)));
  return { learned: program.learnSite?.(loaded.flatMap((page) => (page.status === "fulfilled" ? [page.value] : []))) };
}

async function runPages(inputs: Input[], compiled: CompiledTask): Promise<Yield[]> {
  const yields: Yield[] = [];
  for (let size = 0; yields.length < inputs.length && size < MOST_HELD_OUTPUT; ) {
    allow(compiled.task, 1);
    clock[Clock.Index] = yields.length;
    const made = await produce(unpacked(inputs[yields.length]), compiled);
    yields.push(made);
    size += made.body?.length ?? 0;
  }
  return yields;
}

async function work({ kind, inputs, task }: Assignment): Promise<unknown[]> {
  if (task) compiling = compile(task);
  try {
    const compiled = await compiling;
    return kind === "site" ? [await learnSite(inputs, compiled)] : await runPages(inputs, compiled);
  } catch (error) {
    return [{ error: describeError(error), fault: "request" } satisfies Yield];
  } finally {
    clock[Clock.Deadline] = 0;
  }
}

parentPort?.on("message", async (assignment: Assignment) => parentPort?.postMessage(await work(assignment)));
// The first message says that the worker has started.
parentPort?.postMessage([]);
