import { compileSelector } from "@tagmill/query";
import type { Limits } from "@tagmill/tokenizer";
import { about, Failure } from "../failure.js";
import { isArchiveName, isUrl } from "../input.js";
import type { Reading } from "../reading.js";
import type { Crawl } from "./crawl.js";

/** Refuses a crawl that cannot work, before anything is fetched or written. */
export function checkFollowing(
  { inputs }: { inputs: string[] },
  { follow, url }: Reading,
  limits: Partial<Limits>,
): void {
  if (follow === undefined) return;
  const other = inputs.find((input) => !isUrl(input) || isArchiveName(input));
  if (other !== undefined)
    throw new Failure(`--follow starts from the http or https URL of a page, which ${other} is not`);
  if (url !== undefined)
    throw new Failure("--url cannot be used with --follow, under which each page has its own address");
  try {
    compileSelector(follow, { limits });
  } catch (error) {
    throw about("--follow", error);
  }
}

/** Loads the crawler, which most batches do without. */
export async function startCrawl(...settings: ConstructorParameters<typeof Crawl>): Promise<Crawl> {
  return new (await import("./crawl.js")).Crawl(...settings);
}
