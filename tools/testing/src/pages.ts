import { gzipSync } from "node:zlib";

/** A page whose title and every paragraph hold `word`. */
export function article(word: string): string {
  const paragraph = (place: string) =>
    `<p>The ${place} paragraph about ${word} runs on for a while, as prose does, so that it is plainly the story of this page and not a part of its menu.</p>`;
  return `<!doctype html><title>About ${word}</title><nav><a href="/">Home</a></nav><article><h1>About ${word}</h1>${["first", "second", "third"].map(paragraph).join("")}</article>`;
}

/** `count` articles, named so that they sort in order. */
export function articles(folder: string, count: number): Record<string, string> {
  const numbers = Array.from({ length: count }, (_, index) => String(index).padStart(4, "0"));
  return Object.fromEntries(numbers.map((number) => [`${folder}/${number}.html`, article(`topic${number}`)]));
}

export function warcRecord(type: string, url: string, content: string | Uint8Array): Buffer {
  const block = Buffer.from(content);
  const head = `WARC/1.1\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\nContent-Length: ${block.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), block, Buffer.from("\r\n\r\n")]);
}

export function warcResponse(
  url: string,
  body: string | Uint8Array,
  headers = ["Content-Type: text/html"],
  status = "200 OK",
): Buffer {
  const head = [`HTTP/1.1 ${status}`, ...headers, "", ""].join("\r\n");
  return warcRecord("response", url, Buffer.concat([Buffer.from(head), Buffer.from(body)]));
}

/** A gzip member for each record, as crawlers write them. */
export function warcGz(records: Buffer[]): Buffer {
  return Buffer.concat(records.map((record) => gzipSync(record)));
}

/** "日本語" in Shift_JIS. */
export const SHIFT_JIS_TITLE = Buffer.concat([
  Buffer.from("<title>"),
  Buffer.from("93fa967b8cea", "hex"),
  Buffer.from("</title>"),
]);

/** Takes seconds of work and hundreds of megabytes, and is within every limit. */
export const HEAVY_PAGE = "<p>a<b>b</b>".repeat(1_500_000);

export const TITLES = ["extract", "--format", "json", "--fields", "title"];

/** An article inside a site's usual surroundings. */
export function sitePage(word: string): string {
  return `${article(word)}<aside class="about"><p>We have written about the estuary since 1990.</p></aside><footer><p>All rights reserved.</p></footer>`;
}
