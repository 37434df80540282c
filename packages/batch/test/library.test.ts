import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPages, runBatch } from "@tagmill/batch";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";

const MODULE = new URL("fixtures/user-job.mjs", import.meta.url);

const titled = (...titles) =>
  scratch(Object.fromEntries(titles.map((title, at) => [`${at}.html`, `<title>${title}</title>`])));

describe("readPages", () => {
  test("gives each page decoded, each failure as an error, and tells of the rest", async () => {
    const response = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<p>b";
    const folder = scratch({
      "a.html": Buffer.from("<meta charset=latin1>caf\xe9", "latin1"),
      "b.warc": `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://example.com/\r\nContent-Length: ${response.length}\r\n\r\n${response}\r\n\r\n`,
      "c.html": "%PDF-1.4",
      "d.css": "",
    });
    const [pages, skipped] = [[], []];
    for await (const page of readPages([folder], { onSkip: (source) => skipped.push(source) })) pages.push(page);
    const warc = expect.objectContaining({ file: join(folder, "b.warc"), offset: 0 });
    expect(pages).toStrictEqual([
      { source: join(folder, "a.html"), url: null, html: "<meta charset=latin1>café", truncated: false, warc: null },
      { source: "http://example.com/", url: "http://example.com/", html: "<p>b", truncated: false, warc },
      { source: join(folder, "c.html"), error: "this is not HTML but a PDF" },
    ]);
    expect(skipped).toEqual([join(folder, "d.css")]);
  });

  test("keeps to its limits, and refuses a mistyped option", async () => {
    const { value } = await readPages(titled("a"), { limits: { pageSize: 5 } }).next();
    expect(value.error).toContain("pageSize");
    await expect(readPages("x", { encodng: "gbk" }).next()).rejects.toThrow('unknown option "encodng"');
  });
});

describe("runBatch", () => {
  test("runs a built-in job with its options, and hands over the rows in order", async () => {
    const rows = [];
    const options = { selector: "title", text: true };
    const summary = await runBatch("select", [titled("a", "b"), "gone.html"], {
      options,
      onRow: (row) => rows.push(row),
    });
    expect(rows.map(({ text, error }) => text ?? error)).toEqual(["a", "b", "no such file or directory"]);
    expect(summary).toMatchObject({ done: 2, skipped: 0, failed: 1 });
  });

  test("runs a module, in which a page that throws, spins or ends its worker costs only itself", async () => {
    const rows = [];
    const folder = titled("a", "throw", "spin", "exit", "unwanted", "b");
    const summary = await runBatch(MODULE, folder, {
      options: { unit: 2 },
      timeout: 2000,
      onRow: (row) => rows.push(row),
    });
    expect(rows.map(({ source: _, ...row }) => row)).toEqual([
      { title: "a", size: 8 },
      { error: "not this one" },
      { error: expect.stringContaining("timed out after 2000 ms") },
      { error: "the worker crashed: it exited with code 7" },
      { title: "b", size: 8 },
    ]);
    expect(summary).toMatchObject({ done: 2, skipped: 1, failed: 3 });
  });

  test("writes and resumes a module's output", async () => {
    const [folder, output] = [titled("a"), join(scratch({}), "out.csv")];
    await runBatch(MODULE, folder, { output });
    writeFileSync(join(folder, "1.html"), "<title>bb</title>");
    expect(await runBatch(MODULE, folder, { output, resume: true })).toMatchObject({ done: 2, earlier: 1 });
    expect(readFileSync(output, "utf8").replaceAll(folder, "")).toBe(
      "source,title,size,error\n/0.html,a,16,\n/1.html,bb,17,\n",
    );
  });

  test.each([
    ["extrct", {}, 'there is no job "extrct"'],
    ["./none.mjs", {}, "none.mjs"],
    ["select", {}, "missing required argument 'selector'"],
    ["extract", { options: { favor: "all" } }, "Allowed choices are precision, balance, recall"],
    ["extract", { options: { link: false } }, 'unknown option "link"'],
    ["extract", { out: "x" }, 'unknown option "out"'],
    ["extract", { format: "text", onRow() {} }, "onRow"],
  ])("refuses %s with %j", async (job, settings, message) => {
    await expect(runBatch(job, "page.html", settings)).rejects.toThrow(message);
  });

  test("lets a program given to node on its command line end, with the output on its standard output", () => {
    const program = `import { runBatch } from "@tagmill/batch";
      await runBatch("between", process.argv[1], { options: { open: "<title>", close: "<" }, format: "csv" });`;
    const words = ["--input-type=module", "--eval", program, titled("a")];
    expect(execFileSync(process.execPath, words, { cwd: import.meta.dirname, encoding: "utf8" })).toMatch(
      /0\.html,a,\n$/,
    );
  });
});
