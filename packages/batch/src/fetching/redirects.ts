import type { IncomingMessage } from "node:http";
import { basicAuthorization, ownOrigins, withoutLogin } from "@tagmill/renderer/internal";
import type { CookieJar } from "tough-cookie";
import { version } from "../../package.json";
import { Failure } from "../failure.js";
import { isUrl } from "../input.js";
import type { Reading } from "../reading.js";

const MOST_REDIRECTS = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const DEFAULT_HEADERS = {
  accept: "text/html,application/xhtml+xml,*/*;q=0.8",
  "accept-encoding": "gzip, deflate, br",
  "user-agent": `tagmill/${version}`,
};

export function isRedirect({ statusCode = 0, headers }: IncomingMessage): boolean {
  return REDIRECTS.has(statusCode) && Boolean(headers.location);
}

/** The way from a URL through its redirects: where it stands now, and what may be sent there. */
export class RedirectChain {
  url: URL;
  private redirects = 0;
  private own: Reading["headers"];
  private readonly ownOrigins: string[];
  private jar: CookieJar | undefined;

  constructor(address: string, headers: Reading["headers"]) {
    const authorization = basicAuthorization(new URL(address));
    this.url = new URL(withoutLogin(new URL(address).href));
    this.own = { ...(authorization && { authorization }), ...headers };
    this.ownOrigins = ownOrigins(this.url);
  }

  headers(): Record<string, string> {
    const all = Object.entries<string | null>({ ...DEFAULT_HEADERS, ...this.own });
    // Node writes a header's characters as single bytes.
    const sent = Object.fromEntries(
      all.flatMap(([name, value]) => (value === null ? [] : [[name, Buffer.from(value).toString("latin1")]])),
    );
    const kept = this.own.cookie === null ? "" : this.jar?.getCookieStringSync(this.url.href);
    if (kept) sent.cookie = sent.cookie ? `${sent.cookie}; ${kept}` : kept;
    return sent;
  }

  async follow({ headers }: IncomingMessage): Promise<void> {
    if (++this.redirects > MOST_REDIRECTS) throw new Failure(`the server redirected more than ${MOST_REDIRECTS} times`);
    // Whatever encoding the server wrote it in, it gets the same bytes back.
    const location = String(headers.location).replace(
      /[\x80-\xff]/g,
      (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
    );
    const next = URL.canParse(location, this.url.href) ? new URL(location, this.url).href : "";
    if (!isUrl(next)) throw new Failure("the server redirected to something that is not an http or https URL");
    for (const cookie of headers["set-cookie"] ?? []) {
      this.jar ??= new (await import("tough-cookie")).CookieJar(undefined, { looseMode: true });
      this.jar.setCookieSync(cookie, this.url.href, { ignoreError: true });
    }
    this.url = new URL(withoutLogin(next));
    // Once another origin has had a say in where the request goes, the user's headers stay off it.
    if (!this.ownOrigins.includes(this.url.origin)) this.own = {};
  }
}
