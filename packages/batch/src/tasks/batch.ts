import type { Limits } from "@tagmill/tokenizer";
import { Failure } from "../failure.js";
import type { InputNames } from "../inputs/entries.js";
import { DEDUPE_OPTION, DESTINATION_OPTIONS, INPUT_LIST_OPTION, RESOURCE_OPTIONS } from "../options/batch-options.js";
import { type OptionValues, readOptions } from "../options/option.js";
import { createReading } from "../options/reading-options.js";
import { createRequest } from "./request.js";
import type { Task } from "./task.js";

export interface Destination {
  output?: string;
  outputDir?: string;
  resume?: boolean;
  overwrite?: boolean;
}

export interface Resources {
  /** The number of worker threads. */
  jobs?: number;
  /** Megabytes of heap for each worker. */
  workerMemory?: number;
}

/** A task, the inputs to do it to, and where the output goes. Plain JSON. */
export interface Batch extends InputNames, Destination, Resources {
  task: Task;
}

export const BATCH_OPTIONS = [INPUT_LIST_OPTION, ...DESTINATION_OPTIONS, DEDUPE_OPTION, ...RESOURCE_OPTIONS];

/** `options` are the job's own. `settings` are the format, and the values of `BATCH_OPTIONS` and `READING_OPTIONS`. */
export async function createBatch(
  job: string,
  inputs: string[],
  options: OptionValues,
  settings: OptionValues,
  limits: Partial<Limits>,
): Promise<Batch> {
  const { dedupe, ...rest } = readOptions(BATCH_OPTIONS, settings) as Omit<Batch, "task" | "inputs"> &
    Pick<Task, "dedupe">;
  const reading = createReading(settings);
  const { output, outputDir } = rest;
  if (/\.(?:zst|bz2|xz|br|zip)$/i.test(output ?? "")) {
    throw new Failure(`cannot write ${output}: of the compressed forms, only .gz and .parquet are written`);
  }
  if (rest.resume && output === undefined && outputDir === undefined) {
    throw new Failure("--resume needs the -o FILE or --output-dir FOLDER of the run to finish");
  }
  const request = await createRequest(job, options, {
    inputs,
    output,
    outputDir,
    url: reading.url,
    format: settings.format,
    limits,
  });
  return { ...rest, inputs, task: { request, reading, dedupe, shared: outputDir === undefined } };
}

/** Where a batch records the pages that the file `output` holds. */
export function journalPathOf(output: string): string {
  return `${output}.journal`;
}
