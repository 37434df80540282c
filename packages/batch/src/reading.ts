export const DEFAULT_TIMEOUT = 30_000;

/** How pages are fetched and read. */
export interface Reading {
  url?: string;
  encoding?: string;
  /** Milliseconds for fetching one page, and again for working on it. */
  timeout?: number;
  /** From `-H` and `-A`, with lower-case names. Null removes a header that would be sent by default. */
  headers: Record<string, string | null>;
  perHost: number;
  retries: number;
  /** The fields of JSON Lines that hold the page and its address. */
  htmlField?: string;
  urlField?: string;
  /** A selector for the links that a worker is to report. */
  follow?: string;
  /** The values of the rendering options, when pages are to be rendered. */
  render?: Record<string, unknown>;
}
