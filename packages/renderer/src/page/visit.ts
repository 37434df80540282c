import type { Page } from "playwright-core";
import { captureIn } from "../capture/capture.js";
import { BrokenConnectionError, HttpError, NavigationError, NotAPageError, reasonOf } from "../errors.js";
import { ownOrigins } from "../login.js";
import type { Settings } from "../options.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { REPORT_SHADOW_CHANGES, showUserAgent } from "../world/in-page.js";
import { IsolatedWorld } from "../world/isolated-world.js";
import type { Job } from "./job.js";
import { governRequests } from "./requests.js";
import { takeScreenshot } from "./screenshot.js";
import type { Target } from "./target.js";
import { BROKEN_CONNECTION, Traffic } from "./traffic.js";
import { Waiter } from "./waiting.js";

const EXPLANATIONS: [RegExp, string][] = [
  [/ERR_NAME_NOT_RESOLVED/, "the host's name was not found"],
  [/ERR_CONNECTION_REFUSED/, "the connection was refused"],
  [/ERR_TOO_MANY_REDIRECTS/, "it redirects without end"],
  [/ERR_CERT_/, "its certificate is not trusted"],
  [/ERR_UNSAFE_PORT/, "browsers refuse that port"],
  [/ERR_UNSAFE_REDIRECT/, "it redirects to an address that a web page may not open"],
  [/ERR_ACCESS_DENIED/, "a local page may open only files in its own folder"],
  [/ERR_BLOCKED_BY_CLIENT/, "the browser does not let one of the given headers be set"],
  [/ERR_PROXY_CONNECTION_FAILED/, "the page may not use the network (--network), or its proxy does not answer"],
];

/** Loads the target in a blank page, waits until it is done, and captures it. */
export async function visit(page: Page, target: Target, settings: Settings, job: Job): Promise<Snapshot> {
  const { headers, waitFor, limits } = settings;
  if (waitFor !== undefined) await requireValidSelector(page, waitFor);
  const traffic = new Traffic(page, (url) => job.fail(new BrokenConnectionError(url)));
  const world = await IsolatedWorld.open(page);
  const waiter = new Waiter(page, world, traffic, job, settings);
  await page.addInitScript(REPORT_SHADOW_CHANGES);
  if (headers["user-agent"]) await page.addInitScript(showUserAgent(headers["user-agent"], ownOrigins(target.url)));
  await governRequests(world.topSession, target, settings, job);

  const refuseErrorStatus = (): void => {
    const { response } = traffic;
    if (response && response.status >= 400 && !settings.allowHttpErrors)
      throw new HttpError(response.url, response.status, response.retryAfter);
  };
  const refuseFailure = (url: string, code: string): never => {
    refuseErrorStatus();
    if (BROKEN_CONNECTION.test(code)) throw new BrokenConnectionError(url);
    if (/Download is starting/.test(code)) throw new NotAPageError(`cannot load ${url}: it is a download, not a page`);
    const explanation = EXPLANATIONS.find(([pattern]) => pattern.test(code))?.[1];
    throw new NavigationError(`cannot load ${url}: ${explanation ? `${explanation} (${code})` : code}`);
  };
  const refuseErrorPage = (): void => {
    if (page.url().startsWith("chrome-error:")) {
      refuseFailure(traffic.failure?.url ?? target.url.href, traffic.failure?.code ?? "the browser shows an error");
    }
    refuseErrorStatus();
  };

  job.stage = () => `waiting for ${target.url} to answer`;
  await page.goto(target.url.href, { waitUntil: "commit" }).catch((error) => {
    refuseFailure(target.url.href, /net::\w+/.exec(String(error))?.[0] ?? reasonOf(error));
  });
  await waiter.untilLoaded();
  // An error page is judged after its scripts have had their say, since some lead on to the real page;
  // but it will never show the element that is awaited.
  if (waitFor !== undefined) refuseErrorPage();
  await waiter.untilDone();

  for (;;) {
    const { document, contentType } = await waiter.untilLoaded();
    refuseErrorPage();
    await job.heed(() => settings.checkType?.(contentType));
    job.stage = () => "capturing the page";
    const attempt = (async (): Promise<Snapshot> => {
      const snapshot = await captureIn(world, limits);
      snapshot.page.status = target.url.protocol === "file:" ? null : (traffic.response?.status ?? null);
      refuseNonPage(snapshot, contentType);
      if (settings.screenshot) snapshot.screenshot = await takeScreenshot(page, snapshot.page.box);
      return snapshot;
    })();
    await attempt.catch(() => {});
    // If the page navigated meanwhile, the result is a mixture of two documents, or a failure that says nothing.
    if ((await waiter.untilLoaded()).document === document) return attempt;
  }
}

/** The browser also shows PDFs, pictures and plain text, and a response that is only a part or a promise of the page. */
function refuseNonPage({ URL: url, page: { status }, documentElement }: Snapshot, contentType: string): void {
  const refuse = (reason: string): never => {
    throw new NavigationError(`cannot render ${url}: ${reason}`);
  };
  if (status !== null && status >= 400) return;
  if (!/^text\/html$|[/+]xml$/.test(contentType)) {
    throw new NotAPageError(`cannot render ${url}: this is not HTML but ${contentType}`);
  }
  if (status === 206) refuse("the server sent only a part of the page (HTTP 206)");
  if (status === 202 && !documentElement?.innerText.trim()) refuse("the server has no page ready (HTTP 202)");
}

async function requireValidSelector(blank: Page, selector: string): Promise<void> {
  try {
    await blank.evaluate(`void document.querySelector(${JSON.stringify(selector)})`);
    await blank.locator(`css=${selector}`).count();
  } catch (cause) {
    throw new SyntaxError(`cannot wait for ${JSON.stringify(selector)}: it is not a valid CSS selector`, { cause });
  }
}
