import { expect, test } from "vitest";
import { f1Of, fieldAccuracy, overlapOf, setF1 } from "./metrics.js";

test("words are a bag, without regard to case", () => {
  const overlap = overlapOf({ metric: "words", text: "The cat, the dog" }, "the CAT sat");
  expect(overlap).toEqual({ hits: 2, wanted: 4, found: 3 });
  expect(f1Of(overlap)).toBeCloseTo(4 / 7);
});

test("shingles are runs of four tokens, and a Chinese character is a token", () => {
  expect(overlapOf({ metric: "shingles", text: "图书馆开放" }, "图书馆开门了")).toEqual({
    hits: 1,
    wanted: 2,
    found: 3,
  });
});

test("phrases are counted over the whole set", () => {
  const pages = [
    { metric: "snippets", with: ["a b", "c", "d"], without: ["x"] },
    { metric: "snippets", with: ["e"], without: ["y"] },
  ];
  expect(setF1(pages.map((page) => ({ page, overlap: overlapOf(page, "a\nb c d y") })))).toBeCloseTo(6 / 8);
});

test("authors match in any order, and pages without a label do not count", () => {
  const rows = [
    { page: { author: ["Ann Lee", "Bo Yu"] }, answer: { author: "By Bo Yu and Ann Lee" } },
    { page: { author: "Cy Ott" }, answer: { author: null } },
    { page: {}, answer: { author: "Di Poe" } },
  ];
  expect(fieldAccuracy(rows, "author")).toBe(0.5);
});
