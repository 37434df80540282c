import { setTimeout as sleep } from "node:timers/promises";
import { type ExitCode, Failure } from "@tagmill/batch/internal";
import { Delivery } from "../batch/delivery.js";
import { type Outcome, outcomeOf } from "../batch/outcome.js";
import { compileTask, type Destination } from "../framework/job.js";
import { JobFolder, type Manifest } from "./job-folder.js";
import { PieceQueue, type QueueAddress } from "./queue.js";

const POLL_INTERVAL = 250;

export type CollectOptions = QueueAddress & Omit<Destination, "outputDir">;

/** A piece's outcomes, once it has them. If the queue gives it up, each of its inputs gets an error. */
async function* awaitPiece(
  folder: JobFolder,
  manifest: Manifest,
  piece: number,
  queue?: PieceQueue,
): AsyncGenerator<Outcome> {
  for (; queue && !folder.hasResult(piece); await sleep(POLL_INTERVAL)) {
    if (!queue.isConnected) continue;
    // Storage is the record of what is done, so what Redis has lost can always be queued again.
    if (!(await queue.has(manifest, piece))) await queue.addUnfinished(folder, manifest, piece);
    const failure = await queue.takeFailure(manifest, piece);
    if (failure === undefined || folder.hasResult(piece)) continue;
    for (const entry of folder.readPiece(piece).entries)
      yield outcomeOf(entry, { error: `its piece failed: ${failure}` });
    return;
  }
  yield* folder.readResult(piece);
}

/** Merges a job's results in input order as they arrive, into the same output as a local run. */
export async function collect(jobDir: string, options: CollectOptions): Promise<ExitCode> {
  const folder = new JobFolder(jobDir);
  const manifest = folder.readManifest();
  const { output = manifest.job.output, resume, overwrite, quiet } = options;
  if (output !== undefined && manifest.job.outputDir !== undefined) {
    throw new Failure("the job was submitted with --output-dir, so it cannot be collected with -o");
  }
  const job = { ...manifest.job, output, resume, overwrite: overwrite ?? (!resume && manifest.job.overwrite), quiet };
  if (resume && output === undefined && job.outputDir === undefined) {
    throw new Failure("--resume needs the -o FILE of the run to finish");
  }
  const pieces = Array.from({ length: manifest.pieces }, (_, piece) => piece);
  const queue = pieces.every((piece) => folder.hasResult(piece)) ? undefined : await PieceQueue.open(options);
  const delivery = await Delivery.open(job, await compileTask(job.task));
  try {
    delivery.showProgress();
    await queue?.addUnfinished(folder, manifest);
    for (const piece of pieces) {
      delivery.progress.share = () => piece / pieces.length;
      for await (const outcome of delivery.unwritten(awaitPiece(folder, manifest, piece, queue))) {
        await delivery.take(outcome);
      }
    }
  } finally {
    delivery.close();
    await queue?.close();
  }
  return delivery.conclude();
}
