import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { dataPath, lacks } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { microformats } from "../../index.js";

/** docs/tables-and-structured-data.md gives the reasons. */
const KNOWN_DIFFERENCES = [
  "microformats-v2-unit/nested/nested-microformat-mistyped",
  "microformats-v2-unit/value/value-dt",
  "microformats-v2/h-card/impliedurlempty",
];

describe.skipIf(lacks("data"))("the microformats test suite", () => {
  it("passes but for the known differences", () => {
    const folder = dataPath("conformance", "microformats");
    const names = readdirSync(folder, { recursive: true }).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
    const failing = names.filter((name) => {
      const url = name.startsWith("microformats-v2-unit") ? "http://example.test" : "http://example.com";
      const expected = JSON.parse(readFileSync(`${folder}/${name}.json`, "utf8"));
      return !isDeepStrictEqual(microformats(parse(readFileSync(`${folder}/${name}.html`), { url })), expected);
    });
    expect(names).toHaveLength(140);
    expect(failing.sort()).toEqual(KNOWN_DIFFERENCES);
  });
});
