import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ExitCode, Failure, isPipe, namedInput, type Opened, openInput, pagesOf } from "@tagmill/batch/internal";
import type { Program } from "../framework/definition.js";
import type { Job } from "../framework/job.js";
import { checkInputNames, entriesOf } from "../input/entries.js";
import { Delivery } from "./delivery.js";
import { Engine } from "./engine.js";
import { Gauge } from "./gauge.js";
import { surveySites } from "./survey.js";

/** Whether the inputs can be gone through twice, which a pipe cannot. */
export function isRereadable({ inputs, inputList }: Job): boolean {
  return !inputs.some(isPipe) && (inputList === undefined || !isPipe(inputList));
}

/** Refuses what can be known to fail before any output is touched. */
export function checkBatch(job: Job, program: Program): void {
  checkInputNames(job);
  if (program.learnSite && !isRereadable(job)) {
    throw new Failure("learning sites reads the inputs twice, so they cannot come from a pipe; save them to a file");
  }
}

/** Runs a job on many pages. `archive` is its one input, if that was opened and turned out to be a WARC file. */
export async function runBatch(given: Job, program: Program, archive?: Opened): Promise<ExitCode> {
  checkBatch(given, program);
  const siteFolder = program.learnSite && mkdtempSync(join(tmpdir(), "tagmill-"));
  const job = { ...given, task: { ...given.task, shared: given.outputDir === undefined, siteFolder } };
  const engine = new Engine(job.task, job);
  const gauge = new Gauge();
  let delivery: Delivery | undefined;
  try {
    await engine.fetcher.start();
    delivery = await Delivery.open(job, program);
    if (delivery.showProgress() && isRereadable(job)) gauge.measure(entriesOf(job));
    delivery.progress.share = () => gauge.share();
    let opened = archive;
    if (siteFolder) {
      await surveySites(engine, pagesOf(entriesOf(job), engine.fetcher, opened), siteFolder);
      opened &&= await openInput(await engine.fetcher.load(namedInput(job.inputs[0]), true));
    }
    const pages = delivery.unwritten(gauge.follow(entriesOf(job), (entry) => pagesOf([entry], engine.fetcher, opened)));
    for await (const outcome of engine.outcomesOf(pages)) {
      await delivery.take(outcome);
      gauge.reach(outcome);
    }
  } finally {
    gauge.stop();
    delivery?.close();
    await engine.close();
    if (siteFolder) rmSync(siteFolder, { recursive: true, force: true });
  }
  return delivery.conclude();
}
