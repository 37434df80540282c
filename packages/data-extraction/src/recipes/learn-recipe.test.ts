import { records } from "@tagmill/query";
import { readRecipe, writeRecipe } from "@tagmill/query/recipe-text";
import { parse } from "@tagmill/tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ExampleError, learnRecipe } from "../index.js";

const page = (body, lang = "en") => `<!doctype html><html lang="${lang}"><title>Shop</title><body>${body}`;
const read = (recipe, html, url?) => records(parse(html, { url }), recipe);
const expressionOf = ({ fields }, name) => fields[name].value ?? fields[name];

/** Learns one field on one page, and reads it from another. */
function carried(field, value, first, second, lang?) {
  const recipe = learnRecipe([{ html: page(first, lang), values: { [field]: value } }]);
  return read(recipe, page(second, lang))[0][field];
}

function errorOf(...given) {
  try {
    learnRecipe(...given);
  } catch (error) {
    return error;
  }
  throw new Error("a recipe was learned");
}

test("a plain page gives the recipe that a person would write", () => {
  const html = page(`<h1>Copper trowel</h1><p class="mt-2 css-1x9fk2 price">$24.50</p>
    <table><tr><th>Weight<td>300 g<tr><th>Added<td>5 March 2024</table>`);
  const values = { name: "Copper trowel", price: "$24.50", weight: "300 g", added: "5 March 2024" };
  expect(learnRecipe([{ html, values }])).toEqual({
    version: 1,
    fields: {
      name: 'text(element("h1"))',
      price: { value: 'money(content(".price"))', optional: true },
      weight: `text(element("th:contains('Weight') + td"))`,
      added: { value: `date(content("th:contains('Added') + td"))`, optional: true },
    },
  });
});

describe("a label leads to the value when the rows move", () => {
  test.each([
    ["a table", (rows) => `<table>${rows.map(([k, v]) => `<tr><td>${k}<td>${v}`).join("")}</table>`],
    [
      "a table in a table",
      (rows) => `<table><tr><td><table>${rows.map(([k, v]) => `<tr><td>${k}:<td>${v}`).join("")}</table><td>Ad</table>`,
    ],
    ["a definition list", (rows) => `<dl>${rows.map(([k, v]) => `<dt>${k}<dd>${v}`).join("")}</dl>`],
    ["bold words", (rows) => `<ul>${rows.map(([k, v]) => `<li><b>${k}:</b> ${v}`).join("")}</ul>`],
    ["lines", (rows) => `<p>${rows.map(([k, v]) => `${k}: ${v}`).join("<br>")}</p>`],
    ["one line", (rows) => `<p>${rows.map(([k, v]) => `${k}: ${v}`).join(" | ")}</p>`],
    [
      "generated classes",
      (rows) =>
        rows
          .map(
            ([k, v]) => `<div class=css-8ks2x><div class=css-1a2b3c>${k}</div><div class=css-9z8y7x>${v}</div></div>`,
          )
          .join(""),
    ],
  ])("in %s", (_, layout) => {
    const first = layout([
      ["Binding", "Cloth"],
      ["Publisher", "Tide Press"],
      ["Origin", "Wales"],
    ]);
    const second = layout([
      ["Series", "Mills"],
      ["Origin", "Peru"],
      ["Binding", "Paper"],
      ["Publisher", "Fen & Sons, Ltd"],
    ]);
    expect(carried("publisher", "Tide Press", first, second)).toBe("Fen & Sons, Ltd");
    expect(
      carried(
        "publisher",
        "Tide Press",
        first,
        layout([
          ["Binding", "Paper"],
          ["Origin", "Peru"],
        ]),
      ),
    ).toBeNull();
  });

  test("in Japanese", () => {
    const [first, second] = [
      "<p>著者：山田太郎<br>出版社：青葉書房</p>",
      "<p>出版社：白波社<br>訳者：林<br>著者：佐藤花子</p>",
    ];
    expect(carried("author", "山田太郎", first, second, "ja")).toBe("佐藤花子");
  });
});

test("meaningful attributes and embedded JSON come before generated classes and positions", () => {
  const shown = (hash, price) =>
    `<div class=css-${hash}a><span class=css-${hash}b>New</span><span class=css-${hash}c>$${price}</span></div>`;
  const state = (price) =>
    `<script id="__NEXT_DATA__" type="application/json">{"props":{"item":{"price":${price}}}}</script>`;
  const recipe = learnRecipe([{ html: page(shown("1x9", "24.50") + state(24.5)), values: { price: "$24.50" } }]);
  expect(expressionOf(recipe, "price")).toMatch(/json\(.*#__NEXT_DATA__.*props\.item\.price/);
  expect(read(recipe, page(`<p>Sale</p>${shown("7k2", "9.99")}${state(9.99)}`))).toEqual([{ price: 9.99 }]);
  const marked = (price) => `<span class=css-1x9fk2>1</span><span class=css-8ks2xq data-testid=total>${price}</span>`;
  expect(expressionOf(learnRecipe([{ html: page(marked("$5")), values: { price: "$5" } }]), "price")).toContain(
    "[data-testid=total]",
  );
});

test("JSON-LD is found wherever its block and its node stand", () => {
  const block = (...nodes) => `<script type="application/ld+json">${JSON.stringify({ "@graph": nodes })}</script>`;
  const [shop, crumbs] = [{ "@type": "Organization", name: "Shop" }, { "@type": "BreadcrumbList" }];
  const product = (mpn) => ({ "@type": "Product", mpn });
  expect(carried("mpn", "TR-7", block(shop, product("TR-7")), block(shop) + block(crumbs, shop, product("HO-2")))).toBe(
    "HO-2",
  );
});

test.each([
  ["price", "$12.99", "<p class=price>$12<sup>99</sup></p>", "<p class=price><del>$9</del> $7<sup>50</sup></p>", 7.5],
  ["price", "1.299,00 €", "<p class=price>1.299,00&nbsp;€</p>", "<p class=price>ab 15,50 €</p>", 15.5],
  ["price", 24.5, "<p class=price>$24.50</p>", "<p class=price>$1,024.00</p>", 1024],
  ["price", "$5", "<p class=price>$5</p>", "<p class=price>call us</p>", null],
  [
    "reviews",
    "1,204",
    "<a class=votes>4.5 stars from 1,204 reviews</a>",
    "<a class=votes>3 stars from 7 reviews</a>",
    7,
  ],
  ["rating", "4", "<b class=rating>4</b>", "<b class=rating>3.5</b>", 3.5],
  ["change", "-1.5", "<b class=change>-1.5</b>", "<b class=change>-12</b>", -12],
  [
    "day",
    "March 5, 2024",
    "<p class=meta>Posted on March 5, 2024 by Ann</p>",
    "<p class=meta>Posted on May 17, 2023 by Bo Li</p>",
    "2023-05-17",
  ],
  ["day", "25/03/2024", "<p class=day>25/03/2024</p>", "<p class=day>03/04/2024</p>", "2024-04-03"],
  [
    "day",
    "5 March 2024",
    "<time datetime=2024-03-05T10:00Z>5 March 2024</time>",
    "<time datetime=2024-06-01T09:00Z>Yesterday</time>",
    "2024-06-01",
  ],
  ["day", "2024年3月5日", "<p class=day>2024年3月5日</p>", "<p class=day>2023年12月1日</p>", "2023-12-01"],
  ["isbn", "9780312605391", "<p class=isbn>9780312605391</p>", "<p class=isbn>031260539X</p>", "031260539X"],
  ["part", "00417", "<p class=part>00417</p>", "<p class=part>00009</p>", "00009"],
  ["weight", "205 lbs.", "<p class=weight>205 lbs.</p>", "<p class=weight>180 lbs.</p>", "180 lbs."],
  ["name", "COPPER TROWEL", "<h1>Copper trowel <span class=badge>New</span></h1>", "<h1>Hoe</h1>", "Hoe"],
  ["name", "Ann's hoe - large", "<h1>Ann’s hoe – large</h1>", "<h1>Rake</h1>", "Rake"],
])("%s given as %j is typed and carried to another page", (field, value, first, second, expected) => {
  expect(carried(field, value, first, second)).toBe(expected);
});

test("an address is given whole", () => {
  const example = {
    html: page("<img class=photo src=a.jpg>"),
    url: "https://shop.example/p/",
    values: { image: "https://shop.example/p/a.jpg" },
  };
  expect(read(learnRecipe([example]), page("<img class=photo src=/b.jpg>"), example.url)).toEqual([
    { image: "https://shop.example/b.jpg" },
  ]);
});

describe("further examples", () => {
  const people = (author, editor) => page(`<p class=first>${author}</p><p class=second>${editor}</p>`);

  test("settle which of two equal texts is meant", () => {
    const examples = [
      { html: people("Ann", "Ann"), values: { who: "Ann" } },
      { html: people("Bo", "Cy"), values: { who: "Cy" } },
    ];
    expect(read(learnRecipe(examples), people("Di", "Ed"))).toEqual([{ who: "Ed" }]);
  });

  test("as does the place that was clicked", () => {
    const html = people("Ann", "Ann");
    const recipe = learnRecipe([{ html, values: { who: "Ann" }, at: { who: html.lastIndexOf("Ann") } }]);
    expect(read(recipe, people("Di", "Ed"))).toEqual([{ who: "Ed" }]);
  });

  test("join two layouts", () => {
    const layouts = [
      (price) => page(`<div><b class=deal>${price}</b></div>`),
      (price) => page(`<p><i id=cost>${price}</i></p>`),
    ];
    const recipe = learnRecipe(layouts.map((layout) => ({ html: layout("$5"), values: { price: "$5" } })));
    expect(layouts.flatMap((layout) => read(recipe, layout("$8")))).toEqual([{ price: 8 }, { price: 8 }]);
  });

  test("say where a value is absent", () => {
    const [own, other] = ["<div id=main><b class=price>$5</b></div>", "<div id=more><b class=price>$9</b></div>"];
    const recipe = learnRecipe([
      { html: page(own), values: { price: "$5" } },
      { html: page(other), values: { price: null } },
    ]);
    expect([own, other].flatMap((body) => read(recipe, page(body)))).toEqual([{ price: 5 }, { price: null }]);
  });

  test("that contradict each other are an error", () => {
    const html = people("Ann", "Bo");
    expect(
      errorOf([
        { html, values: { who: "Ann" } },
        { html, values: { who: "Bo" } },
      ]),
    ).toMatchObject({ field: "who", example: 1 });
  });
});

describe("each", () => {
  const card = (name, price, more = "") =>
    `<li class="card css-9x8y7"><h2><a href="/p/${name}">${name} tool</a></h2>${more}<span class=amount>${price}</span></li>`;
  const menu = "<nav><ul><li><a href=/a>Hoe tool</a><li><a href=/b>Seeds</a><li><a href=/c>Pots</a></ul></nav>";
  const each = (html, values) => learnRecipe([{ html, values }], { each: true });

  test("gives every entry, here and on the next page", () => {
    const html = page(
      `${menu}<ul class=grid>${card("Rake", "$9")}${card("Hoe", "$7", "<span>New</span>")}${card("Fork", "call us")}</ul>`,
    );
    const recipe = each(html, { name: "Hoe tool", price: "$7" });
    expect(recipe.each).toBe(".card");
    expect(read(recipe, html)).toEqual([
      { name: "Rake tool", price: 9 },
      { name: "Hoe tool", price: 7 },
      { name: "Fork tool", price: null },
    ]);
    expect(read(recipe, page(`<ul class=grid>${card("Saw", "$1")}</ul>`))).toEqual([{ name: "Saw tool", price: 1 }]);
  });

  test("gives the entries under every heading", () => {
    const section = (...names) =>
      `<section><h2>Part</h2><ul class=grid>${names.map((name) => card(name, "$1")).join("")}</ul></section>`;
    const html = page(section("A", "B", "C") + section("D") + section("E", "F"));
    expect(read(each(html, { name: "B tool" }), html)).toHaveLength(6);
  });

  test("gives a table's rows without its header", () => {
    const html = page(
      "<table><tr><th>Town<th>People<tr><td>Ely<td>20,256<tr><td>Wells<td>12,000<tr><td>Ripon<td>16,702</table>",
    );
    expect(read(each(html, { town: "Wells", people: "12,000" }), html)).toEqual([
      { town: "Ely", people: 20256 },
      { town: "Wells", people: 12000 },
      { town: "Ripon", people: 16702 },
    ]);
  });

  test("gives entries that are spread over siblings", () => {
    const html = page("<dl><dt>Weir<dd>A low dam<dt>Leat<dd>A channel<dt>Race<dd>A fast current</dl>");
    expect(read(each(html, { term: "Leat", meaning: "A channel" }), html).at(-1)).toEqual({
      term: "Race",
      meaning: "A fast current",
    });
  });

  test("gives the main list, and not the like entries of a box beside it", () => {
    const cards = (...names) => `<ul class=grid>${names.map((name) => card(`${name}-garden`, "$9")).join("")}</ul>`;
    const html = page(`<main><h1>Tools</h1><div class=results>${cards(..."ABCDEFGH")}</div>
      <h2>Recently viewed</h2><div class=recently-viewed>${cards("X", "Y")}</div></main>`);
    expect(read(each(html, { name: "B-garden tool" }), html)).toHaveLength(8);
  });

  test("gives all of a main list whose top stories are in other markup", () => {
    const stories = (kind, letters) =>
      [...letters]
        .map(
          (letter) => `<div class=${kind}><h2><a href="/news/2026/the-${letter}-harbour-story">Story ${letter} of the
            harbour this week</a></h2><p>What happened there, in a few words.</p></div>`,
        )
        .join("");
    const html = page(`<main><h1>News</h1><section>${stories("featured", "ABC")}</section>
      <hr><div><div>${stories("teaser", "DEFGHI")}</div></div></main>`);
    expect(read(each(html, { title: "Story B of the harbour this week" }), html)).toHaveLength(9);
  });

  test("refuses values of two entries", () => {
    const html = page(`<ul>${card("Rake", "$9")}${card("Hoe", "$7")}${card("Saw", "$1")}</ul>`);
    expect(errorOf([{ html, values: { name: "Rake tool", price: "$7" } }], { each: true }).message).toMatch(
      /no entry of a list holds/,
    );
  });
});

describe("errors", () => {
  const html = page("<h1>Copper trowel</h1><p>Free returns</p><p class=price>$2,450</p><p>Since 2018</p>");

  test.each([
    ["Coper trowel", "Copper trowel"],
    ["$24.50", "$2,450"],
    ["18", "Since 2018"],
  ])("%s is not on the page, and %s is shown", (value, nearest) => {
    const error = errorOf([{ html, values: { field: value } }]);
    expect(error).toBeInstanceOf(ExampleError);
    expect(error.nearest[0]).toBe(nearest);
    expect(error.message).toContain(`field "field": "${value}" is not on the page\n  the nearest text is "${nearest}"`);
  });

  test.each([
    [[]],
    [[{ html }]],
    [[{ html, values: {} }]],
    [[{ html, values: { a: ["x"] } }]],
    [[{ values: { a: "x" } }]],
  ])("%j is refused", (examples) => {
    expect(errorOf(examples)).toBeInstanceOf(TypeError);
  });
});

test("whatever the labels and classes hold, the recipe reads its example, also after being written as YAML", () => {
  const marks = fc.string({ unit: fc.constantFrom(..."ab1 '\"\\/#:.()[]$é日"), maxLength: 8 });
  const escaped = (text) => text.replaceAll('"', "&quot;");
  fc.assert(
    fc.property(marks, marks, fc.boolean(), (label, name, isInline) => {
      const row = isInline
        ? `<p class="${escaped(name)}">x${label}: Tide Press</p>`
        : `<dt>x${label}<dd class="${escaped(name)}">Tide Press`;
      const html = page(`<p>Other</p><dl><dt>A<dd>B${row}</dl>`);
      const recipe = readRecipe(writeRecipe(learnRecipe([{ html, values: { [`f${name}`]: "Tide Press" } }])));
      expect(read(recipe, html)).toEqual([{ [`f${name}`]: "Tide Press" }]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
