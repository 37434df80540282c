import { describeError } from "./failure.js";
import { INPUT_LIST_OPTION } from "./options/batch-options.js";
import { createReading } from "./options/reading-options.js";
import type { LoadedPage, Page } from "./page/page.js";
import { loadPages } from "./running/load-pages.js";
import { checkSettings, type ReadingSettings } from "./settings.js";

export interface ReadPagesOptions extends ReadingSettings {
  /** Hears of each file and record that is not a page. */
  onSkip?(source: string): void;
}

/** An input that could not be read. */
export interface PageError {
  readonly source: string;
  readonly error: string;
}

function decoded(page: LoadedPage): Page | PageError {
  const { source, url, truncated, warc } = page;
  try {
    return { source, url, html: page.html, truncated, warc };
  } catch (error) {
    return { source, error: describeError(error) };
  }
}

/**
 * The pages of files, folders, archives and URLs, in order and as they are read. One that cannot be read is an error.
 */
export async function* readPages(
  inputs: string | readonly string[],
  options: ReadPagesOptions = {},
): AsyncGenerator<Page | PageError, void> {
  const { onSkip, onMessage = () => {}, ...settings } = options;
  const limits = checkSettings(settings, [INPUT_LIST_OPTION]);
  const names = { inputs: [inputs].flat(), inputList: settings.inputList };
  for await (const { source, page, error } of loadPages(names, createReading(settings), limits, onMessage)) {
    if (page) yield decoded(page);
    else if (error === undefined) onSkip?.(source);
    else yield { source, error };
  }
}
