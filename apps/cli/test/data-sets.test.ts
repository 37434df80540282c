import { mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { DuckDBInstance } from "@duckdb/node-api";
import { repositoryPath } from "@tagmill/testing";
import { article, articles, TITLES, warcRecord, warcResponse } from "@tagmill/testing/pages";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { jsonLines, tagmill } from "./run.js";

const read = (cwd: string, name: string) => readFileSync(join(cwd, name), "utf8");
const CUT_RECORD = Buffer.from(
  warcResponse("http://example.com/cut", article("cut")).toString().replace("\r\n", "\r\nWARC-Truncated: length\r\n"),
);
const CRAWL = Buffer.concat([
  warcRecord("warcinfo", "", "software: none"),
  warcResponse("http://example.com/whole", article("whole")),
  CUT_RECORD,
]);

async function query(sql: string) {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  return (await (await instance.connect()).runAndReadAll(sql).finally(() => instance.closeSync())).getRowObjectsJS();
}

describe("inputs", () => {
  test.each(["https://example.com/docs", "https://example.com/docs/"])(
    "--url %s gives each file of a folder its address",
    async (url) => {
      const link = "<a href=#top></a><a href=next></a>";
      const cwd = scratch({ "in/a b#?%.html": link, "in/sub/c:d.html.gz": gzipSync(link) });
      const { stdout } = await tagmill(["select", "a", "in", "-a", "href", "--url", url, "--format", "json"], { cwd });
      expect(jsonLines(stdout).flatMap(({ value }) => value)).toEqual(
        ["a%20b%23%3F%25.html#top", "next", "sub/c:d.html#top", "sub/next"].map(
          (path) => `https://example.com/docs/${path}`,
        ),
      );
    },
  );

  const LINES = [
    JSON.stringify({ url: "https://example.com/a", html: "<meta charset=gbk><title>日本語</title>" }),
    "",
    '{"html": "<title>cut',
    JSON.stringify({ html: null }),
    JSON.stringify({ html: "<title>Last</title>", truncated: true }),
  ].join("\r\n");

  test.each([
    ["p.jsonl", LINES],
    ["p.NDJSON.gz", gzipSync(`\ufeff${LINES}\n`)],
    ["utf16.jsonl", Buffer.from(`\ufeff${LINES}`, "utf16le")],
    ["-", LINES],
  ])("each line of %s is a page or an error", async (name, content) => {
    const { code, stdout } = await tagmill([...TITLES, name], { cwd: scratch({ [name]: content }), input: content });
    expect(jsonLines(stdout)).toEqual([
      { source: "https://example.com/a", title: "日本語" },
      { source: `${name}#3`, error: expect.stringContaining("cut short") },
      { source: `${name}#4`, error: 'the field "html" is not a string' },
      { source: `${name}#5`, title: "Last", truncated: true },
    ]);
    expect(code).toBe(4);
  });

  test("JSON Lines with other fields say so, and are read from a folder when the field is named", async () => {
    const cwd = scratch({
      "in/p.jsonl": JSON.stringify({ link: "https://example.com/", response: { body: "<title>A</title>" } }),
    });
    const run = (...words) => tagmill([...TITLES, ...words], { cwd });
    expect((await run("in/p.jsonl")).stderr).toContain("give --html-field with one of: link, response");
    expect((await run("in")).stderr).toContain("0 done, 1 skipped");
    const { stdout } = await run("in", "--html-field", "response.body", "--url-field", "link");
    expect(jsonLines(stdout)).toEqual([{ source: "https://example.com/", title: "A" }]);
  });

  test("what only looks like JSON Lines gets its cause named", async () => {
    const row = '{"html":"a"}';
    const files = { "array.jsonl": `[\n${row},\n${row}\n]`, "comma.jsonl": `${row},`, "mac.jsonl": `${row}\r${row}` };
    const { stdout } = await tagmill([...TITLES, ...Object.keys(files)], { cwd: scratch(files) });
    expect(jsonLines(stdout).map(({ error }) => error)).toEqual(
      ["one JSON array", "ends in a comma", "carriage return"].map((cause) => expect.stringContaining(cause)),
    );
  });

  test("a .gz that holds no HTML is skipped, and a damaged one is an error", async () => {
    const held = {
      "app.js.gz": 'document.write("<html><body>")',
      "log.1.gz": "GET / 200\n",
      "logo.svg.gz": "<svg><title>Logo</title></svg>",
      "paper.pdf.gz": "%PDF-1.4",
      "sitemap.xml.gz": '<?xml version="1.0"?><urlset/>',
      "index.php.gz": `Warning: a notice\n${article("a")}`,
      "utf16.gz": Buffer.from(`\ufeff${article("b")}`, "utf16le"),
    };
    const files = Object.entries(held).map(([name, content]) => [name, gzipSync(content)]);
    const cwd = scratch({ ...Object.fromEntries(files), "cut.gz": gzipSync(article("c")).subarray(0, 150) });
    const { stdout, stderr } = await tagmill([...TITLES, "."], { cwd });
    expect(jsonLines(stdout).map(({ source }) => source)).toEqual(["cut.gz", "index.php.gz", "utf16.gz"]);
    expect(stderr).toContain("2 done, 5 skipped, 1 failed");
  });

  test.runIf(process.platform === "linux")("names that are not UTF-8 are read, mended and told apart", async () => {
    const cwd = scratch();
    const path = (name) => Buffer.concat([Buffer.from(`${cwd}/`), Buffer.from(name, "latin1")]);
    mkdirSync(path("d\xe9"));
    for (const name of ["d\xe9/\xe8.html", "d\xe9/\xe9.html"]) writeFileSync(path(name), "<title>A</title><b>x");
    const rows = ["d%E9/%E8.html", "d%E9/%E9.html"].map((source) => ({ source, url: `https://example.com/${source}` }));
    const words = ["extract", "--format", "json", "--fields", "url", "--url", "https://example.com/"];
    expect(jsonLines((await tagmill([...words, "."], { cwd })).stdout)).toEqual(rows);
    expect((await tagmill(["normalize", "--write"], { cwd, shell: '"$@" */*.html' })).stderr).toContain("2 done");
    expect(readFileSync(path("d\xe9/\xe9.html"), "utf8")).toContain("</b>");
    await tagmill(["extract", ".", "--output-dir", "out"], { cwd });
    expect((await tagmill(["extract", ".", "--output-dir", "out", "--resume"], { cwd })).stderr).toContain(
      "2 from an earlier run",
    );
  });
});

describe("rows from an archive", () => {
  const warc = (offset) => expect.objectContaining({ file: "crawl.warc", offset });

  test("say where they lie and whether they were cut short, which a page cannot forge", async () => {
    const cwd = scratch({ "crawl.warc": CRAWL });
    const { stdout, stderr } = await tagmill(["scrape", "crawl.warc", "--field", 'truncated=text(element("h1"))'], {
      cwd,
    });
    expect(jsonLines(stdout)).toEqual([
      { source: "http://example.com/whole", truncated_: "About whole", warc: warc(CRAWL.indexOf("WARC/1.1", 1)) },
      {
        source: "http://example.com/cut",
        truncated_: "About cut",
        truncated: true,
        warc: warc(CRAWL.length - CUT_RECORD.length),
      },
    ]);
    expect(stderr).toContain("0 failed (1 truncated)");
  });

  test("are marked in CSV, in text and in a folder", async () => {
    const cwd = scratch({ "crawl.warc": CRAWL });
    const run = (...words) => tagmill(["extract", ".", ...words], { cwd });
    const csv = (await run("--format", "csv", "--fields", "title")).stdout;
    expect(csv).toMatch(/^source,title,truncated,warc,error\n.*About whole,,"\{.*\}",\n.*About cut,true,"\{.*\}",\n$/);
    expect((await run()).stdout.match(/^==> .*/gm)).toEqual([
      "==> http://example.com/whole <==",
      "==> http://example.com/cut <== truncated",
    ]);
    await run("--output-dir", "out");
    expect(jsonLines(read(cwd, "out/_truncated.jsonl"))).toMatchObject([{ source: "http://example.com/cut" }]);
  });
});

describe("packed outputs", () => {
  /** Enough text for several groups, and for a cut to fall between two. */
  const LONG = Array.from({ length: 40 }, (_, at) =>
    JSON.stringify({ html: `<p>${`${at} 日本語 `.repeat(70_000)}` }),
  ).join("\n");

  test.each(["out.jsonl", "out.csv", "out.md"])(
    "%s.gz holds what the plain file does, for a batch and a page",
    async (name) => {
      const cwd = scratch(articles("in", 3));
      for (const input of ["in/0000.html", "in"]) {
        await Promise.all(
          [name, `${name}.gz`].map((output) => tagmill(["extract", input, "-o", output, "--overwrite"], { cwd })),
        );
        expect(gunzipSync(readFileSync(join(cwd, `${name}.gz`))).toString()).toBe(read(cwd, name));
      }
    },
  );

  test("with no page, each is still a valid file", async () => {
    const cwd = scratch({ "in/notes.txt": "" });
    await Promise.all(["out.gz", "out.parquet"].map((output) => tagmill([...TITLES, "in", "-o", output], { cwd })));
    expect(gunzipSync(readFileSync(join(cwd, "out.gz")))).toHaveLength(0);
    expect(await query(`select title from '${cwd}/out.parquet'`)).toEqual([]);
  });

  test.each([
    ["out.jsonl.gz", "out.jsonl.gz"],
    ["out.parquet", "out.parquet"],
    ["out.jsonl.gz", "out.jsonl.gz.journal"],
    ["out.parquet", "out.parquet.journal"],
  ])("%s is resumed after %s was cut", async (output, cut) => {
    const cwd = scratch({ "in.jsonl": LONG });
    const words = ["select", "p", "-t", "in.jsonl", "-o", output, "--resume"];
    await tagmill(words, { cwd });
    truncateSync(join(cwd, cut), Math.floor(0.7 * statSync(join(cwd, cut)).size));
    expect((await tagmill(words, { cwd })).stderr).toMatch(
      /^40 done, 0 skipped, 0 failed \([12]\d from an earlier run\)/,
    );
    const rows = output.endsWith(".gz")
      ? jsonLines(gunzipSync(readFileSync(join(cwd, output))).toString())
      : await query(`from '${cwd}/${output}'`);
    expect(
      rows.map(({ source, text }) => [source, text === `${source.slice(9) - 1} 日本語 `.repeat(70_000).trim()]),
    ).toEqual(Array.from({ length: 40 }, (_, at) => [`in.jsonl#${at + 1}`, true]));
  });

  test("Parquet has the rows of JSON, in typed columns", async () => {
    const cwd = scratch({ "crawl.warc": CRAWL });
    const words = ["extract", "crawl.warc", "gone.html", "--fields", "title,author,confidence,usedTemplate,text"];
    await Promise.all(["out.jsonl", "out.parquet"].map((output) => tagmill([...words, "-o", output], { cwd })));
    const empty = {
      title: null,
      author: null,
      confidence: null,
      usedTemplate: null,
      text: null,
      truncated: false,
      error: null,
    };
    expect(await query(`from '${cwd}/out.parquet'`)).toEqual(
      jsonLines(read(cwd, "out.jsonl")).map(({ warc, ...row }) => ({
        ...empty,
        ...row,
        warc: warc ? { id: null, date: null, ...warc, offset: BigInt(warc.offset) } : null,
      })),
    );
  });

  test.each([
    ["product", "product", "name, price, regularPrice", { name: "Copper trowel", price: 24.5, regularPrice: 30 }],
    ["thread", "thread", "author, published", { author: "bo", published: "2021-03-04T11:30" }],
    ["list", "shop", "title, price", { title: "Copper trowel", price: 24.5 }],
  ])("Parquet has a column for each field of %s", async (job, example, columns, row) => {
    const output = join(scratch(), "out.parquet");
    await tagmill([job, repositoryPath(`examples/${example}.html`), "-o", output]);
    expect(await query(`select ${columns} from '${output}'`)).toContainEqual(row);
  });

  test("Parquet takes a recipe's types, and any other job's JSON; but no other format", async () => {
    const cwd = scratch({ "a.html": "<meta property=og:title content=A><b>1.5</b><i>x,y</i>" });
    const fields = ['n=decimal(content("b"))', 'words=split(text(element("i")), ",")'].flatMap((field) => [
      "--field",
      field,
    ]);
    await tagmill(["scrape", "a.html", ...fields, "-o", "records.parquet"], { cwd });
    expect(await query(`select n, words from '${cwd}/records.parquet'`)).toEqual([{ n: 1.5, words: ["x", "y"] }]);
    await tagmill(["data", "a.html", "-o", "data.parquet"], { cwd });
    const [{ value }] = await query(`select value::varchar as value from '${cwd}/data.parquet'`);
    expect(JSON.parse(value)).toEqual(JSON.parse((await tagmill(["data", "a.html"], { cwd })).stdout));
    const refused = await tagmill(["extract", "a.html", "--format", "text", "-o", "x.parquet"], { cwd });
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("cannot hold the format text") });
  });
});

test("--chunk gives a row for each chunk, with its page's metadata and its section's address", async () => {
  const section = (name) =>
    `<h2 id=${name}>${name}</h2><p>${`The ${name} of the mill was rebuilt by volunteers. `.repeat(5)}`;
  const cwd = scratch({
    "a.html": `<title>Mill</title><article><h1>Mill</h1>${section("wheel")}${section("roof")}</article>`,
  });
  const run = (...words) =>
    tagmill(["extract", "a.html", "--url", "https://example.com/", "--chunk", "300", ...words], { cwd });
  const rows = ["wheel", "roof"].map((name, chunk) => ({
    source: "a.html",
    title: "Mill",
    chunk,
    url: `https://example.com/#${name}`,
    headings: [name],
    text: expect.stringContaining(`The ${name} of the mill`),
  }));
  expect(jsonLines((await run()).stdout)).toMatchObject(rows);
  await run("-o", "chunks.parquet");
  expect(await query(`select * replace (chunk::int as chunk) from '${cwd}/chunks.parquet'`)).toMatchObject(rows);
  expect((await run("--format", "csv", "--fields", "chunk,title")).stdout).toBe("chunk,title\n0,Mill\n1,Mill\n");
  expect((await run("-o", "chunks.md")).stderr).toContain("--chunk needs --format json or csv");
});

describe("leaving pages out", () => {
  const TEXTS = {
    de: "Die alte Mühle am Fluss mahlt seit dem Frühjahr wieder Getreide, nachdem Freiwillige das Rad erneuert haben.",
    en: "The old mill by the river has been grinding corn again since the spring, after volunteers rebuilt its wheel.",
    ja: "川のほとりにある古い水車小屋は、ボランティアが水車を修理したあと、春からふたたび小麦をひいています。",
    zh: "河边的老磨坊在志愿者修好水车之后，从今年春天起又开始磨面粉了，附近的居民都非常高兴。",
  };
  const page = (...texts) =>
    `<html lang=en><title>Mill</title><article>${texts.map((text) => `<p>${text} ${text}</p>`).join("")}</article>`;

  test("the language is that of most of the text, whatever the page declares", async () => {
    const pages = Object.entries(TEXTS).map(([code, text]) => [`${code}.html`, page(text, text)]);
    const cwd = scratch({
      ...Object.fromEntries(pages),
      "mixed.html": page(TEXTS.en, TEXTS.en, ...Array(6).fill(TEXTS.de)),
      "none.html": "",
    });
    const all = await tagmill(["extract", ".", "--format", "json", "--fields", "detectedLanguage"], { cwd });
    expect(jsonLines(all.stdout).map((row) => row.detectedLanguage)).toEqual(["de", "en", "ja", "de", null, "zh"]);
    for (const job of ["extract", "markdown"]) {
      const { stdout, stderr } = await tagmill([job, ".", "--format", "json", "--language", "zh-CN,EN"], { cwd });
      expect(jsonLines(stdout).map((row) => row.detectedLanguage)).toEqual(["en", "zh"]);
      expect(stderr).toContain("2 done, 4 skipped, 0 failed (4 in another language)");
    }
    expect((await tagmill(["extract", ".", "--language", "english"], { cwd })).stderr).toContain(
      'cannot tell "english"',
    );
  });

  test.each(["-o", "--output-dir"])(
    "--dedupe keeps the first of each content, across --resume with %s",
    async (option) => {
      const cwd = scratch({
        "in/a.html": article("a"),
        "in/b.html": article("a").replace("Home", "Start"),
        "in/c.html": "",
        "in/d.html": "",
      });
      const words = ["extract", "in", "--format", "json", "--url", "https://example.com/", "--dedupe", option, "out"];
      expect((await tagmill(words, { cwd })).stderr).toContain("3 done, 1 skipped, 0 failed (1 duplicate)");
      writeFileSync(join(cwd, "in/e.html"), article("a"));
      writeFileSync(join(cwd, "in/f.html"), article("f"));
      expect((await tagmill([...words, "--resume"], { cwd })).stderr).toContain(
        "4 done, 2 skipped, 0 failed (2 duplicates,",
      );
      if (option === "-o") expect(jsonLines(read(cwd, "out")).map(({ source }) => source[3])).toEqual([..."acdf"]);
    },
  );
});
