import { seededRandom } from "@tagmill/testing";
import { expect, test } from "vitest";
import { fuzzOnce, fuzzTargets } from "./targets.js";

const targets = fuzzTargets([]);

test.each(Object.keys(targets))("mutated input shows no fault in %s", (name) => {
  const random = seededRandom(10);
  const known = new Set();
  expect(Array.from({ length: 1500 }, () => fuzzOnce(targets[name], random, known)).filter(Boolean)).toEqual([]);
});

test("the fuzzer finds and shrinks a planted fault", () => {
  const check = (input) => {
    if (input.includes("<td>")) throw new Error("planted");
  };
  const random = seededRandom(10);
  const faults = Array.from({ length: 200 }, () => fuzzOnce({ ...targets.tokenizer, check }, random, new Set()));
  expect(faults.find(Boolean)).toEqual({ message: "Error: planted", input: "<td>" });
});
