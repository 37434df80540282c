import { expect, test } from "vitest";
import { tagmill } from "./run.js";

const input = '<title>Notes</title><h2>Menu</h2><p><a href="a.html">Home</a></p>';

test("converts the whole page, with absolute links", async () => {
  const { stdout } = await tagmill(["markdown", "-b", "https://example.com/x/"], { input });
  expect(stdout).toBe("## Menu\n\n[Home](https://example.com/x/a.html)\n");
});

test("adds front matter and drops links", async () => {
  const { stdout } = await tagmill(["markdown", "--front-matter", "--no-links"], { input });
  expect(stdout).toMatch(/^---\ntitle: .*---\n\n## Menu\n\nHome\n$/s);
});
