import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, type Job as QueuedJob, Worker } from "bullmq";
import { describeError, Failure } from "../failure.js";
import type { Observer } from "../observer.js";
import type { Resources } from "../tasks/batch.js";
import { OutOfSight, OwnFault, PieceRunner } from "./piece-runner.js";
import { ATTEMPTS, PieceQueue, type QueueAddress, type Ticket } from "./queue.js";

const POLL_INTERVAL = 250;
/** How long a worker that cannot see a piece's files stands aside, so that another takes the piece. */
const STANDING_ASIDE = 2000;

export interface WorkOptions extends QueueAddress, Resources {
  stallTimeout: number;
  untilEmpty?: boolean;
}

/** A worker of a cluster, until it is stopped. */
export interface Shift {
  /** Rejects if the worker had to stop for a fault of its own. */
  ended: Promise<void>;
  /** Ends the shift after the piece in hand. Says false if that cannot be waited for, because Redis is away. */
  stop(): boolean;
}

/** Takes pieces from the queue. A piece that this machine cannot do goes back with all its tries. */
export async function work(options: WorkOptions, observer: Observer): Promise<Shift> {
  const queue = await PieceQueue.open(options, observer.warn);
  const runner = new PieceRunner(options, observer);
  const name = randomUUID();
  let isStopping = false;
  let ownFault: OwnFault | undefined;

  /** Whether some other worker has yet to look for a piece's files. */
  async function isLeftToOthers(ticket: QueuedJob<Ticket>): Promise<boolean> {
    const blind = [...new Set([...(ticket.data.blindWorkers ?? []), name])];
    await ticket.updateData({ ...ticket.data, blindWorkers: blind });
    return (await queue.workerNames()).some((other) => !blind.includes(other));
  }

  async function take(ticket: QueuedJob<Ticket>, token?: string): Promise<void> {
    try {
      await runner.run(ticket.data, ticket.attemptsMade >= ATTEMPTS - 1);
    } catch (error) {
      if (error instanceof OwnFault) {
        ownFault = error;
        await worker.pause(true);
      } else if (error instanceof OutOfSight && (await isLeftToOthers(ticket))) {
        observer.warn(`piece ${ticket.data.piece + 1} is left to another worker: ${error.message}`);
      } else throw error;
      await ticket.moveToDelayed(Date.now(), token);
      if (!ownFault) await sleep(STANDING_ASIDE);
      throw new DelayedError();
    }
  }

  const worker = new Worker<Ticket>(options.queue, take, {
    name,
    connection: queue.connection,
    lockDuration: options.stallTimeout,
    stalledInterval: options.stallTimeout,
    maxStalledCount: ATTEMPTS - 1,
    runRetryDelay: 1000,
  });
  worker.on("failed", (ticket, error) =>
    observer.warn(`piece ${(ticket?.data.piece ?? 0) + 1}: ${describeError(error)}`),
  );
  // The connection reports its own loss, once.
  worker.on("error", (error) => queue.isConnected && !("syscall" in error) && observer.warn(describeError(error)));

  async function untilStopped(): Promise<void> {
    do await sleep(POLL_INTERVAL);
    while (!isStopping && !ownFault && !(options.untilEmpty && queue.isConnected && (await queue.isEmpty())));
    await worker.close();
    await Promise.all([runner.close(), queue.close()]);
    if (ownFault) throw new Failure(`${ownFault.message}\nthis worker has stopped, and its piece is left to another`);
  }

  return {
    ended: untilStopped(),
    stop() {
      isStopping = true;
      return queue.isConnected;
    },
  };
}
