import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { article, HEAVY_PAGE, SHIFT_JIS_TITLE, TITLES } from "@tagmill/testing/pages";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { jsonLines, tagmill } from "./run.js";

describe("input", () => {
  test("a file, a gzip file and standard input give the same", async () => {
    const page = article("otters");
    const cwd = scratch({ "a page.HTML": page, "page.gz": gzipSync(page) });
    const expected = await tagmill(["extract", "a page.HTML"], { cwd });
    expect(expected).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("paragraph about otters") });
    expect(await tagmill(["extract", "page.gz"], { cwd })).toEqual(expected);
    expect(await tagmill(["extract"], { input: page })).toEqual(expected);
    expect(await tagmill(["extract", "-"], { input: gzipSync(page) })).toEqual(expected);
  });

  test.each([
    ["missing.html", undefined, "no such file or directory"],
    ["paper.html", "%PDF-1.7\n", "this is not HTML but a PDF"],
    ["photo.html", Buffer.from("89504e470d0a1a0a0000", "hex"), "this is not HTML but an image"],
    ["cut.gz", gzipSync(article("x")).subarray(0, 60), "the compressed data is truncated"],
    ["ftp://example.com/a", undefined, "only http and https URLs can be fetched"],
  ])("%s gets one line and exit code 2", async (name, content, cause) => {
    const result = await tagmill(["extract", name], { cwd: scratch(content ? { [name]: content } : {}) });
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: `tagmill: ${name}: ${cause}\n` });
  });

  test("JSON gives a line even for a page that fails", async () => {
    const { code, stdout } = await tagmill([...TITLES, "missing.html"], { cwd: scratch() });
    expect([code, jsonLines(stdout)]).toEqual([2, [{ source: "missing.html", error: "no such file or directory" }]]);
  });

  test("an empty file is an empty page, which --exit-status reports", async () => {
    const cwd = scratch({ "empty.html": "" });
    expect(await tagmill(["extract", "empty.html"], { cwd })).toMatchObject({ code: 0, stdout: "", stderr: "" });
    expect(await tagmill(["extract", "-e", "empty.html"], { cwd })).toMatchObject({ code: 1 });
  });

  test("the size limit counts bytes after decompression", async () => {
    const { code, stderr } = await tagmill(["tree", "--limit", "pageSize=5000"], { input: gzipSync("a".repeat(1e7)) });
    expect([code, stderr]).toEqual([2, expect.stringContaining("--limit pageSize=N")]);
  });

  test("an undeclared encoding is guessed, and a wrong label is refused until --encoding settles it", async () => {
    const page = Buffer.concat([SHIFT_JIS_TITLE, Buffer.from("82b182ea82cd8379815b835782c582b7", "hex")]);
    expect((await tagmill(TITLES, { input: page })).stdout).toContain("日本語");
    const input = Buffer.concat([Buffer.from("<meta charset=utf-8>"), page]);
    expect((await tagmill(TITLES, { input })).stderr).toContain("--encoding auto");
    for (const name of ["auto", "sjis"])
      expect((await tagmill([...TITLES, "--encoding", name], { input })).stdout).toContain("日本語");
  });

  test("a page that overruns --timeout ends with exit code 3", async () => {
    const result = await tagmill(["extract", "--timeout", "20"], { input: HEAVY_PAGE });
    expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining("timed out after 20 ms") });
  });

  test("one page starts no worker", async () => {
    const cwd = scratch({ "spy.cjs": 'process.on("worker", () => console.error("a worker"));', "a.html": "a" });
    const env = { NODE_OPTIONS: "--require ./spy.cjs" };
    expect((await tagmill(["tree", "a.html"], { cwd, env })).stderr).toBe("");
    expect((await tagmill(["tree", "a.html", "a.html"], { cwd, env })).stderr).toContain("a worker");
  });
});

describe("usage", () => {
  test.each([
    [["extrct"], "Did you mean extract?"],
    [["extract", "--format", "pdf"], "Allowed choices"],
    [["extract", "--limit", "size=1"], "the limits are pageSize"],
    [["extract", "--encoding", "klingon"], "unknown encoding"],
    [["extract", "--url", "page.html"], "absolute address"],
    [["extract", "--jobs", "0"], "whole number"],
    [["extract", "-H", "a: b\r\nc: d"], "one line"],
    [["extract", "-o", "pages.jsonl.zst"], "only .gz and .parquet"],
    [["extract", "--resume"], "--resume needs"],
    [["extract", "--fields", "title"], "--format json or csv"],
  ])("%j is refused before any input is read", async (words, message) => {
    expect(await tagmill(words, { input: null })).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test("every command has help with examples", async () => {
    const names = [
      ...(await tagmill(["--help"])).stdout
        .split("Commands:")[1]
        .split("\n\n")[0]
        .matchAll(/^ {2}(\w+)/gm),
    ];
    expect(names.length).toBeGreaterThan(4);
    for (const [, name] of names.slice(0, -1)) expect((await tagmill([name, "--help"])).stdout).toContain("Examples:");
  });
});

describe("output", () => {
  test("-o may name the input, through a link, and keeps its permissions", async () => {
    const cwd = scratch({ "page.html": "<p>kept" });
    chmodSync(join(cwd, "page.html"), 0o640);
    symlinkSync("page.html", join(cwd, "link.html"));
    await tagmill(["tree", "link.html", "-o", "link.html"], { cwd });
    expect(readFileSync(join(cwd, "page.html"), "utf8")).toBe("<html><head></head><body><p>kept</p></body></html>");
    expect(statSync(join(cwd, "page.html")).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(cwd, "link.html")).isSymbolicLink()).toBe(true);
  });

  test("a write that fails leaves the old file, and no other", async () => {
    const page = "<p>word".repeat(1000);
    const cwd = scratch({ "page.html": page });
    const result = await tagmill(["tree", "page.html", "-o", "page.html"], { cwd, shell: 'ulimit -f 2; exec "$@"' });
    expect(result).toMatchObject({ code: 2, stderr: "tagmill: cannot write page.html: file too large\n" });
    expect([readdirSync(cwd), readFileSync(join(cwd, "page.html"), "utf8")]).toEqual([["page.html"], page]);
  });

  test("a closed pipe is quiet", async () => {
    const result = await tagmill(["tree"], { input: "<p>a".repeat(50_000), shell: 'set -o pipefail; "$@" | head -1' });
    expect(result).toMatchObject({ code: 0, stdout: "#document\n", stderr: "" });
  });

  test.each(["text", "markdown", "json", "csv"])("%s carries no control characters from the page", async (format) => {
    const { stdout } = await tagmill(["extract", "--format", format], { input: article("\x1b]0;owned\x07\x9b2J") });
    expect(stdout).toContain("owned");
    expect(stdout).not.toMatch(/[\x07\x1b\x9b]/);
  });

  test("the list of tables carries no control characters from the page", async () => {
    const { stdout } = await tagmill(["tables"], {
      input: "<table><caption>\x1b[2Jowned</caption><tr><td>a<td>b</table>",
    });
    expect(stdout).toContain("\ufffd[2Jowned");
  });

  test("CSV keeps a formula as text, and a number as a number", async () => {
    const title = async (text: string) =>
      (await tagmill(["extract", "--format", "csv", "--fields", "title"], { input: `<title>${text}</title>` })).stdout;
    expect(await title("=1+1")).toBe("title\n'=1+1\n");
    expect(await title("-2+3")).toBe("title\n'-2+3\n");
    expect(await title("-5.25")).toBe("title\n-5.25\n");
    expect(await title("a;=1")).toBe('title\n"a;=1"\n');
  });
});
