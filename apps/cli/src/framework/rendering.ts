import type { Document, Limits } from "@tagmill/tree";
import { renderFlag } from "../commands/rendering/flag.js";
import type { OptionDefinition } from "./definition.js";
import type { Reading } from "./job.js";

/** A browser that the pages of one job share. It lives on the main thread. */
export interface Browser {
  /** Renders a URL, a file or, with no path, standard input. Gives a value that a worker can take. Called concurrently. */
  capture(target: { url: string } | { path?: string }): Promise<unknown>;
  close(): Promise<void>;
}

/** What `--render` needs. Every reading command loads it, so the renderer itself must be imported lazily. */
export interface Rendering {
  /** `--render`, and the options that go with it. Their values become `reading.render`. */
  options: OptionDefinition[];
  open(reading: Reading, limits: Partial<Limits>): Promise<Browser>;
  /** Turns what `capture` gave into a document with layout. `url` is set only if `--url` was given. */
  toDocument(captured: unknown, options: { url?: string; limits: Partial<Limits> }): Promise<Document>;
}

export const rendering: Rendering = renderFlag;
