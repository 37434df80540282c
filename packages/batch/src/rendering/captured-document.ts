import { loadSnapshot } from "@tagmill/renderer/snapshot";
import type { Document, Limits } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { PIPED_PAGE } from "./options.js";

/** Turns what the browser captured into a document with layout. `url` is set only if `--url` was given. */
export function capturedDocument(captured: unknown, url: string | undefined, limits: Partial<Limits>): Document {
  const snapshot = loadSnapshot(captured as string, { limits });
  // A file has no address without --render, and its links should not turn into this machine's paths with it.
  if (url !== undefined || snapshot.URL.startsWith("file:") || snapshot.URL === PIPED_PAGE) {
    storeOf(snapshot).url = url === undefined ? null : new URL(url).href;
    storeOf(snapshot).givenUrl = url ?? null;
  }
  return snapshot;
}
