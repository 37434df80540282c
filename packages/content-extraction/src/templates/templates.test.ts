import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { extract, learnTemplate, loadTemplate } from "../index.js";

const TOPICS = ["bees", "bridges", "cheese", "canals", "orchards", "kites", "lighthouses", "mosses"];
const BLURB =
  "The valley has been our home since the first edition was set by hand, and its farms, mills and chapels still give us more to write about than we can print.";

const paragraphs = (topic: string) => [
  `Few people who pass through the valley give much thought to its ${topic}, yet they have shaped the place for three hundred years, as the parish records show.`,
  `A survey of the ${topic} began last spring, and the volunteers have already filled eleven notebooks, most of them in the rain.`,
  `Their report on the ${topic} is due in November, when it will be read aloud in the village hall and then lodged with the county archive.`,
];
const body = (topic: string) => [...paragraphs(topic), BLURB].map((text) => `<p>${text}</p>`).join("");

const story = (topic: string, visit = "") => `<title>On ${topic}</title>
<div class="top"><ul class="menu"><li><a href="/">Home</a></li><li><a href="/all">Archive ${visit}</a></li></ul></div>
<div class="page"><div class="story"><h1>On ${topic}</h1><div class="words">${body(topic)}</div></div></div>
<div class="end"><p>Printed in the valley.</p></div>`;

const note = (topic: string) => `<title>Notes: ${topic}</title>
<table class="frame"><tr><td class="left"><a href="/">Home</a></td>
<td class="right"><h1>Notes: ${topic}</h1><blockquote>${body(topic)}</blockquote></td></tr></table>`;

describe("a learnt template", () => {
  const template = learnTemplate(TOPICS.slice(0, 4).map((topic) => story(topic)));

  test("drops boilerplate that reads like the story", () => {
    expect(extract(story("kites")).text).toContain(BLURB);
    expect(extract(story("kites"), { template })).toMatchObject({
      text: paragraphs("kites").join("\n\n"),
      usedTemplate: true,
    });
  });

  test("works after being saved, and is the same from documents", () => {
    expect(loadTemplate(`\ufeff${JSON.stringify(template)}\r\n`)).toEqual(template);
    expect(learnTemplate(TOPICS.slice(0, 4).map((topic) => parse(story(topic))))).toEqual(template);
  });

  test("leaves a page that does not fit as if there were none", () => {
    expect({ ...extract(note("kites"), { template }) }).toEqual({ ...extract(note("kites")) });
  });

  test("copes with two layouts", () => {
    const both = learnTemplate(TOPICS.slice(0, 6).map((topic, at) => (at % 2 ? story(topic) : note(topic))));
    expect(both.layouts.map((layout) => layout.pages)).toEqual([3, 3]);
    for (const page of [story("mosses"), note("mosses")]) {
      expect(extract(page, { template: both }).text).toBe(paragraphs("mosses").join("\n\n"));
    }
  });

  test("does not take a page that was saved several times for boilerplate", () => {
    const learnt = learnTemplate([
      story("bees"),
      story("bees", "(3)"),
      story("bees", "(new)"),
      story("canals"),
      story("kites"),
    ]);
    expect(learnt.pages).toBe(3);
    expect(extract(story("bees"), { template: learnt }).text).toBe(paragraphs("bees").join("\n\n"));
  });

  test("keeps a story's lead that the samples all quote as a teaser", () => {
    const teaser = `<div class="latest"><p>${paragraphs("kites")[0]}</p></div>`;
    const learnt = learnTemplate(TOPICS.slice(0, 4).map((topic) => story(topic) + teaser));
    expect(extract(story("kites") + teaser, { template: learnt }).text).toBe(paragraphs("kites").join("\n\n"));
  });

  test("from one page changes nothing", () => {
    expect({ ...extract(story("bees"), { template: learnTemplate([story("bees")]) }) }).toEqual({
      ...extract(story("bees")),
    });
  });

  test.each([
    ["{", "the template is not JSON"],
    [[], "this is not a site template"],
    [{ ...template, version: 2 }, "has version 2, and this release reads version 1"],
    [{ ...template, repeated: ["a"] }, '"repeated" must be a list of 32-bit integers'],
    [{ ...template, layouts: [{ pages: 2, landmarks: [], places: [[1, 7]] }] }, '"layouts[0].places" must be'],
  ])("that is damaged is refused: %#", (saved, message) => {
    expect(() => loadTemplate(saved)).toThrow(message);
    expect(() => extract("", { template: saved })).toThrow(expect.objectContaining({ name: "TemplateError" }));
  });

  test("needs pages", () => {
    expect(() => learnTemplate([])).toThrow("no pages");
    expect(() => learnTemplate(story("bees"))).toThrow("an array of pages");
  });
});
