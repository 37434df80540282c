import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runBatch } from "@tagmill/batch";
import { scratch, serve } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { readAll } from "./read-all.js";

const SITEMAPS = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const sitemap = (...urls) =>
  `<?xml version="1.0"?><urlset ${SITEMAPS} xmlns:image="urn:image">${urls
    .map((url) => `<url><image:image><image:loc>${url}.png</image:loc></image:image><loc>\n ${url} </loc></url>`)
    .join("")}</urlset>`;
const index = (...urls) =>
  `<sitemapindex ${SITEMAPS}>${urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join("")}</sitemapindex>`;

/** Serves the lists that `listsAt` gives for its origin, and at any other path a page that names the path. */
async function site(listsAt = () => ({})) {
  const requests = [];
  const origin = await serve((request, response) => {
    requests.push(request);
    if (request.url === "/gone.xml") response.writeHead(404).end();
    else response.end(listsAt(origin)[request.url] ?? `<p>${request.url}`);
  });
  return { origin, requests };
}
const listed = async (inputList, options) =>
  (await readAll([], { inputList, ...options })).pages.map(({ html, error }) => error ?? html.slice(3));

test.each([
  ["a sitemap", (at) => sitemap(`${at}/a`, `${at}/b?x=1&amp;y=2`, `${at}/a`)],
  [
    "RSS",
    (
      at,
    ) => `\n\n<?xml version="1.0"?><rss><channel><link>${at}/</link><item><title>Caf&eacute;</title><link><![CDATA[${at}/a]]></link></item>
      <item><guid>${at}/b?x=1&amp;y=2</guid></item><item><guid isPermaLink="false">${at}/c</guid></item></channel></rss>`,
  ],
  [
    "RSS 1.0",
    (at) => `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
      <item><link>${at}/a</link></item><item><link>${at}/b?x=1&amp;y=2</link></item></rdf:RDF>`,
  ],
  [
    "Atom",
    (
      at,
    ) => `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="${at}/"><link href="self"/><entry><link rel="edit" href="edit"/><link href="a"/></entry>
      <entry><link rel="alternate" type="application/pdf" href="b.pdf"/><link rel="alternate" href="b?x=1&amp;y=2"/></entry></feed>`,
  ],
  ["a list of lines", (at) => `${at}/a\r\n\r\n${at}/b?x=1&y=2`],
])("%s gives its pages, from a file or a URL, gzipped or not", async (_, write) => {
  const { origin } = await site((at) => ({ "/list": write(at), "/list.gz": gzipSync(write(at)) }));
  const text = write(origin);
  const folder = scratch({ list: text, "list.gz": gzipSync(text), wide: Buffer.from(`\ufeff${text}`, "utf16le") });
  for (const list of [
    ...["list", "list.gz", "wide"].map((name) => join(folder, name)),
    `${origin}/list`,
    `${origin}/list.gz`,
  ]) {
    expect(await listed(list), list).toEqual(["/a", "/b?x=1&y=2"]);
  }
});

test("an index is followed once through, and a sitemap that is missing is an error among the pages", async () => {
  const { origin, requests } = await site((at) => ({
    "/index.xml": index(`${at}/one.xml.gz`, `${at}/gone.xml`, `${at}/inner.xml`),
    "/inner.xml": index(`${at}/index.xml`, "two.xml"),
    "/one.xml.gz": gzipSync(sitemap(`${at}/a`)),
    "/two.xml": sitemap(`${at}/b`),
  }));
  expect(await listed(`${origin}/index.xml`)).toEqual(["/a", expect.stringContaining("404"), "/b"]);
  requests.length = 0;
  const summary = await runBatch("markdown", [], { inputList: `${origin}/index.xml`, outputDir: scratch(), jobs: 1 });
  expect([summary.done, summary.failed, requests.length]).toEqual([2, 1, 7]);
});

test("the sitemaps of an index keep to the rate, and to a long Retry-After", async () => {
  const asked = [];
  const origin = await serve(({ url }, response) => {
    asked.push(url);
    if (url === "/") response.end(index("1.xml", "2.xml", "3.xml", "4.xml"));
    else if (url === "/1.xml") response.end(sitemap());
    else response.writeHead(429, { "retry-after": "3600" }).end();
  });
  const begun = Date.now();
  expect(await listed(`${origin}/`, { rate: 2 })).toEqual(Array(3).fill(expect.stringContaining("wait")));
  // Only a floor, which no slow machine can break.
  expect([asked, Date.now() - begun >= 1000]).toEqual([["/", "/1.xml", "/2.xml"], true]);
});

test("a list from a server reads no file, and takes the user's headers to no other origin", async () => {
  const secret = join(scratch({ "secret.html": "<p>secret" }), "secret.html");
  const other = await site();
  const { origin, requests } = await site((at) => ({
    "/map": sitemap(`file://${secret}`, `${at}/own`, `${other.origin}/other`),
    "/lines": `${secret}\n${at}/own\n${other.origin}/other`,
  }));
  for (const path of ["/map", "/lines"]) {
    const pages = await listed(origin.replace("//", "//me:pw@") + path, { header: ["X-Token: t"] });
    expect(pages).toEqual([expect.stringContaining("only http and https"), "/own", "/other"]);
  }
  const sent = ({ headers }) => [headers["x-token"], headers.authorization];
  expect(requests.map(sent)).toEqual(Array(4).fill(["t", `Basic ${btoa("me:pw")}`]));
  expect(other.requests.map(sent)).toEqual(Array(2).fill([undefined, undefined]));
});

test.each(["<html><body><a href='/a'>a</a></body></html>", "<!doctype html><title>A</title><p><a href=a>a</a>"])(
  "a page in place of a list is refused: %s",
  async (html) => {
    const { origin } = await site(() => ({ "/": html }));
    await expect(listed(origin)).rejects.toThrow(/no sitemap or feed.*--follow/);
  },
);

test.each([
  [
    "RSS",
    (at) =>
      `<rss><channel><item><title>a</title></item><item><link>${at}/a</link></item><item><link/></item></channel></rss>`,
  ],
  [
    "Atom",
    (at) => `<feed><entry/><entry><link href="${at}/a"/></entry><entry><link rel="edit" href="e"/></entry></feed>`,
  ],
  ["a sitemap", (at) => sitemap(`${at}/a`, "", `${at}/a`)],
  ["an index", (at) => index("", `${at}/inner`, "")],
])("an entry of %s with no address of its own is counted as skipped", async (_, write) => {
  const { origin } = await site((at) => ({ "/list": write(at), "/inner": sitemap(`${at}/a`) }));
  for (const more of [{}, { follow: "a", rate: 1000 }]) {
    const summary = await runBatch("markdown", [], { inputList: `${origin}/list`, onRow() {}, jobs: 1, ...more });
    expect(summary).toMatchObject({ done: 1, skipped: 2, failed: 0 });
  }
});
