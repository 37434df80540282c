import { getEnvironmentData } from "node:worker_threads";
import { type Product, produce } from "./batch/outcome.js";
import { compileTask, type Task } from "./framework/job.js";
import { Page } from "./framework/page.js";
import type { Input } from "./input/input.js";
import { Layout } from "./output/layout.js";

export interface Assignment {
  inputs: Input[];
  /** Shared with the main thread: when the work began, or 0 before and after it. Waiting in the queue is not timed. */
  clock: Float64Array;
}

const task = getEnvironmentData("task") as Task;
const program = await compileTask(task);
const layout = await Layout.create(task, program);

async function timed<Result>(clock: Float64Array, work: () => Promise<Result>): Promise<Result> {
  clock[0] = Date.now();
  try {
    return await work();
  } finally {
    clock[0] = 0;
  }
}

export function runPage({ inputs, clock }: Assignment): Promise<Product> {
  return timed(clock, () => produce(inputs[0], task, program, layout));
}

export function learnSite({ inputs, clock }: Assignment): Promise<unknown> {
  return timed(clock, async () => {
    const sample: Page[] = [];
    for (const input of inputs) {
      // A page that cannot be read is reported when its own turn comes.
      await Page.load(input, task).then(
        (page) => sample.push(page),
        () => {},
      );
    }
    return program.learnSite?.(sample);
  });
}
