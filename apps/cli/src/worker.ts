import { workerData } from "node:worker_threads";
import { produce } from "./batch/outcome.js";
import type { Program } from "./framework/definition.js";
import { compileTask, type Task } from "./framework/job.js";
import { Page } from "./framework/page.js";
import type { Input } from "./input/input.js";
import { Layout } from "./output/layout.js";

export interface Assignment {
  /** To run the program on one page, or to learn a site from a sample. */
  kind: "page" | "site";
  inputs: Input[];
  /** Shared with the main thread: when the work began, or 0 before and after it. Waiting in the queue is not timed. */
  clock: Float64Array;
}

const task: Task = workerData;
let compiled: { program: Program; layout: Layout } | undefined;

async function compile(): Promise<{ program: Program; layout: Layout }> {
  const program = await compileTask(task);
  return { program, layout: await Layout.create(task, program) };
}

async function learnSite(inputs: Input[], program: Program): Promise<unknown> {
  // A page that cannot be read is reported when its own turn comes.
  const loaded = await Promise.allSettled(inputs.map((input) => Page.load(input, task)));
  return program.learnSite?.(loaded.flatMap((page) => (page.status === "fulfilled" ? [page.value] : [])));
}

export async function work({ kind, inputs, clock }: Assignment): Promise<unknown> {
  compiled ??= await compile();
  const { program, layout } = compiled;
  clock[0] = Date.now();
  try {
    return await (kind === "page" ? produce(inputs[0], task, program, layout) : learnSite(inputs, program));
  } finally {
    clock[0] = 0;
  }
}
