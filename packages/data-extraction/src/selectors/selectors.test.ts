import { element, elements } from "@tagmill/query";
import { parse } from "@tagmill/tree";
import { expect, test } from "vitest";
import { selectorOfEntries } from "./entries.js";
import { selectorWithin } from "./within.js";

/** The wanted elements are marked with `lang`, which no selector is written from. */
const entriesIn = (html) => selectorOfEntries(elements(parse(html), "[lang]"));
const elementIn = (html) => {
  const scope = parse(html);
  return selectorWithin([{ scope, element: element(scope, "[lang]") }]);
};

test.each([
  ['<p class="css-1x9fk2 mt-2 price" lang>', ".price"],
  ["<p class=price itemprop=price lang>", "[itemprop=price]"],
  ['<p class="Price_amount__x3Fa1" lang>', "[class*=Price_amount]"],
  ['<p id="ctl00_Main_lblPrice" lang>', "[id$='_lblPrice']"],
  ["<div class=old><b>1</b></div><div class=new><b lang>2</b></div>", ".new b"],
  ["<div class=box><p class=css-a81ks>1<p class=css-9fk2x lang>2</div>", ".box > p:nth-of-type(2)"],
  ['<p class="größe" lang>', ".größe"],
  ['<div id=""><p class="SOckGZ addToCart" id="" lang>', ".addToCart"],
])("in %s the element is %s", (html, selector) => {
  expect(elementIn(html)).toBe(selector);
});

test.each([
  `<div>${'<div class="col-md-4 card post-1234" lang></div>'.repeat(3)}</div>`,
  "<ul><li><li></ul><ul class=results><li lang><li lang></ul>",
  "<table id=rates><tr><th>A<tr lang><td>1<tr lang><td>2</table>",
  "<p class=hit lang><p class='hit sponsored'><p class=hit lang>",
])("in %s the entries are found", (html) => {
  const page = parse(html);
  expect(elements(page, entriesIn(html))).toEqual(elements(page, "[lang]"));
  expect(entriesIn(html)).not.toMatch(/nth-|col-|post-/);
});

test("a field's selector finds nothing in an entry that lacks the field", () => {
  const page = parse("<li><b class=tag>New</b><b class='tag sale'>5</b><li><b class=tag>Old</b>");
  const targets = elements(page, "li").map((scope) => ({ scope, element: element(scope, ".sale") }));
  expect(selectorWithin(targets)).toBe(".sale");
});
