import { SHIFT_JIS_TITLE } from "@tagmill/testing/pages";
import { expect, test } from "vitest";
import { tagmill } from "./run.js";

const tree = async (input: string | Uint8Array, ...words: string[]) =>
  (await tagmill(["tree", ...words], { input })).stdout;

test("outlines the browser's tree", async () => {
  expect(await tree("<p id=a> hi <!--x-->", "--trim", "--drop-comments")).toBe(
    '#document\n  <html>\n    <head>\n    <body>\n      <p id="a">\n        "hi"\n',
  );
});

test("--repair chooses the policy", async () => {
  expect(await tree("<u><q>a</u>b</q>", "--repair", "split", "--format", "html")).toBe("<u><q>a</q></u><q>b</q>");
});

test.each(["html", "pretty"])("%s written as UTF-8 declares no other charset", async (format) => {
  const html = await tree(
    Buffer.concat([Buffer.from("<meta charset=shift_jis>"), SHIFT_JIS_TITLE]),
    "--format",
    format,
  );
  expect(html).toMatch(/<meta charset="utf-8">\s*<title>日本語/i);
});

test("writes JSON at the greatest depth", async () => {
  let node = JSON.parse(await tree(`${"<div>".repeat(19_998)}"deep"`, "--format", "json"));
  let depth = 0;
  for (; node.children; node = node.children.at(-1)) depth++;
  expect([depth, node]).toEqual([20_001, { type: "text", data: '"deep"' }]);
});
