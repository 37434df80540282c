import { execFileSync } from "node:child_process";
import { repositoryPath } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { OPERATIONS, runWithinLimits } from "./operations.js";
import { SHAPES } from "./shapes.js";

const limitsMet = (html) =>
  Object.entries(OPERATIONS).flatMap(([name, operation]) => (runWithinLimits(operation, html) ? [name] : []));

test.each(Object.keys(SHAPES).filter((name) => name !== "hugeSpans"))("a small %s passes every operation", (name) => {
  expect(limitsMet(SHAPES[name](200))).toEqual([]);
});

test.each(["deepDiv", "deepList", "deepTable", "deepTemplate", "unclosedFormattingDistinct", "misnestedDeep"])(
  "%s overflows no stack at the deepest nesting allowed",
  (name) => {
    expect(limitsMet(SHAPES[name](20_000))).toEqual([]);
  },
);

describe.each(["standard", "split", "nearest"])("under the %s policy", (repair) => {
  test("nesting past the limit is refused, with the way to raise it", () => {
    const html = SHAPES.deepDiv(20_010);
    expect(() => parse(html, { repair })).toThrow(/nested more than 20,000 deep.*limits: \{ depth: N \}/);
    expect(parse(html, { repair, limits: { depth: 30_000 } }).getElementsByTagName("div")).toHaveLength(20_010);
  });

  test("a page past the size limit is refused, as text and as bytes", () => {
    for (const input of ["x".repeat(11), new Uint8Array(11)]) {
      expect(runWithinLimits(() => parse(input, { repair, limits: { pageSize: 10 } }), "")).toBe("pageSize");
    }
  });
});

test("the standard's quadratic reopening stops at its limit", () => {
  expect(runWithinLimits(OPERATIONS.standard, SHAPES.reopenFormatting(20_000))).toBe("repairElements");
});

test("huge spans stop at the limit on table slots", () => {
  expect(runWithinLimits(OPERATIONS.tables, SHAPES.hugeSpans(2000))).toBe("tableSlots");
});

test("output past its limit is refused", () => {
  expect(runWithinLimits((html) => parse(html, { limits: { outputSize: 99 } }).outerHTML, "<p>x".repeat(50))).toBe(
    "outputSize",
  );
});

test("the results of extractions do not keep their pages alive", () => {
  const program = `
    import { readFileSync } from "node:fs";
    import { extract } from "@tagmill/content-extraction";
    const article = readFileSync(${JSON.stringify(repositoryPath("examples/article.html"))}, "utf8");
    const used = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
    const before = used();
    const results = Array.from({ length: 300 }, (_, page) => extract(article + "<script>" + String(page).repeat(300_000) + "</script>"));
    results.slice(150).forEach((result) => JSON.stringify(result));
    console.log((used() - before) / results.length);`;
  const options = { cwd: repositoryPath("tools/checks"), encoding: "utf8" };
  const bytesEach = Number(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", program], options),
  );
  expect(bytesEach).toBeGreaterThan(0);
  expect(bytesEach).toBeLessThan(100_000);
});
