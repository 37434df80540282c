import { type Example, learnRecipe } from "@tagmill/data-extraction";
import { readDate, records } from "@tagmill/query";
import { parse } from "@tagmill/tree";
import { groupBy, type LabelledPage, loadSet } from "../corpus/sets.js";
import { figure, printTable } from "../report/table.js";
import { type FieldRow, fieldF1 } from "./field-f1.js";

type DetailPage = LabelledPage & { values: Record<string, string[]> };

function words(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

/** Punctuation aside; a number stands for the label's digits. */
function isSameText(label: string, value: unknown): boolean {
  if (typeof value === "number") return Number(label.replace(/[^\d.]/g, "")) === value;
  return (
    label === String(value).replace(/\s+/g, " ").trim() ||
    (words(label) !== "" && words(label) === words(String(value)))
  );
}

function isSameTextOrDay(label: string, value: unknown): boolean {
  return isSameText(label, value) || readDate(label, "en-US") === value;
}

function exampleOf({ html, url, values }: DetailPage): Example {
  const given = Object.entries(values).flatMap(([field, [first]]) => (first ? [[field, first]] : []));
  return { html: html(), url, values: Object.fromEntries(given) };
}

/** For each field of a site, its rows on the pages that were no examples. */
function rowsOf(pages: DetailPage[], count: number): FieldRow<unknown>[][] {
  const recipe = learnRecipe(pages.slice(0, count).map(exampleOf));
  const others = pages.slice(count);
  const results = others.map(({ html, url }) => records(parse(html(), { url }), recipe)[0]);
  return Object.keys(recipe.fields).map((field) =>
    others.map(({ values }, index) => [values[field] ?? [], results[index][field]]),
  );
}

export function printDetails(): void {
  const sites = [...groupBy(loadSet("details") as DetailPage[], ({ site }) => site).values()];
  const byCount = [1, 2].map((count) => sites.flatMap((pages) => rowsOf(pages, count)));
  const means = (isSame: (label: string, value: unknown) => boolean): string[] =>
    byCount.map((fields) => figure(fields.reduce((sum, rows) => sum + fieldF1(rows, isSame), 0) / fields.length));
  printTable("Recipes from examples, mean F1 over sites and fields", [
    ["Learner", "One example", "Two"],
    ["Tagmill", ...means(isSameText)],
    ["Tagmill, where a date in ISO 8601 is right too", ...means(isSameTextOrDay)],
    ["AutoScraper, quoted", "0.782", "0.810"],
  ]);
}
