import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { Failure } from "../failure.js";
import { FOLLOWING_RATE, type Reading } from "../reading.js";
import { LONGEST_WAIT, StatusError } from "./statuses.js";

interface Host {
  limit: LimitFunction;
  users: number;
  /** The time before which it asked not to be called. */
  closedUntil: number;
  /** When the last request to it started. */
  lastStart: number;
}

/** Keeps requests polite: a few at a time to each host, at a set rate, and none before the host said. */
export class Hosts {
  private readonly hosts = new Map<string, Host>();
  /** Milliseconds between requests, for the hosts that ask for more than the rate gives. */
  private readonly delays = new Map<string, number>();

  constructor(
    private readonly perHost: number,
    /** Requests a second. */
    private readonly rate = Number.POSITIVE_INFINITY,
  ) {}

  slowDown(url: URL, milliseconds: number): void {
    this.delays.set(url.host, milliseconds);
  }

  /** Runs `work` when the URL's host has a turn free, unless `signal` has been aborted by then. Urgent work keeps only to the rate. */
  async inTurn<Result>(url: URL, work: () => Promise<Result>, signal: AbortSignal, isUrgent = false): Promise<Result> {
    const host = this.hosts.get(url.host) ?? { limit: pLimit(this.perHost), users: 0, closedUntil: 0, lastStart: 0 };
    this.hosts.set(url.host, host);
    host.users++;
    const opensAt = (): number =>
      Math.max(host.closedUntil, host.lastStart + Math.max(1000 / this.rate, this.delays.get(url.host) ?? 0));
    const queue = isUrgent ? pLimit(1) : host.limit;
    try {
      return await queue(async () => {
        while (Date.now() < opensAt()) {
          const closedFor = host.closedUntil - Date.now();
          if (closedFor > LONGEST_WAIT) {
            throw new Failure(
              `not fetched, since the server asked for a wait that has ${Math.round(closedFor / 1000)} s left`,
            );
          }
          await sleep(Math.min(opensAt() - Date.now(), LONGEST_WAIT), undefined, { signal });
        }
        signal.throwIfAborted();
        host.lastStart = Date.now();
        return work().catch((error) => {
          if (error instanceof StatusError) host.closedUntil = Math.max(host.closedUntil, Date.now() + error.wait);
          throw error;
        });
      });
    } finally {
      if (--host.users === 0) this.forgetAt(url.host, host, opensAt());
    }
  }

  private forgetAt(name: string, host: Host, time: number): void {
    const { lastStart } = host;
    const forget = (): void => {
      if (host.users === 0 && host.lastStart === lastStart && this.hosts.get(name) === host) this.hosts.delete(name);
    };
    if (time <= Date.now()) forget();
    else setTimeout(forget, Math.min(time - Date.now(), 2 ** 31 - 1)).unref();
  }
}

const hostsOfRuns = new WeakMap<Reading, Hosts>();

/** One for all the clients of a run, since its sitemaps and its pages come from the same servers. */
export function hostsOf(reading: Reading): Hosts {
  const { perHost, follow, rate = follow === undefined ? undefined : FOLLOWING_RATE } = reading;
  const hosts = hostsOfRuns.get(reading) ?? new Hosts(perHost, rate);
  hostsOfRuns.set(reading, hosts);
  return hosts;
}
