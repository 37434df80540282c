import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure } from "./failure.js";
import type { Observer } from "./observer.js";
import { formatForOutput } from "./printing/formats.js";
import { executeBatch } from "./running/execute-batch.js";
import { checkSettings, type ReadingSettings } from "./settings.js";
import { BATCH_OPTIONS, createBatch, type Destination, type Resources } from "./tasks/batch.js";
import { isModule, loadJob } from "./tasks/request.js";
import type { Summary } from "./tasks/summary.js";
import { bytesOf, writeFully } from "./writing/descriptor.js";

/** One line of a batch's JSON: the fields that the job gave, or an `error`. */
export interface BatchRow {
  source: string;
  error?: string;
  [field: string]: unknown;
}

export interface RunBatchOptions extends ReadingSettings, Destination, Resources {
  /** The job's own operands and options, by their names in camel case. A module is given them as they are. */
  options?: Record<string, unknown>;
  format?: string;
  /** Leaves out pages whose content is the same as an earlier one's. */
  dedupe?: boolean;
  /** In place of an output: takes each row, in input order. The batch waits for it. */
  onRow?(row: BatchRow): unknown;
}

function nameOf(job: string | URL): string {
  if (job instanceof URL) return job.href;
  return isModule(job) || !/[./\\]/.test(job) ? job : pathToFileURL(resolve(job)).href;
}

function printerFor(onRow: RunBatchOptions["onRow"]): Observer["print"] {
  if (!onRow) return (data) => writeFully(1, data);
  return async (data) => {
    for (const line of Buffer.from(bytesOf(data)).toString().split("\n")) if (line) await onRow(JSON.parse(line));
  };
}

/**
 * Runs a job on every page of the inputs, on all cores. `job` is the name of a built-in one, or the path or URL of a
 * module. A page that fails is counted and costs only itself; a fault of the whole batch rejects.
 */
export async function runBatch(
  job: string | URL,
  inputs: string | readonly string[],
  settings: RunBatchOptions = {},
): Promise<Summary> {
  const { options = {}, format, onRow, onMessage = () => {}, ...rest } = settings;
  const limits = checkSettings(rest, BATCH_OPTIONS);
  const name = nameOf(job);
  const usual = onRow && formatForOutput(".jsonl", (await loadJob(name)).formats);
  const batch = await createBatch(name, [inputs].flat(), options, { ...rest, format: format ?? usual }, limits);
  if (onRow && ((batch.output ?? batch.outputDir) !== undefined || !batch.task.request.format.startsWith("json"))) {
    throw new Failure("onRow takes the place of an output, and needs the format json or jsonl");
  }
  return executeBatch(batch, { print: printerFor(onRow), note: onMessage, warn: onMessage });
}
