import { readFileSync } from "node:fs";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../test/error-of.js";
import { compileRecipe, records, scrape } from "../index.js";
import { readRecipe } from "../recipe-text.js";

const example = (path: string) => readFileSync(new URL(`../../../../examples/${path}`, import.meta.url), "utf8");
const shop = parse(example("shop.html"));

describe("the example recipes", () => {
  const run = (recipe: string, page: string) =>
    scrape(parse(example(page)), readRecipe(example(`recipes/${recipe}.yaml`)));

  it("read a card", () => {
    expect(run("hcard", "contact-and-event.html").records).toEqual([
      {
        name: "Mira Tolland",
        givenName: "Mira",
        familyName: "Tolland",
        organization: "Riverside Allotments",
        url: "https://allotments.example/people/mira",
        email: "mira@allotments.example",
        phones: ["+49 30 23125 010", "+49 30 23125 011"],
        address: { street: "12 Weir Lane", locality: "Berlin" },
      },
    ]);
  });

  it("read an event", () => {
    expect(run("hcalendar", "contact-and-event.html").records).toMatchObject([
      { summary: "Spring seed swap", start: "2024-03-05T18:30:00+01:00", end: "2024-03-05T21:00:00+01:00" },
    ]);
  });

  it("read places", () => {
    expect(run("geo", "contact-and-event.html").records).toEqual([
      { latitude: 52.52, longitude: 13.405 },
      { latitude: 52.5211, longitude: 13.4069 },
    ]);
  });

  it("read products", () => {
    const { records: found, failures, unmatchedFields } = run("products", "shop.html");
    expect(found.map(({ sku, price, stock, tags }) => [sku, price, stock, tags])).toEqual([
      ["00417", 24.5, 12, ["hand tools", "copper"]],
      ["00982", 1299, 2, ["buildings"]],
      ["01150", null, 0, []],
    ]);
    expect(failures).toMatchObject([{ field: "price", value: "call us", line: 25 }]);
    expect(unmatchedFields).toEqual([]);
  });
});

describe("records", () => {
  it("fail on a value that cannot be read, naming the field, the value and its line", () => {
    const fields = { offer: { fields: { price: 'decimal(content(".price"))' } } };
    expect(() => records(shop, { each: ".product", fields })).toThrow(
      '25:22: field "offer.price": cannot read "call us" as a decimal',
    );
  });

  it.each([
    { value: 'text(element(".stock"))' },
    { each: ".tags li", value: "1" },
    { first: ".tags", fields: { a: "1" } },
  ])("fail where a required field is missing: %j", (field) => {
    const error = errorOf(() => records(shop, { each: ".product", fields: { x: { ...field, required: true } } }));
    expect(error).toMatchObject({ name: "ValueError", field: "x", value: null, line: 23 });
  });

  it("take 0 and false as present", () => {
    const fields = { a: { value: "0", required: true }, b: { value: "false", required: true } };
    expect(records(shop, { fields })).toEqual([{ a: 0, b: false }]);
  });

  it("lose only the item that fails in an optional list", () => {
    const prices = { each: ".price", value: 'decimal(content(":scope"))', optional: true };
    expect(records(shop, { fields: { prices } })).toEqual([{ prices: [24.5, 1299, null] }]);
  });

  it("name the fields that matched nothing in any record", () => {
    const { unmatchedFields } = scrape(shop, {
      each: ".product",
      fields: {
        typo: 'text(element(".prize")) orelse "none"',
        attribute: 'attrVal("a", "herf")',
        sometimes: 'content(".stock")',
        constant: '"shop"',
        list: { each: ".nope", fields: { inner: 'element("b")' } },
        tags: { each: ".tags", fields: { inner: 'element("b")' } },
        items: { each: ".tags li", value: 'element("b")' },
      },
    });
    expect(unmatchedFields).toEqual(["typo", "attribute", "list", "tags.inner", "items"]);
  });

  it("reach the record's own element and its later siblings through :scope", () => {
    const fields = {
      term: 'text(element(":scope"))',
      meaning: 'text(element(":scope + dd"))',
      bold: 'element(":scope ~ dd b")',
    };
    expect(records(parse("<dl><dt>a<dd>1<dt>b<dd><b>2</b></dl>"), { each: "dt", fields })).toEqual([
      { term: "a", meaning: "1", bold: "<b>2</b>" },
      { term: "b", meaning: "2", bold: "<b>2</b>" },
    ]);
  });

  it("report each matched element with its field", () => {
    const seen: unknown[] = [];
    records(
      shop,
      { each: ".sale", fields: { name: 'content("h2")' } },
      { onMatch: (one, field) => seen.push([one.localName, field]) },
    );
    expect(seen).toEqual([
      ["li", null],
      ["h2", "name"],
    ]);
  });

  it("may have a field of any name", () => {
    expect(JSON.stringify(records(shop, readRecipe("fields: { __proto__: '1', 1.50: '2' }")))).toBe(
      '[{"__proto__":1,"1.50":2}]',
    );
  });

  it("are refused past the limit on output", () => {
    const page = parse("<div>0123456789".repeat(1000), { limits: { outputSize: 100_000 } });
    expect(() => records(page, { each: "div", fields: { all: 'string(content(":scope"))' } })).toThrow(/outputSize/);
  });
});

describe("a recipe's text", () => {
  const yaml = "each: '#products > li' # a comment\nfields:\n  name: >-\n    text(\n    element(\"h2\"))\n";
  const json = JSON.stringify({ each: "#products > li", fields: { name: 'text(element("h2"))' } }, null, "\t");

  it.each([yaml, json].flatMap((text) => [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]))(
    "is read from %j",
    (text) => {
      expect(records(shop, readRecipe(text)).map(({ name }) => name)).toEqual([
        "Copper trowel",
        "Cedar greenhouse",
        "Pond & pump",
      ]);
    },
  );

  it.each([
    ["each: ‸#main\nfields: { a: '1' }", /start of a comment/],
    ["each: div ‸#main\nfields: { a: '1' }", /start of a comment/],
    ['fields:\n  a: content("div ‸#main")', /start of a comment/],
    ["‸each: [data-id]\nfields: { a: '1' }", /as a list/],
    ['fields:\n  a: ‸match("a: b", "a")', /single quotes/],
    ["‸version: 2\nfuture: 1", /reads version 1/],
    ["each: li\n‸feilds: { a: '1' }", /did you mean "fields"/],
    ["fields:\n  a:\n    value: '1'\n    ‸requird: true", /did you mean "required"/],
    ["fields:\n  a:\n    value: '1'\n    ‸required: yes", /true or false/],
    ["fields:\n  ‸a: { each: li }", /either "value" or "fields"/],
    ["fields:\n  a: '1'\n  ‸a: '2'", /unique/],
    ["each: li > ‸>\nfields: { a: '1' }", /each: expected a selector/],
    ['{"fields": {"a": "attrVal(\\"a\\", ‸href)"}}', /fields.a: "href" is not a value/],
    ["fields:\n  a: |\n    trim(\n      ‸nope())", /unknown function/],
    ["‸", /expected an object/],
    ["each: li\rfields:\r  ‸a: 1\r", /expected an expression/],
    ["‸```yaml\neach: li\n```\n", /code fence/],
    ['‸// saved\n{"each": "li"}', /a comment starts/],
    ["each:‸\u00a0li\nfields: {}", /no-break/],
    ["each‸：li\nfields: {}", /full-width colon/],
  ])("points at the fault in %j", (marked, message) => {
    const error = errorOf(() => readRecipe(marked.replace("‸", "")));
    expect(error).toMatchObject({
      name: "RecipeError",
      offset: marked.indexOf("‸"),
      reason: expect.stringMatching(message),
    });
  });

  it("is refused if it holds itself, or is nested without end", () => {
    expect(errorOf(() => readRecipe("&r\nfields: { a: *r }")).name).toBe("LimitError");
    expect(errorOf(() => readRecipe("[".repeat(50_000))).name).toBe("RecipeError");
  });
});

it("names the key at fault in a recipe object", () => {
  const error = errorOf(() => compileRecipe({ fields: { a: { value: 'element("p >")' } } }));
  expect(error).toMatchObject({
    name: "RecipeError",
    path: ["fields", "a", "value"],
    source: 'element("p >")',
    offset: 12,
  });
});

it("a recipe of version 1 gives the records that the first release gave", () => {
  const stored = (name: string) => readFileSync(new URL(`../../fixtures/version-1/${name}`, import.meta.url), "utf8");
  expect(records(parse(stored("page.html")), readRecipe(stored("recipe.yaml")))).toEqual(
    JSON.parse(stored("records.json")),
  );
});
