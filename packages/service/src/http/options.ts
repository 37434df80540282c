import type { WorkOptions } from "../workshop/options.js";

export interface ServeOptions extends WorkOptions {
  /** 8080 by default; 0 takes any that is free. */
  port?: number;
  /** 127.0.0.1 by default. Any address but loopback needs a `token`. */
  host?: string;
  /** What every request must bring, as `Authorization: Bearer …`. */
  token?: string;
  /** Lets a request give a `url` to fetch in place of a page. */
  allowFetch?: boolean;
  /** Takes a line for each request. It holds nothing that the client sent. */
  log?(line: string): void;
}

export interface HttpService {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** Takes no more requests, answers those in hand, and stops the workers. */
  close(): Promise<void>;
}
