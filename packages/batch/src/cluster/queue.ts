import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { describeError, Failure } from "../failure.js";
import type { Observer } from "../observer.js";
import type { JobFolder, Manifest } from "./job-folder.js";

export const ATTEMPTS = 5;
const CONNECT_TIMEOUT = 2000;
const RECONNECT_DELAY = 500;
const TICKETS_AT_ONCE = 1000;

export interface QueueAddress {
  redis: string;
  queue: string;
}

/** All that Redis holds of a piece. */
export interface Ticket {
  folder: string;
  id: string;
  piece: number;
  /** The workers that could not see its files. */
  blindWorkers?: string[];
}

function connectionFailure(host: string, cause: string): Failure {
  const advice = "give it as in --redis redis://:PASSWORD@HOST:PORT, or in TAGMILL_REDIS";
  if (/^NOAUTH/.test(cause)) return new Failure(`Redis at ${host} needs a password; ${advice}`);
  if (/^WRONGPASS|invalid password/.test(cause))
    return new Failure(`Redis at ${host} refused the user name or the password; ${advice}`);
  // A reply that starts with a code in capitals is from a server that is running.
  if (/^[A-Z]{3,} /.test(cause)) return new Failure(`Redis at ${host} refused the connection: ${cause}`);
  return new Failure(`cannot reach Redis at ${host}: ${cause}; start redis-server, or give --redis URL`);
}

/** Fails at once if Redis cannot be reached. After that, a lost connection is tried again for as long as it takes. */
async function connect(url: string, warn: Observer["warn"]): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Failure("--redis must be a URL such as redis://127.0.0.1:6379");
  }
  // Never the whole URL, which may hold a password.
  const { host } = new URL(url);
  let state: "new" | "up" | "lost" = "new";
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === "new" ? null : RECONNECT_DELAY),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      redis.once("ready", resolve).on("error", reject);
      redis.once("end", () => reject(new Failure("the connection was closed")));
      timer = setTimeout(reject, CONNECT_TIMEOUT, new Failure("no answer"));
    });
  } catch (error) {
    redis.disconnect();
    throw connectionFailure(host, describeError(error));
  } finally {
    clearTimeout(timer);
  }
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") warn(`lost Redis at ${host}; waiting for it to come back`);
    state = "lost";
  });
  redis.on("ready", () => {
    state = "up";
  });
  return redis;
}

function ticketId({ id }: Manifest, piece: number): string {
  return `${id}-${piece}`;
}

/** The queue of pieces, as those who submit and collect see it. */
export class PieceQueue {
  private readonly queue: Queue<Ticket>;

  private constructor(
    readonly connection: Redis,
    name: string,
  ) {
    this.queue = new Queue<Ticket>(name, { connection });
    // The connection reports its own loss.
    this.queue.on("error", () => {});
  }

  static async open({ redis, queue }: QueueAddress, warn: Observer["warn"]): Promise<PieceQueue> {
    return new PieceQueue(await connect(redis, warn), queue);
  }

  get isConnected(): boolean {
    return this.connection.status === "ready";
  }

  /** Queues the pieces that have no result. One that is already queued stays as it is. */
  async addUnfinished(folder: JobFolder, manifest: Manifest, from = 0): Promise<void> {
    for (let first = from; first < manifest.pieces; first += TICKETS_AT_ONCE) {
      const pieces = Array.from({ length: Math.min(TICKETS_AT_ONCE, manifest.pieces - first) }, (_, at) => first + at);
      await this.queue.addBulk(
        pieces
          .filter((piece) => !folder.hasResult(piece))
          .map((piece) => ({
            name: "piece",
            data: { folder: folder.path, id: manifest.id, piece },
            opts: {
              jobId: ticketId(manifest, piece),
              attempts: ATTEMPTS,
              backoff: { type: "exponential", delay: 500 },
              removeOnComplete: true,
            },
          })),
      );
    }
  }

  /** Why a piece failed for good, if it has. It then leaves the queue, so that a later `collect` queues it anew. */
  async takeFailure(manifest: Manifest, piece: number): Promise<string | undefined> {
    if ((await this.queue.getJobState(ticketId(manifest, piece))) !== "failed") return undefined;
    const job = await this.queue.getJob(ticketId(manifest, piece));
    await job?.remove();
    return job?.failedReason;
  }

  async has(manifest: Manifest, piece: number): Promise<boolean> {
    return (await this.queue.getJobState(ticketId(manifest, piece))) !== "unknown";
  }

  async workerNames(): Promise<string[]> {
    // BullMQ names a worker's connection `PREFIX:QUEUE:w:NAME`.
    return (await this.queue.getWorkers()).flatMap(({ rawname = "" }) => rawname.split(":w:")[1] ?? []);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.queue.getJobCountByTypes("waiting", "active", "delayed")) === 0;
  }

  async close(): Promise<void> {
    await this.queue.close();
    this.connection.disconnect();
  }
}
