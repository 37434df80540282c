import { existsSync, rmSync } from "node:fs";
import {
  type Batch,
  Counter,
  errorCode,
  type Input,
  journalPathOf,
  layoutOf,
  loadPage,
  marksOf,
  type Opened,
  OutputError,
  type PageOutput,
  type Program,
  type Summary,
  timedOut,
} from "@tagmill/batch/internal";
import { writeOutput } from "../output.js";
import { isTerminal, note, warn } from "../terminal.js";

type Run = () => PageOutput | Promise<PageOutput>;

/** Stops a page that spins, as a regular expression can, without the cost of a worker. */
async function runWithin(timeout: number | undefined, run: Run): Promise<PageOutput> {
  if (timeout === undefined) return run();
  const { runInNewContext } = await import("node:vm");
  try {
    return runInNewContext("run()", { run }, { timeout });
  } catch (error) {
    throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? timedOut(timeout) : error;
  }
}

/** Runs a job on one page, on this thread. */
export async function runLonePage(
  { task, output, overwrite }: Batch,
  program: Program,
  input: Input,
  opened?: Opened,
): Promise<Summary> {
  const isOfBatch = output !== undefined && existsSync(journalPathOf(output));
  if (isOfBatch && !overwrite && existsSync(output)) {
    throw new OutputError(`${output} holds a batch's output; to replace it, add --overwrite`);
  }
  const page = await loadPage(input, task.reading, task.request.limits, { streams: program.streams, opened });
  const result = await runWithin(task.reading.timeout, () => program.run(page));
  if (output === undefined && isTerminal(1)) result.bytes = undefined;
  await writeOutput(output, (await layoutOf(task, program)).page(input, result));
  if (isOfBatch) rmSync(journalPathOf(output));
  for (const line of result.notes ?? []) note(line);
  if (input.truncated) note(`${input.source}: the page was cut short`);
  if (result.omitted === "language") note(`${input.source}: left out, as it is in another language`);
  const counter = new Counter();
  counter.add(marksOf(result, input));
  for (const line of counter.closingLines(program)) warn(line);
  return counter.summary;
}
