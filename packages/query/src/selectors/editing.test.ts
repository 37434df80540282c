import { pick, seededRandom } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { expect, test } from "vitest";
import "../dom.js";

test("nodes have the DOM's methods for selectors", () => {
  const document = parse("<ul><li>a<li class=x>b</ul>");
  const item = document.querySelector(".x");
  expect(document.body.querySelectorAll(["ul", "li"]).map(({ localName }) => localName)).toEqual(["ul", "li", "li"]);
  expect([item.textContent, item.matches("li + li"), item.closest("ul").localName]).toEqual(["b", true, "ul"]);
  expect(item.querySelector("li")).toBeNull();
  expect(() => item.querySelector("a >")).toThrow(/a >/);
});

test.each(["", "<!doctype html>"])("selectors with ids find what a walk finds, between edits (%s)", (doctype) => {
  const random = seededRandom(7);
  const someId = () => `${pick(random, ["i", "I"])}${random(20)}`;
  const markup = () => `<div id=${someId()}><p id=${someId()}><b></b></p><p></p></div>`;
  const document = parse(doctype + Array.from({ length: 12 }, markup).join(""));
  const forms = ["#A", "p#A", "#A b", "#A > p", "#A + p", "#A + div b", "#A ~ div", "#A #B", "#A, #B p", "#A > #B ~ *"];
  let found = 0;
  for (let step = 0; step < 1500; step++) {
    const all = document.body.getElementsByTagName("*");
    const [element, other] = [pick(random, all), pick(random, all)];
    pick(random, [
      () => element.setAttribute("id", someId()),
      () => other.contains(element) || element.after(other),
      () => (all.length > 50 ? element.remove() : document.body.insertAdjacentHTML("afterbegin", markup())),
    ])();
    const selector = pick(random, forms).replace(/[AB]/g, someId);
    const root = pick(random, [document, document.body, element, other]);
    const expected = root.getElementsByTagName("*").filter((each) => each.matches(selector));
    const actual = root.querySelectorAll(selector);
    expect(
      actual.map((each) => expected.indexOf(each)),
      selector,
    ).toEqual([...expected.keys()]);
    expect(root.querySelector(selector)).toBe(expected[0] ?? null);
    found += expected.length;
  }
  expect(found).toBeGreaterThan(200);
});
