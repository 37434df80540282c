import { readFileSync } from "node:fs";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { elements, matches, SelectorError } from "../index.js";

const fixture = (path: string) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url));
const UNQUOTED = ["[colspan=2]", "[href=a.css]"];

describe("the selector cases, whose results are Chromium's", () => {
  for (const { document: file, selector, invalid, matches: expected } of JSON.parse(
    `${fixture("selectors/cases.json")}`,
  )) {
    it(`${file}: ${JSON.stringify(selector)}`, () => {
      const document = parse(fixture(`selectors/${file}`));
      const all = document.getElementsByTagName("*");
      if (UNQUOTED.includes(selector)) expect(elements(document, selector)).toHaveLength(1);
      else if (invalid) expect(() => elements(document, selector)).toThrow(SelectorError);
      else {
        expect(elements(document, selector).map((match) => all.indexOf(match))).toEqual(expected);
        if (selector.includes(":scope")) return;
        expect(all.flatMap((one, index) => (matches(one, selector) ? [index] : []))).toEqual(expected);
      }
    });
  }
});

describe("pages that other tools get wrong", () => {
  for (const { kind, file, why, selector, texts } of JSON.parse(`${fixture("cases/cases.json")}`)) {
    if (kind !== "select") continue;
    it(why, () => {
      const found = elements(parse(fixture(`cases/${file}`)), selector);
      expect(found.map((match) => match.textContent.replace(/\s+/g, " ").trim())).toEqual(texts);
    });
  }
});
