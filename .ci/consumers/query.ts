import { readMoney, records, xpath } from "@tagmill/query";
import "@tagmill/query/dom";
import { readRecipe } from "@tagmill/query/recipe-text";
import { parse } from "@tagmill/tree";

const page = parse("<li><b>7</b>");
const [record] = records(page, { each: "li", fields: { count: 'integer(content("b"))' } });
const count: number | null = record.count;
if (count !== 7 || records(page, readRecipe('fields:\n  b: content("b")')).length !== 1)
  throw new Error("wrong records");

const bold: string | undefined = page.querySelector("li")?.querySelectorAll("b")[0].closest("b")?.textContent;
if (bold !== "7") throw new Error("wrong DOM methods");

const amount: number | undefined = readMoney(xpath<string>(page, "string(//b)"))?.amount;
if (amount !== 7) throw new Error("wrong XPath or price");
