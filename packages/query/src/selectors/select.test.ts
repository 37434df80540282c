import { parse, parseFragment } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { attrVal, childElements, closest, compileSelector, content, element, elements, matches } from "../index.js";

const HTML = `<!doctype html><ul id=u><li id=a title=t>one <b id=b>two</b><li id=c lang=de-Latn-DE>three</ul>
  <a id=d href=/x/y.css?z=1 data-n=2></a><template><p id=e><i id=f></i></p></template>`;
const ids = (found) => found.map((one) => one.id).join("");
const found = (selector: string) => ids(elements(parse(HTML), selector));

describe("the five functions", () => {
  const page = parse(HTML);

  it("read the first match", () => {
    expect(element(page, "li")).toBe(page.getElementById("a"));
    expect(attrVal(page, "li", "title")).toBe("t");
    expect(content(page, "li").map((node) => node.textContent)).toEqual(["one ", "two"]);
    expect(ids(childElements(page, compileSelector("ul")))).toBe("ac");
  });

  it("give null or an empty list when nothing matches", () => {
    expect([element(page, "q"), attrVal(page, "q", "id"), attrVal(page, "#c", "title")]).toEqual([null, null, null]);
    expect([elements(page, "q"), content(page, "q"), childElements(page, "q")]).toEqual([[], [], []]);
  });

  it("give lists that the caller may change", () => {
    content(page, "li").pop();
    expect(content(page, "li")).toHaveLength(2);
  });

  it("say what is wrong with a root that is not a node", () => {
    expect(() => elements(HTML, "li")).toThrow(/call parse/);
    expect(() => elements(element(page, "q"), "li")).toThrow(/got null/);
  });
});

it("matches and closest take any node", () => {
  const text = element(parse(HTML), "b").firstChild;
  expect([matches(text, "*"), closest(text, "li").id, closest(text, "q")]).toEqual([false, "a", null]);
});

it("selects inside templates and fragments when asked", () => {
  expect(ids(elements(element(parse(HTML), "template").content, "p > i, p"))).toBe("ef");
  expect(ids(elements(parseFragment("<b id=x></b><b id=y></b>"), "b + b"))).toBe("y");
});

it("follows edits, and elements made since the last query", () => {
  const page = parse(HTML);
  const selector = "li:nth-child(odd):has(b), new-tag:only-of-type";
  for (let round = 0; round < 5; round++) expect(ids(elements(page, selector))).toBe("a");
  const made = page.createElement("new-tag");
  expect([matches(made, selector), elements(made, selector)]).toEqual([true, []]);
  page.getElementById("u").prepend(page.getElementById("c"));
  expect(elements(page, selector)).toEqual([]);
});

it.each([
  ['li:contains("one two")', "a"],
  ["li:contains(three)", "c"],
  ['li:contains("Three")', ""],
  ["[data-n=2]", "d"],
  ["[href=/x/Y.css?z=1 i]", "d"],
  ['[title="T" s]', ""],
  [':lang("*-DE", fr)', "c"],
  [":lang(de-DE)", "c"],
  [":is(b, {}, a > {}, :not(a{}))", "b"],
])("reads %s", (selector, expected) => expect(found(selector)).toBe(expected));

it.each([
  ["[a-z]+", "a1", true],
  ["(a+)+b", "a".repeat(80), false],
  [String.raw`[\q{a|aa}]*b`, "a".repeat(80), false],
  [String.raw`(a*)\1b`, "a".repeat(80), false],
])(":invalid runs the page's pattern %s only if it cannot backtrack for long", (pattern, value, isRun) => {
  expect(elements(parse(`<input pattern="${pattern}" value=${value}>`), ":invalid")).toHaveLength(Number(isRun));
});

describe("a bad selector", () => {
  it("shows the place", () => {
    expect(() => compileSelector("ul > li:frist")).toThrow(
      /at column 8: unknown pseudo-class :frist.*\n {2}ul > li:frist\n {9}\^$/,
    );
  });

  it.each([
    ["ul > ‸", /expected a selector/],
    ["‸> li", /:scope >/],
    ["li‸:eq(1)", /nth-child/],
    ["div‸#1st", /digit/],
    ["‸//div", /XPath/],
    ["[title=two ‸words]", /quotes/],
    ["[a‸!=b]", /:not/],
    ["li:nth-child(‸2 n)", /formula/],
    ["li ‸{ color: red }", /declarations/],
    [":is(li, a ‸{b})", /expected "\)"/],
    ["p:has(a‸:has(b))", /inside :has/],
  ])("%s", (marked, reason) => {
    expect(() => compileSelector(marked.replace("‸", ""))).toThrow(
      expect.objectContaining({
        name: "SelectorError",
        offset: marked.indexOf("‸"),
        reason: expect.stringMatching(reason),
      }),
    );
  });

  it("is refused past the limit on nesting, which can be raised", () => {
    const nested = (depth: number, name = "not") => `${`:${name}(`.repeat(depth)}b${")".repeat(depth)}`;
    expect(found(nested(256))).toBe("b");
    for (const selector of [nested(257), nested(10_000), nested(10_000, "is"), "a ".repeat(10_000)]) {
      expect(() => found(selector)).toThrow(expect.objectContaining({ name: "LimitError", limit: "queryDepth" }));
    }
    expect(ids(elements(parse(HTML, { limits: { queryDepth: 300 } }), nested(300)))).toBe("b");
    expect(found(`${"q, ".repeat(10_000)}b`)).toBe("b");
  });
});

it("reaches the root's later siblings from :scope, as a recipe does", () => {
  const term = element(parse("<dl><dt>a<dd>1<dt>b<dd>2</dl>"), "dt");
  expect(elements(term, ":scope ~ dd").map((one) => one.textContent)).toEqual(["1", "2"]);
  expect(element(term, ":scope, :scope + dd").textContent).toBe("1");
});
