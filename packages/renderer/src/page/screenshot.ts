import type { Page } from "playwright-core";
import { BrowserError } from "../errors.js";
import type { Size } from "../snapshot/snapshot.js";

/** At four bytes each, a gigabyte. */
const MOST_PIXELS = 250_000_000;

export async function takeScreenshot(page: Page, { width, height }: Size): Promise<Uint8Array> {
  if (width * height > MOST_PIXELS) {
    throw new BrowserError(`the page is ${width} by ${height} pixels, and a picture may have 250 million at most`);
  }
  // Hiding the caret would write to the page's elements.
  return page.screenshot({ fullPage: true, caret: "initial" });
}
