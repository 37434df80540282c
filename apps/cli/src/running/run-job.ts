import {
  about,
  type Batch,
  ClosedPipe,
  compileRequest,
  createFetcher,
  describeError,
  Failure,
  isCollection,
  isFolder,
  layoutOf,
  loadRunning,
  namedInput,
  type Opened,
  OutputError,
  openInput,
  packingOf,
  STANDARD_INPUT,
  type Summary,
  startsAsCollection,
} from "@tagmill/batch/internal";
import { print } from "../output.js";
import { isTerminal, warn } from "../terminal.js";
import { runLonePage } from "./lone-page.js";

function namesManyPages({ inputs, inputList, output, outputDir, task }: Batch): boolean {
  if (inputList !== undefined || outputDir !== undefined || inputs.length > 1) return true;
  if (task.reading.follow !== undefined) return true;
  return packingOf(output) === "parquet" || isCollection(namedInput(inputs[0]), task.reading) || isFolder(inputs[0]);
}

async function runMany(batch: Batch, quiet?: boolean, lone?: Opened): Promise<Summary> {
  const [{ executeBatch }, { BatchDisplay }] = await Promise.all([loadRunning(), import("./batch-display.js")]);
  return BatchDisplay.show(batch, quiet, (observer) => executeBatch(batch, observer, lone));
}

/** Runs a job: on one page on this thread, or as a batch on workers. */
export async function runJob(given: Batch, quiet?: boolean): Promise<Summary> {
  const { reading, request } = given.task;
  const program = await compileRequest(request);
  const hasNoInput = given.inputs.length === 0 && given.inputList === undefined;
  if (hasNoInput && isTerminal(0)) throw new Failure("no input; give a file, a folder or a URL, or pipe a page in");
  const batch = hasNoInput ? { ...given, inputs: [STANDARD_INPUT] } : given;
  if (namesManyPages(batch)) return runMany(batch, quiet);

  const task = { ...batch.task, shared: false };
  const named = namedInput(batch.inputs[0]);
  const fetcher = createFetcher(reading, request.limits, warn);
  let opened: Opened | undefined;
  let many: Promise<Summary> | undefined;
  try {
    const input = await fetcher.load(named, program.streams);
    opened = input.captured === undefined ? await openInput(input) : undefined;
    if (opened && startsAsCollection(opened.head, reading)) many = runMany(batch, quiet, opened);
    // Not awaited: a batch's faults are its own, and are not about one page.
    return many ?? (await runLonePage({ ...batch, task }, program, input, opened));
  } catch (error) {
    if (error instanceof ClosedPipe || error instanceof OutputError) throw error;
    if (program.linePerPage && batch.output === undefined) {
      await print((await layoutOf(task, program)).error(named, describeError(error)));
    }
    throw process.env.TAGMILL_DEBUG ? error : about(named.source, error);
  } finally {
    // The batch may still be reading from the fetcher's connection.
    await many?.catch(() => {});
    await fetcher.close();
  }
}
