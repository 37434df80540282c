import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Limits } from "@tagmill/tree";
import type { Page } from "playwright-core";
import type { Snapshot } from "../snapshot/snapshot.js";
import { LAY_OUT_SKIPPED_CONTENT, SCROLL_HOME } from "../world/in-page.js";
import { IsolatedWorld } from "../world/isolated-world.js";
import { buildSnapshot } from "./build.js";
import { FrameCollector } from "./frames.js";

const FRAME_PATIENCE = 1_000;

/** The snapshot of a Playwright page in Chromium as it is now, once scrolled to its top. It does no waiting. */
export async function capture(page: Page, options: { limits?: Partial<Limits> } = {}): Promise<Snapshot> {
  const limits = resolveLimits(options.limits);
  const world = await IsolatedWorld.open(page);
  try {
    return await captureIn(world, limits);
  } finally {
    world.close();
  }
}

export async function captureIn(world: IsolatedWorld, limits: Limits): Promise<Snapshot> {
  const [{ left, ...viewport }] = await Promise.all([
    world.evaluate<{ left: number; width: number; height: number }>(`${LAY_OUT_SKIPPED_CONTENT}; ${SCROLL_HOME}`),
    world.evaluateInFrames(LAY_OUT_SKIPPED_CONTENT, FRAME_PATIENCE),
  ]);
  const collector = new FrameCollector(world);
  const top = await collector.collect();
  const box = { x: left, y: 0, width: top.document.contentWidth, height: top.document.contentHeight };
  return buildSnapshot(top, { status: null, viewport, box, missingFrames: collector.missing }, limits);
}
