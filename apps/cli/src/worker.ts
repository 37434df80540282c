import { workerData } from "node:worker_threads";
import { type Assignment, Progress } from "./batch/assignment.js";
import { unpacked } from "./batch/bundles.js";
import { produce } from "./batch/outcome.js";
import type { Program } from "./framework/definition.js";
import { compileTask, type Task } from "./framework/job.js";
import { Page } from "./framework/page.js";
import type { Input } from "./input/input.js";
import { Layout } from "./output/layout.js";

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

export async function work({ kind, inputs, progress }: Assignment): Promise<unknown[]> {
  compiled ??= await compile();
  const { program, layout } = compiled;
  const results: unknown[] = [];
  progress[Progress.Began] = Date.now();
  if (kind === "site") results.push(await learnSite(inputs, program));
  for (const input of kind === "pages" ? inputs : []) {
    progress[Progress.Began] = Date.now();
    progress[Progress.Index] = results.length;
    results.push(await produce(unpacked(input), task, program, layout));
  }
  progress[Progress.Began] = 0;
  return results;
}
