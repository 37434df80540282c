import { expect, test } from "vitest";
import { manualFaults, wordsLacking } from "./losses.js";
import { renderMarkdown } from "./rendering.js";

test("code counts only in a code block, and a heading only as a heading", () => {
  const page = {
    paragraphs: ["Call it once a day.", "It never fails at all."],
    code: ["run --now", "stop"],
    headings: ["Usage", "Errors"],
    chrome: ["Next page", "Index"],
  };
  const markdown = "## Usage\n\nCall it *once* a day.\n\n```\nrun   --now\n```\n\nErrors: `stop`\n\n[Index](/)";
  expect(manualFaults(page, renderMarkdown(markdown))).toEqual({
    paragraphs: ["It never fails at all."],
    code: ["stop"],
    headings: ["Errors"],
    chrome: ["Index"],
  });
});

test("a word is lacking if its letters are nowhere", () => {
  expect(wordsLacking("H2O is wet", "H 2 O is")).toEqual(["wet"]);
});
