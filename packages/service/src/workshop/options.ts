import type { Limits } from "@tagmill/tokenizer";

/** What the service lets a request cost, and reach. No request can change these. */
export interface WorkOptions {
  /** The number of worker threads; by default one for each core. */
  jobs?: number;
  /** Megabytes of heap for each worker. */
  workerMemory?: number;
  /** How many requests may wait for a worker or for the network. One more is turned away. */
  queue?: number;
  /** Milliseconds for receiving or fetching a page, again for waiting, and again for working on it. */
  timeout?: number;
  limits?: Partial<Limits>;
  /** Hosts that may be fetched though they are not public, each with a port or without. */
  allowHosts?: string[];
}
