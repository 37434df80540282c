import { statSync } from "node:fs";
import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { collectBytes } from "../archives/chunks.js";
import { type Opened, openInput } from "../archives/open.js";
import { Failure } from "../failure.js";
import { type Input, isArchiveName } from "../input.js";
import type { Reading } from "../reading.js";
import type { HttpClient } from "./http.js";
import type { Wish } from "./wish.js";

const NOT_RENDERED = "--render cannot take WARC records or JSON Lines; give it the pages' URLs";

/** A browser that the pages of one job share. It lives on the main thread. */
export interface Browser {
  /** Renders a URL, a file or, with no path, standard input. Gives a value that a worker can take. Called concurrently. */
  capture(target: { url: string; wish: Wish } | { path?: string }): Promise<unknown>;
  close(): Promise<void>;
}

/** Does for an input what only the main thread can: the network, the browser and standard input. */
export class Fetcher {
  /** Every URL that is to be read whole goes through this. A crawl puts its rules here. */
  gate: (input: Input) => Promise<Input> = (input) => this.fetch(input);
  /** Pages that were fetched ahead of their turn, by their source. */
  readonly kept = new Map<string, Input>();
  private client?: Promise<HttpClient>;
  private browser?: Promise<Browser>;

  constructor(
    readonly reading: Reading,
    readonly limits: Partial<Limits>,
    private readonly openBrowser: (reading: Reading, limits: Partial<Limits>) => Promise<Browser>,
  ) {}

  http(): Promise<HttpClient> {
    this.client ??= import("./http.js").then(({ HttpClient }) => new HttpClient(this.reading));
    return this.client;
  }

  /** Starts the browser, if there is to be one, so that a batch without it fails once and not for every page. */
  async start(): Promise<Browser | undefined> {
    if (this.reading.render) this.browser ??= this.openBrowser(this.reading, this.limits);
    return this.browser;
  }

  private async render(input: Input, wish: Wish): Promise<Input> {
    const { url, path, record } = input;
    if (record !== undefined || isArchiveName(input.source)) throw new Failure(NOT_RENDERED);
    if (path !== undefined) statSync(path);
    const browser = (await this.start()) as Browser;
    if (url === undefined) return { ...input, captured: await browser.capture({ path }) };
    const client = await this.http();
    const capture = (): Promise<unknown> => client.inTurn(new URL(url), wish, () => browser.capture({ url, wish }));
    return { ...input, captured: await client.retrying(capture) };
  }

  /** Fetches or renders a URL, past the gate. */
  async fetch(input: Input, checks: Wish = {}): Promise<Input> {
    const { source, url, isStranger } = input;
    const kept = this.kept.get(source);
    this.kept.delete(source);
    if (kept) return kept;
    const wish = { pageSize: resolveLimits(this.limits).pageSize, isStranger, ...checks };
    if (this.reading.render) return this.render(input, wish);
    return { ...input, ...(await (await this.http()).get(String(url), wish)) };
  }

  /** Fetches or renders an input. With `streams`, a response's body is left to be read as it arrives. */
  async load(input: Input, streams = false): Promise<Input> {
    if (input.error !== undefined || input.captured !== undefined) return input;
    if (input.url === undefined || input.bytes) return this.reading.render ? this.render(input, {}) : input;
    return streams ? this.fetch(input, { pageSize: undefined }) : this.gate(input);
  }

  /** Starts to read an archive or a file of JSON Lines. */
  async openCollection(entry: Input): Promise<Opened> {
    if (this.reading.render) throw new Failure(NOT_RENDERED);
    return openInput(
      entry.url === undefined ? entry : await this.fetch(entry, { pageSize: undefined, holdsMany: true }),
    );
  }

  /** Like `load`, and also reads standard input, so that the result can go to a worker. */
  async loadForWorker(named: Input): Promise<Input> {
    const input = await this.load(named);
    if (input.captured !== undefined) return input;
    if (input.path !== undefined || input.url !== undefined || input.bytes || input.error !== undefined) return input;
    return { ...input, bytes: await collectBytes(process.stdin, resolveLimits(this.limits).pageSize) };
  }

  async close(): Promise<void> {
    await (await this.client)?.close();
    await this.browser?.then(
      (browser) => browser.close(),
      () => {},
    );
  }
}
