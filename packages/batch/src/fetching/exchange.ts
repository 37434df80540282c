import { request as httpRequest, type IncomingMessage, type RequestOptions } from "node:http";
import { request as httpsRequest } from "node:https";
import type { Chunks } from "../archives/chunks.js";
import { timedOut } from "../failure.js";

/** A little over what curl and Chromium take. */
const MOST_HEADER_BYTES = 320 * 1024;

/** The time that one try may spend waiting for the network. Waiting for a turn, or for the reader, spends none. */
export class Budget {
  private left: number;

  constructor(private readonly timeout: number) {
    this.left = timeout;
  }

  renew(): void {
    this.left = this.timeout;
  }

  async spendOn<Result>(waiting: Promise<Result>): Promise<Result> {
    const started = performance.now();
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(timedOut(this.timeout)), Math.max(this.left, 0));
        waiting.then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.left -= performance.now() - started;
    }
  }
}

/** Sends one GET, and gives the response once its headers are in. */
export async function exchange(url: URL, options: RequestOptions, budget: Budget): Promise<IncomingMessage> {
  // Lenient as browsers are, about bare line feeds for one. Strictness guards servers and proxies, not readers.
  const parsing = { maxHeaderSize: MOST_HEADER_BYTES, insecureHTTPParser: true };
  const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, { ...parsing, ...options });
  try {
    const response = await budget.spendOn(
      new Promise<IncomingMessage>((resolve, reject) => request.on("response", resolve).on("error", reject).end()),
    );
    // Whoever reads the body hears of its faults; one that is dropped unread must not end the process.
    return response.on("error", () => {});
  } catch (error) {
    request.destroy();
    throw error;
  }
}

/** The body as it arrives. A stream's own iterator would drop what it holds when the connection breaks. */
export async function* bodyOf(response: IncomingMessage, budget: Budget): Chunks {
  let wake = (): void => {};
  for (const event of ["readable", "end", "close"]) response.on(event, () => wake());
  try {
    while (!response.readableEnded) {
      const chunk: Buffer | null = response.read();
      if (chunk) yield chunk;
      else if (response.destroyed) {
        throw Object.assign(new Error("the connection broke before the end"), { code: "ECONNRESET" });
      } else await budget.spendOn(new Promise<void>((resolve) => (wake = resolve)));
    }
  } finally {
    if (!response.readableEnded) response.destroy();
  }
}
