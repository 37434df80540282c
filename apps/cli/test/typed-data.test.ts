import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { EXAMPLES, jsonLines, tagmill } from "./run.js";

const TROWEL = readFileSync(join(EXAMPLES, "product.html"), "utf8");
const HOE = TROWEL.replaceAll("Copper trowel", "Steel hoe").replace("£24.50", "£9.00");
const folder = () => scratch({ "a.html": TROWEL, "b.html": HOE, "c.html": "<h1>About us</h1>" });

describe("product", () => {
  test("prints the product, and under --explain the line of each value", async () => {
    const { stdout } = await tagmill(["product", "a.html", "--explain"], { cwd: folder() });
    expect(JSON.parse(stdout)).toMatchObject({
      source: "a.html",
      price: 24.5,
      sources: { price: { range: { start: { line: 12 } } } },
    });
  });

  test("another kind of page is null, and exit code 1 under -e", async () => {
    const { stdout, stderr, code } = await tagmill(["product", "c.html", "-e"], { cwd: folder() });
    expect([stdout, stderr, code]).toEqual(["null\n", expect.stringContaining("no product found"), 1]);
  });

  test("a batch gives a row for each product", async () => {
    const cwd = folder();
    const words = ["product", "a.html", "b.html", "c.html", "--format"];
    expect(jsonLines((await tagmill([...words, "jsonl"], { cwd })).stdout).map(({ price }) => price)).toEqual([
      24.5, 9,
    ]);
    expect((await tagmill([...words, "csv"], { cwd })).stdout.split("\n")).toEqual([
      expect.stringMatching(/^source,name,price,regularPrice,currency,/),
      expect.stringMatching(/^a.html,Copper trowel,24.5,30,GBP,/),
      expect.stringMatching(/^b.html,Steel hoe,9,30,GBP,/),
      "",
    ]);
  });
});

describe("recipe", () => {
  test.each(["r.yaml", "r.json"])("writes %s, which scrape reads", async (file) => {
    const cwd = folder();
    await tagmill(["recipe", "a.html", "--example", "name=Copper trowel", "--example", "price=£24.50", "-o", file], {
      cwd,
    });
    expect(readFileSync(join(cwd, file), "utf8").startsWith("{")).toBe(file === "r.json");
    expect(JSON.parse((await tagmill(["scrape", "b.html", "--recipe", file], { cwd })).stdout)).toEqual([
      { name: "Steel hoe", price: 9 },
    ]);
  });

  test("pairs a field's values with the pages, and names the page that lacks one", async () => {
    const cwd = folder();
    const words = ["recipe", "a.html", "b.html", "-o", "r.yaml", "--example", "price=£24.50"];
    expect(await tagmill(words, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("more pages than values"),
    });
    const { code, stderr } = await tagmill([...words, "--example", "price=£9.01"], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/b\.html: field "price".*nearest text is "[^"]*£9\.00/s)]);
    expect(existsSync(join(cwd, "r.yaml"))).toBe(false);
    expect((await tagmill([...words, "--example", "price=£9.00"], { cwd })).code).toBe(0);
  });

  test("--each gives every entry", async () => {
    const [cwd, shop] = [scratch(), join(EXAMPLES, "shop.html")];
    await tagmill(["recipe", shop, "--each", "--example", "name=Copper trowel", "-o", "r.yaml"], { cwd });
    expect(JSON.parse((await tagmill(["scrape", shop, "--recipe", "r.yaml"], { cwd })).stdout)).toHaveLength(3);
  });
});
