import { brotliCompressSync, gzipSync } from "node:zlib";
import { compress } from "@structured-world/structured-zstd";
import { article, SHIFT_JIS_TITLE, TITLES, warcGz, warcRecord, warcResponse } from "@tagmill/testing/pages";
import { scratch } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { jsonLines, tagmill } from "./run.js";

const HTML = "Content-Type: text/html";
const response = (word: string) => warcResponse(`http://example.com/${word}`, article(word));
const warc = expect.objectContaining({ offset: expect.any(Number) });
const record = (word: string) => ({ source: `http://example.com/${word}`, title: `About ${word}`, warc });

function chunked(body: Buffer): Buffer {
  const chunk = (part: Buffer) => [Buffer.from(`${part.length.toString(16)}\r\n`), part, Buffer.from("\r\n")];
  return Buffer.concat([body.subarray(0, 50), body.subarray(50), Buffer.alloc(0)].flatMap(chunk));
}

const MIXED = [
  warcRecord("warcinfo", "", "software: test\r\n"),
  warcRecord("request", "http://example.com/plain", "GET /plain HTTP/1.1\r\n\r\n"),
  response("plain"),
  warcResponse("<http://example.com/sjis>", SHIFT_JIS_TITLE, ['content-type: TEXT/HTML; charset="Shift_JIS"']),
  warcResponse("http://example.com/logo.png", "\x89PNG", ["Content-Type: image/png"]),
  warcResponse("http://example.com/moved", "<title>Moved</title>", [HTML], "301 Moved"),
  warcRecord("response", "dns:example.com", "example.com. 300 IN A 192.0.2.1"),
  warcResponse("http://example.com/gzip", chunked(gzipSync(article("gzip"))), [
    HTML,
    "Content-Encoding: gzip",
    "Transfer-Encoding: chunked",
  ]),
  warcResponse("http://example.com/br", brotliCompressSync(article("br")), [HTML, "Content-Encoding: br"]),
  warcResponse("http://example.com/decoded", article("decoded"), [
    HTML,
    "Content-Encoding: gzip",
    "Transfer-Encoding: chunked",
  ]),
  warcResponse("http://example.com/untyped", article("untyped"), []),
  warcRecord("response", "http://example.com/lf", `HTTP/1.0 200 OK\n${HTML}\n\n${article("lf")}`),
];

test.each([
  ["crawl.warc", Buffer.concat(MIXED)],
  ["CRAWL.WARC.GZ", warcGz(MIXED)],
  ["crawl.warc.zst", Buffer.from(await compress(Buffer.concat(MIXED)))],
  ["under-another-name", gzipSync(Buffer.concat(MIXED))],
  ["-", warcGz(MIXED)],
])("%s gives its HTML responses, decoded", async (name, archive) => {
  const { code, stdout, stderr } = await tagmill([...TITLES, name], {
    cwd: scratch({ [name]: archive }),
    input: archive,
  });
  const sjis = { source: "http://example.com/sjis", title: "日本語", warc };
  expect(jsonLines(stdout)).toEqual([record("plain"), sjis, ...["gzip", "br", "decoded", "untyped", "lf"].map(record)]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("7 done, 3 skipped, 0 failed")]);
});

test("wherever an archive is cut, the whole records are kept and the cut is one error", async () => {
  const files: Record<string, Buffer> = {};
  for (const [extension, pack] of [
    ["warc", Buffer.concat],
    ["warc.gz", warcGz],
  ] as const) {
    const whole = pack([response("a"), response("b"), response("c")]);
    const third = pack([response("a"), response("b")]).length;
    for (let cut = third + 3; cut < whole.length - 30; cut += 23) files[`${cut}.${extension}`] = whole.subarray(0, cut);
  }
  const { code, stdout } = await tagmill([...TITLES, ...Object.keys(files)], { cwd: scratch(files) });
  const error = expect.stringMatching(/truncated, after 2 whole records/);
  expect(jsonLines(stdout)).toEqual(
    Object.keys(files).flatMap((source) => [record("a"), record("b"), { source, error, warc }]),
  );
  expect(code).toBe(4);
});

test.each([
  ["text.warc", Buffer.from("<p>not an archive"), "not a WARC file"],
  ["short.warc", Buffer.from(String(response("a")).replace(/Length: \d+/, "Length: 90")), "length is wrong"],
  ["hole.warc.gz", Buffer.concat([gzipSync(response("a")), Buffer.alloc(99), gzipSync(response("b"))]), "damaged"],
  ["junk.warc.gz", Buffer.concat([gzipSync(response("a")), Buffer.from("junk"), gzipSync(response("b"))]), "damaged"],
])("%s is reported", async (name, content, cause) => {
  const { code, stdout } = await tagmill([...TITLES, name], { cwd: scratch({ [name]: content }) });
  const errors = jsonLines(stdout).flatMap(({ error }) => error ?? []);
  expect([code, errors]).toEqual([4, [expect.stringContaining(cause)]]);
});

test("a bad record costs only itself", async () => {
  const input = warcGz([
    warcResponse("http://example.com/large", "a".repeat(20_000)),
    warcResponse("http://example.com/bomb", gzipSync("a".repeat(1e6)), [HTML, "Content-Encoding: gzip"]),
    warcRecord("response", "http://example.com/endless", "HTTP/1.1 200 OK\r\nServer: x"),
    response("last"),
  ]);
  const { stdout } = await tagmill([...TITLES, "--limit", "pageSize=10000"], { input });
  const errors = ["pageSize", "pageSize", "no HTTP response"].map((cause) => ({
    error: expect.stringContaining(cause),
  }));
  expect(jsonLines(stdout)).toMatchObject([...errors, record("last")]);
});
