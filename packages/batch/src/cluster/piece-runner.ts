import { existsSync } from "node:fs";
import { describeError, errorCode, Failure } from "../failure.js";
import { fileSystemPath } from "../file-paths.js";
import { unpack } from "../inputs/unpack.js";
import type { Observer } from "../observer.js";
import { Engine } from "../running/engine.js";
import type { Resources } from "../tasks/batch.js";
import { compileRequest } from "../tasks/task.js";
import { OutputError } from "../writing/descriptor.js";
import { JobFolder, type Manifest, UnknownVersion } from "./job-folder.js";
import type { Ticket } from "./queue.js";

/** This machine cannot do the job, though another may. */
export class OwnFault extends Failure {}

/** A file is not there. Either this machine lacks the storage, or the file is gone for all. */
export class OutOfSight extends Failure {}

function readManifest(folder: JobFolder): Manifest {
  try {
    return folder.readManifest();
  } catch (error) {
    const code = errorCode((error as Error).cause);
    if (code === "ENOENT") throw new OutOfSight(describeError(error));
    throw code !== undefined || error instanceof UnknownVersion ? new OwnFault(describeError(error)) : error;
  }
}

/** Does one piece at a time on all cores, and keeps its threads for as long as the pieces are of one job. */
export class PieceRunner {
  private current?: { id: string; engine: Engine };

  constructor(
    private readonly resources: Resources,
    private readonly observer: Observer,
  ) {}

  private async engineFor({ id, batch }: Manifest): Promise<Engine> {
    if (this.current?.id === id) return this.current.engine;
    await this.close();
    const { jobs = batch.jobs, workerMemory = batch.workerMemory } = this.resources;
    const engine = new Engine(batch.task, { jobs, workerMemory }, this.observer.warn);
    try {
      // The same compiled where it was submitted, so whatever fails here is this machine's.
      await compileRequest(batch.task.request);
      await Promise.all([engine.pool.start(), engine.fetcher.start()]);
    } catch (error) {
      await engine.close();
      throw new OwnFault(describeError(error));
    }
    this.current = { id, engine };
    return engine;
  }

  /** On the `isLastTry`, inputs that cannot be seen get their own errors, and the others their results. */
  async run({ folder: path, id, piece }: Ticket, isLastTry: boolean): Promise<void> {
    const folder = new JobFolder(path);
    const manifest = readManifest(folder);
    if (manifest.id !== id || folder.hasResult(piece)) return;
    const { entries, witness } = folder.readPiece(piece);
    if (witness !== undefined && !existsSync(fileSystemPath(witness)) && !isLastTry) {
      throw new OutOfSight(`this machine cannot see ${witness}`);
    }
    const engine = await this.engineFor(manifest);
    try {
      await folder.writeResult(piece, engine.outcomesOf(unpack(entries, engine.fetcher)));
    } catch (error) {
      // A job folder that was deleted meanwhile is no fault of this machine.
      throw error instanceof OutputError && existsSync(path) ? new OwnFault(error.message) : error;
    }
    this.observer.note(`${path}: piece ${piece + 1} of ${manifest.pieces} done`);
  }

  async close(): Promise<void> {
    await this.current?.engine.close();
    this.current = undefined;
  }
}
