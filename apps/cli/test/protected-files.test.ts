import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { article, articles, TITLES, warcResponse } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { jsonLines, start, tagmill, until } from "./run.js";

const read = (cwd: string, name: string) => readFileSync(join(cwd, name), "utf8");
const refusal = (cause: string) => ({ code: 2, stderr: expect.stringContaining(cause) });
const crawl = (...words: string[]) =>
  Buffer.concat(words.map((word, at) => warcResponse(`http://example.com/${at}`, article(word))));

describe("--resume knows its inputs", () => {
  const MONTHS = { "jan/index.html": article("jan"), "feb/index.html": article("feb") };

  test("another folder's page is not taken for the one whose file has its name", async () => {
    const cwd = scratch(MONTHS);
    const run = (...words) => tagmill(["extract", ...words, "--output-dir", "out"], { cwd });
    await run("jan");
    for (const words of [["feb"], ["feb", "--resume"]]) {
      expect(await run(...words)).toMatchObject(
        refusal("out/index.md was made from jan/index.html, not from feb/index.html"),
      );
    }
    expect(read(cwd, "out/index.md")).toContain("About jan");
  });

  test("a file is not mixed from two sets of inputs, even if they are listed by a pipe", async () => {
    const cwd = scratch(MONTHS);
    await tagmill([...TITLES, "jan", "-o", "out"], { cwd });
    expect(await tagmill([...TITLES, "feb", "-o", "out", "--resume"], { cwd })).toMatchObject(
      refusal("other inputs, among them jan/index.html"),
    );
    expect(jsonLines(read(cwd, "out"))).toHaveLength(1);
    const piped = await tagmill([...TITLES, "--input-list", "-", "-o", "out", "--resume"], { cwd, input: "feb\n" });
    expect(piped).toMatchObject(refusal("other inputs"));
  });

  test.each(["-o", "--output-dir"])(
    "%s: another spelling, and a copy of everything, are the same inputs",
    async (option) => {
      const cwd = scratch({ "s/A.html": article("a"), "s/crawl.warc": crawl("b", "c") });
      await tagmill([...TITLES, "s", option, "out"], { cwd });
      const copy = scratch();
      cpSync(cwd, copy, { recursive: true });
      symlinkSync("s", join(copy, "link"));
      const { stderr } = await tagmill([...TITLES, join(copy, "link"), option, join(copy, "out"), "--resume"]);
      expect(stderr).toContain("3 done, 0 skipped, 0 failed (3 from an earlier run)");
    },
  );

  test.each([
    ["s/a.html", article("x")],
    ["s/crawl.warc", crawl("b", "x")],
  ])(
    "an edit of %s that keeps its size and time is refused in a file, and done again in a folder",
    async (name, edited) => {
      const cwd = scratch({ "s/a.html": article("a"), "s/crawl.warc": crawl("b", "c") });
      const run = (...words) => tagmill([...TITLES, "s", ...words], { cwd });
      utimesSync(join(cwd, name), 1e9, 1e9);
      await Promise.all([run("-o", "file"), run("--output-dir", "folder")]);
      writeFileSync(join(cwd, name), edited);
      utimesSync(join(cwd, name), 1e9, 1e9);
      expect(await run("-o", "file", "--resume")).toMatchObject(refusal("is not as it was"));
      expect((await run("--output-dir", "folder", "--resume")).stderr).toContain("3 done, 0 skipped, 0 failed (2 from");
      const files = readdirSync(join(cwd, "folder"), { recursive: true }).filter((file) => file.endsWith(".json"));
      expect(files.map((file) => JSON.parse(read(cwd, `folder/${file}`)).title)).toContain("About x");
      expect(files).toHaveLength(3);
    },
  );

  test("another archive on standard input is noticed", async () => {
    const cwd = scratch();
    await tagmill([...TITLES, "-o", "out"], { cwd, input: crawl("a") });
    expect(await tagmill([...TITLES, "-o", "out", "--resume"], { cwd, input: crawl("b") })).toMatchObject(
      refusal("is not as it was"),
    );
  });

  test("a file that no run wrote is not taken for a page's", async () => {
    const cwd = scratch({ "in/a.html": article("a"), "out/a.md": "my notes" });
    expect(await tagmill(["extract", "in", "--output-dir", "out", "--resume"], { cwd })).toMatchObject(
      refusal("no journal says"),
    );
    expect(read(cwd, "out/a.md")).toBe("my notes");
  });
});

test("a URL that is listed twice has one file, and costs no later page", async () => {
  let asked = 0;
  const origin = await serve((_, response) => response.end(article(`visit${++asked}`)));
  const { code, stderr } = await tagmill(
    ["extract", `${origin}/a`, `${origin}/a`, `${origin}/b`, "--output-dir", "out"],
    { cwd: scratch() },
  );
  expect([code, asked, stderr]).toEqual([0, 2, expect.stringContaining("2 done, 1 skipped, 0 failed")]);
});

describe("--overwrite", () => {
  test.each([
    [["a.html", "sub/a.html", "--output-dir", "sub"], ""],
    [[".", "--output-dir", "sub"], ""],
    [["--input-list", "-", "--output-dir", "sub"], "a.html\nsub/a.html\n"],
  ])("never replaces an input: %j", async (words, input) => {
    const cwd = scratch({ "a.html": "<b>one", "sub/a.html": "<b>two" });
    expect(await tagmill(["normalize", ...words, "--overwrite"], { cwd, input })).toMatchObject(
      refusal("is one of the inputs"),
    );
    expect(read(cwd, "sub/a.html")).toBe("<b>two");
  });

  test("replaces its own files inside the folder of inputs, but not an earlier output that is now read", async () => {
    const cwd = scratch({ "a.html": article("a") });
    const run = (...words) => tagmill([...words, "--overwrite"], { cwd });
    for (const _ of [1, 2]) expect((await run("normalize", ".", "--output-dir", "sub")).stderr).toContain("1 done");
    await run("extract", "sub", "-o", "o.jsonl");
    expect(await run("extract", "o.jsonl", "-o", "o.jsonl")).toMatchObject(refusal("is one of the inputs"));
  });
});

test.each(["-o", "--output-dir"])(
  "%s is refused while another run writes there, and not after it was killed",
  async (option) => {
    let isHolding = true;
    let isAsked = false;
    const origin = await serve((_, response) => {
      isAsked = true;
      if (!isHolding) response.end(article("late"));
    });
    const cwd = scratch();
    const words = [...TITLES, `${origin}/a`, `${origin}/b`, option, "out"];
    const first = start(words, { cwd });
    await until(() => isAsked);
    expect(await tagmill([...words, "--overwrite"], { cwd })).toMatchObject(
      refusal(`another run (process ${first.child.pid}) is writing to out`),
    );
    first.child.kill("SIGKILL");
    await first.ended;
    isHolding = false;
    expect((await tagmill([...words, "--resume"], { cwd })).code).toBe(0);
    expect([existsSync(join(cwd, "out.lock")), existsSync(join(cwd, "out/_lock"))]).toEqual([false, false]);
  },
);

test.runIf(process.platform === "linux")("a killed run that its parent has not collected holds no lock", async () => {
  const cwd = scratch(articles("in", 2));
  // `sleep` takes the shell's place, and never waits for the shell's child.
  const parent = start([], { shell: "sleep 0.2 & echo $!; exec sleep 600" });
  await until(() => parent.soFar().stdout !== "");
  const pid = parent.soFar().stdout.trim();
  await until(() => readFileSync(`/proc/${pid}/status`, "utf8").includes("zombie"));
  writeFileSync(join(cwd, "out.lock"), `${pid} ${hostname()}\n`);
  expect((await tagmill([...TITLES, "in", "-o", "out"], { cwd })).code).toBe(0);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s under --learn leaves no temporary folder and no lock", async (signal) => {
  let isAsked = false;
  const origin = await serve(() => {
    isAsked = true;
  });
  const [cwd, TMPDIR] = [scratch(articles("in", 2)), scratch()];
  const run = start(["extract", "in", `${origin}/a`, `${origin}/b`, "--learn", "-o", "out"], { cwd, env: { TMPDIR } });
  await until(() => isAsked);
  expect(readdirSync(TMPDIR)).not.toEqual([]);
  run.child.kill(signal);
  await run.ended;
  expect([run.child.signalCode, readdirSync(TMPDIR), existsSync(join(cwd, "out.lock"))]).toEqual([signal, [], false]);
});
