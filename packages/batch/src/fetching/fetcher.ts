import { statSync } from "node:fs";
import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { collectBytes } from "../archives/chunks.js";
import { Failure } from "../failure.js";
import { type Input, isArchiveName } from "../input.js";
import type { Reading } from "../reading.js";
import type { HttpClient } from "./http.js";

/** A browser that the pages of one job share. It lives on the main thread. */
export interface Browser {
  /** Renders a URL, a file or, with no path, standard input. Gives a value that a worker can take. Called concurrently. */
  capture(target: { url: string } | { path?: string }): Promise<unknown>;
  close(): Promise<void>;
}

/** Does for an input what only the main thread can: the network, the browser and standard input. */
export class Fetcher {
  private client?: Promise<HttpClient>;
  private browser?: Promise<Browser>;

  constructor(
    readonly reading: Reading,
    readonly limits: Partial<Limits>,
    private readonly openBrowser: (reading: Reading, limits: Partial<Limits>) => Promise<Browser>,
  ) {}

  private http(): Promise<HttpClient> {
    this.client ??= import("./http.js").then(({ HttpClient }) => new HttpClient(this.reading));
    return this.client;
  }

  /** Starts the browser, if there is to be one, so that a batch without it fails once and not for every page. */
  async start(): Promise<Browser | undefined> {
    if (this.reading.render) this.browser ??= this.openBrowser(this.reading, this.limits);
    return this.browser;
  }

  private async render(input: Input): Promise<Input> {
    const { url, path, record } = input;
    if (record !== undefined || isArchiveName(input.source)) {
      throw new Failure("--render cannot take WARC records; give it the pages' URLs");
    }
    if (path !== undefined) statSync(path);
    const browser = (await this.start()) as Browser;
    if (url === undefined) return { ...input, captured: await browser.capture({ path }) };
    return { ...input, captured: await (await this.http()).inTurn(url, () => browser.capture({ url })) };
  }

  /** Fetches or renders an input. With `streams`, a response's body is left to be read as it arrives. */
  async load(input: Input, streams = false): Promise<Input> {
    if (input.error !== undefined || input.captured !== undefined) return input;
    if (this.reading.render) return this.render(input);
    if (input.url === undefined || input.bytes) return input;
    const { pageSize } = resolveLimits(this.limits);
    return { ...input, ...(await (await this.http()).get(input.url, streams ? undefined : pageSize)) };
  }

  /** Like `load`, and also reads standard input, so that the result can go to a worker. */
  async loadForWorker(named: Input): Promise<Input> {
    const input = await this.load(named);
    if (input.captured !== undefined) return input;
    if (input.path !== undefined || input.url !== undefined || input.bytes || input.error !== undefined) return input;
    return { ...input, bytes: await collectBytes(process.stdin, resolveLimits(this.limits).pageSize) };
  }

  async close(): Promise<void> {
    await this.browser?.then(
      (browser) => browser.close(),
      () => {},
    );
  }
}
