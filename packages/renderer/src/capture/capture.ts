import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Limits } from "@tagmill/tree";
import type { Page } from "playwright-core";
import { LAY_OUT_SKIPPED_CONTENT, SCROLL_HOME } from "../page/in-page.js";
import { answerWithin } from "../page/job.js";
import { innerFrames } from "../page/waiting.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { buildSnapshot } from "./build.js";
import { FrameCollector } from "./frames.js";

const FRAME_PATIENCE = 1_000;

/** The snapshot of a Playwright page in Chromium as it is now, once scrolled to its top. It does no waiting. */
export async function capture(page: Page, options: { limits?: Partial<Limits> } = {}): Promise<Snapshot> {
  const limits = resolveLimits(options.limits);
  const [{ left, ...viewport }] = await Promise.all([
    page.evaluate<{ left: number; width: number; height: number }>(`${LAY_OUT_SKIPPED_CONTENT}; ${SCROLL_HOME}`),
    ...innerFrames(page).map((frame) => answerWithin(FRAME_PATIENCE, frame.evaluate(LAY_OUT_SKIPPED_CONTENT))),
  ]);
  const collector = new FrameCollector(page);
  const top = await collector.collect();
  const box = { x: left, y: 0, width: top.document.contentWidth, height: top.document.contentHeight };
  return buildSnapshot(top, { status: null, viewport, box, missingFrames: collector.missing }, limits);
}
