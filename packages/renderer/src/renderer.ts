import { setMaxListeners } from "node:events";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { BrowserProcess, NO_ROUTE, routeFor } from "./browser/browser-process.js";
import { BrowserError, reasonOf } from "./errors.js";
import { type BrowserOptions, type RenderOptions, resolveOptions } from "./options.js";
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
    const job = new Job(settings.timeout, [settings.signal, this.closing.signal]);
    return job.run(async () => {
      const target = await resolveTarget(url, settings);
      const network = settings.network ?? (target.html === undefined && target.url.protocol !== "file:");
      const context = { viewport: settings.viewport, proxy: network ? routeFor(target.url, settings.proxy) : NO_ROUTE };
      return this.withPage(job, context, (page) => visit(page, target, settings, job));
    });
  }

  /** A PNG of the blocks, drawn on the snapshot's screenshot or, if it has none, on a sketch of the page. */
  async overlay(
    snapshot: Snapshot,
    root: Block,
    options: Pick<RenderOptions, "timeout" | "signal"> = {},
  ): Promise<Uint8Array> {
    const { timeout, signal } = resolveOptions({ ...this.options, ...options });
    const job = new Job(timeout, [signal, this.closing.signal]);
    const context = { viewport: { width: 100, height: 100 }, proxy: NO_ROUTE };
    return job.run(() =>
      this.withPage(job, context, async (page) => {
        job.stage = () => "drawing the overlay";
        await page.setContent(`<body style="margin:0"><style>svg{display:block}</style>${overlaySvg(snapshot, root)}`);
        return takeScreenshot(page, snapshot.page.box);
      }),
    );
  }

  /** Ends the browser and removes its profile. Pages that are under way fail. */
  async close(): Promise<void> {
    this.closing.abort(new BrowserError("the renderer was closed"));
    await this.browser?.stop();
  }

  private async openContext(job: Job, options: BrowserContextOptions, mayRestart = true): Promise<BrowserContext> {
    job.signal.throwIfAborted();
    if (!this.browser || this.browser.isStopped) this.browser = new BrowserProcess(this.options);
    const running = this.browser;
    const browser = await running.ready;
    try {
      return await browser.newContext(options);
    } catch (error) {
      // A browser that has just died is not yet known to be gone.
      if (!mayRestart || !/has been closed/.test(String(error))) throw error;
      await running.stop();
      return this.openContext(job, options, false);
    }
  }

  private async withPage<Result>(
    job: Job,
    options: BrowserContextOptions,
    use: (page: Page) => Promise<Result>,
  ): Promise<Result> {
    try {
      const context = await this.openContext(job, { ...options, acceptDownloads: false, serviceWorkers: "block" });
      const close = (): void => void context.close().catch(() => {});
      if (job.signal.aborted) close();
      job.signal.addEventListener("abort", close);
      context.setDefaultTimeout(0);
      const page = await context.newPage();
      page.on("crash", () => job.fail(new BrowserError("the page's tab crashed, perhaps for lack of memory")));
      page.on("close", () =>
        job.fail(new BrowserError("the browser or the page's tab closed before the page was done")),
      );
      context.on("page", (popup) => void popup.close().catch(() => {}));
      return await use(page);
    } catch (cause) {
      // Playwright's errors have no names of their own.
      if (!(cause instanceof Error) || cause.name !== "Error") throw cause;
      throw new BrowserError(`the browser failed: ${reasonOf(cause)}`, { cause });
    }
  }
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
