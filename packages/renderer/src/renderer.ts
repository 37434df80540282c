import { setMaxListeners } from "node:events";
import type { BrowserContextOptions, Page } from "playwright-core";
import { BrowserProcess, NO_ROUTE, routeFor } from "./browser/browser-process.js";
import { BrowserError, NavigationError, reasonOf } from "./errors.js";
import { type BrowserOptions, type RenderOptions, resolveOptions, type Settings } from "./options.js";
import { Job } from "./page/job.js";
import { takeScreenshot } from "./page/screenshot.js";
import { resolveTarget } from "./page/target.js";
import { visit } from "./page/visit.js";
import { overlaySvg } from "./segment/overlay.js";
import type { Block } from "./segment/segment.js";
import type { Snapshot } from "./snapshot/snapshot.js";

/**
 * One browser for any number of pages, in turn or at once. It starts with the first page, and again after a crash.
 * Pages share no cookies, storage or cache. Call `close` when done.
 */
export class Renderer {
  private browser: BrowserProcess | undefined;
  private readonly closing = new AbortController();

  /** Any `RenderOptions` given here are the defaults for each page. */
  constructor(private readonly options: BrowserOptions & RenderOptions = {}) {
    setMaxListeners(0, this.closing.signal);
  }

  /** Renders an http, https or file URL, or a file by its path. */
  async render(url: string | URL, options: RenderOptions = {}): Promise<Snapshot> {
    const settings = resolveOptions({ ...this.options, ...options });
    const target = await resolveTarget(url, settings);
    const network = settings.network ?? (target.html === undefined && target.url.protocol !== "file:");
    const context = { viewport: settings.viewport, proxy: network ? routeFor(target.url, settings.proxy) : NO_ROUTE };
    return this.withPage(settings, context, (page, job) => visit(page, target, settings, job));
  }

  /** A PNG of the blocks, drawn on the snapshot's screenshot or, if it has none, on a sketch of the page. */
  async overlay(
    snapshot: Snapshot,
    root: Block,
    options: Pick<RenderOptions, "timeout" | "signal"> = {},
  ): Promise<Uint8Array> {
    const context = { viewport: { width: 100, height: 100 }, proxy: NO_ROUTE };
    return this.withPage(resolveOptions({ ...this.options, ...options }), context, async (page, job) => {
      job.stage = () => "drawing the overlay";
      await page.setContent(`<body style="margin:0"><style>svg{display:block}</style>${overlaySvg(snapshot, root)}`);
      return takeScreenshot(page, snapshot.page.box);
    });
  }

  /** Ends the browser and removes its profile. Pages that are under way fail. */
  async close(): Promise<void> {
    this.closing.abort(new BrowserError("the renderer was closed"));
    await this.browser?.stop();
  }

  /** A page that the browser's death takes with it is done once more, within the same deadline, in a new browser. */
  private async withPage<Result>(
    { timeout, signal }: Settings,
    options: BrowserContextOptions,
    use: (page: Page, job: Job) => Promise<Result>,
  ): Promise<Result> {
    const start = performance.now();
    for (let isLastTry = false; ; isLastTry = true) {
      for (const cancellation of [signal, this.closing.signal]) cancellation?.throwIfAborted();
      if (!this.browser || this.browser.gone.aborted) this.browser = new BrowserProcess(this.options);
      const running = this.browser;
      const job = new Job(timeout, [signal, this.closing.signal], start);
      try {
        return await job.run(async () => use(await openPage(running, options, job), job));
      } catch (cause) {
        // Playwright's errors have no names of their own.
        const isPlaywrights = cause instanceof Error && cause.name === "Error" && cause !== job.signal.reason;
        const mayBeDeath = isPlaywrights || cause instanceof BrowserError || cause instanceof NavigationError;
        if (mayBeDeath && !isLastTry && (await running.hasDied())) continue;
        throw isPlaywrights ? new BrowserError(`the browser failed: ${reasonOf(cause)}`, { cause }) : cause;
      }
    }
  }
}

/** A blank page in a context of its own, which ends with the job. */
async function openPage(running: BrowserProcess, options: BrowserContextOptions, job: Job): Promise<Page> {
  const browser = await running.ready;
  running.gone.throwIfAborted();
  running.gone.addEventListener("abort", () => job.fail(running.gone.reason), { signal: job.signal });
  const context = await browser.newContext({ ...options, acceptDownloads: false, serviceWorkers: "block" });
  const close = (): void => void context.close().catch(() => {});
  if (job.signal.aborted) close();
  job.signal.addEventListener("abort", close);
  context.setDefaultTimeout(0);
  const page = await context.newPage();
  page.on("crash", () => job.fail(new BrowserError("the page's tab crashed, perhaps for lack of memory")));
  page.on("close", () => job.fail(new BrowserError("the browser or the page's tab closed before the page was done")));
  context.on("page", (popup) => void popup.close().catch(() => {}));
  return page;
}

/** Renders one page in a browser of its own. For several pages, a `Renderer` is much faster. */
export async function render(url: string | URL, options: BrowserOptions & RenderOptions = {}): Promise<Snapshot> {
  const renderer = new Renderer(options);
  try {
    return await renderer.render(url);
  } finally {
    await renderer.close();
  }
}
