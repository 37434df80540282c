import { readFileSync } from "node:fs";
import { repositoryPath } from "@tagmill/testing";
import { scratch, serve } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { tagmill } from "./run.js";

const FEED = readFileSync(repositoryPath("examples/feed.xml"), "utf8");
const LINKS = ["select", "item > link", "-t"];
const EXPECTED = "https://example.com/tide\nhttps://example.com/stone\n";
const SENTENCE = "The tide mill, which stood on the estuary for two centuries, ground the grain of six villages.";
const XHTML = `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Mills</title><script src="a.js"/></head>
<body><h1>Mills</h1><p>${SENTENCE}</p><p>${SENTENCE} <![CDATA[Two & three]]></p></body></html>`;

test("a feed is known by its root element, and --html overrules that", async () => {
  expect((await tagmill(LINKS, { input: `\n\n${FEED}` })).stdout).toBe(EXPECTED);
  expect((await tagmill([...LINKS, "--html"], { input: FEED })).stdout.trim()).toBe("");
});

test("XML with HTML's names is known by its media type, its file's name or --xml", async () => {
  const input = "<table><link>a</link></table>";
  const url = await serve((_, response) => response.setHeader("content-type", "application/xml").end(input));
  const cwd = scratch({ "data/a.xml": input });
  for (const words of [[url], ["data/a.xml"], ["--xml"], ["data", "--xml"]]) {
    expect((await tagmill(["select", "table > link", "-t", ...words], { input, cwd })).stdout).toMatch(/^a$/m);
  }
});

test.each(["extract", "markdown"])("%s reads XHTML past an empty script", async (command) => {
  const { stdout } = await tagmill([command], { input: XHTML });
  expect(stdout).toContain(SENTENCE);
  expect(stdout).toContain("Two & three");
});

test("a feed that was cut short is an error, and none is mended as HTML", async () => {
  const cut = await tagmill(LINKS, { input: FEED.slice(0, FEED.indexOf("</item>")) });
  expect([cut.code, cut.stderr]).toEqual([2, expect.stringMatching(/line 13.*cut short.*--html\n$/)]);
  expect(await tagmill(["normalize"], { input: FEED })).toMatchObject({ code: 2, stdout: "" });
});

test("extract reads the text of elements that HTML does not have", async () => {
  const input = `<?xml version="1.0"?><book><para>${SENTENCE}</para><para>${SENTENCE} It <em>still</em> does.</para></book>`;
  expect((await tagmill(["extract"], { input })).stdout).toBe(`${SENTENCE}\n\n${SENTENCE} It still does.\n`);
});
