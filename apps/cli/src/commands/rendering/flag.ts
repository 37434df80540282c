import { storeOf } from "@tagmill/tree/internal";
import type { Rendering } from "../../framework/rendering.js";
import { BROWSER_OPTIONS, PIPED_PAGE } from "./options.js";

/** `--render` on the reading commands. */
export const renderFlag: Rendering = {
  options: [{ flags: "--render", description: "read each page as Chromium shows it" }, ...BROWSER_OPTIONS],

  async open(reading, limits) {
    return (await import("./shared-browser.js")).openSharedBrowser(reading, limits);
  },

  async toDocument(captured, { url, limits }) {
    const snapshot = (await import("@tagmill/renderer/snapshot")).loadSnapshot(captured as string, { limits });
    // A file has no address without --render, and its links should not turn into this machine's paths with it.
    if (url !== undefined || snapshot.URL.startsWith("file:") || snapshot.URL === PIPED_PAGE) {
      storeOf(snapshot).url = url === undefined ? null : new URL(url).href;
      storeOf(snapshot).givenUrl = url ?? null;
    }
    return snapshot;
  },
};
