import { STATUS_CODES } from "node:http";
import { unescape as percentDecode } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { LimitError } from "@tagmill/tokenizer";
import pLimit, { type LimitFunction } from "p-limit";
import { type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { version } from "../../package.json";
import { collectBytes } from "../archives/chunks.js";
import { charsetOf } from "../archives/media-types.js";
import { describeError, errorCode, Failure, timedOut } from "../failure.js";
import { type Input, isUrl } from "../input.js";
import { DEFAULT_TIMEOUT, type Reading } from "../reading.js";

const MOST_REDIRECTS = 20;
const FIRST_BACKOFF = 500;
/** A server that asks for a longer wait than this gets no retry. */
const LONGEST_WAIT = 120_000;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const PASSING_CODES = new Set(["ECONNRESET", "EPIPE", "EAI_AGAIN", "ETIMEDOUT", "UND_ERR_SOCKET"]);
const DEFAULT_HEADERS = {
  accept: "text/html,application/xhtml+xml,*/*;q=0.8",
  "accept-encoding": "gzip, deflate, br",
  "user-agent": `tagmill/${version}`,
};

type Fetched = Pick<Input, "url" | "bytes" | "stream" | "httpCharset" | "contentEncoding">;
/** The milliseconds that one try has left. Waiting for a turn at a host spends none. */
type Budget = { left: number };

interface Host {
  limit: LimitFunction;
  users: number;
  /** The time before which the host asked not to be called. */
  notBefore: number;
}

class StatusError extends Failure {
  constructor(
    readonly status: number,
    readonly retryAfter: number,
  ) {
    const wait = retryAfter > LONGEST_WAIT ? `, and asks for a wait of ${Math.round(retryAfter / 1000)} s` : "";
    super(`the server answered HTTP ${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}${wait}`);
  }
}

function headerOf({ headers }: Dispatcher.ResponseData, name: string): string {
  return [headers[name] ?? ""].flat().at(-1) ?? "";
}

function retryAfterOf(value: string): number {
  return /^\d+$/.test(value) ? Number(value) * 1000 : Math.max(Date.parse(value) - Date.now(), 0) || 0;
}

function isPassing(error: unknown): boolean {
  if (error instanceof StatusError) return PASSING_STATUSES.has(error.status) && error.retryAfter <= LONGEST_WAIT;
  return PASSING_CODES.has(errorCode(error) ?? "");
}

function proxyFor(scheme: string): string {
  const names = [`${scheme}_proxy`, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
  const proxy = names.map((name) => process.env[name]).find(Boolean) ?? "";
  return proxy === "" || proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** Fetches pages politely: a few at a time from each host, and not before it asked. */
export class HttpClient {
  private readonly hosts = new Map<string, Host>();
  private readonly timeout: number;
  private readonly dispatcher: Dispatcher;

  constructor(private readonly reading: Reading) {
    this.timeout = reading.timeout ?? DEFAULT_TIMEOUT;
    this.dispatcher = new EnvHttpProxyAgent({
      httpProxy: proxyFor("http"),
      httpsProxy: proxyFor("https"),
      // Many proxies allow CONNECT only to port 443.
      proxyTunnel: false,
      connectTimeout: 0,
      headersTimeout: 0,
    });
  }

  /** Runs `work` when the URL's host has a turn free. */
  async inTurn<Result>(url: string | URL, work: (host: Host) => Promise<Result>): Promise<Result> {
    const name = new URL(url).hostname;
    const host = this.hosts.get(name) ?? { limit: pLimit(this.reading.perHost), users: 0, notBefore: 0 };
    this.hosts.set(name, host);
    host.users++;
    try {
      return await host.limit(async () => {
        while (Date.now() < host.notBefore) await sleep(host.notBefore - Date.now());
        return work(host);
      });
    } finally {
      if (--host.users === 0 && host.notBefore <= Date.now()) this.hosts.delete(name);
    }
  }

  /** Gives the body as `bytes` of at most `pageSize`, or without a `pageSize` as a `stream`. */
  async get(address: string, pageSize?: number): Promise<Fetched> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.follow(new URL(address), pageSize);
      } catch (error) {
        if (tries < this.reading.retries && isPassing(error)) await sleep(FIRST_BACKOFF * 2 ** Math.min(tries, 6));
        else if (error instanceof Failure || error instanceof LimitError) throw error;
        else throw new Failure(`cannot fetch it: ${describeError(error)}`);
      }
    }
  }

  private async follow(first: URL, pageSize?: number): Promise<Fetched> {
    const login = first.username + first.password && percentDecode(`${first.username}:${first.password}`);
    let own = {
      ...(login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
      ...this.reading.headers,
    };
    const budget = { left: this.timeout };
    let url = first;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      url.username = "";
      url.password = "";
      // Once another origin has had a say in where the request goes, the user's headers stay off it.
      if (url.origin !== first.origin) own = {};
      const answer = await this.inTurn(url, (host) => this.ask(url, own, host, budget, pageSize));
      if (!(answer instanceof URL)) return answer;
      url = answer;
    }
    throw new Failure(`the server redirected more than ${MOST_REDIRECTS} times`);
  }

  /** One request. Gives the page, or where to ask next. */
  private async ask(
    url: URL,
    own: Reading["headers"],
    host: Host,
    budget: Budget,
    pageSize?: number,
  ): Promise<Fetched | URL> {
    const headers = Object.entries({ ...DEFAULT_HEADERS, ...own }).flatMap(([name, value]) =>
      value === null ? [] : [name, Buffer.from(value).toString("latin1")],
    );
    const started = Date.now();
    const aborter = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // A race as well as a signal, since a request that is still connecting does not hear the signal.
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(timedOut(this.timeout)), budget.left);
    });
    try {
      const { dispatcher, timeout: bodyTimeout } = this;
      const sent = request(url, {
        dispatcher,
        headers,
        signal: aborter.signal,
        bodyTimeout: pageSize === undefined ? bodyTimeout : 0,
      });
      return await Promise.race([sent.then((response) => this.read(response, url, host, pageSize)), deadline]);
    } catch (error) {
      aborter.abort();
      throw error;
    } finally {
      clearTimeout(timer);
      budget.left -= Date.now() - started;
    }
  }

  private async read(
    response: Dispatcher.ResponseData,
    url: URL,
    host: Host,
    pageSize?: number,
  ): Promise<Fetched | URL> {
    const { statusCode, body } = response;
    // Whoever reads the body hears of its faults; one that is dropped unread must not end the process.
    body.on("error", () => {});
    if (statusCode >= 300) {
      body.destroy();
      const location = Buffer.from(headerOf(response, "location"), "latin1").toString();
      if (REDIRECTS.has(statusCode) && location !== "") {
        if (URL.canParse(location, url.href) && isUrl(new URL(location, url).href)) return new URL(location, url);
        throw new Failure("the server redirected to something that is not an http or https URL");
      }
      const error = new StatusError(statusCode, retryAfterOf(headerOf(response, "retry-after")));
      if (isPassing(error)) host.notBefore = Math.max(host.notBefore, Date.now() + error.retryAfter);
      throw error;
    }
    const fetched = {
      url: url.href,
      httpCharset: charsetOf(headerOf(response, "content-type")),
      contentEncoding: [response.headers["content-encoding"] ?? ""].flat().join(),
    };
    if (pageSize === undefined) return { ...fetched, stream: body[Symbol.asyncIterator]() };
    if (Number(headerOf(response, "content-length")) > pageSize) throw new LimitError("pageSize", pageSize);
    return { ...fetched, bytes: await collectBytes(body, pageSize) };
  }
}
