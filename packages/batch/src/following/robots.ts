import robotsParser from "robots-parser";
import { take } from "../archives/chunks.js";
import { openInput } from "../archives/open.js";
import { about } from "../failure.js";
import type { HttpClient } from "../fetching/http.js";
import { StatusError } from "../fetching/statuses.js";
import type { Input } from "../input.js";

/** RFC 9309 asks a crawler to read at least 500 KiB. */
const MOST_BYTES = 512 * 1024;

type Rules = ReturnType<typeof robotsParser>;

/** What the robots.txt of each origin lets this crawler fetch. */
export class Robots {
  private readonly rules = new Map<string, Promise<Rules>>();

  constructor(
    private readonly client: HttpClient,
    private readonly agent: string,
    private readonly note: (line: string) => void,
  ) {}

  /** It throws if the rules cannot be had, which forbids everything. */
  async allow(page: Input): Promise<boolean> {
    const url = new URL(String(page.url));
    const rules = this.rules.get(url.origin) ?? this.fetchRules(url, page);
    this.rules.set(url.origin, rules);
    return (await rules).isAllowed(url.origin + url.pathname + url.search, this.agent) !== false;
  }

  private async fetchRules(url: URL, { isStranger }: Input): Promise<Rules> {
    const address = `${url.origin}/robots.txt`;
    const rules = robotsParser(address, await this.fetchText(new URL("/robots.txt", url), isStranger));
    const delay = rules.getCrawlDelay(this.agent);
    if (delay !== undefined && delay > 0) {
      this.client.hosts.slowDown(url, delay * 1000);
      this.note(`${address} asks for ${delay} s between requests`);
    }
    return rules;
  }

  private async fetchText(url: URL, isStranger?: boolean): Promise<string> {
    try {
      const { chunks } = await openInput({
        source: "robots.txt",
        ...(await this.client.get(url.href, { isStranger, isUrgent: true })),
      });
      const bytes = await take(chunks, MOST_BYTES).finally(() => chunks.return?.());
      return new TextDecoder().decode(bytes.subarray(0, MOST_BYTES));
    } catch (error) {
      if (error instanceof StatusError && error.status < 500 && error.status !== 429) return "";
      throw about("the site's robots.txt cannot be read", error);
    }
  }
}
