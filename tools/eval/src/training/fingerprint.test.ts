import { FEATURE_NAMES, WEIGHTS } from "@tagmill/content-extraction/training";
import { expect, test } from "vitest";
import { featureFingerprint, probeRows } from "./fingerprint.js";

test("the shipped weights were trained on today's features; if not, run `pnpm train`", () => {
  expect(WEIGHTS.fingerprint).toBe(featureFingerprint());
});

test.each(Object.entries(probeRows()))(
  "every feature of the %s has a name, and shows in the fingerprint",
  (pass, rows) => {
    const names = FEATURE_NAMES[pass];
    expect(new Set(names).size).toBe(names.length);
    expect(new Set(rows.map((row) => row.length))).toEqual(new Set([names.length]));
    expect(names.filter((_, at) => rows.every((row) => row[at] === rows[0][at]))).toEqual([]);
    expect(names.filter((_, at) => rows.some((row) => !Number.isFinite(row[at])))).toEqual([]);
  },
);
