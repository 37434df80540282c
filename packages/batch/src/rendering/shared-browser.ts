import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { findBrowser, HttpError, NotAPageError, Renderer, type Snapshot, saveSnapshot } from "@tagmill/renderer";
import { decodeHtml, type Limits } from "@tagmill/tree";
import pLimit from "p-limit";
import type { Browser } from "../fetching/fetcher.js";
import { StatusError } from "../fetching/statuses.js";
import { headersFor, NotAPage, type Wish } from "../fetching/wish.js";
import type { Observer } from "../observer.js";
import { DEFAULT_TIMEOUT, type Reading } from "../reading.js";
import { PIPED_PAGE, toRenderOptions } from "./options.js";
import { readSource, XML_FILE } from "./source.js";

/** Pages spend most of their time waiting, but each holds a process. */
const TABS = Math.min(2 * availableParallelism(), 8);

export function warnOfMissingFrames(snapshot: Snapshot, warn: Observer["warn"]): void {
  for (const frame of snapshot.page.missingFrames) warn(`${snapshot.URL}: left out the frame ${frame}, which is stuck`);
}

export async function openSharedBrowser(
  reading: Reading,
  limits: Partial<Limits>,
  warn: Observer["warn"],
): Promise<Browser> {
  const options = toRenderOptions(reading.render ?? {}, reading);
  const renderer = new Renderer({ ...options, limits, executablePath: findBrowser() });
  const inTurn = pLimit(TABS);
  const renderFile = async (path?: string): Promise<Snapshot> => {
    const html = XML_FILE.test(path ?? "") ? undefined : decodeHtml(await readSource(path, limits), reading).text;
    return renderer.render(path === undefined ? (reading.url ?? PIPED_PAGE) : pathToFileURL(path), { html });
  };
  const renderUrl = async (url: string, wish: Wish): Promise<Snapshot> => {
    const { checkRedirect, checkType } = wish;
    const headers = headersFor(options.headers ?? {}, wish);
    try {
      return await renderer.render(url, { headers, encoding: reading.encoding, checkRedirect, checkType });
    } catch (error) {
      if (error instanceof NotAPageError) throw new NotAPage(error.message);
      if (!(error instanceof HttpError)) throw error;
      throw new StatusError(error.status, error.retryAfter, "; to render the error page, add --allow-http-errors");
    }
  };
  const renderAsWished = ({ url, wish }: { url: string; wish: Wish }): Promise<Snapshot> =>
    wish.inTab?.(() => renderUrl(url, wish)) ?? renderUrl(url, wish);
  // A browser that is there and cannot run would otherwise cost every page an error.
  await renderer
    .render(PIPED_PAGE, {
      html: "",
      waitFor: undefined,
      delay: 0,
      settle: 0,
      scroll: false,
      timeout: Math.max(reading.timeout ?? 0, DEFAULT_TIMEOUT),
    })
    .catch(async (error) => {
      await renderer.close();
      throw error;
    });
  return {
    capture: (target) =>
      inTurn(async () => {
        const snapshot = await ("url" in target ? renderAsWished(target) : renderFile(target.path));
        warnOfMissingFrames(snapshot, warn);
        return saveSnapshot(snapshot);
      }),
    close: () => renderer.close(),
  };
}
