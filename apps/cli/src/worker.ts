import { workerData } from "node:worker_threads";
import type { Input } from "@tagmill/batch/internal";
import { type Assignment, Progress } from "./batch/assignment.js";
import { unpacked } from "./batch/bundles.js";
import { type Product, produce } from "./batch/outcome.js";
import type { Program } from "./framework/definition.js";
import { compileTask, type Task } from "./framework/job.js";
import { Page } from "./framework/page.js";
import { Layout } from "./output/layout.js";

interface Compiled {
  program: Program;
  layout: Layout;
}

/** Products wait in the worker's memory until the last of their bundle is done. */
const MOST_HELD_OUTPUT = 512 * 1024;

const task: Task = workerData;
let compiled: Compiled | undefined;

async function compile(): Promise<Compiled> {
  const program = await compileTask(task);
  return { program, layout: await Layout.create(task, program) };
}

async function learnSite(inputs: Input[], program: Program): Promise<unknown> {
  // A page that cannot be read is reported when its own turn comes.
  const loaded = await Promise.allSettled(inputs.map((input) => Page.load(input, task)));
  return program.learnSite?.(loaded.flatMap((page) => (page.status === "fulfilled" ? [page.value] : [])));
}

async function runPages({ inputs, progress }: Assignment, { program, layout }: Compiled): Promise<Product[]> {
  const products: Product[] = [];
  for (let size = 0; products.length < inputs.length && size < MOST_HELD_OUTPUT; ) {
    progress[Progress.Began] = Date.now();
    progress[Progress.Index] = products.length;
    const product = await produce(unpacked(inputs[products.length]), task, program, layout);
    products.push(product);
    size += product.body?.length ?? 0;
  }
  return products;
}

export async function work(assignment: Assignment): Promise<unknown[]> {
  const { kind, inputs, progress } = assignment;
  compiled ??= await compile();
  progress[Progress.Began] = Date.now();
  const results = kind === "site" ? [await learnSite(inputs, compiled.program)] : await runPages(assignment, compiled);
  progress[Progress.Began] = 0;
  return results;
}
