import { statSync } from "node:fs";
import { resolveLimits } from "@tagmill/tokenizer";
import { Failure } from "../failure.js";
import type { Task } from "../framework/job.js";
import { type Browser, rendering } from "../framework/rendering.js";
import { collectBytes } from "./chunks.js";
import type { HttpClient } from "./http.js";
import { type Input, isArchiveName } from "./input.js";

/** Does for an input what only the main thread can: the network, the browser and standard input. */
export class Fetcher {
  private client?: Promise<HttpClient>;
  private browser?: Promise<Browser>;

  constructor(readonly task: Task) {}

  private http(): Promise<HttpClient> {
    this.client ??= import("./http.js").then(({ HttpClient }) => new HttpClient(this.task.reading));
    return this.client;
  }

  /** Starts the browser, if there is to be one, so that a batch without it fails once and not for every page. */
  async start(): Promise<Browser | undefined> {
    const { reading, request } = this.task;
    if (reading.render) this.browser ??= rendering.open(reading, request.limits);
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
    if (this.task.reading.render) return this.render(input);
    if (input.url === undefined || input.bytes) return input;
    const { pageSize } = resolveLimits(this.task.request.limits);
    return { ...input, ...(await (await this.http()).get(input.url, streams ? undefined : pageSize)) };
  }

  /** Like `load`, and also reads standard input, so that the result can go to a worker. */
  async loadForWorker(named: Input): Promise<Input> {
    const input = await this.load(named);
    if (input.captured !== undefined) return input;
    if (input.path !== undefined || input.url !== undefined || input.bytes || input.error !== undefined) return input;
    return { ...input, bytes: await collectBytes(process.stdin, resolveLimits(this.task.request.limits).pageSize) };
  }

  async close(): Promise<void> {
    await this.browser?.then(
      (browser) => browser.close(),
      () => {},
    );
  }
}
