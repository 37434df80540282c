import { readFileSync } from "node:fs";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { extract, toMarkdown } from "./index.js";

const read = (file) => readFileSync(new URL(`../fixtures/writing/${file}`, import.meta.url));
const cases = JSON.parse(read("cases.json").toString());

describe("pages that other tools get wrong", () => {
  it.each(cases.filter(({ kind }) => kind === "markdown"))("$why", ({ file, url, contains, excludes }) => {
    const { markdown } = extract(read(file), { url: url ?? undefined });
    for (const text of contains) expect(markdown).toContain(text);
    for (const text of excludes) expect(markdown).not.toContain(text);
    // A whole page has its menus too, which the last two phrases come from.
    const whole = toMarkdown(parse(read(file), { url: url ?? undefined }));
    for (const text of contains) expect(whole).toContain(text);
    for (const text of excludes.slice(0, -2)) expect(whole).not.toContain(text);
  });

  it.each(cases.filter(({ kind }) => kind === "metadata"))("$why", ({ file, url, fields }) => {
    const result = extract(read(file), { url });
    expect({ ...result, published: result.published.slice(0, 10) }).toMatchObject(fields);
  });
});
