import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_LIMITS, LimitError } from "@tagmill/tokenizer";
import { type Chunks, collectBytes } from "../archives/chunks.js";
import { charsetOf } from "../archives/media-types.js";
import { isPartial } from "../archives/stored-response.js";
import { describeError, Failure } from "../failure.js";
import { type Input, isArchiveName } from "../input.js";
import { DEFAULT_TIMEOUT, type Reading } from "../reading.js";
import { download } from "./download.js";
import { Budget, bodyOf, exchange } from "./exchange.js";
import { type Hosts, hostsOf } from "./hosts.js";
import { isRedirect, RedirectChain } from "./redirects.js";
import { Routes } from "./routes.js";
import { backoff, isPassing, StatusError } from "./statuses.js";
import { headersFor, type Wish } from "./wish.js";

/** The types under which archives and other files of many pages are served. */
const FILE_TYPE = /warc|gzip|zstd|octet-stream|ndjson|jsonl/i;

export type Fetched = Pick<Input, "url" | "bytes" | "stream" | "mediaType" | "httpCharset" | "contentEncoding">;

function explained(error: unknown): unknown {
  if (error instanceof Failure || error instanceof LimitError) return error;
  return new Failure(`cannot fetch it: ${describeError(error)}`);
}

async function* withExplanation(chunks: Chunks): Chunks {
  try {
    yield* chunks;
  } catch (error) {
    throw explained(error);
  }
}

export class HttpClient {
  readonly hosts: Hosts;
  private readonly routes: Routes;
  private readonly closing = new AbortController();

  constructor(private readonly reading: Reading) {
    this.hosts = hostsOf(reading);
    this.routes = new Routes(reading.allowedHosts);
    setMaxListeners(0, this.closing.signal);
  }

  /** Runs `work` when the URL's host has a turn free. */
  inTurn<Result>(url: URL, wish: Wish, work: () => Promise<Result>): Promise<Result> {
    return this.hosts.inTurn(url, work, this.closing.signal, wish.isUrgent);
  }

  /** Does `work` again, after a pause, for as long as its faults may pass and tries are left. */
  async retrying<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let retried = 0; ; retried++) {
      try {
        return await work();
      } catch (error) {
        if (retried >= this.reading.retries || !isPassing(error)) throw error;
        await sleep(backoff(retried), undefined, { signal: this.closing.signal });
      }
    }
  }

  async get(address: string, wish: Wish = {}): Promise<Fetched> {
    try {
      return await this.retrying(() => this.follow(address, wish));
    } catch (error) {
      throw explained(error);
    }
  }

  /** Breaks off the requests that are under way, and drops those that wait. */
  close(): Promise<void> {
    this.closing.abort();
    return this.routes.close();
  }

  private async follow(address: string, wish: Wish): Promise<Fetched> {
    const chain = new RedirectChain(address, headersFor(this.reading.headers, wish));
    const budget = new Budget(this.reading.timeout ?? DEFAULT_TIMEOUT);
    for (;;) {
      const fetched = await this.inTurn(chain.url, wish, async () => {
        const response = await this.ask(chain, budget);
        try {
          if (!isRedirect(response)) return await this.read(response, chain, budget, wish);
          await chain.follow(response.destroy());
          return undefined;
        } catch (error) {
          response.destroy();
          throw error;
        }
      });
      if (fetched) return fetched;
      await wish.checkRedirect?.(chain.url);
    }
  }

  /** Gives a redirect or a success. */
  private async ask(chain: RedirectChain, budget: Budget, more?: Record<string, string>): Promise<IncomingMessage> {
    const options = { ...(await this.routes.to(chain.url)), headers: { ...chain.headers(), ...more } };
    const response = await exchange(chain.url, options, budget);
    const { statusCode = 0, headers } = response;
    if ((statusCode >= 200 && statusCode < 300) || (isRedirect(response) && !more)) return response;
    response.destroy();
    throw new StatusError(statusCode, headers["retry-after"]);
  }

  private async read(response: IncomingMessage, chain: RedirectChain, budget: Budget, wish: Wish): Promise<Fetched> {
    const { statusCode: status = 0, headers } = response;
    const { pageSize } = wish;
    const mediaType = response.headersDistinct["content-type"]?.at(-1) ?? "";
    if (isPartial(status, headers["content-range"]))
      throw new StatusError(status, "", ", with only a part of the page");
    wish.checkType?.(mediaType);
    const fetched = {
      url: chain.url.href,
      mediaType,
      httpCharset: charsetOf(mediaType),
      contentEncoding: headers["content-encoding"] ?? "",
    };
    if (pageSize === undefined && status === 200) {
      const stream = download({
        first: response,
        budget,
        isPage: !wish.holdsMany && !isArchiveName(chain.url.href) && !FILE_TYPE.test(mediaType),
        retries: this.reading.retries,
        askAgain: (range) => this.inTurn(chain.url, wish, () => this.ask(chain, budget, range)),
      });
      return { ...fetched, stream: withExplanation(stream) };
    }
    const most = pageSize ?? DEFAULT_LIMITS.pageSize;
    if (Number(headers["content-length"]) > most) throw new LimitError("pageSize", most);
    const bytes = await collectBytes(bodyOf(response, budget), most);
    // A guard against robots often answers so.
    if (status !== 200 && bytes.length === 0) throw new StatusError(status, "", ", with no page");
    return { ...fetched, bytes };
  }
}
