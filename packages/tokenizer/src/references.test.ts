import { pick, seededRandom } from "@tagmill/testing";
import { characterEntities } from "character-entities";
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { expect, test } from "vitest";
import { Decoding, decodeSpan } from "./internal.js";

const decoded = (text) => [Decoding.Data, Decoding.Attribute].map((how) => decodeSpan(text, 0, text.length, how));

test("every name of the standard stands for its character", () => {
  const wrong = Object.entries(characterEntities).filter(([name, text]) => decoded(`&${name};`)[0] !== text);
  expect(wrong).toEqual([]);
});

test("references, whole and broken, are read as the library `entities` reads them", () => {
  const random = seededRandom(1);
  const names = Object.keys(characterEntities);
  const parts = "& & & &# &#x &#X ; ; = a Z 0 1 9 80 d800 150 110000 amp not notin copy lt AMP frac12 é".split(" ");
  for (let round = 0; round < 20_000; round++) {
    const text = Array.from({ length: 1 + random(8) }, () => pick(random, random(8) === 0 ? names : parts)).join("");
    expect(decoded(text), text).toEqual([decodeHTML(text), decodeHTMLAttribute(text)]);
  }
});
