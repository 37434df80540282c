import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError, Failure, pagesOf } from "@tagmill/batch/internal";
import { type Job as QueuedJob, Worker } from "bullmq";
import { Engine } from "../batch/engine.js";
import { compileTask, type Resources } from "../framework/job.js";
import { note, warn } from "../output/terminal.js";
import { JobFolder, type Manifest } from "./job-folder.js";
import { ATTEMPTS, PieceQueue, type QueueAddress, type Ticket } from "./queue.js";

const POLL_INTERVAL = 250;

export interface WorkOptions extends QueueAddress, Resources {
  stallTimeout: number;
  untilEmpty?: boolean;
  quiet?: boolean;
}

/** Does one piece at a time on all cores, and keeps its threads for as long as the pieces are of one job. */
class PieceRunner {
  private current?: { id: string; engine: Engine };

  constructor(private readonly options: WorkOptions) {}

  private async engineFor({ id, job }: Manifest): Promise<Engine> {
    if (this.current?.id === id) return this.current.engine;
    await this.close();
    // A machine that cannot run the job at all fails the piece, and leaves it to another.
    await compileTask(job.task);
    const { jobs = job.jobs, workerMemory = job.workerMemory } = this.options;
    this.current = { id, engine: new Engine(job.task, { jobs, workerMemory }) };
    return this.current.engine;
  }

  async run({ data, attemptsMade }: QueuedJob<Ticket>): Promise<void> {
    const folder = new JobFolder(data.folder);
    const manifest = folder.readManifest();
    if (manifest.id !== data.id || folder.hasResult(data.piece)) return;
    const { entries, witness } = folder.readPiece(data.piece);
    if (witness !== undefined && !existsSync(witness) && attemptsMade < ATTEMPTS - 1) {
      throw new Failure(`this machine cannot see ${witness}`);
    }
    const engine = await this.engineFor(manifest);
    await engine.fetcher.start();
    await folder.writeResult(data.piece, engine.outcomesOf(pagesOf(entries, engine.fetcher)));
    if (!this.options.quiet) note(`${data.folder}: piece ${data.piece + 1} of ${manifest.pieces} done`);
  }

  async close(): Promise<void> {
    await this.current?.engine.close();
    this.current = undefined;
  }
}

/** Takes pieces from the queue until it is told to stop. */
export async function work(options: WorkOptions): Promise<void> {
  const queue = await PieceQueue.open(options);
  const runner = new PieceRunner(options);
  const worker = new Worker<Ticket>(options.queue, (ticket) => runner.run(ticket), {
    connection: queue.connection,
    lockDuration: options.stallTimeout,
    stalledInterval: options.stallTimeout,
    maxStalledCount: ATTEMPTS - 1,
    runRetryDelay: 1000,
  });
  worker.on("failed", (ticket, error) => warn(`piece ${(ticket?.data.piece ?? 0) + 1}: ${describeError(error)}`));
  // The connection reports its own loss, once.
  worker.on("error", (error) => queue.isConnected && !("syscall" in error) && warn(describeError(error)));

  let isStopping = false;
  const stop = (): void => {
    if (isStopping || !queue.isConnected) process.exit(130);
    isStopping = true;
    if (!options.quiet) note("stopping after the piece in hand; interrupt again to stop at once");
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  do await sleep(POLL_INTERVAL);
  while (!isStopping && !(options.untilEmpty && queue.isConnected && (await queue.isEmpty())));
  await worker.close();
  await Promise.all([runner.close(), queue.close()]);
}
