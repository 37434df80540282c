import type { Fetcher } from "../fetching/fetcher.js";
import { type Input, isUrl } from "../input.js";
import type { Observer } from "../observer.js";
import { DEFAULT_MAX_PAGES } from "../reading.js";
import type { Outcome } from "../tasks/outcome.js";
import { namesNoPage, pageAddress, withoutIndex } from "./addresses.js";
import { Gatekeeper, type Refusal } from "./gatekeeper.js";

/** What the journal keeps of a page, so that a later run can go the same way without fetching it. */
interface Memo {
  /** The links that no earlier page had. */
  found?: string[];
  /** Where its redirects ended, if elsewhere. */
  landed?: string;
  /** Of a folder's page or an index file, since the two are often one. */
  checksum?: number;
  refusal?: Refusal;
}

type Settled = Pick<Outcome, "source" | "origin" | "links" | "checksum" | "skipped" | "isEarlier" | "memo">;

/** The pages of a site, breadth first from the URLs that were named, in the same order in every run. */
export class Crawl {
  readonly pages: AsyncGenerator<Input>;
  private readonly gatekeeper: Gatekeeper;
  private readonly mostPages: number;
  private readonly known = new Set<string>();
  private readonly waiting: string[] = [];
  /** The addresses that have given a page, and the checksums of index pages with their folders. */
  private readonly done = new Set<string>();
  private next = 0;
  private underWay = 0;
  private counted = 0;
  private forbidden = 0;
  private wake = (): void => {};

  /** It takes over the fetcher's requests. */
  constructor(
    starts: AsyncIterable<Input>,
    fetcher: Fetcher,
    private readonly observer: Pick<Observer, "note" | "warn">,
    mostPages = fetcher.reading.maxPages ?? DEFAULT_MAX_PAGES,
  ) {
    this.gatekeeper = new Gatekeeper(fetcher, observer.note);
    this.mostPages = mostPages;
    this.pages = this.walk(starts);
    fetcher.gate = (input) => this.gatekeeper.load(input);
  }

  /** Call it once for each page, in their order. */
  settle(outcome: Settled): { memo: Memo; isRepeat: boolean } {
    this.underWay--;
    this.wake();
    if (!isUrl(outcome.source) || !URL.canParse(outcome.source)) return { memo: {}, isRepeat: false };
    const asked = pageAddress(outcome.source);
    const memo = outcome.isEarlier ? ((outcome.memo ?? {}) as Memo) : this.memoOf(outcome, asked);
    const landed = memo.landed ?? asked;
    if (memo.refusal === "robots") this.forbidden++;
    if (memo.refusal || outcome.skipped) return { memo, isRepeat: true };
    if (outcome.origin && !this.gatekeeper.admitLanding(asked, landed)) {
      this.observer.warn(`${outcome.source} leads to another site; to follow the links there, start at ${landed}`);
    }
    this.gatekeeper.visits.markVisited(landed);
    const names = memo.checksum === undefined ? [landed] : [landed, `${withoutIndex(landed)} ${memo.checksum}`];
    const isRepeat = names.some((name) => this.done.has(name));
    for (const name of names) this.done.add(name);
    if (!isRepeat) this.counted++;
    const found = this.enqueue(memo.found ?? outcome.links?.to ?? [], landed);
    return { memo: { ...memo, found: found.length > 0 ? found : undefined }, isRepeat };
  }

  share(): number {
    return this.counted / Math.min(this.counted + this.underWay + this.waiting.length - this.next || 1, this.mostPages);
  }

  private memoOf({ source, links, checksum }: Settled, asked: string): Memo {
    const refusal = this.gatekeeper.refusals.get(source);
    this.gatekeeper.refusals.delete(source);
    const landed = links?.from ? pageAddress(links.from) : asked;
    const isIndex = withoutIndex(landed).endsWith("/");
    return { refusal, landed: landed === asked ? undefined : landed, checksum: isIndex ? checksum : undefined };
  }

  /** Gives those of the links that are new and to be followed. */
  private enqueue(links: string[], from: string): string[] {
    const { known, gatekeeper } = this;
    known.add(from);
    const found: string[] = [];
    for (const link of links) {
      const address = /^https?:/.test(link) ? pageAddress(link) : from;
      if (known.has(address) || !gatekeeper.scope.includes(address) || namesNoPage(address)) continue;
      known.add(address);
      found.push(address);
      this.waiting.push(address);
    }
    return found;
  }

  /** Waits until a condition holds or no page is under way, and gives whether it holds. */
  private async until(isMet: () => boolean): Promise<boolean> {
    while (!isMet() && this.underWay > 0) await new Promise<void>((resolve) => (this.wake = resolve));
    return isMet();
  }

  private async *walk(starts: AsyncIterable<Input>): AsyncGenerator<Input> {
    // A page under way may turn out to be none, so the limit is reached only when all have ended.
    const hasRoom = (): boolean => this.counted + this.underWay < this.mostPages;
    let left = 0;
    for await (const start of starts) {
      const isFetchable = start.url !== undefined;
      if (isFetchable) {
        if (this.known.size === this.known.add(pageAddress(start.source)).size) continue;
        this.gatekeeper.admitStart(start);
      }
      if (await this.until(hasRoom)) {
        this.underWay++;
        const error = start.error ?? "--follow starts from http and https URLs only";
        yield isFetchable || start.skipped ? start : { ...start, error };
      } else left++;
    }
    while (await this.until(() => hasRoom() && this.next < this.waiting.length)) {
      this.underWay++;
      yield this.gatekeeper.inputFor(this.waiting[this.next++]);
    }
    this.report(left + this.waiting.length - this.next);
  }

  private report(left: number): void {
    const links = (count: number): string => `${count} ${count === 1 ? "link" : "links"}`;
    if (this.forbidden > 0) this.observer.note(`robots.txt forbids ${links(this.forbidden)}, counted as skipped`);
    if (left === 0) return;
    const stopped = `stopped at ${this.mostPages} ${this.mostPages === 1 ? "page" : "pages"} with ${links(left)} left`;
    this.observer.warn(`${stopped}; to go on, raise --max-pages, and add --resume to keep what is written`);
  }
}
