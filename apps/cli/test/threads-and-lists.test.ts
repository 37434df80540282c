import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { EXAMPLES, jsonLines, tagmill } from "./run.js";

const example = (name) => readFileSync(join(EXAMPLES, name), "utf8");
const CARDS = ["Trowel", "Hoe", "Rake"]
  .map((name, at) => `<li><h3><a href=/p/${at}>${name}</a></h3><p class=price>£${at + 1}.50`)
  .join("");
const folder = () => scratch({ "thread.html": example("thread.html"), "list.html": `<ul>${CARDS}</ul>` });

test("thread prints the whole thread as JSON, and a row for each post otherwise", async () => {
  const cwd = folder();
  const whole = await tagmill(["thread", "thread.html", "--url", "https://forum.example/t/7"], { cwd });
  expect(JSON.parse(whole.stdout)).toMatchObject({
    title: "The wheel stops at low tide",
    posts: [{ author: "ann" }, { author: "bo" }],
    nextPage: "https://forum.example/t/7?page=2",
  });
  const { stdout, stderr } = await tagmill(["thread", "thread.html", "list.html", "--format", "jsonl", "--explain"], {
    cwd,
  });
  expect(
    jsonLines(stdout).map(({ source, author, sources }) => [source, author, sources.author.range.start.line]),
  ).toEqual([
    ["thread.html", "ann", 8],
    ["thread.html", "bo", 14],
  ]);
  expect(stderr).toContain("no thread found on 1 page");
});

test("list gives rows, and a recipe that scrape runs", async () => {
  const cwd = folder();
  const { stdout: csv } = await tagmill(["list", "list.html", "--format", "csv"], { cwd });
  expect(csv).toMatch(/title,url,image,price,currency,published,text\n.*Trowel,\/p\/0,,1\.5,GBP/);
  const { recipe, items } = JSON.parse((await tagmill(["list", "list.html"], { cwd })).stdout);
  writeFileSync(join(cwd, "recipe.json"), JSON.stringify(recipe));
  const scraped = await tagmill(["scrape", "list.html", "--recipe", "recipe.json", "--format", "jsonl"], { cwd });
  expect(jsonLines(scraped.stdout).map(({ price }) => price)).toEqual(items.map(({ price }) => price));
});

test("another kind of page is null, and exit code 1 under -e", async () => {
  const { stdout, code } = await tagmill(["list", "thread.html", "-e"], { cwd: folder() });
  expect([stdout, code]).toEqual(["null\n", 1]);
});
