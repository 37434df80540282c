import type { Browser, Reading } from "@tagmill/batch/internal";
import type { Document, Limits } from "@tagmill/tree";
import { renderFlag } from "../commands/rendering/flag.js";
import type { OptionDefinition } from "./definition.js";

/** What `--render` needs. Every reading command loads it, so the renderer itself must be imported lazily. */
export interface Rendering {
  /** `--render`, and the options that go with it. Their values become `reading.render`. */
  options: OptionDefinition[];
  open(reading: Reading, limits: Partial<Limits>): Promise<Browser>;
  /** Turns what `capture` gave into a document with layout. `url` is set only if `--url` was given. */
  toDocument(captured: unknown, options: { url?: string; limits: Partial<Limits> }): Promise<Document>;
}

export const rendering: Rendering = renderFlag;
