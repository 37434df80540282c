import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lacks } from "@tagmill/testing";
import { scratch } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import COMMANDS from "./fixtures/version-1/commands.json";
import { startRedis } from "./redis.js";
import { jsonLines, tagmill } from "./run.js";

// The first release wrote these files, by the commands in commands.json. Only the job's root was changed, to /shared.

const SOURCES = ["pages/a.html", "http://example.com/m", "http://example.com/n", "pages/z.html"];

function copyOfFixtures() {
  const cwd = scratch();
  cpSync(join(import.meta.dirname, "fixtures/version-1"), cwd, { recursive: true });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  for (const name of ["job.json", ...readdirSync(join(cwd, "job/pieces")).map((piece) => `pieces/${piece}`)]) {
    writeFileSync(join(cwd, "job", name), read(`job/${name}`).replaceAll("/shared", cwd));
  }
  /** Cuts an output in its third page, as a kill does, and gives the two before it. */
  const cut = (name) => {
    const { end } = jsonLines(read(`${name}.journal`))[2];
    truncateSync(join(cwd, name), end + 5);
    return read(name).slice(0, -5);
  };
  return { cwd, read, cut };
}

test.each(Object.entries(COMMANDS))("%s is resumed", async (name, words) => {
  const { cwd, read, cut } = copyOfFixtures();
  const kept = cut(`files/${name}`);
  const { code, stderr } = await tagmill([...words, "pages", "-o", `files/${name}`, "--resume", "-j", "1"], { cwd });
  expect([code, stderr]).toEqual([0, expect.stringContaining("4 done, 0 skipped, 0 failed (2 from an earlier run)")]);
  const output = read(`files/${name}`);
  expect(output.slice(0, kept.length)).toBe(kept);
  expect(Array.from(output.matchAll(/^(?:\{"source":"|==> )?((?:pages|http)[^", ]*)/gm), (match) => match[1])).toEqual(
    SOURCES,
  );
  if (name.endsWith(".csv")) expect(output.split("\n").at(-2)?.endsWith(",")).toBe(true);
});

test("a journal takes its inputs in another spelling, but no other inputs and no later option", async () => {
  const { cwd, read, cut } = copyOfFixtures();
  cut("files/between.jsonl");
  const resume = (...words) =>
    tagmill([...COMMANDS["between.jsonl"], ...words, "-o", "files/between.jsonl", "--resume"], { cwd });
  expect((await resume("pages/z.html", "pages/crawl.warc")).stderr).toContain("begun with other inputs");
  expect((await resume("pages", "--dedupe")).stderr).toContain("other options");
  expect((await resume(join(cwd, "pages"))).stderr).toContain("2 from an earlier run");
  expect((await resume("pages")).stderr).toContain("4 from an earlier run");
  expect(jsonLines(read("files/between.jsonl")).map(({ text }) => text)).toEqual(
    [..."amnz"].map((word) => `About ${word}`),
  );
});

test("a folder is resumed, and again after that", async () => {
  const { cwd, read } = copyOfFixtures();
  const files = readdirSync(join(cwd, "folder"), { recursive: true }).sort();
  writeFileSync(join(cwd, "folder/a.md"), "kept");
  rmSync(join(cwd, "folder/z.md"));
  for (const earlier of [3, 4]) {
    const { stderr } = await tagmill(["extract", "pages", "--output-dir", "folder", "--resume"], { cwd });
    expect(stderr).toContain(`4 done, 0 skipped, 0 failed (${earlier} from an earlier run)`);
  }
  expect(readdirSync(join(cwd, "folder"), { recursive: true }).sort()).toEqual(files);
  expect([read("folder/a.md"), read("folder/z.md")]).toEqual(["kept", expect.stringContaining("About z")]);
});

test.skipIf(lacks("redis"))("a cluster's job is finished, and its output resumed", async () => {
  const { cwd, read, cut } = copyOfFixtures();
  const whole = read("files/collected.jsonl");
  cut("files/collected.jsonl");
  rmSync(join(cwd, "job/results/2.jsonl"));
  const { env } = await startRedis();
  void tagmill(["cluster", "work", "-j", "1"], { env });
  const words = ["cluster", "collect", join(cwd, "job"), "-o", join(cwd, "files/collected.jsonl"), "--resume"];
  expect((await tagmill(words, { env })).stderr).toContain("4 done, 0 skipped, 0 failed (2 from an earlier run)");
  expect(read("files/collected.jsonl")).toBe(whole);
});
