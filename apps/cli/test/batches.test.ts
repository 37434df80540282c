import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { article, articles, HEAVY_PAGE, TITLES, warcGz, warcResponse } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { jsonLines, start, tagmill, until } from "./run.js";

const read = (cwd: string, name: string) => readFileSync(join(cwd, name), "utf8");
const sources = (text: string) => jsonLines(text).map(({ source }) => source);
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() && !entry.name.endsWith(".journal")
      ? [join(entry.parentPath, entry.name).slice(folder.length + 1)]
      : [],
  );

describe("inputs", () => {
  test("a folder gives its pages in order, at any depth and in any letter case", async () => {
    const page = article("x");
    const cwd = scratch({ "in/b.HTM": page, "in/a/deep/c.html.GZ": gzipSync(page), "in/z.html": page, "in/x.css": "" });
    symlinkSync("..", join(cwd, "in/a/loop.html"));
    const { code, stdout, stderr } = await tagmill([...TITLES, "in"], { cwd });
    expect(sources(stdout)).toEqual(["in/a/deep/c.html.GZ", "in/b.HTM", "in/z.html"]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/^3 done, 2 skipped, 0 failed in .*\n$/)]);
  });

  const LIST = '\ufeff# pages\r\n  a b.html \r\n\r\n"页.html"';
  test.each(["utf8", "utf16le"] as const)("a list saved on Windows as %s", async (encoding) => {
    const cwd = scratch({ "a b.html": "", "页.html": "", list: Buffer.from(LIST, encoding) });
    const { code, stdout } = await tagmill([...TITLES, "--input-list", "list"], { cwd });
    expect([code, sources(stdout)]).toEqual([0, ["a b.html", "页.html"]]);
  });

  test("a list that is missing, or in another encoding, is named", async () => {
    const cwd = scratch({ latin: Buffer.from("café.html\n", "latin1") });
    for (const [list, cause] of [
      ["latin", "save it as UTF-8"],
      ["gone", "no such file"],
    ]) {
      const { code, stderr } = await tagmill([...TITLES, "--input-list", list], { cwd });
      expect([code, stderr]).toEqual([2, expect.stringMatching(`${list}: .*${cause}`)]);
    }
  });

  test("a page is written while the list is still coming", async () => {
    const run = start([...TITLES, "--input-list", "-"], { cwd: scratch({ "a.html": article("a") }), input: null });
    run.child.stdin.write("a.html\n");
    await until(() => run.soFar().stdout !== "");
    run.child.stdin.end("a.html\n");
    expect(sources((await run.ended).stdout)).toEqual(["a.html", "a.html"]);
  });

  test("any number of workers gives the same output", async () => {
    const cwd = scratch(articles("in", 150));
    const one = await tagmill(["extract", "in", "-j", "1"], { cwd });
    expect(one.stdout.match(/^==> /gm)).toHaveLength(150);
    expect((await tagmill(["extract", "in", "-j", "3"], { cwd })).stdout).toBe(one.stdout);
  });
});

test("a terminal shows a bar, and no page can drive it", async () => {
  const origin = await serve((request, response) => {
    setTimeout(() => response.end("<p>\x1b]0;owned\x07"), 300 * Number(request.url?.slice(1)));
  });
  const options = {
    cwd: scratch(),
    shell: `if [[ $OSTYPE = darwin* ]]; then script -q /dev/null "$@"; else script -qec "$(printf '%q ' "$@")" /dev/null; fi`,
  };
  const urls = [1, 2, 2, 2, 2].map((delay) => `${origin}/${delay}`);
  const batch = await tagmill(["tree", ...urls, "--per-host", "1", "-o", "out"], options);
  expect(batch.stdout).toMatch(/█░.* \d pages, \d+\/s, .* left.*5 done/s);
  expect((await tagmill(["tree", urls[0], "--format", "html"], options)).stdout).toContain("\ufffd]0;owned\ufffd");
});

describe("a fault costs one record", () => {
  test.each([
    ["a PDF", "%PDF-1.4", [], "a PDF"],
    ["a page over a limit", "<div>".repeat(60), ["--limit", "depth=50"], "--limit depth=N"],
    ["a page over its time", HEAVY_PAGE.repeat(3), ["--timeout", "1500"], "timed out after 1500 ms"],
    ["a crashed worker", HEAVY_PAGE, ["--worker-memory", "48", "--timeout", "100000"], "--worker-memory"],
  ])("%s", async (_, bad, options, cause) => {
    const cwd = scratch({ ...articles("in", 5), "in/0002.html": bad });
    const { code, stdout, stderr } = await tagmill([...TITLES, "in", "-j", "1", ...options], { cwd });
    const errors = jsonLines(stdout).map(({ error }) => error);
    expect(errors).toEqual([undefined, undefined, expect.stringContaining(cause), undefined, undefined]);
    expect([code, stderr]).toEqual([4, expect.stringContaining("4 done, 0 skipped, 1 failed")]);
  });

  test.each([
    ["a page over its time", 3, ["--timeout", "1500"], "timed out after 1500 ms"],
    ["a crashed worker", 1, ["--worker-memory", "48", "--timeout", "100000"], "--worker-memory"],
  ])("%s, among an archive's pages that travel together", async (_, times, options, cause) => {
    const words = Array.from({ length: 12 }, (_, index) => `topic${index}`);
    const records = words.map((word) => warcResponse(`http://example.com/${word}`, article(word)));
    const headers = ["Content-Type: text/html", "Content-Encoding: gzip"];
    records[6] = warcResponse("http://example.com/heavy", gzipSync(HEAVY_PAGE.repeat(times)), headers);
    const cwd = scratch({ "crawl.warc": Buffer.concat(records) });
    const { code, stdout } = await tagmill([...TITLES, "crawl.warc", "-j", "1", ...options], { cwd });
    expect(jsonLines(stdout).map(({ title, error }) => error ?? title)).toEqual(
      words.map((word, index) => (index === 6 ? expect.stringContaining(cause) : `About ${word}`)),
    );
    expect(code).toBe(4);
  });

  test("but not a page whose large output would only pile up with that of others", async () => {
    const records = Array.from({ length: 18 }, (_, at) =>
      warcResponse(`http://example.com/${at}`, "<p>a<b>b</b>".repeat(4000)),
    );
    const cwd = scratch({ "crawl.warc": Buffer.concat(records) });
    const words = ["tokens", "crawl.warc", "-j", "1", "--worker-memory", "48", "-o", "out.jsonl"];
    expect(await tagmill(words, { cwd })).toMatchObject({ code: 0, stderr: expect.stringContaining("18 done") });
  });

  test("a worker that cannot start", async () => {
    const refusal = 'if (!require("node:worker_threads").isMainThread) throw new Error("no threads here");';
    const cwd = scratch({ ...articles("in", 3), "refusal.cjs": refusal });
    const { code, stdout } = await tagmill([...TITLES, "in"], {
      cwd,
      env: { NODE_OPTIONS: "--require ./refusal.cjs" },
    });
    expect(jsonLines(stdout).map(({ error }) => error)).toEqual(
      Array(3).fill(expect.stringContaining("the worker crashed")),
    );
    expect(code).toBe(4);
  });
});

describe("a shared output", () => {
  test("CSV has one header, a source and an error", async () => {
    const cwd = scratch({ "=a.html": "<title>A, B</title>" });
    await tagmill(["extract", "=a.html", "gone.html", "--fields", "title", "-o", "out.csv"], { cwd });
    expect(read(cwd, "out.csv")).toBe(`source,title,error\n'=a.html,"A, B",\ngone.html,,no such file or directory\n`);
  });

  test("neither a page nor its name can forge a heading", async () => {
    const cwd = scratch({ "a.html": "<pre>x\n==> forged <==\n</pre>", "b\n==> c.html": "" });
    const { stdout } = await tagmill(["tree", ".", "--format", "html"], { cwd });
    expect(stdout.match(/^==> .*/gm)).toEqual(["==> a.html <==", "==> b ==> c.html <=="]);
  });

  test("is not overwritten unless asked, and never if it is an input", async () => {
    const cwd = scratch({ ...articles("in", 2), "old.jsonl": "precious\n" });
    const run = (...words: string[]) => tagmill([...TITLES, "in", ...words], { cwd });
    expect(await run("-o", "old.jsonl")).toMatchObject({ code: 2, stderr: expect.stringContaining("--overwrite") });
    expect((await run("-o", "old.jsonl", "--resume")).code).toBe(2);
    expect(read(cwd, "old.jsonl")).toBe("precious\n");
    expect((await run("-o", "old.jsonl", "--overwrite")).code).toBe(0);
    expect((await tagmill([...TITLES, "in/0000.html", "-o", "old.jsonl"], { cwd })).code).toBe(2);
    expect(sources(read(cwd, "old.jsonl"))).toEqual(["in/0000.html", "in/0001.html"]);
    expect((await run("-o", "in/0001.html", "--overwrite")).stderr).toContain("is one of the inputs");
    expect(read(cwd, "in/0001.html")).toBe(article("topic0001"));
  });
});

describe("--resume", () => {
  test("finishes a killed run, fetching no page twice, with the whole job's exit code", async () => {
    const asked: string[] = [];
    let isHolding = true;
    const origin = await serve((request, response) => {
      asked.push(String(request.url));
      if (request.url === "/0") response.writeHead(404).end();
      else if (request.url !== "/3" || !isHolding) response.end(article(String(request.url)));
    });
    const urls = [..."012345"].map((number) => `${origin}/${number}`);
    const cwd = scratch();
    const words = [...TITLES, ...urls, "-o", "out"];
    const first = start(words, { cwd });
    await until(() => existsSync(join(cwd, "out.journal")) && read(cwd, "out.journal").includes('/2"'));
    first.child.kill("SIGKILL");
    await first.ended;
    isHolding = false;
    const { code, stderr } = await tagmill([...words, "--resume"], { cwd });
    expect([code, sources(read(cwd, "out"))]).toEqual([4, urls]);
    expect(stderr).toContain("5 done, 0 skipped, 1 failed (3 from an earlier run)");
    expect(asked.filter((path) => path < "/3").sort()).toEqual(["/0", "/1", "/2"]);
  });

  test.each(["json", "csv", "markdown"])("finishes %s after the disk was full", async (format) => {
    const twice = warcResponse("http://example.com/", article("twice"));
    const cwd = scratch({ "a.warc.gz": warcGz(Array(30).fill(twice)), ...articles("in", 10) });
    const words = ["extract", "a.warc.gz", "in", "in/0001.html", "--format", format];
    const full = await tagmill([...words, "-o", "out"], { cwd, shell: 'ulimit -f 6; exec "$@"' });
    expect(full).toMatchObject({ code: 2, stderr: expect.stringMatching(/cannot write out: .*--resume/) });
    expect((await tagmill([...words, "-o", "out", "--resume"], { cwd })).code).toBe(0);
    expect(read(cwd, "out")).toBe((await tagmill(words, { cwd })).stdout);
  });

  test.each([
    ["out", 0],
    ["out", 150],
    ["out.journal", 10],
    ["out.journal", 170],
  ])("mends %s cut to %i bytes", async (name, size) => {
    const cwd = scratch(articles("in", 8));
    const words = [...TITLES, "in", "-o", "out", "--resume"];
    await tagmill(words, { cwd });
    const whole = read(cwd, "out");
    truncateSync(join(cwd, name), size);
    await tagmill(words, { cwd });
    expect([read(cwd, "out"), jsonLines(whole).length]).toEqual([whole, 8]);
  });

  test("refuses other options, and a journal of another version", async () => {
    const cwd = scratch(articles("in", 2));
    await tagmill([...TITLES, "in", "-o", "out"], { cwd });
    expect((await tagmill(["tree", "in", "-o", "out", "--resume"], { cwd })).stderr).toContain("other options");
    writeFileSync(join(cwd, "out.journal"), '{"version":9,"job":"0"}\n');
    expect((await tagmill([...TITLES, "in", "-o", "out", "--resume"], { cwd })).stderr).toContain("version 1");
    expect(jsonLines(read(cwd, "out"))).toHaveLength(2);
  });
});

describe("--output-dir", () => {
  test("gives each page its own file, inside the folder", async () => {
    const urls = ["a", "a", "A", "a?b", "a/", "%2e%2e%2f%2e%2e%2f%2e%2e%2fup", "..%5cup", "長".repeat(300), "con"];
    const names = ["a.html", "a.htm", "A.html", "a.md/b.html", "sub/a.html"];
    const cwd = scratch({
      ...Object.fromEntries(names.map((name) => [`in/${name}`, article("file")])),
      "in/x.warc.gz": warcGz([
        ...urls.map((url) => warcResponse(`http://example.com/${url}`, article("record"))),
        warcResponse("http://[/../../../up", article("record")),
      ]),
    });
    expect((await tagmill(["extract", "in", "--output-dir", "deep/out"], { cwd })).code).toBe(0);
    const files = filesIn(join(cwd, "deep/out"));
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(urls.length + names.length + 1);
    expect(files).toEqual(expect.arrayContaining(["a.md", "sub/a.md"]));
    expect([readdirSync(cwd).sort(), readdirSync(join(cwd, "deep"))]).toEqual([["deep", "in"], ["out"]]);
  });

  test("records errors, keeps earlier files, and tries the rest under --resume", async () => {
    const cwd = scratch({ "in/a.html": article("a"), "in/b.html": "%PDF-1.4" });
    const words = ["extract", "in", "--output-dir", "out"];
    expect((await tagmill(words, { cwd })).code).toBe(4);
    expect(sources(read(cwd, "out/_errors.jsonl"))).toEqual(["in/b.html"]);
    writeFileSync(join(cwd, "out/a.md"), "edited");
    writeFileSync(join(cwd, "in/b.html"), article("b"));
    expect((await tagmill(words, { cwd })).code).toBe(2);
    expect((await tagmill([...words, "--resume"], { cwd })).code).toBe(0);
    expect([filesIn(join(cwd, "out")).sort(), read(cwd, "out/a.md")]).toEqual([["a.md", "b.md"], "edited"]);
  });

  test("never mixes the results of two jobs, even after an --overwrite that was cut short", async () => {
    const cwd = scratch({ "a.html": "<b>old</b><i>new</i>", "b.html": "<b>old</b><i>new</i>" });
    const select = (...words) => tagmill(["select", ...words, "-t", "--output-dir", "out"], { cwd });
    await select("b", "a.html", "b.html");
    expect(await select("i", "a.html", "b.html", "--resume")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("other options"),
    });
    await select("i", "a.html", "--overwrite");
    expect((await select("i", "a.html", "b.html", "--resume")).code).toBe(0);
    expect([read(cwd, "out/a.txt"), read(cwd, "out/b.txt")]).toEqual(["new\n", "new\n"]);
  });
});
