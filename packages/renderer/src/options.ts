import { validateHeaderName, validateHeaderValue } from "node:http";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Limits } from "@tagmill/tree";
import type { Size } from "./snapshot/snapshot.js";

export interface BrowserOptions {
  /** The browser's program. By default `CHROME_PATH`, then PATH, then the usual install places. */
  executablePath?: string;
  /** False turns Chromium's sandbox off, as containers often need. It is always off for root. */
  sandbox?: boolean;
}

/** Times are in milliseconds. */
export interface RenderOptions {
  /** One deadline for the whole job, starting the browser included. 30,000 by default. */
  timeout?: number;
  /** How long to wait after the page has gone quiet. */
  delay?: number;
  /** The longest wait for the DOM and the network to go quiet. 5,000 by default. */
  settle?: number;
  /** A selector for an element that must appear, in any frame. */
  waitFor?: string;
  /** Scroll down the page, to trigger lazy content. */
  scroll?: boolean;
  /** 1280 by 720 by default. */
  viewport?: Size;
  /** Sent to the page's own origin, and to no other. */
  headers?: Record<string, string>;
  /** The User-Agent for the page's own origin. */
  userAgent?: string;
  /** Whether the page may use the network. By default a URL may, and a local file or given `html` may not. */
  network?: boolean;
  /** The address of an HTTP or SOCKS proxy for the page's requests. By default the environment's. */
  proxy?: string;
  /** The page's source, to be shown at the URL in place of what is there. */
  html?: string;
  /** The page's encoding, or "auto", in place of what it declares. */
  encoding?: string;
  /** Called before the top frame requests each further address, by redirect or script. If it throws, so does `render`. */
  checkRedirect?: (to: URL) => unknown;
  /** Called with the media type of the document before it is captured. If it throws, so does `render`. */
  checkType?: (mediaType: string) => void;
  /** Render an error page instead of throwing an `HttpError`. */
  allowHttpErrors?: boolean;
  /** Keep a picture of the whole page in the snapshot's `screenshot`. */
  screenshot?: boolean;
  limits?: Partial<Limits>;
  signal?: AbortSignal;
}

export interface Settings extends RenderOptions {
  timeout: number;
  delay: number;
  settle: number;
  viewport: Size;
  /** Names are in lower case. */
  headers: Record<string, string>;
  limits: Limits;
}

/** A longer timer would fire at once. */
const LONGEST_WAIT = 2 ** 31 - 1;
const LARGEST_VIEWPORT = 16_384;

export function resolveOptions(options: RenderOptions): Settings {
  const { timeout = 30_000, delay = 0, settle = 5_000, viewport = { width: 1280, height: 720 } } = options;
  requireBetween("timeout", timeout, 1, LONGEST_WAIT);
  requireBetween("delay", delay, 0, LONGEST_WAIT);
  requireBetween("settle", settle, 0, LONGEST_WAIT);
  requireBetween("the viewport's width", viewport.width, 1, LARGEST_VIEWPORT);
  requireBetween("the viewport's height", viewport.height, 1, LARGEST_VIEWPORT);
  const given = Object.entries(options.headers ?? {});
  if (options.userAgent !== undefined) given.push(["user-agent", options.userAgent]);
  for (const [name, value] of given) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  return {
    ...options,
    timeout,
    delay,
    settle,
    viewport: { width: Math.round(viewport.width), height: Math.round(viewport.height) },
    headers: Object.fromEntries(given.map(([name, value]) => [name.toLowerCase(), String(value)])),
    limits: resolveLimits(options.limits),
  };
}

function requireBetween(name: string, value: number, least: number, most: number): void {
  if (typeof value === "number" && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a number from ${least} to ${most}, not ${value}`);
}
