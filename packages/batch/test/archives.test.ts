import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { compress, compressUsingDict } from "@structured-world/structured-zstd";
import { article, warcGz, warcRecord, warcResponse } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { readAll } from "./read-all.js";

const FIXTURES = join(import.meta.dirname, "../fixtures/archives");
const response = (word) => warcResponse(`http://example.com/${word}`, article(word));
const WORDS = ["a", "b", "c", "d"];
const read = (name, content, options) => readAll(join(scratch({ [name]: content }), name), options);
/** Each page by the end of its address, with "?" if it is not the article of that word, and "!" for an error. */
const outline = ({ pages }) =>
  pages
    .map(({ source, html, error }) =>
      error ? "!" : source.split("/").pop() + (html === article(source.split("/").pop()) ? "" : "?"),
    )
    .join("");

describe("a record between sound ones", () => {
  const fixture = async (name) => {
    const { pages, skipped } = await readAll(join(FIXTURES, `${name}.warc`));
    const others = pages.filter(({ source }) => source !== "http://e.test/X");
    if (name !== "gztrailer") {
      expect(others).toMatchObject(
        ["before", "after", "last"].map((word) => ({ source: `http://e.test/${word}`, truncated: false })),
      );
    }
    return { page: pages.find(({ source }) => source === "http://e.test/X"), skipped };
  };
  const paragraphs = [0, 1, 2, 3, 4, 5].map(
    (number) => `<p>Paragraph ${number} of the story of X, told at enough length to count as the content.</p>`,
  );
  const whole = `<!doctype html><title>X</title><h1>X</h1>${paragraphs.join("")}<p>THE END of it all, at last.</p>`;

  test.each(["chunk-lf", "chunk-trailer", "gztrailer", "gzip-junk", "br-decoded", "http-103", "resource"])(
    "%s is whole",
    async (name) => expect((await fixture(name)).page).toMatchObject({ html: whole, truncated: false }),
  );

  test.each(["segment", "warc-truncated", "chunk-cut", "http-206"])("%s is marked as cut", async (name) => {
    const { page } = await fixture(name);
    expect([page.truncated, page.html.length > 200, whole.startsWith(page.html)]).toEqual([true, true, true]);
  });

  test.each(["chunk-badsize", "len-long", "len-short", "len-swallow"])("%s is an error", async (name) => {
    expect((await fixture(name)).page.error).toContain("damaged");
  });

  test("a revisit is counted as skipped", async () => {
    expect(await fixture("revisit")).toEqual({ page: undefined, skipped: ["http://e.test/X"] });
  });
});

test("a body shorter than its Content-Length is marked as cut, also when it is compressed", async () => {
  const packed = gzipSync(article("b") + randomBytes(2000).toString("hex"));
  const html = "Content-Type: text/html";
  const { pages } = await read(
    "crawl.warc",
    Buffer.concat([
      warcResponse("http://example.com/a", "<p>half", [html, "Content-Length: 99"]),
      warcResponse("http://example.com/b", packed.subarray(0, -500), [
        html,
        "Content-Encoding: gzip",
        `Content-Length: ${packed.length}`,
      ]),
    ]),
  );
  expect(pages).toMatchObject([
    { html: "<p>half", truncated: true },
    { html: expect.stringContaining(article("b")), truncated: true },
  ]);
});

test.each([
  ["a newline", "\n", "abcd"],
  ["padding", "\0".repeat(700), "abcd"],
  ["junk", "junk", "abcd!"],
])("%s after the last member costs no page", async (_, tail, expected) => {
  expect(outline(await read("crawl.warc.gz", Buffer.concat([warcGz(WORDS.map(response)), Buffer.from(tail)])))).toBe(
    expected,
  );
});

const withDigest = (word) => {
  const record = String(response(word));
  const block = record.slice(record.indexOf("\r\n\r\n") + 4, -4);
  return Buffer.from(
    record.replace("\r\n", `\r\nWARC-Block-Digest: sha1:${createHash("sha1").update(block).digest("hex")}\r\n`),
  );
};

test.each([
  ["gzip", async (word) => gzipSync(response(word))],
  ["Zstandard", async (word) => Buffer.from(await compress(response(word), 3, true))],
  ["a digest", async (word) => withDigest(word)],
])("under %s, a flipped byte never alters a page, and costs no other record", async (kind, pack) => {
  const members = await Promise.all(WORDS.map(pack));
  // Nothing guards a plain record's own headers.
  const guarded = kind === "a digest" ? members[0].indexOf("\r\n\r\n") + 4 : 0;
  for (const victim of [0, 1, 3]) {
    const files = {};
    for (let at = guarded; at < members[victim].length - (guarded ? 4 : 0); at += 3) {
      const copies = members.map((member) => Buffer.from(member));
      copies[victim][at] ^= 0x55;
      files[`${at}.warc${{ gzip: ".gz", Zstandard: ".zst" }[kind] ?? ""}`] = Buffer.concat(copies);
    }
    const folder = scratch(files);
    for (const name of Object.keys(files)) {
      expect(["abcd", WORDS.with(victim, "!").join("")], name).toContain(outline(await readAll(join(folder, name))));
    }
  }
});

test("a damaged archive that was gzipped as a whole is one error, and no page of it passes", async () => {
  const packed = gzipSync(Buffer.concat(WORDS.map((word) => Buffer.from(response(word)))));
  // Bytes 3 to 9 say little more than when and where the file was packed.
  for (const at of [
    0,
    1,
    2,
    ...Array.from({ length: 10 }, (_, step) => 10 + Math.floor((step * (packed.length - 11)) / 9)),
  ]) {
    const damaged = Buffer.from(packed);
    damaged[at] ^= 0x55;
    const { pages, skipped } = await read("crawl.warc.gz", damaged);
    expect([pages, skipped], `byte ${at}`).toMatchObject([[{ error: expect.stringMatching(/damaged|truncated/) }], []]);
  }
});

test("a record's place is where a reader can start, packed or not", async () => {
  const records = WORDS.map((word) =>
    Buffer.from(
      String(response(word)).replace(
        "\r\n",
        `\r\nWARC-Record-ID: <urn:${word}>\r\nWARC-Date: 2026-01-02T03:04:05Z\r\n`,
      ),
    ),
  );
  for (const [name, members] of [
    ["crawl.warc", records],
    ["crawl.warc.gz", records.map((record) => gzipSync(record))],
  ]) {
    const file = join(scratch({ [name]: Buffer.concat(members) }), name);
    expect((await readAll(file)).pages.map(({ warc }) => warc)).toEqual(
      WORDS.map((word, index) => ({
        file,
        offset: Buffer.concat(members.slice(0, index)).length,
        id: `<urn:${word}>`,
        date: "2026-01-02T03:04:05Z",
      })),
    );
  }
});

test("reads Zstandard as one frame, a frame a record, and with the dictionary that the file brings", async () => {
  const records = WORDS.map(response);
  const dictionary = readFileSync(join(FIXTURES, "zstd.dictionary"));
  const frames = await Promise.all(records.map((record) => compressUsingDict(record, dictionary, 3)));
  const brought = (content) => {
    const head = Buffer.of(0x5d, 0x2a, 0x4d, 0x18, 0, 0, 0, 0);
    head.writeUInt32LE(content.length, 4);
    return Buffer.concat([head, content, ...frames]);
  };
  for (const archive of [
    await compress(Buffer.concat(records), 3),
    Buffer.concat(await Promise.all(records.map((record) => compress(record, 3)))),
    brought(dictionary),
    brought(await compress(dictionary, 3)),
  ]) {
    expect(outline(await read("crawl.warc.zst", archive))).toBe("abcd");
  }
});

test.each([
  ["gz", (bytes) => gzipSync(bytes, { level: 1 })],
  ["zst", (bytes) => compress(bytes, 1, true)],
])("a .%s member too large to hold is streamed, and so is a record", async (extension, pack) => {
  const video = warcResponse("http://example.com/video", Buffer.alloc(20_000_000, "frame"), [
    "Content-Type: video/mp4",
  ]);
  const large = await pack(Buffer.concat([response("a"), video, response("b")]));
  const archive = Buffer.concat([large, await pack(response("c"))]);
  const result = await read(`crawl.warc.${extension}`, archive, { limits: { pageSize: 100_000 } });
  expect([outline(result), result.skipped]).toEqual(["abc", ["http://example.com/video"]]);
});

test("an archive that was itself crawled is one skipped record", async () => {
  const inner = warcResponse("http://example.com/x.warc", Buffer.concat(WORDS.map(response)), [
    "Content-Type: application/warc",
  ]);
  expect(outline(await read("crawl.warc", Buffer.concat([response("a"), inner, response("b")])))).toBe("ab");
});

test.each(["crawl.warc", "crawl.warc.gz"])(
  "in %s, a length past the end of the file costs one record",
  async (name) => {
    const records = WORDS.map(response).with(
      1,
      Buffer.from(String(response("b")).replace("Length: ", "Length: 99999999")),
    );
    expect(outline(await read(name, name.endsWith("gz") ? warcGz(records) : Buffer.concat(records)))).toBe("a!cd");
  },
);

test("reads headers that are folded over many lines", async () => {
  const headers = [`X-Long: x${"\r\n y".repeat(200_000)}`, "Content-Type:\r\n\ttext/html"];
  const records = [
    warcResponse("http://example.com/a", article("a"), headers),
    warcRecord("metadata", "", "x"),
    response("b"),
  ];
  expect(outline(await read("crawl.warc", Buffer.concat(records)))).toBe("ab");
});

describe("an archive at a URL", () => {
  const archive = warcGz(
    WORDS.map((word) => Buffer.concat([response(word), warcRecord("metadata", "", randomBytes(9000))])),
  );
  const breakingAt = (cut, later) => {
    let requests = 0;
    return serve((request, answer) => {
      if (requests++ > 0) later(request, answer);
      else
        answer
          .writeHead(200, { "content-length": archive.length })
          .write(archive.subarray(0, cut), () => answer.destroy());
    });
  };

  test("is known by its path, whatever the query", async () => {
    const origin = await serve((_, answer) => answer.end(archive));
    expect(outline(await readAll([`${origin}/a.warc.gz?sig=1`, `${origin}/b.warc.gz#x`]))).toBe("abcdabcd");
  });

  test("is taken up where the download broke, whether or not the server knows ranges", async () => {
    const ranged = await breakingAt(20_000, ({ headers }, answer) => {
      const start = Number(/\d+/.exec(headers.range));
      expect(start).toBeGreaterThan(10_000);
      answer
        .writeHead(206, { "content-range": `bytes ${start}-${archive.length - 1}/${archive.length}` })
        .end(archive.subarray(start));
    });
    const plain = await breakingAt(20_000, (_, answer) => answer.end(archive));
    expect(outline(await readAll([`${ranged}/a.warc.gz`, `${plain}/a.warc.gz`]))).toBe("abcdabcd");
  });

  test("is not spliced with another that has taken its place", async () => {
    const origin = await breakingAt(15_000, (_, answer) => answer.end(gzipSync(gunzipSync(archive))));
    const result = await readAll(`${origin}/a.warc.gz`);
    expect([outline(result), result.pages.at(-1).error]).toEqual(["ab!", expect.stringContaining("something else")]);
  });

  test("times out if it only drips", async () => {
    const origin = await serve((_, answer) => {
      let sent = 0;
      const timer = setInterval(() => answer.write(archive.subarray(sent, ++sent)), 20);
      answer.on("close", () => clearInterval(timer));
    });
    expect((await readAll(`${origin}/a.warc.gz`, { timeout: 500 })).pages).toMatchObject([
      { error: expect.stringContaining("timed out") },
    ]);
  });
});
