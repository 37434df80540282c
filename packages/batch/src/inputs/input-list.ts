import { existsSync } from "node:fs";
import { ownOrigins } from "@tagmill/renderer/internal";
import { DEFAULT_LIMITS } from "@tagmill/tokenizer";
import { type Chunks, collectBytes } from "../archives/chunks.js";
import { openInput } from "../archives/open.js";
import { about, describeError, Failure } from "../failure.js";
import { type Input, isUrl, namedInput, STANDARD_INPUT } from "../input.js";
import type { Reading } from "../reading.js";
import { startOf } from "../signatures.js";
import type { Listing } from "./listing.js";
import { textLines } from "./text-file.js";

/** A path or URL that the user wrote, or what a sitemap or a feed gave. */
export type Listed = string | Input;

/** The protocol allows no index inside an index, but sites have them. */
const MOST_NESTING = 5;

/** A batch goes through its inputs more than once, and a list is fetched only the first time. */
const fetchedLists = new WeakMap<Reading, Map<string, Promise<Listing>>>();

const HTML_START = /<(?:!doctype html|html)[\s>]/i;
const HEAD_LENGTH = 1024;

function isXml(head: Uint8Array): boolean {
  return /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*</.test(startOf(head, HEAD_LENGTH));
}

/** Blank lines and # comments are left out, and quotes around a line are dropped. */
async function* linesOf(chunks: Chunks): AsyncGenerator<string> {
  for await (const line of textLines(chunks)) {
    const word = line.trim().replace(/^"(.*)"$/, "$1");
    if (word === "" || (word[0] === "#" && !existsSync(word))) continue;
    yield word === STANDARD_INPUT ? "./-" : word;
  }
}

async function readXml(chunks: Chunks, { url, httpCharset }: Input): Promise<Listing> {
  const bytes = await collectBytes(chunks, DEFAULT_LIMITS.pageSize);
  const { readListing } = await import("./listing.js");
  try {
    return readListing(bytes, { url, httpCharset });
  } catch (error) {
    if (!HTML_START.test(startOf(bytes, HEAD_LENGTH))) throw error;
    throw new Failure("this is a page, and no sitemap or feed; to go through its links, give it with --follow a");
  }
}

async function fetchListing(list: Input, reading: Reading): Promise<Listing> {
  const client = new (await import("../fetching/http.js")).HttpClient(reading);
  try {
    const wish = { pageSize: DEFAULT_LIMITS.pageSize, isStranger: list.isStranger };
    const fetched = { ...list, ...(await client.get(String(list.url), wish)) };
    const { head, chunks } = await openInput(fetched);
    if (isXml(head)) return await readXml(chunks, fetched);
    const pages: string[] = [];
    for await (const line of linesOf(chunks)) pages.push(line);
    if (pages.length > 0 && !pages.some(isUrl)) throw new Failure("this is no sitemap, feed or list of URLs");
    return { pages, lists: [] };
  } finally {
    await client.close();
  }
}

function listingAt(list: Input, reading: Reading): Promise<Listing> {
  const known = fetchedLists.get(reading) ?? new Map<string, Promise<Listing>>();
  const listing = known.get(list.source) ?? fetchListing(list, reading);
  fetchedLists.set(reading, known.set(list.source, listing));
  return listing;
}

/** Someone else wrote the address, so it names no file, and has the user's headers and login only on the list's origin. */
function inputListedIn(list: Input, address: string): Input {
  if (!isUrl(address)) return { source: address, error: "a sitemap or feed may list only http and https URLs" };
  const input = namedInput(address);
  if (list.url === undefined || input.url === undefined) return input;
  const [home, url] = [new URL(list.url), new URL(input.url)];
  if (list.isStranger || !ownOrigins(home).includes(url.origin)) return { ...input, isStranger: true };
  if (home.username === "" && home.password === "") return input;
  return { ...input, url: Object.assign(url, { username: home.username, password: home.password }).href };
}

/**
 * Each page once: an entry that repeats an address, or has none, is skipped. A sitemap of an index that cannot be read
 * is an error among the pages, and costs no other.
 */
async function* pagesListedIn(
  list: Input,
  { pages, lists }: Listing,
  reading: Reading,
  seen = new Set([list.source]),
  depth = 0,
): AsyncGenerator<Input> {
  const isNew = (address?: string): address is string => address !== undefined && seen.size < seen.add(address).size;
  const skipped = (index: number): Input => ({ source: `${list.source}#${index + 1}`, skipped: true });
  for (const [index, address] of pages.entries()) yield isNew(address) ? inputListedIn(list, address) : skipped(index);
  for (const [index, address] of lists.entries()) {
    if (address === undefined) yield skipped(index);
    if (!isNew(address)) continue;
    const inner = inputListedIn(list, address);
    try {
      if (inner.error !== undefined) throw new Failure(inner.error);
      if (depth === MOST_NESTING) throw new Failure(`sitemap indexes are nested more than ${MOST_NESTING} deep`);
      yield* pagesListedIn(inner, await listingAt(inner, reading), reading, seen, depth + 1);
    } catch (error) {
      yield { source: inner.source, error: `cannot read this sitemap: ${describeError(error)}` };
    }
  }
}

/** What a list names: a file of lines, a sitemap, a sitemap index or a feed, here or at a URL. */
export async function* listedIn(name: string, reading: Reading): AsyncGenerator<Listed> {
  const list = namedInput(name);
  try {
    if (list.url !== undefined) return yield* pagesListedIn(list, await listingAt(list, reading), reading);
    // Four bytes tell compression and XML; waiting for more would hold back a short first line from a pipe.
    const { head, chunks } = await openInput(list, 4);
    yield* isXml(head) ? pagesListedIn(list, await readXml(chunks, list), reading) : linesOf(chunks);
  } catch (error) {
    throw about(list.source, error);
  }
}
