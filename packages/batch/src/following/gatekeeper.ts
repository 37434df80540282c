import { ownOrigins, withoutLogin } from "@tagmill/renderer/internal";
import { isXmlType, mayBeMarkup } from "../archives/media-types.js";
import { Failure } from "../failure.js";
import type { Fetcher } from "../fetching/fetcher.js";
import { isPassing } from "../fetching/statuses.js";
import { NotAPage } from "../fetching/wish.js";
import type { Input } from "../input.js";
import { folderOf, isSameSite, pageAddress, Scope } from "./addresses.js";
import { Robots } from "./robots.js";
import { Visits } from "./visits.js";

/** Why an address that a link led to gave no page. */
export type Refusal = "robots" | "outside" | "seen" | "type";

class Refused extends Failure {
  constructor(readonly refusal: Refusal) {
    super(refusal === "robots" ? "the site's robots.txt forbids fetching it" : `it was not fetched (${refusal})`);
  }
}

/** Decides at every request of a crawl, redirects included, whether it may be made. */
export class Gatekeeper {
  readonly scope = new Scope();
  readonly visits = new Visits();
  /** By the address that was asked for, until the crawl has heard of it. */
  readonly refusals = new Map<string, Refusal>();
  private robots?: Promise<Robots>;
  /** Of each origin, the URL that was given with a login. */
  private readonly logins = new Map<string, URL>();
  /** The origins that get the user's headers. */
  private readonly trusted = new Set<string>();

  constructor(
    private readonly fetcher: Fetcher,
    private readonly note: (line: string) => void,
  ) {}

  /** Opens the folder of a URL that the user named. */
  admitStart({ url, isStranger }: Input): void {
    const start = new URL(String(url));
    for (const origin of ownOrigins(start)) {
      if (start.username !== "" || start.password !== "") this.logins.set(origin, start);
      if (!isStranger) this.trusted.add(origin);
    }
    this.scope.add(this.folderFor(pageAddress(start)));
  }

  /** Moves the scope along with a start that redirected. Gives false if it has left its site. */
  admitLanding(start: string, landed: string): boolean {
    if (!isSameSite(start, landed)) return false;
    const [from, to] = [new URL(start), new URL(landed)];
    const given = this.folderFor(to.origin + from.pathname);
    // `/docs` was the folder that the user meant, not a page of the folder above.
    if (to.pathname === `${from.pathname}/`) this.scope.replace(this.folderFor(start), this.folderFor(landed));
    else this.scope.replace(this.folderFor(start), landed.startsWith(given) ? given : this.folderFor(landed));
    return true;
  }

  inputFor(address: string): Input {
    const url = new URL(address);
    const { username = "", password = "" } = this.logins.get(url.origin) ?? {};
    const isStranger = !this.trusted.has(url.origin) || undefined;
    return { source: address, url: Object.assign(url, { username, password }).href, isStranger };
  }

  /** Fetches or renders a page. What a link should not have led to comes back as skipped. */
  async load(input: Input): Promise<Input> {
    const isStart = input.origin !== undefined;
    const visit = this.visits.begin();
    const enter = async (url: URL): Promise<void> => {
      const address = pageAddress(url);
      if (!isStart && !this.scope.includes(address)) throw new Refused("outside");
      if (!(await visit.moveTo(address))) throw new Refused("seen");
      if (!(await this.robotsAllow(address))) throw new Refused("robots");
    };
    const checkType = (mediaType: string): void => {
      const isWanted = mayBeMarkup(mediaType) && (this.fetcher.reading.xml || !isXmlType(mediaType));
      if (!isStart && !isWanted) throw new Refused("type");
    };
    const first = new URL(withoutLogin(String(input.url)));
    // A tab that is redirected waits for whoever holds that address, so no address is held while waiting for a tab.
    const inTab = async <Result>(render: () => Promise<Result>): Promise<Result> => {
      await enter(first);
      return render().catch((error) => {
        if (isPassing(error)) visit.leave();
        throw error;
      });
    };
    try {
      await enter(first);
      if (this.fetcher.reading.render) visit.leave();
      const page = await this.fetcher.fetch(input, { checkRedirect: enter, checkType, inTab });
      // The fragment is that of whichever redirect got there first.
      return { ...page, url: page.url?.split("#")[0] };
    } catch (error) {
      const refusal = error instanceof NotAPage ? "type" : error instanceof Refused ? error.refusal : undefined;
      if (refusal === undefined || (isStart && refusal !== "seen")) throw error;
      this.refusals.set(input.source, refusal);
      return { ...input, skipped: true };
    } finally {
      visit.end();
    }
  }

  private folderFor(address: string): string {
    const { under } = this.fetcher.reading;
    return under === undefined ? folderOf(address) : pageAddress(new URL(under.replace(/\/?$/, "/"), address));
  }

  private async robotsAllow(address: string): Promise<boolean> {
    const { fetcher } = this;
    this.robots ??= fetcher
      .http()
      .then((client) => new Robots(client, fetcher.reading.headers["user-agent"] || "tagmill", this.note));
    return (await this.robots).allow(this.inputFor(address));
  }
}
