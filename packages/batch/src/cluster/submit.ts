import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { Failure } from "../failure.js";
import { fileSystemPath } from "../file-paths.js";
import { type Input, isPipe, isUrl, namedInput } from "../input.js";
import { isCollection, unpack } from "../inputs/unpack.js";
import type { Observer } from "../observer.js";
import { checkPacking } from "../outputs/shared-output.js";
import { packingOf } from "../printing/formats.js";
import type { Reading } from "../reading.js";
import { Engine } from "../running/engine.js";
import { batchEntriesOf, checkBatch, needsProvenance, otherFilesOf } from "../running/execute-batch.js";
import { surveySites } from "../running/survey.js";
import type { Batch } from "../tasks/batch.js";
import { compileRequest } from "../tasks/task.js";
import { JobFolder } from "./job-folder.js";
import { PieceQueue, type QueueAddress } from "./queue.js";

export interface SubmitOptions extends QueueAddress {
  jobDir: string;
  pieceSize: number;
  exitStatus?: boolean;
}

/** Runs of at most `size` files and URLs, and each archive alone. */
async function* piecesOf(entries: AsyncIterable<Input>, size: number, reading: Reading): AsyncGenerator<Input[]> {
  let piece: Input[] = [];
  for await (const entry of entries) {
    if (piece.length > 0 && (piece.length >= size || isCollection(entry, reading) || isCollection(piece[0], reading))) {
      yield piece;
      piece = [];
    }
    piece.push(entry);
  }
  if (piece.length > 0) yield piece;
}

async function* outside(folder: JobFolder, entries: AsyncIterable<Input>): AsyncGenerator<Input> {
  for await (const entry of entries)
    if (!resolve(entry.path ?? entry.source).startsWith(folder.path + sep)) yield entry;
}

/** Writes a job's pieces, and what is learned of its sites, and gives the number of pieces. */
async function writePieces(batch: Batch, folder: JobFolder, pieceSize: number, observer: Observer): Promise<number> {
  const { task } = batch;
  if (task.siteFolder) {
    const engine = new Engine(task, batch, observer.warn);
    const pages = unpack(batchEntriesOf(batch), engine.fetcher);
    await surveySites(engine, pages, task.siteFolder, observer.warn).finally(() => engine.close());
  }
  let pieces = 0;
  for await (const entries of piecesOf(outside(folder, batchEntriesOf(batch)), pieceSize, task.reading)) {
    const witness = entries.find(({ path }) => path !== undefined && existsSync(fileSystemPath(path)))?.path;
    await folder.writePiece(pieces++, { entries, witness });
  }
  return pieces;
}

/** Cuts a batch into pieces in a new job folder, and queues them. Gives their number. */
export async function submit(given: Batch, options: SubmitOptions, observer: Observer): Promise<number> {
  const program = await compileRequest(given.task.request);
  if (given.inputs.some(isPipe) || (given.inputs.length === 0 && given.inputList === undefined)) {
    throw new Failure("a cluster needs inputs that every worker can read: files, folders, WARC files or URLs");
  }
  if (given.task.reading.follow !== undefined) {
    throw new Failure("--follow is for one machine; for a cluster, crawl to WARC files first, or give a sitemap");
  }
  checkBatch(given, program);
  checkPacking(packingOf(given.output), given.task);
  const folder = new JobFolder(options.jobDir);
  const { output, outputDir } = given;
  const batch: Batch = {
    ...given,
    task: {
      ...given.task,
      hasProvenance: await needsProvenance(given),
      siteFolder: program.learnSite && folder.siteFolder,
    },
    output: output && resolve(output),
    outputDir: outputDir && resolve(outputDir),
  };
  const queue = await PieceQueue.open(options, observer.warn);
  try {
    await folder.create();
    const pieces = await writePieces(batch, folder, options.pieceSize, observer).catch((error) => {
      folder.discard();
      throw error;
    });
    // `collect` may run in another folder, and must not write over an input.
    const inputs = batch.inputs.map((word) => (isUrl(word) ? namedInput(word).source : resolve(word)));
    const otherFiles = otherFilesOf(batch).map((path) => resolve(path));
    const manifest = {
      id: randomUUID(),
      batch: { ...batch, inputs, inputList: undefined },
      pieces,
      otherFiles,
      exitStatus: options.exitStatus,
    };
    await folder.writeManifest(manifest);
    await queue.addUnfinished(folder, manifest);
    return pieces;
  } finally {
    await queue.close();
  }
}
