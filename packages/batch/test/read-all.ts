import { type Page, type PageError, type ReadPagesOptions, readPages } from "@tagmill/batch";

/** All that `readPages` gives, and the sources that it skips. */
export async function readAll(
  inputs: string | string[],
  options: ReadPagesOptions = {},
): Promise<{ pages: (Page | PageError)[]; skipped: string[] }> {
  const pages: (Page | PageError)[] = [];
  const skipped: string[] = [];
  for await (const page of readPages(inputs, { ...options, onSkip: (source) => skipped.push(source) }))
    pages.push(page);
  return { pages, skipped };
}
