import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { extract, learnTemplate, loadTemplate } from "../index.js";

// The first release wrote the templates, each from four other pages of the site.
const fixture = (name: string) => readFileSync(new URL(`../../fixtures/templates/${name}`, import.meta.url), "utf8");

test("a template of version 1 still drops what recurs", () => {
  const page = fixture("story.html");
  expect(extract(page).text).toContain("The valley has been our home");
  const { text, usedTemplate } = extract(page, { template: loadTemplate(fixture("story.v1.json")) });
  expect(usedTemplate).toBe(true);
  expect(text).toMatch(/^Few people .*\n\nA survey .* in the rain\.$/);
});

const manual = fixture("manual.html");
const others = ["fill", "boil", "pour", "cool"].map((name) => manual.replaceAll("scale", name).replace("lime", name));

test.each([
  ["of version 1", () => loadTemplate(fixture("manual.v1.json"))],
  ["that is newly learnt", () => learnTemplate(others)],
])("a template %s keeps the headings and code that every page of a manual has", (_, template) => {
  const { markdown, usedTemplate } = extract(manual, { template: template() });
  expect(usedTemplate).toBe(true);
  expect(markdown.match(/^## .*/gm)).toEqual(["## Synopsis", "## Parameters", "## Return value", "## See also"]);
  expect(markdown).toContain("#include <kettle.h>");
  expect(markdown).not.toContain("volunteers");
});
