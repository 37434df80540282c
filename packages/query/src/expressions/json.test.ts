import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../test/error-of.js";
import { compileExpression, evaluate, records, scrape } from "../index.js";

const page = parse(`<html lang=de><h1>Shop</h1>
<script type="application/ld+json">{"broken":</script>
<script type="application/ld+json">{"@graph": [{"@type": "WebSite", "name": "Site"},
  {"@type": ["Product", "Thing"], "name": "Mug", "image": "a.jpg", "offers": [{"price": "1.299"}, {"price": 9}]}]}</script>
<script id=state type="application/json">{"props": {"a.b": false, "id": 12345678901234567890,
  "items": [{"name": "Pot", "price": 4.5, "tags": ["a", "b"]}, {"name": "Pan", "price": "call", "tags": []}]}}</script>
<script id=code>var empty = {}; if (a) { run() }
  window.__STATE__ = {cart: {total: 12, /* net */ note: 'it\\'s "fine"', isOpen: !0, at: now(1, "}"), last: [1, .5,],}};
  window["other"] = JSON.parse("{\\"cart\\":{\\"total\\":7},\\"x\\":\\"\\u003cb>\\"}"); layer.push({event: "view"})</script>
<div data-item='{"sku": "A&amp;1"}'>text</div>`);

describe("json()", () => {
  it.each([
    ['json(element("#state"), "props.items[0].price")', 4.5],
    ['json("#state", "$.props.items[-1].name")', "Pan"],
    ['json(content("#state"), \'props["a.b"]\')', false],
    ['json("#state", "props.id")', "12345678901234567890"],
    ['json("#state", "props.items[*].name")', ["Pot", "Pan"]],
    ['json("#state", "props.items[name=Pan].price")', "call"],
    ['json("#state", "..tags")', ["a", "b"]],
    ['json("#state", "props.items[2]")', null],
    ['json("#state", "constructor")', null],
    ['json(element("#none"), "a")', null],
    ['json(elements("script"), "[@type=Product].name")', "Mug"],
    ['json("[@type=Product].image[0]")', "a.jpg"],
    ['decimal(json("offers.price"))', 1.299],
    ['json("#code", "cart")', { total: 12, note: 'it\'s "fine"', isOpen: true, at: null, last: [1, 0.5] }],
    ['json("#code", "other.cart.total")', 7],
    ['json("#code", "window.__STATE__.cart.total")', 12],
    ['json("#code", "x")', "<b>"],
    ['json("#code", "event")', "view"],
    ['json(attrVal("div", "data-item"), "sku")', "A&1"],
    ['json(\'[1, {"a": 2}]\', "[1].a")', 2],
    ['count(json("#state", "props.items"))', 2],
    ['join(json("#state", "..tags"), "+")', "a+b"],
    ['json(json("#state", "props.items")[1], "tags") orelse "none"', "none"],
    ['money(json("#state", "props.items[0].price"))', 4.5],
  ])("%s", (source, value) => expect(evaluate(page, source)).toEqual(value));

  it("refuses one text that holds no JSON, but not a page that has none", () => {
    expect(() => evaluate(page, 'json("[data-item]", "a")')).toThrow('cannot read "text" as JSON');
    for (const html of ["<p>a", "<script>run()</script>"]) expect(evaluate(parse(html), 'json("a")')).toBeNull();
  });

  it("points at a fault in a path", () => {
    const source = 'json("#state", "a[?(@.b)]")';
    expect(errorOf(() => compileExpression(source))).toMatchObject({ offset: source.indexOf("[?") });
  });

  it("gives a value that the caller may change", () => {
    evaluate(page, 'json("#state", "..tags")').push("c");
    expect(evaluate(page, 'json("#state", "..tags")')).toEqual(["a", "b"]);
  });

  it("refuses to give a value nested past the limit, and reads inside one", () => {
    const deep = parse(`<script>x = ${"{a:".repeat(50_000)}{b:1}${"}".repeat(50_000)}</script>`);
    expect(errorOf(() => evaluate(deep, 'json("")')).name).toBe("LimitError");
    expect(evaluate(deep, 'json("..b")')).toBe(1);
  });
});

describe("each over JSON", () => {
  it("makes a record of each item, whose fields may also read the page", () => {
    const fields = {
      name: 'json("name")',
      same: 'json(element(":scope"), "name")',
      price: 'decimal(json("price"))',
      tags: { each: 'json("tags")', value: 'json("")' },
      shop: 'text(element("h1"))',
      typo: 'json("nmae")',
    };
    expect(scrape(page, { each: 'json(element("#state"), "props.items")', optional: true, fields })).toMatchObject({
      records: [
        { name: "Pot", same: "Pot", price: 4.5, tags: ["a", "b"], shop: "Shop" },
        { name: "Pan", same: "Pan", price: null, tags: [], shop: "Shop" },
      ],
      failures: [{ field: "price", line: 5 }],
      unmatchedFields: ["typo"],
    });
  });

  it("takes one object for a list of one", () => {
    expect(records(page, { each: 'json("[@type=WebSite]")', fields: { name: 'json("name")' } })).toEqual([
      { name: "Site" },
    ]);
  });
});
