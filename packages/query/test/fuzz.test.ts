import { readdirSync, readFileSync } from "node:fs";
import { pick, seededRandom, tagSoup } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { expect, it } from "vitest";
import {
  elements,
  evaluate,
  QueryError,
  readDate,
  readMoney,
  records,
  structuredData,
  tables,
  toJsonValue,
  xpath,
} from "../src/index.js";
import { embeddedJson, findDates } from "../src/internal.js";
import { readRecipe } from "../src/recipe-text.js";
import { mutated } from "./mutate.js";
import { randomXPath } from "./random-xpath.js";

const ROUNDS = 100 * Number(process.env.TAGMILL_ROUNDS ?? 40);
const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const pages = ["shop", "contact-and-event", "table"].map((name) => read(`../../../examples/${name}.html`));
const page = parse(pages.join("") + read("../fixtures/selectors/forms-foreign.html"));
const recipes = readdirSync(new URL("../../../examples/recipes", import.meta.url)).map((name) =>
  read(`../../../examples/recipes/${name}`),
);

/** Every input must either work or raise one of `errorNames`, and both must happen. */
function fuzz(samples: string[], rounds: number, errorNames: string[], act: (text: string) => unknown): void {
  const random = seededRandom(4);
  let worked = 0;
  for (let round = 0; round < rounds; round++) {
    const text = mutated(random, samples);
    try {
      act(text);
      worked++;
    } catch (error) {
      const isOffPlace = error instanceof QueryError && !(error.offset >= -1 && error.offset <= text.length);
      if (isOffPlace || !errorNames.includes(error.name))
        throw new Error(`on ${JSON.stringify(text)}`, { cause: error });
    }
  }
  expect(worked).toBeGreaterThan(0);
  expect(worked).toBeLessThan(rounds);
}

it("mutated selectors raise only their own error", () => {
  const samples = JSON.parse(read("../fixtures/selectors/cases.json")).map(({ selector }) => selector);
  fuzz(samples, ROUNDS, ["SelectorError"], (selector) => elements(page, selector));
});

it("mutated expressions raise only their own errors", () => {
  const samples = recipes.flatMap((recipe) => recipe.match(/\w+\(.*/g));
  samples.push(
    'join(split(replace(html(childElements("ul")[0]), /l(i)/i, "$1"), ""), "-")',
    'string(count(elements("*")), "error")',
    'money(without(xpath("//*[@class=\'price\']")[0], "s")) orelse currency(json("..offers[*].price")[0])',
  );
  fuzz(samples, ROUNDS, ["ExpressionError", "ValueError"], (source) =>
    JSON.stringify(toJsonValue(evaluate(page, source))),
  );
});

it("mutated XPath raises only its own error", () => {
  const random = seededRandom(6);
  const words = { names: ["li", "a", "svg:a"], attributes: ["href", "class"], texts: ["x", "1"] };
  const samples = Array.from({ length: 100 }, () => randomXPath(random, words));
  const small = parse(pages[0]);
  fuzz(samples, ROUNDS / 2, ["XPathError"], (expression) => xpath(small, expression));
});

it("mutated scripts, prices and dates raise nothing", () => {
  const random = seededRandom(7);
  const samples = [
    `x = {a: [1, -.5e3, 0x1f, !0,], 'b': "c\\u0041\\x41", /* d */ e: f(1, "}")}; y = JSON.parse('[{"a": null}]')`,
    "Was $1,299.00 now 1 299,50 € or 3万9800円 / kg, 12€99, -1.2M, 99¢",
    "Tue, 5 March 2024 3pm; ۱۵ اسفند ۱۴۰۲ 10:00 +03:30; 令和6年3月5日 9時; vor 3 Tagen",
  ];
  for (let round = 0; round < ROUNDS; round++) {
    const text = mutated(random, samples);
    expect(() => JSON.stringify(embeddedJson(text)), text).not.toThrow();
    expect(Number.isFinite(readMoney(text)?.amount ?? 0), text).toBe(true);
    for (const { start, end } of findDates(text, "de", { incomplete: true }))
      expect(start >= 0 && start < end && end <= text.length, text).toBe(true);
  }
});

it("mutated recipes raise only their own errors", () => {
  const samples = [...recipes, ...recipes.map((text) => JSON.stringify(readRecipe(text).definition, null, 1))];
  fuzz(samples, ROUNDS / 8, ["RecipeError", "ValueError"], (text) => records(page, readRecipe(text)));
});

it("mutated values are finite numbers and real dates, or errors", () => {
  const samples = [
    "$1,299.00",
    "2.480,50 €",
    "1.2万",
    "2024-03-05T10:00:00.1+09:00",
    "Tue, 5 March 2024 3pm",
    "令和6年3月5日 9時",
    "3/4/2024",
  ];
  fuzz(samples, ROUNDS, ["ValueError"], (text) => {
    expect(readDate(text, "de") ?? "2024").toMatch(/^\d{4}(-\d\d){0,2}(T\d\d(:\d\d){1,2}(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/);
    const holder = parse("<p lang=de>").body.firstChild;
    holder.textContent = text || "x";
    expect(Number.isFinite(evaluate(holder, 'decimal(content(":scope"))'))).toBe(true);
  });
});

it("broken pages give rectangular tables and JSON", () => {
  const random = seededRandom(5);
  const marks = [
    "class=h-a",
    "class='p-a u-url e-b dt-end h-b'",
    "class='vcard include' href=#1 itemref=1",
    "class=value",
    "itemscope itemref=1",
    "itemprop=a",
    "rowspan=0",
    "colspan=3",
  ];
  for (let round = 0; round < ROUNDS / 4; round++) {
    const soup = tagSoup(random, 60).replace(/<\w+/g, (tag) => `${tag} ${pick(random, marks)} `);
    const document = parse(round % 4 ? soup : mutated(random, pages));
    for (const { rows, columns } of tables(document))
      for (const row of rows) expect([...row].map((cell) => typeof cell)).toEqual(columns.map(() => "string"));
    const data = structuredData(document);
    expect(JSON.parse(JSON.stringify(data))).toEqual(data);
  }
});
