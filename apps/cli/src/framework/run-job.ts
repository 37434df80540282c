import { existsSync, rmSync } from "node:fs";
import {
  about,
  describeError,
  type ExitCode,
  errorCode,
  Failure,
  Fetcher,
  type Input,
  isArchive,
  isArchiveName,
  isFolder,
  namedInput,
  type Opened,
  openInput,
  STANDARD_INPUT,
  timedOut,
} from "@tagmill/batch/internal";
import { OutputError, writeOutput } from "../output/destination.js";
import { journalPathOf } from "../output/extensions.js";
import { Layout } from "../output/layout.js";
import { ClosedPipe, isTerminal, note } from "../output/terminal.js";
import type { PageOutput, Program } from "./definition.js";
import { compileTask, type Job } from "./job.js";
import { Page } from "./page.js";
import { rendering } from "./rendering.js";
import { Verdict } from "./verdict.js";

function isBatch({ inputs, inputList, outputDir }: Job): boolean {
  if (inputList !== undefined || outputDir !== undefined || inputs.length > 1) return true;
  return isArchiveName(inputs[0]) || isFolder(inputs[0]);
}

/** Stops a page that spins, as a regular expression can, without the cost of a worker. */
async function runWithin(timeout: number | undefined, program: Program, page: Page): Promise<PageOutput> {
  if (timeout === undefined) return program.run(page);
  const { runInNewContext } = await import("node:vm");
  try {
    return runInNewContext("run()", { run: () => program.run(page) }, { timeout });
  } catch (error) {
    throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? timedOut(timeout) : error;
  }
}

async function runLonePage(job: Job, program: Program, input: Input, opened?: Opened): Promise<ExitCode> {
  const { task, output } = job;
  const isOfBatch = output !== undefined && existsSync(journalPathOf(output));
  if (isOfBatch && !job.overwrite && existsSync(output)) {
    throw new OutputError(`${output} holds a batch's output; to replace it, add --overwrite`);
  }
  const page = await Page.load(input, task, program.streams, opened);
  const result = await runWithin(task.reading.timeout, program, page);
  const layout = await Layout.create(task, program);
  const marks = layout.marksOf(result);
  const isForReader = output === undefined && isTerminal(1);
  await writeOutput(output, layout.page(input.source, isForReader ? { ...result, bytes: undefined } : result, marks));
  if (isOfBatch) rmSync(journalPathOf(output));
  for (const line of result.notes ?? []) note(line);
  const verdict = new Verdict();
  verdict.add({ ...marks, flagged: result.flagged });
  return verdict.conclude(program, job.exitStatus);
}

/** Runs a reading command: one page on this thread, or a batch on workers. */
export async function runJob(given: Job): Promise<ExitCode> {
  const program = await compileTask(given.task);
  const hasNoInput = given.inputs.length === 0 && given.inputList === undefined;
  if (hasNoInput && isTerminal(0)) throw new Failure("no input; give a file, a folder or a URL, or pipe a page in");
  const job = hasNoInput ? { ...given, inputs: [STANDARD_INPUT] } : given;
  if (job.resume && job.output === undefined && job.outputDir === undefined) {
    throw new Failure("--resume needs the -o FILE or --output-dir FOLDER of the run to finish");
  }
  const runBatch = async (archive?: Opened): Promise<ExitCode> =>
    (await import("../batch/run-batch.js")).runBatch(job, program, archive);
  if (isBatch(job)) return runBatch();

  const named = namedInput(job.inputs[0]);
  const fetcher = new Fetcher(job.task.reading, job.task.request.limits, rendering.open);
  try {
    const input = await fetcher.load(named, program.streams);
    const opened = input.captured === undefined ? await openInput(input) : undefined;
    // Not awaited: a batch's faults are its own, and are not about one page.
    if (opened && isArchive(opened.head)) return runBatch(opened);
    return await runLonePage(job, program, input, opened);
  } catch (error) {
    if (error instanceof ClosedPipe || error instanceof OutputError) throw error;
    if (program.linePerPage && job.output === undefined) {
      const layout = await Layout.create(job.task, program);
      await writeOutput(undefined, layout.error(named.source, describeError(error)));
    }
    throw process.env.TAGMILL_DEBUG ? error : about(named.source, error);
  } finally {
    await fetcher.close();
  }
}
