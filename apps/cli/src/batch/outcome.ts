import { describeError, type Input, idOf } from "@tagmill/batch/internal";
import { LimitError } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Program } from "../framework/definition.js";
import type { Task } from "../framework/job.js";
import { Page } from "../framework/page.js";
import type { Marks } from "../framework/verdict.js";
import type { Data } from "../output/destination.js";
import type { Layout } from "../output/layout.js";
import { siteDataOf } from "./site-data.js";

/** What a worker makes of one page. */
export interface Product {
  /** The page's part of the output, ready to write. */
  body?: Data;
  error?: string;
  marks?: Marks;
  notes?: string[];
}

/** How one input of a batch ended. */
export interface Outcome extends Product, Pick<Input, "source" | "record" | "relativePath" | "skipped" | "position"> {
  id: string;
}

export function outcomeOf(input: Input, product: Product = {}): Outcome {
  const { source, record, relativePath, skipped, position } = input;
  return { id: idOf(input), source, record, relativePath, skipped, position, ...product };
}

/** Runs a program on one page of a batch. */
export async function produce(input: Input, task: Task, program: Program, layout: Layout): Promise<Product> {
  try {
    const page = await Page.load(input, task);
    page.siteData = () => siteDataOf(input);
    const output = await program.run(page);
    const marks = layout.marksOf(output);
    const { outputSize } = resolveLimits(task.request.limits);
    let body: Data = "";
    for await (const part of layout.page(input.source, output, marks)) {
      body = typeof part === "string" ? body + part : part;
      if (body.length > outputSize) throw new LimitError("outputSize", outputSize);
    }
    return { body, marks, notes: output.notes };
  } catch (error) {
    return { error: describeError(error) };
  }
}
