import type { Opened } from "../archives/open.js";
import { Failure } from "../failure.js";
import { checkFollowing, startCrawl } from "../following/start.js";
import { type Input, isPipe, isUrl, namedInput, STANDARD_INPUT } from "../input.js";
import { checkInputNames, entriesOf, isRelistable } from "../inputs/entries.js";
import { isCollection, unpack } from "../inputs/unpack.js";
import type { Program } from "../job.js";
import type { Observer } from "../observer.js";
import { readHeading } from "../outputs/journal.js";
import { outputPathsOf } from "../outputs/open-sink.js";
import type { KnownInputs } from "../outputs/sink.js";
import { type Batch, journalPathOf } from "../tasks/batch.js";
import type { Summary } from "../tasks/summary.js";
import { compileRequest } from "../tasks/task.js";
import { temporaryFolder } from "../writing/temporary.js";
import { Delivery } from "./delivery.js";
import { Engine } from "./engine.js";
import { Gauge } from "./gauge.js";
import type { PageSource } from "./page-source.js";
import { firstPagesOf } from "./rehearsal.js";
import { SAMPLE, surveySites } from "./survey.js";

export function batchEntriesOf(batch: Batch): AsyncGenerator<Input> {
  return entriesOf(batch, batch.task.reading, outputPathsOf(batch));
}

/** The files that a batch reads and that hold no pages. */
export function otherFilesOf({ inputList, task }: Batch): string[] {
  const list = inputList === undefined || inputList === STANDARD_INPUT || isUrl(inputList) ? [] : [inputList];
  return [...list, ...Object.values(task.request.files ?? {})];
}

function knownInputsOf(batch: Batch): KnownInputs {
  const isComplete = isRelistable(batch);
  const names = isComplete ? batch : { inputs: batch.inputs };
  return {
    isComplete,
    entries: (outputs) => entriesOf(names, batch.task.reading, outputs),
    otherFiles: otherFilesOf(batch),
  };
}

/** Refuses what can be known to fail before any output is touched. */
export function checkBatch(batch: Batch, program: Program): void {
  checkInputNames(batch);
  checkFollowing(batch, batch.task.reading, batch.task.request.limits);
  if (program.learnSite && (batch.inputs.some(isPipe) || !isRelistable(batch))) {
    throw new Failure("learning sites reads the inputs twice, so they cannot come from a pipe; save them to a file");
  }
}

/** Whether CSV has columns for what only archives and JSON Lines give. Its header comes first, so this is settled in advance. */
export async function needsProvenance(batch: Batch, opened?: Opened): Promise<boolean> {
  const { task, resume, output } = batch;
  if (task.request.format !== "csv" || !task.shared) return false;
  const earlier = resume && output !== undefined ? await readHeading(journalPathOf(output)) : undefined;
  if (earlier) return earlier.hasProvenance ?? false;
  if (opened) return true;
  for await (const entry of knownInputsOf(batch).entries(outputPathsOf(batch)))
    if (isCollection(entry, task.reading)) return true;
  return false;
}

/** The pages that a batch's inputs name. With `isGauged`, the inputs are also weighed in the background. */
function namedPages(batch: Batch, engine: Engine, isGauged: boolean, opened?: Opened): PageSource {
  const gauge = new Gauge(batch.task.reading);
  if (isGauged && isRelistable(batch)) void gauge.measure(batchEntriesOf(batch));
  return {
    pages: gauge.place(batchEntriesOf(batch), (entry) => unpack([entry], engine.fetcher, opened)),
    settle: (outcome) => void gauge.reach(outcome),
    share: () => gauge.share(),
    close: () => gauge.stop(),
  };
}

/** The pages that a batch's URLs lead to. A job that learns sites learns from the first of them. */
async function followedPages(batch: Batch, engine: Engine, observer: Observer): Promise<PageSource> {
  const { siteFolder } = batch.task;
  if (siteFolder) {
    await surveySites(engine, firstPagesOf(batchEntriesOf(batch), engine, SAMPLE.pages), siteFolder, observer.warn);
  }
  return startCrawl(batchEntriesOf(batch), engine.fetcher, observer);
}

/** Runs a batch on this machine. `lone` is its one input, if that was opened and turned out to hold many pages. */
export async function executeBatch(given: Batch, observer: Observer, lone?: Opened): Promise<Summary> {
  const program = await compileRequest(given.task.request);
  checkBatch(given, program);
  const hasProvenance = await needsProvenance(given, lone);
  const sites = program.learnSite && temporaryFolder();
  const batch = { ...given, task: { ...given.task, hasProvenance, siteFolder: sites?.path } };
  const engine = new Engine(batch.task, batch, observer.warn);
  let source: PageSource | undefined;
  try {
    await engine.fetcher.start();
    const delivery = await Delivery.open(batch, program, knownInputsOf(batch), observer);
    observer.watch?.(() => delivery.progress(source?.share?.()));
    async function* outcomes(): ReturnType<Engine["outcomesOf"]> {
      let opened = lone;
      if (batch.task.reading.follow !== undefined) source = await followedPages(batch, engine, observer);
      else if (sites) {
        await surveySites(engine, unpack(batchEntriesOf(batch), engine.fetcher, opened), sites.path, observer.warn);
        opened &&= await engine.fetcher.openCollection(namedInput(batch.inputs[0]));
      }
      source ??= namedPages(batch, engine, observer.watch !== undefined, opened);
      yield* engine.outcomesOf(source.pages, (page) => delivery.claim(page));
    }
    return await delivery.deliver(outcomes(), { settle: (outcome) => source?.settle?.(outcome) });
  } finally {
    source?.close?.();
    await engine.close();
    sites?.remove();
  }
}
