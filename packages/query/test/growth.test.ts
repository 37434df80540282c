import { parse } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { describe, expect, it } from "vitest";
import { closest, element, elements, matches, records, structuredData, tables, xpath } from "../src/index.js";
import { broom, SELECTOR_SHAPES } from "./selector-shapes.js";

/** Work is counted in steps through the tree, which unlike time is the same on every run. */
function stepsTaken(html: string, act): number {
  const document = parse(html);
  const all = document.getElementsByTagName("*");
  let steps = 1;
  for (const name of ["parent", "firstChild", "nextSibling", "previousSibling"]) {
    const step = storeOf(document)[name].bind(storeOf(document));
    storeOf(document)[name] = (node) => {
      steps++;
      return step(node);
    };
  }
  act(document, all);
  return steps;
}

function expectLinear(page: (size: number) => string, act): void {
  expect(stepsTaken(page(1000), act) / stepsTaken(page(100), act)).toBeLessThan(15);
}

describe.each(SELECTOR_SHAPES.map(([page, selector]) => [selector, page] as const))(
  "%s is linear",
  (selector, page) => {
    it("from the document", () => expectLinear(page, (document) => elements(document, selector)));

    it("from every element", () => expectLinear(page, (_, all) => all.map((one) => element(one, selector))));

    it("once for each record", () => {
      expectLinear(page, (document) =>
        records(document, { each: "*", fields: { a: `exists(element("${selector}"))` } }),
      );
    });

    it("in matches and closest, from the top down and from the bottom up", () => {
      for (const order of [(all) => all, (all) => all.toReversed()]) {
        expectLinear(page, (_, all) => order(all).map((one) => [matches(one, selector), closest(one, selector)]));
      }
    });
  },
);

it.each([
  ["nested tables", (size) => "<table><tr><td>".repeat(size), tables],
  ["nested properties", (size) => `<p class=h-x itemscope>${"<b class=p-a itemprop=a>".repeat(size)}`, structuredData],
  ["nested items", (size) => "<div class='p-a h-x' itemprop=a itemscope>".repeat(size), structuredData],
  [
    "the text of nested records",
    broom,
    (document) => records(document, { each: "div", fields: { a: 'string(element(":scope"))' } }),
  ],
  [
    "the readable text of deep records",
    broom,
    (document) => records(document, { each: "p", fields: { a: 'text(element(":scope"))' } }),
  ],
  [
    "the readable text of nested records",
    (size) => `${"<div>".repeat(size)}x`,
    (document) => records(document, { each: "div", fields: { a: 'text(element(":scope"))' } }),
  ],
  [
    "the numbers of nested records",
    (size) => `${"<div>".repeat(size)}1`,
    (document) => records(document, { each: "div", fields: { a: 'integer(content(":scope"))' } }),
  ],
])("reading %s is linear", (_, page, read) => expectLinear(page, (document) => read(document)));

it("reading an element that has many properties is linear", () => {
  expectLinear((size) => `<div class=h-x><p class="${"p-a ".repeat(size)}">${"<b></b>".repeat(size)}`, structuredData);
});

const XPATH_PAGES = {
  siblings: (size) => `${"<h2>x</h2><div><a href=x>x</a></div>".repeat(size)}<p>x`,
  nested: (size) => `${"<div><h2>x</h2>".repeat(size)}<p><a href=x>x`,
};

describe.each([
  "//a/@href",
  "//div//p",
  "//div//div//*",
  "//h2/following-sibling::p[1]",
  "//div/preceding-sibling::h2[last()]",
  "//*/following-sibling::*",
  "//*/ancestor::div",
  "//h2/ancestor-or-self::body[1]",
  "//div/following::p[1]",
  "//div/preceding::div[position() < 3]",
  "//*/following::* | //*/preceding::*",
  "//*[2]/..",
  "//div[.//p/a/@href = 'y']",
  "//*[following-sibling::table or ancestor::table or preceding::table]",
  "//*[../*[../*[../table]]]",
  "//*[count(preceding-sibling::*) = count(.//a) + count(ancestor::*)]",
  "//*[contains(., 'y')]",
  "//*[@href = //a/@href]",
  "//*[. = //p]",
])("the XPath %s is linear", (expression) => {
  it.each(Object.entries(XPATH_PAGES))("on %s", (_, page) =>
    expectLinear(page, (document) => xpath(document, expression)),
  );
});

it.each([".//p", "following-sibling::p[1]", "ancestor::body", "//p"])(
  "the XPath %s is linear from every element",
  (expression) => {
    for (const page of Object.values(XPATH_PAGES))
      expectLinear(page, (_, all) => all.map((one) => xpath(one, expression)));
  },
);
