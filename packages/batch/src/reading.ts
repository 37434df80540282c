export const DEFAULT_TIMEOUT = 30_000;
export const DEFAULT_MAX_PAGES = 1000;
/** Requests a second to a host whose links are followed, unless the user says otherwise. */
export const FOLLOWING_RATE = 5;

/** How pages are fetched and read. */
export interface Reading {
  url?: string;
  encoding?: string;
  /** Each overrules a page's media type and root element. */
  xml?: boolean;
  html?: boolean;
  /** Milliseconds for fetching one page, and again for working on it. */
  timeout?: number;
  /** From `-H` and `-A`, with lower-case names. Null removes a header that would be sent by default. */
  headers: Record<string, string | null>;
  perHost: number;
  retries: number;
  /** Requests a second to each host. */
  rate?: number;
  /** For URLs from someone who is not trusted: only public addresses are reached, and these hosts. */
  allowedHosts?: string[];
  /** The fields of JSON Lines that hold the page and its address. */
  htmlField?: string;
  urlField?: string;
  /** A selector for the links to follow. */
  follow?: string;
  /** The path under which they are followed, in place of the start's folder. */
  under?: string;
  maxPages?: number;
  /** The values of the rendering options, when pages are to be rendered. */
  render?: Record<string, unknown>;
}
