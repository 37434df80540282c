import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type { Browser, Reading } from "@tagmill/batch/internal";
import { findBrowser, Renderer, type Snapshot, saveSnapshot } from "@tagmill/renderer";
import { decodeHtml, type Limits } from "@tagmill/tree";
import pLimit from "p-limit";
import { warn } from "../../output/terminal.js";
import { PIPED_PAGE, toRenderOptions } from "./options.js";
import { readSource, XML_FILE } from "./source.js";

/** Pages spend most of their time waiting, but each holds a process. */
const TABS = Math.min(2 * availableParallelism(), 8);

export function warnOfMissingFrames(snapshot: Snapshot): void {
  for (const frame of snapshot.page.missingFrames) warn(`${snapshot.URL}: left out the frame ${frame}, which is stuck`);
}

export async function openSharedBrowser(reading: Reading, limits: Partial<Limits>): Promise<Browser> {
  const options = toRenderOptions(reading.render ?? {}, reading);
  const renderer = new Renderer({ ...options, limits, executablePath: findBrowser() });
  const inTurn = pLimit(TABS);
  const renderFile = async (path?: string): Promise<Snapshot> => {
    const html = XML_FILE.test(path ?? "") ? undefined : decodeHtml(await readSource(path, limits), reading).text;
    return renderer.render(path === undefined ? (reading.url ?? PIPED_PAGE) : pathToFileURL(path), { html });
  };
  return {
    capture: (target) =>
      inTurn(async () => {
        const snapshot = await ("url" in target ? renderer.render(target.url) : renderFile(target.path));
        warnOfMissingFrames(snapshot);
        return saveSnapshot(snapshot);
      }),
    close: () => renderer.close(),
  };
}
