import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure.js";
import type { Input } from "../input.js";
import { originOf, stampOf } from "../inputs/entries.js";
import type { Observer } from "../observer.js";
import type { KnownInputs } from "../outputs/sink.js";
import { formatForOutput } from "../printing/formats.js";
import { Delivery } from "../running/delivery.js";
import type { Destination } from "../tasks/batch.js";
import { type Outcome, outcomeOf } from "../tasks/outcome.js";
import type { Summary } from "../tasks/summary.js";
import { compileRequest } from "../tasks/task.js";
import { JobFolder, type Manifest } from "./job-folder.js";
import { PieceQueue, type QueueAddress } from "./queue.js";

const POLL_INTERVAL = 250;

export type CollectOptions = QueueAddress & Omit<Destination, "outputDir">;

/** A piece's entries. Those of version 1 have no origin of their own. */
function entriesIn(folder: JobFolder, piece: number): Input[] {
  return folder.readPiece(piece).entries.map((entry) => ({ ...entry, origin: entry.origin ?? originOf(entry) }));
}

/** The entry with the stamp that its file has now, if this machine can see it. */
function asItIsNow(entry: Input): Input {
  const stamp = entry.path === undefined ? undefined : stampOf(entry.path);
  return entry.origin && stamp ? { ...entry, origin: { ...entry.origin, stamp } } : entry;
}

function knownInputsOf(folder: JobFolder, { pieces, otherFiles }: Manifest): KnownInputs {
  return {
    isComplete: true,
    otherFiles: [...otherFiles, ...folder.ownFiles(pieces)],
    async *entries() {
      for (let piece = 0; piece < pieces; piece++) yield* entriesIn(folder, piece).map(asItIsNow);
    },
  };
}

/** Waits until a piece has its result. Gives the reason, if the queue gives it up. */
async function awaitPiece(
  folder: JobFolder,
  manifest: Manifest,
  piece: number,
  queue: PieceQueue,
): Promise<string | undefined> {
  for (; !folder.hasResult(piece); await sleep(POLL_INTERVAL)) {
    if (!queue.isConnected) continue;
    // Storage is the record of what is done, so what Redis has lost can always be queued again.
    if (!(await queue.has(manifest, piece))) await queue.addUnfinished(folder, manifest, piece);
    const failure = await queue.takeFailure(manifest, piece);
    if (failure !== undefined && !folder.hasResult(piece)) return failure;
  }
  return undefined;
}

function warnOfChanges(entries: Input[], observer: Observer): void {
  const written = (entry: Input): string | undefined => entry.origin?.stamp?.replace(/ \S+$/, "");
  for (const entry of entries) {
    if (written(entry) === written(asItIsNow(entry))) continue;
    observer.warn(
      `${entry.source} has changed since the job was submitted, so its result may be of what it held before`,
    );
  }
}

async function* resultsOf(folder: JobFolder, piece: number, entries: Input[]): AsyncGenerator<Outcome> {
  const origins = new Map(entries.map(({ source, origin }) => [source, origin]));
  for await (const outcome of folder.readResult(piece)) {
    const { source, record } = outcome;
    yield { ...outcome, origin: origins.get(record?.slice(0, record.lastIndexOf("#")) ?? source) ?? entries[0].origin };
  }
}

/** A job whose results are to be merged. */
export interface Collection extends Pick<Manifest, "batch" | "exitStatus"> {
  /** Merges the results in input order as they arrive, into the same output as a local run. */
  run(observer: Observer): Promise<Summary>;
}

/** Workers have written the results by the time that the output is named, so its name cannot choose their format. */
function refuseOtherFormat(output: string, format: string): void {
  const asked = formatForOutput(output, ["json", "csv"]);
  if (asked === undefined || format.startsWith(asked)) return;
  throw new Failure(
    `the job's results are ${format}, but the name ${output} asks for ${asked}; give another name, or submit the job again with --format ${asked}`,
  );
}

export function openCollection(jobDir: string, options: CollectOptions): Collection {
  const folder = new JobFolder(jobDir);
  const manifest = folder.readManifest();
  const { output = manifest.batch.output, resume, overwrite } = options;
  if (output !== undefined && manifest.batch.outputDir !== undefined) {
    throw new Failure("the job was submitted with --output-dir, so it cannot be collected with -o");
  }
  if (options.output !== undefined && !resume) refuseOtherFormat(options.output, manifest.batch.task.request.format);
  const batch = { ...manifest.batch, output, resume, overwrite: overwrite ?? (!resume && manifest.batch.overwrite) };
  if (resume && output === undefined && batch.outputDir === undefined) {
    throw new Failure("--resume needs the -o FILE of the run to finish");
  }
  return {
    batch,
    exitStatus: manifest.exitStatus,
    run: (observer) => collect(folder, { ...manifest, batch }, options, observer),
  };
}

async function collect(
  folder: JobFolder,
  manifest: Manifest,
  address: QueueAddress,
  observer: Observer,
): Promise<Summary> {
  const { batch } = manifest;
  const program = await compileRequest(batch.task.request);
  const pieces = Array.from({ length: manifest.pieces }, (_, piece) => piece);
  const queue = pieces.every((piece) => folder.hasResult(piece))
    ? undefined
    : await PieceQueue.open(address, observer.warn);
  try {
    const delivery = await Delivery.open(batch, program, knownInputsOf(folder, manifest), observer);
    let behind = 0;
    observer.watch?.(() => delivery.progress(behind / pieces.length));
    async function* outcomes(): AsyncGenerator<Outcome> {
      await queue?.addUnfinished(folder, manifest);
      for (; behind < pieces.length; behind++) {
        const failure = queue && (await awaitPiece(folder, manifest, behind, queue));
        const entries = entriesIn(folder, behind);
        warnOfChanges(entries, observer);
        const results =
          failure === undefined
            ? resultsOf(folder, behind, entries)
            : entries.map((entry) => outcomeOf(entry, { error: `its piece failed: ${failure}` }));
        for await (const outcome of results) yield (await delivery.claim(outcome)) ?? outcome;
      }
    }
    return await delivery.deliver(outcomes());
  } finally {
    await queue?.close();
  }
}
