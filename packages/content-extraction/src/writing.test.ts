import { readFileSync } from "node:fs";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { readMetadata, toMarkdown } from "./writing.js";

const read = (file) => readFileSync(new URL(`../fixtures/writing/${file}`, import.meta.url));
const cases = JSON.parse(read("cases.json").toString());

describe("pages that other tools get wrong", () => {
  it.each(cases.filter(({ kind }) => kind === "markdown"))("$why", ({ file, url, contains, excludes }) => {
    const markdown = toMarkdown(parse(read(file), { url }).body.children[1]);
    for (const text of contains) expect(markdown).toContain(text);
    for (const text of excludes) expect(markdown).not.toContain(text);
  });

  it.each(cases.filter(({ kind }) => kind === "metadata"))("$why", ({ file, url, fields }) => {
    const metadata = readMetadata(parse(read(file), { url }));
    expect({ ...metadata, published: metadata.published.slice(0, 10) }).toMatchObject(fields);
  });
});
