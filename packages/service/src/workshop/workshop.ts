import {
  createFetcher,
  createReading,
  createRequest,
  DEFAULT_TIMEOUT,
  describeError,
  type Fault,
  type Fetcher,
  type Input,
  isUrl,
  loadWorkers,
  type Marks,
  namedInput,
  type OptionValues,
  PAGE_OPTIONS,
  type Pool,
  STANDARD_INPUT,
  type Task,
  timedOut,
} from "@tagmill/batch/internal";
import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { AS_HTML } from "./catalog.js";
import type { WorkOptions } from "./options.js";
import { overloaded, Refusal, Status } from "./refusal.js";

const DEFAULT_QUEUE = 64;
const SPARE_WORKERS = 4;
/** Recipes and templates are checked on the thread that serves everybody. */
const MOST_OPTION_CHARACTERS = 512 * 1024;
const MOST_TASKS = 64;

const STATUS_OF_FAULT: Record<Fault, Status> = {
  request: Status.BadRequest,
  page: Status.Unreadable,
  limit: Status.Unreadable,
  timeout: Status.TimedOut,
  crash: Status.Crashed,
};

export type SentPage = Pick<Input, "bytes" | "mediaType" | "httpCharset" | "contentEncoding">;

/** A job, asked for by someone who is not trusted. */
export interface Order {
  job: string;
  /** The options, with the page among them as `html` unless it is in `page` or is to be fetched from `url`. */
  values: OptionValues;
  page?: SentPage;
  signal?: AbortSignal;
}

export interface Answer extends Pick<Marks, "found" | "flagged"> {
  /** What the command prints. Bytes are in the page's own encoding. */
  body: string | Uint8Array;
  format: string;
  /** What the command writes to standard error. */
  notes: string[];
}

const isTooLarge = (message: string): boolean => message.includes("pageSize");

/** Checks orders, fetches their pages if it may, and has the workers do them. */
export class Workshop {
  readonly timeout: number;
  readonly limits: Limits;
  private readonly queue: number;
  private readonly fetcher?: Fetcher;
  /** A worker compiles a task again only when it is given another object. */
  private readonly tasks = new Map<string, Task>();
  private fetching = 0;

  private constructor(
    private readonly pool: Pool,
    private readonly options: WorkOptions,
    readonly mayFetch: boolean,
  ) {
    const { timeout = DEFAULT_TIMEOUT, limits = {}, queue = DEFAULT_QUEUE, allowHosts = [] } = options;
    this.timeout = timeout;
    this.limits = resolveLimits(limits);
    this.queue = queue;
    const reading = { ...createReading({ timeout, retries: 1 }), allowedHosts: allowHosts };
    if (mayFetch) this.fetcher = createFetcher(reading, limits, () => {});
  }

  static async open(options: WorkOptions, mayFetch: boolean): Promise<Workshop> {
    const { jobs, workerMemory, queue: mostWaiting = DEFAULT_QUEUE } = options;
    const pool = new (await loadWorkers()).Pool({ jobs, workerMemory, mostWaiting, spareWorkers: SPARE_WORKERS });
    return new Workshop(pool, options, mayFetch);
  }

  /** Starts the workers now, and not when they are first needed. */
  warmUp(): Promise<void> {
    return this.pool.start();
  }

  /** Throws a `Refusal` if there is no answer. */
  async perform({ job, values, page, signal }: Order): Promise<Answer> {
    const { html: given, ...options } = values;
    // Assistants and generated clients fill in what they do not use.
    const html = given === "" && options.url ? undefined : given;
    if (html != null && typeof html !== "string") throw new Refusal(Status.BadRequest, "html must be a string");
    if (typeof html === "string" && html.length > this.limits.pageSize) {
      throw new Refusal(Status.TooLarge, `html is longer than the limit pageSize, ${this.limits.pageSize}`);
    }
    const sent = typeof html === "string" ? { bytes: Buffer.from(html), encoding: "utf-8" } : page;
    const { url, ...others } = options;
    // A fetched page has an address of its own, where its redirects end.
    const task = await this.taskFor(job, sent ? options : others);
    const input = sent ? { source: STANDARD_INPUT, ...sent } : await this.fetch(url);
    const { body = "", error, fault = "page", marks, notes = [] } = await this.run(task, input, signal);
    if (error !== undefined) {
      // A page that was sent has no name.
      const cause = error.replace(/^-: /, "");
      throw new Refusal(fault === "limit" && isTooLarge(error) ? Status.TooLarge : STATUS_OF_FAULT[fault], cause);
    }
    return { body, format: task.request.format, notes, found: marks?.found, flagged: marks?.flagged };
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.close(), this.fetcher?.close()]);
  }

  private async taskFor(job: string, values: OptionValues): Promise<Task> {
    try {
      const key = JSON.stringify([job, values]);
      if (key.length > MOST_OPTION_CHARACTERS) {
        throw new Refusal(Status.TooLarge, `the options are longer than ${MOST_OPTION_CHARACTERS} characters`);
      }
      const task = this.tasks.get(key) ?? (await this.createTask(job, values));
      if (this.tasks.size >= MOST_TASKS) this.tasks.clear();
      this.tasks.set(key, task);
      return task;
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(Status.BadRequest, describeError(error));
    }
  }

  private async createTask(job: string, { format, [AS_HTML]: html, ...values }: OptionValues): Promise<Task> {
    const isOfPage = ([name]: [string, unknown]): boolean => PAGE_OPTIONS.some((option) => option.name === name);
    const entries = Object.entries(values);
    const reading = createReading({ ...Object.fromEntries(entries.filter(isOfPage)), html, timeout: this.timeout });
    const own = Object.fromEntries(entries.filter((entry) => !isOfPage(entry)));
    const settings = { format: format ?? undefined, url: reading.url, limits: this.options.limits, isRemote: true };
    return { request: await createRequest(job, own, settings), reading, shared: false, concludes: true };
  }

  private async fetch(url: unknown): Promise<Input> {
    if (url == null)
      throw new Refusal(Status.BadRequest, `there is no page; give html${this.mayFetch ? " or url" : ""}`);
    if (!this.fetcher) {
      throw new Refusal(Status.Forbidden, "there is no page, and a url is fetched only under --allow-fetch");
    }
    const input = typeof url === "string" && isUrl(url) ? namedInput(url) : undefined;
    if (input?.url === undefined) throw new Refusal(Status.BadRequest, "only http and https URLs can be fetched");
    if (this.fetching > this.queue) throw overloaded();
    this.fetching++;
    const loading = this.fetcher.load(input).finally(() => this.fetching--);
    let timer: NodeJS.Timeout | undefined;
    try {
      // Waiting for a turn at a busy host counts too.
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(timedOut(this.timeout)), this.timeout);
        loading.then(resolve, reject);
      });
    } catch (error) {
      const statuses = { RefusedAddress: Status.Forbidden, TimeoutError: Status.TimedOut, LimitError: Status.TooLarge };
      const status = statuses[(error as Error).name as keyof typeof statuses] ?? Status.FetchFailed;
      throw new Refusal(status, `${input.source}: ${describeError(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  private async run(task: Task, input: Input, signal?: AbortSignal): ReturnType<Pool["runPage"]> {
    const patience = new AbortController();
    const giveUp = (): void => patience.abort();
    const timer = setTimeout(giveUp, Math.max(this.timeout, DEFAULT_TIMEOUT));
    signal?.addEventListener("abort", giveUp);
    try {
      return await this.pool.runPage(task, input, patience.signal);
    } catch {
      // It rejects only for a page that was never begun.
      throw overloaded();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    }
  }
}
