import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { normalize } from "@tagmill/normalizer";
import { seededRandom, tagSoup } from "@tagmill/testing";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { jsonLines, start, tagmill, until } from "./run.js";

const CROSSED = "<!-- keep -->\r\n<B><i CLASS='x'>a</B>b</i>";
const MENDED = "<!-- keep -->\r\n<B><i CLASS='x'>a</i></B><i CLASS='x'>b</i>";
const read = (...path) => readFileSync(join(...path));

test("tokens are JSON Lines whose raw values join to the input", async () => {
  expect(
    jsonLines((await tagmill(["tokens"], { input: CROSSED })).stdout)
      .map((token) => token.raw)
      .join(""),
  ).toBe(CROSSED);
  expect(
    jsonLines((await tagmill(["tokens", "--trim"], { input: "<p> \u3000 </p> " })).stdout).map((token) => token.raw),
  ).toEqual(["<p>", "\u3000", "</p>"]);
});

test("events are balanced, and text names its element", async () => {
  const lines = jsonLines((await tagmill(["events"], { input: "<p>a<br>" })).stdout);
  expect(lines.find(({ type }) => type === "text")).toMatchObject({ data: "a", parent: "p" });
  expect(lines.filter(({ name }) => name === "p" || name === "br").map(({ type, name }) => `${type} ${name}`)).toEqual([
    "startElement p",
    "startElement br",
    "endElement br",
    "endElement p",
  ]);
});

test.each(["tokens", "events"])(
  "%s writes before its input ends, and is not bound by the page size",
  async (command) => {
    const { child, soFar, ended } = start([command, "--limit", "pageSize=1000"], { input: null });
    child.stdin.write(`<meta charset=utf-8>${"<p>some text</p>".repeat(500)}<hr>   `);
    await until(() => soFar().stdout.includes('"hr"'));
    child.stdin.end();
    expect((await ended).code).toBe(0);
  },
);

test("between prints each part on a line", async () => {
  expect((await tagmill(["between", "「", "」"], { input: "「一」と「<b>」" })).stdout).toBe("一\n<b>\n");
  expect((await tagmill(["between", "[", "]", "-e"], { input: "none" })).code).toBe(1);
});

test("between takes markers that start with a dash, and still refuses an unknown option", async () => {
  const cwd = scratch({ "a.html": "<!--a--> ---b---" });
  expect((await tagmill(["between", "<!--", "-->", "a.html", "--format", "csv"], { cwd })).stdout).toBe("text\na\n");
  expect((await tagmill(["between", "---", "---", "a.html"], { cwd })).stdout).toBe("b\n");
  expect((await tagmill(["between", "<!--", "-->", "--frmat"], { cwd })).stderr).toContain("unknown option '--frmat'");
});

describe("normalize", () => {
  test.each([
    [["--write", "-o", "b.html"], "either --write"],
    [["--diff", "--format", "json"], "--diff cannot"],
  ])("refuses %j, and touches nothing", async (words, message) => {
    const cwd = scratch({ "a.html": CROSSED });
    const result = await tagmill(["normalize", "a.html", ...words], { cwd });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(readFileSync(join(cwd, "a.html"), "utf8")).toBe(CROSSED);
  });

  test("prints the mended text and nothing more", async () => {
    expect(await tagmill(["normalize"], { input: CROSSED })).toMatchObject({ code: 0, stdout: MENDED, stderr: "" });
  });

  test("--report gives places and sentences, or JSON; with -o it goes beside the HTML", async () => {
    const cwd = scratch({ "a.html": CROSSED });
    expect((await tagmill(["normalize", "a.html", "--report"], { cwd })).stdout).toMatch(
      /^a\.html:2:\d+: `<i>` opened at 2:4 crosses/,
    );
    const { stdout } = await tagmill(["normalize", "a.html", "--report", "--format", "json"], { cwd });
    expect(JSON.parse(stdout)).toMatchObject([{ code: "crossed-elements", element: "i", line: 2 }]);
    const { stderr } = await tagmill(["normalize", "a.html", "--report", "-o", "a.html"], { cwd });
    expect([read(cwd, "a.html").toString(), stderr]).toEqual([MENDED, expect.stringContaining("crosses")]);
  });

  test("--check fails on real faults, not on end tags that may be omitted", async () => {
    expect(await tagmill(["normalize", "--check"], { input: "<ul><li>a<li>b</ul><p>c" })).toMatchObject({
      code: 0,
      stdout: "",
    });
    expect(await tagmill(["normalize", "--check"], { input: CROSSED })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("crosses"),
    });
  });

  test("a report never replaces the page that it is about", async () => {
    const cwd = scratch({ "a.html": CROSSED });
    for (const flag of ["--check", "--diff"])
      expect((await tagmill(["normalize", "a.html", flag, "-o", "./a.html"], { cwd })).code).toBe(2);
    expect(read(cwd, "a.html").toString()).toBe(CROSSED);
  });

  test("--diff is a patch that gives the mended files", async () => {
    const random = seededRandom(11);
    const lines = () => Array.from({ length: 30 }, () => (random(5) ? "text" : tagSoup(random, 3, ["\0"]))).join("\n");
    const files = Object.fromEntries(
      Array.from({ length: 60 }, (_, at) => [
        `p ${at}.html`,
        (at % 9 ? "" : "\ufeff</x>") + lines() + ["", "\n", "</x>"][at % 3],
      ]),
    );
    const cwd = scratch(files);
    const { bytes } = await tagmill(["normalize", "--diff", ...Object.keys(files)], { cwd });
    execFileSync("git", ["apply", "-p0", "--whitespace=nowarn"], { cwd, input: bytes });
    for (const [name, html] of Object.entries(files))
      expect(read(cwd, name).toString(), name).toBe(normalize(html).html);
  });

  test("--write mends a folder in place, and leaves sound files untouched", async () => {
    const cwd = scratch({ "a.html": CROSSED, "b.html": "<p>sound</p>" });
    const { ino } = statSync(join(cwd, "b.html"));
    expect(await tagmill(["normalize", "--write", "."], { cwd })).toMatchObject({ code: 0, stdout: "" });
    expect([read(cwd, "a.html").toString(), statSync(join(cwd, "b.html")).ino]).toEqual([MENDED, ino]);
    expect(readdirSync(cwd)).toEqual(["a.html", "b.html"]);
  });

  test("a write that fails half-way loses nothing", async () => {
    const html = CROSSED.repeat(500);
    const cwd = scratch({ "a.html": html });
    const { code } = await tagmill(["normalize", "-w", "a.html"], { cwd, shell: 'trap "" XFSZ; ulimit -f 8; "$@"' });
    expect([code, read(cwd, "a.html").toString(), readdirSync(cwd)]).toEqual([2, html, ["a.html"]]);
  });

  const encoders = {
    // 0xED40 and 0xFA5C are the same character, and 0xFF is none, so neither would survive being encoded again.
    shift_jis: (text) => Buffer.concat([createMultibyteEncoder("shift_jis")(text), Buffer.from([0xed, 0x40, 0xff])]),
    gbk: createMultibyteEncoder("gbk"),
    "iso-2022-jp": (text) =>
      Buffer.from(
        text.replace(/(?:表示)+/g, (run) => `\x1b$B${"I=<(".repeat(run.length / 2)}\x1b(B`),
        "latin1",
      ),
    "utf-8": (text) => Buffer.from(`\ufeff${text}`),
    "utf-16le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "utf-16be": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  };

  test.each(Object.keys(encoders))("a file in %s keeps its encoding and every untouched byte", async (encoding) => {
    const page = (body) => encoders[encoding](`<meta charset=${encoding}>${"表示".repeat(9)}${body}`);
    const cwd = scratch({ "a.html": page("<b><i title=表示 id=a>表示</b>表示</i>表示</u>.") });
    const expected = Buffer.from(page("<b><i title=表示 id=a>表示</i></b><i title=表示>表示</i>表示."));
    const { bytes } = await tagmill(["normalize", "a.html"], { cwd });
    await tagmill(["normalize", "-w", "a.html"], { cwd });
    expect([bytes, read(cwd, "a.html")]).toEqual([expected, expected]);
  });

  test("where a mend would join bytes into another character, the file is left alone", async () => {
    const bytes = Buffer.from("<meta charset=shift_jis>\x95\x5c\x95</u>A", "latin1");
    const cwd = scratch({ "a.html": bytes });
    expect(await tagmill(["normalize", "-w", "a.html"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Shift_JIS"),
    });
    expect(read(cwd, "a.html")).toEqual(bytes);
  });

  test("in a batch's shared output, which is UTF-8, no page declares another charset", async () => {
    const cwd = scratch({ "a.html": encoders.gbk("<meta charset=gbk><b>表示") });
    expect((await tagmill(["normalize", "."], { cwd })).stdout).toContain('<meta charset="utf-8"><b>表示</b>');
  });
});
