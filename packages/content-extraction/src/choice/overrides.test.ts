import { parse } from "@tagmill/tree";
import { expect, test } from "vitest";
import { extract } from "../index.js";

const STORY = [
  "The town's swimming pool will reopen on Saturday after eight months of repairs to its roof.",
  "Council officers said the work had cost slightly less than expected, and will pay for new lockers.",
];
const PAGE = `<title>Pool to reopen</title><nav><a href="/">Home</a> <a href="/news" id="news">News</a></nav>
<article><h1>Pool to reopen</h1><p>${STORY[0]}<span class="ref"> (sic)</span></p><p id="second">${STORY[1]}</p>
<div class="share"><a href="/s">Share</a></div><p hidden>Draft</p></article>
<aside><h3>Times</h3><p>Noon to six</p></aside><div id="print" hidden><p>For the printer</p></div>`;

function forms(options) {
  const { text, markdown, html } = extract(PAGE, { links: false, ...options });
  return [text, markdown.replace(/#+ /g, ""), parse(html).body.innerText].map((form) => form.replace(/\s+/g, " "));
}

test.each([
  [{ select: "aside" }, "Times Noon to six"],
  [{ select: "article" }, `${STORY[0]} (sic) ${STORY[1]} Share`],
  [{ select: ["aside p", "#second", "#second"] }, `${STORY[1]} Noon to six`],
  [{ select: "#news" }, "News"],
  [{ select: "#print" }, "For the printer"],
  [{ select: "h1" }, "Pool to reopen"],
  [{ select: "article", remove: ".ref, .share" }, STORY.join(" ")],
  [{ remove: [".ref", "#second"] }, STORY[0]],
  [{ select: "#second", remove: "article" }, ""],
  [{ remove: "body" }, ""],
])("%j decides every format", (options, expected) => {
  expect(forms(options)).toEqual([expected, expected, expected]);
});

test("a selection that matches nothing gives no content, and the metadata all the same", () => {
  expect(extract(PAGE, { select: "#none" })).toMatchObject({ text: "", confidence: 0, title: "Pool to reopen" });
});

test("what is removed does not come back from JSON-LD", () => {
  const data = `<script type="application/ld+json">${JSON.stringify({ articleBody: STORY.join("\n").repeat(9) })}</script>`;
  expect(extract(data + PAGE, { remove: "#second" }).text).not.toContain(STORY[1]);
});

test("the document is left as it was", () => {
  const document = parse(PAGE);
  extract(document, { select: "article", remove: "p" });
  expect(document.outerHTML).toBe(parse(PAGE).outerHTML);
});

test("a bad selector is an error", () => {
  expect(() => extract(PAGE, { remove: "p >" })).toThrow(expect.objectContaining({ name: "SelectorError" }));
  expect(() => extract(PAGE, { select: 3 })).toThrow("select must be a selector");
});
