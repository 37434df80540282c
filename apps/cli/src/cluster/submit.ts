import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { Failure, type Input, isArchiveEntry, isPipe, isUrl, namedInput, pagesOf } from "@tagmill/batch/internal";
import { Engine } from "../batch/engine.js";
import { checkBatch } from "../batch/run-batch.js";
import { surveySites } from "../batch/survey.js";
import { compileTask, type Job } from "../framework/job.js";
import { entriesOf } from "../input/entries.js";
import { note } from "../output/terminal.js";
import { JobFolder } from "./job-folder.js";
import { PieceQueue, type QueueAddress } from "./queue.js";

export interface SubmitOptions extends QueueAddress {
  jobDir: string;
  pieceSize: number;
}

/** Runs of at most `size` files and URLs, and each archive alone. */
async function* piecesOf(entries: AsyncIterable<Input>, size: number): AsyncGenerator<Input[]> {
  let piece: Input[] = [];
  for await (const entry of entries) {
    if (piece.length > 0 && (piece.length >= size || isArchiveEntry(entry) || isArchiveEntry(piece[0]))) {
      yield piece;
      piece = [];
    }
    piece.push(entry);
  }
  if (piece.length > 0) yield piece;
}

async function* outside(folder: JobFolder, entries: AsyncIterable<Input>): AsyncGenerator<Input> {
  for await (const entry of entries) if (!resolve(entry.source).startsWith(folder.path + sep)) yield entry;
}

/** Writes a job's pieces, and what is learned of its sites, and gives the number of pieces. */
async function writePieces(job: Job, folder: JobFolder, pieceSize: number): Promise<number> {
  if (job.task.siteFolder) {
    const engine = new Engine(job.task, job);
    await surveySites(engine, pagesOf(entriesOf(job), engine.fetcher), job.task.siteFolder).finally(() =>
      engine.close(),
    );
  }
  let pieces = 0;
  for await (const entries of piecesOf(outside(folder, entriesOf(job)), pieceSize)) {
    const witness = entries.find(({ path }) => path !== undefined && existsSync(path))?.path;
    await folder.writePiece(pieces++, { entries, witness });
  }
  return pieces;
}

export async function submit(given: Job, options: SubmitOptions): Promise<void> {
  const program = await compileTask(given.task);
  if (given.inputs.some(isPipe) || (given.inputs.length === 0 && given.inputList === undefined)) {
    throw new Failure("a cluster needs inputs that every worker can read: files, folders, WARC files or URLs");
  }
  checkBatch(given, program);
  const folder = new JobFolder(options.jobDir);
  const { output, outputDir } = given;
  const job: Job = {
    ...given,
    task: { ...given.task, shared: outputDir === undefined, siteFolder: program.learnSite && folder.siteFolder },
    output: output && resolve(output),
    outputDir: outputDir && resolve(outputDir),
  };
  const queue = await PieceQueue.open(options);
  await folder.create();
  const pieces = await writePieces(job, folder, options.pieceSize).catch((error) => {
    folder.discard();
    throw error;
  });
  // `collect` may run in another folder, and must not write over an input.
  const inputs = job.inputs.map((word) => (isUrl(word) ? namedInput(word).source : resolve(word)));
  const manifest = { id: randomUUID(), job: { ...job, inputs, inputList: undefined }, pieces };
  await folder.writeManifest(manifest);
  await queue.addUnfinished(folder, manifest);
  await queue.close();
  if (!job.quiet)
    note(`${pieces} ${pieces === 1 ? "piece" : "pieces"} queued; next: tagmill cluster collect ${options.jobDir}`);
}
