import { Failure, type Reading } from "@tagmill/batch/internal";
import type { BrowserOptions, RenderOptions, Size } from "@tagmill/renderer";
import type { OptionDefinition } from "../../framework/definition.js";

/** Piped HTML has no address, but a browser needs one. */
export const PIPED_PAGE = "http://page.invalid/";

function size(word: string): Size {
  const match = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(word);
  if (!match) throw new Failure("Write it as WIDTHxHEIGHT, such as 1280x720.");
  return { width: Number(match[1]), height: Number(match[2]) };
}

function milliseconds(word: string): number {
  if (!/^\d{1,9}$/.test(word)) throw new Failure("Give a number of milliseconds, such as 2000.");
  return Number(word);
}

/** How a page is shown and waited for. The names are those of `RenderOptions`. */
export const BROWSER_OPTIONS: OptionDefinition[] = [
  { flags: "--delay <ms>", description: "wait this much longer once the page is quiet", parse: milliseconds },
  { flags: "--settle <ms>", description: "the longest wait for quiet (default: 5000)", parse: milliseconds },
  { flags: "--wait-for <selector>", description: "wait for an element to appear" },
  { flags: "--scroll", description: "scroll down the page, to trigger lazy content" },
  { flags: "--viewport <WxH>", description: "the window's size (default: 1280x720)", parse: size },
  { flags: "--network", description: "let a local file load things from the network" },
  { flags: "--allow-http-errors", description: "render an error page instead of failing" },
  { flags: "--no-sandbox", description: "turn Chromium's sandbox off, as containers often need" },
];

export function toRenderOptions(
  values: Record<string, unknown>,
  { headers, timeout }: Pick<Reading, "headers" | "timeout">,
): BrowserOptions & RenderOptions {
  const removed = Object.keys(headers).find((name) => headers[name] === null);
  if (removed) throw new Failure(`the browser's own ${removed} header can be replaced, but not removed`);
  return { ...values, timeout, headers: headers as Record<string, string> };
}
