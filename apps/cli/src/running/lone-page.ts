import { existsSync, rmSync } from "node:fs";
import {
  type Batch,
  Counter,
  errorCode,
  Failure,
  type Input,
  journalPathOf,
  type LoadedPage,
  layoutOf,
  loadPage,
  loadWorkers,
  type Marks,
  marksOf,
  type Opened,
  OutputError,
  type PageOutput,
  type Program,
  type Summary,
  TimedOut,
  timedOut,
} from "@tagmill/batch/internal";
import { writeOutput } from "../output.js";
import { isTerminal, note, warn } from "../terminal.js";

const MEGABYTE = 1024 * 1024;
/** A page of nothing but tiny elements takes up to this many times its size in heap. */
const GREATEST_SWELLING = 256;
const NO_TIMEOUT = 2 ** 31 - 1;

interface Written {
  marks: Marks;
  notes?: string[];
}

/** Stops a page that spins, as a regular expression can, without the cost of a worker. */
async function runWithin(
  timeout: number | undefined,
  run: () => PageOutput | Promise<PageOutput>,
): Promise<PageOutput> {
  if (timeout === undefined) return run();
  const { runInNewContext } = await import("node:vm");
  try {
    return runInNewContext("run()", { run }, { timeout });
  } catch (error) {
    throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? timedOut(timeout) : error;
  }
}

async function runHere({ task, output }: Batch, program: Program, input: Input, page: LoadedPage): Promise<Written> {
  const result = await runWithin(task.reading.timeout, () => program.run(page));
  if (output === undefined && isTerminal(1)) result.bytes = undefined;
  await writeOutput(output, (await layoutOf(task, program)).page(input, result));
  return { marks: marksOf(result, input), notes: result.notes };
}

/**
 * The megabytes of heap for a worker, if the page needs one: a worker that runs out fails, where this thread would
 * abort.
 */
async function workerMemoryFor({ bytes }: LoadedPage, given?: number): Promise<number | undefined> {
  if (bytes.length < MEGABYTE) return undefined;
  const heap = (await import("node:v8")).getHeapStatistics().heap_size_limit;
  return bytes.length * GREATEST_SWELLING > heap ? (given ?? Math.round(heap / MEGABYTE)) : undefined;
}

async function runOnWorker({ task, output, workerMemory }: Batch, input: Input, page: LoadedPage): Promise<Written> {
  const pool = new (await loadWorkers()).Pool({ jobs: 1, workerMemory });
  const reading = { ...task.reading, timeout: task.reading.timeout ?? NO_TIMEOUT };
  const sent = page.path ? input : { ...input, bytes: page.bytes, stream: undefined, contentEncoding: undefined };
  const {
    body = "",
    error,
    fault,
    marks = {},
    notes,
  } = await pool.runPage({ ...task, reading }, sent).finally(() => pool.close());
  if (error !== undefined) throw fault === "timeout" ? new TimedOut(error) : new Failure(error);
  await writeOutput(output, body);
  return { marks, notes };
}

/** Runs a job on one page that has the output to itself. */
export async function runLonePage(batch: Batch, program: Program, input: Input, opened?: Opened): Promise<Summary> {
  const { task, output, overwrite } = batch;
  const isOfBatch = output !== undefined && existsSync(journalPathOf(output));
  if (isOfBatch && !overwrite && existsSync(output)) {
    throw new OutputError(`${output} holds a batch's output; to replace it, add --overwrite`);
  }
  const page = await loadPage(input, task.reading, task.request.limits, { ...program, opened });
  const workerMemory = await workerMemoryFor(page, batch.workerMemory);
  const { marks, notes = [] } = await (workerMemory === undefined
    ? runHere(batch, program, input, page)
    : runOnWorker({ ...batch, workerMemory }, input, page));
  if (isOfBatch) rmSync(journalPathOf(output));
  for (const line of notes) note(line);
  if (marks.truncated) note(`${input.source}: the page was cut short`);
  if (marks.omitted === "language") note(`${input.source}: left out, as its text is not in that language`);
  const counter = new Counter();
  counter.add(marks);
  for (const line of counter.closingLines(program)) warn(line);
  return counter.summary;
}
