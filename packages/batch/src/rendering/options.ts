import type { BrowserOptions, RenderOptions } from "@tagmill/renderer";
import { Failure } from "../failure.js";
import type { Reading } from "../reading.js";

/** Piped HTML has no address, but a browser needs one. */
export const PIPED_PAGE = "http://page.invalid/";

export function toRenderOptions(
  values: Record<string, unknown>,
  { headers, timeout }: Pick<Reading, "headers" | "timeout">,
): BrowserOptions & RenderOptions {
  const removed = Object.keys(headers).find((name) => headers[name] === null);
  if (removed) throw new Failure(`the browser's own ${removed} header can be replaced, but not removed`);
  return { ...values, timeout, headers: headers as Record<string, string> };
}
