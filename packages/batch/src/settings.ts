import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { type OptionDefinition, type OptionValues, refuseUnknown } from "./options/option.js";
import { READING_OPTIONS, readLimits } from "./options/reading-options.js";

/** How pages are fetched and read. Each is the command's option of that name. */
export interface ReadingSettings {
  /** A file of more paths and URLs, a sitemap or a feed, by its path or URL. */
  inputList?: string;
  /** The address of the page, or of the folder. */
  url?: string;
  encoding?: string;
  /** Each overrules a page's media type and root element. */
  xml?: boolean;
  html?: boolean;
  limits?: Partial<Limits>;
  /** Milliseconds for fetching one page, and again for working on it. */
  timeout?: number;
  /** The field of JSON Lines that holds the page. */
  htmlField?: string;
  urlField?: string;
  /** Each as `Name: value`. */
  header?: string[];
  userAgent?: string;
  perHost?: number;
  retries?: number;
  /** Requests a second to each host. */
  rate?: number;
  /** A selector for the links to follow. */
  follow?: string;
  /** The path under which they are followed, in place of the start's folder. */
  under?: string;
  maxPages?: number;
  /** Reads each page as Chromium shows it. The settings after this one are for the browser. */
  render?: boolean;
  delay?: number;
  settle?: number;
  waitFor?: string;
  scroll?: boolean;
  /** Such as `1280x720`. */
  viewport?: string;
  network?: boolean;
  allowHttpErrors?: boolean;
  sandbox?: boolean;
  /** Takes each warning and remark that the command would write to standard error. */
  onMessage?(line: string): void;
}

/** Refuses a setting that is neither for reading nor among `others`, and gives the limits. */
export function checkSettings({ limits, ...given }: OptionValues, others: OptionDefinition[]): Partial<Limits> {
  refuseUnknown([...READING_OPTIONS, ...others], given);
  const merged = { ...readLimits(given), ...(limits as Partial<Limits>) };
  resolveLimits(merged);
  return merged;
}
