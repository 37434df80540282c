import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { EXAMPLES, jsonLines, tagmill } from "./run.js";

const LIST =
  '<ul><li class=ad><a href="/ad">Ad</a><li><a href="b?x=1&amp;y">Tea <b>&amp;</b> cake</a><li><a>None</a></ul>';
const printed = async (words, input = LIST) => (await tagmill(words, { input })).stdout;

describe("select", () => {
  test("prints HTML, text, an attribute, the first match or a count", async () => {
    expect(await printed(["select", "b"])).toBe("<b>&amp;</b>\n");
    expect(await printed(["select", "a", "-t"])).toBe("Ad\nTea & cake\nNone\n");
    expect(await printed(["select", "a", "-a", "href"])).toBe("/ad\nb?x=1&y\n");
    expect(await printed(["select", "a", "-t", "--first"])).toBe("Ad\n");
    expect(await printed(["select", "li", "--count"])).toBe("3\n");
  });

  test("resolves addresses when given a base", async () => {
    expect(await printed(["select", "a", "-a", "href", "-b", "https://example.com/d/"])).toBe(
      "https://example.com/ad\nhttps://example.com/d/b?x=1&y\n",
    );
  });

  test("--remove drops matches and parts of matches, without renumbering", async () => {
    expect(await printed(["select", "li:nth-child(-n+2) a", "-t", "-r", ".ad", "-r", "b"])).toBe("Tea cake\n");
  });

  test("writes JSON, JSON Lines and CSV", async () => {
    expect(JSON.parse(await printed(["select", "a", "-t", "--format", "json"]))).toEqual(["Ad", "Tea & cake", "None"]);
    expect(jsonLines(await printed(["select", "b", "-t", "--format", "jsonl"]))).toEqual([{ text: "&" }]);
    expect(await printed(["select", "p", "-t", "--format", "csv"], "<p>=1+1")).toBe("text\n'=1+1\n");
  });

  test("no match is exit code 0, or 1 under -e; a bad selector is 2, and points at the place", async () => {
    expect((await tagmill(["select", "h1"], { input: LIST })).code).toBe(0);
    expect((await tagmill(["select", "h1", "-e", "--count"], { input: LIST })).code).toBe(1);
    const { code, stderr } = await tagmill(["select", "a:bogus", "missing.html"]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/column \d.*a:bogus\n +\^/s)]);
  });

  test("names each page in a batch", async () => {
    const cwd = scratch({ "a.html": LIST, "b.html": "<p>" });
    expect((await tagmill(["select", "li", "--count", "a.html", "b.html"], { cwd })).stdout).toBe(
      "a.html:3\nb.html:0\n",
    );
  });

  test("nested matches stop at the limit on output", async () => {
    const { code, stderr } = await tagmill(["select", "div", "--limit", "outputSize=5000"], {
      input: "<div>".repeat(100),
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining("outputSize")]);
  });
});

describe("select --xpath", () => {
  test("prints elements, attributes, text and values", async () => {
    expect(await printed(["select", "--xpath", "//b | //li[3]//text()"])).toBe("<b>&amp;</b>\nNone\n");
    expect(await printed(["select", "--xpath", "//a/@href", "-r", ".ad", "-b", "https://example.com/"])).toBe(
      "https://example.com/b?x=1&y\n",
    );
    expect(await printed(["select", "--xpath", "count(//a)", "--format", "json"])).toBe("3\n");
  });

  test("takes every word as an input, before the option too", async () => {
    const cwd = scratch({ "a.html": LIST, "b.html": "<a>x</a>" });
    const { stdout } = await tagmill(["select", "a.html", "--xpath", "string(//a)", "b.html"], { cwd });
    expect(stdout).toBe("a.html:Ad\nb.html:x\n");
  });

  test("a bad expression is 2, and points at the place", async () => {
    expect(await tagmill(["select", "--xpath", "//a[", "missing.html"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("column 5"),
    });
    expect((await tagmill(["select", "//a"], { input: LIST })).stderr).toContain("--xpath");
    expect((await tagmill(["select"], { input: LIST })).stderr).toContain("missing required argument 'selector'");
  });
});

describe("eval", () => {
  test("prints one typed value, and 0 counts as found", async () => {
    expect(await printed(["eval", 'decimal(content("p"))'], "<p lang=de>2.480,50 €")).toBe("2480.5\n");
    expect(await tagmill(["eval", "-e", 'integer(content("p"))'], { input: "<p>0" })).toMatchObject({
      code: 0,
      stdout: "0\n",
    });
    expect(await tagmill(["eval", "-e", 'integer(content("b"))'], { input: "<p>0" })).toMatchObject({
      code: 1,
      stdout: "null\n",
    });
  });

  test("an ambiguous value is an error with its place, until --locale decides", async () => {
    const cwd = scratch({ "p.html": "\n<p>03/04/2024" });
    const words = ["eval", 'date(content("p"))', "p.html"];
    expect(await tagmill(words, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/p\.html:2:\d+: .*03\/04\/2024/),
    });
    expect((await tagmill([...words, "--locale", "en-GB"], { cwd })).stdout).toBe('"2024-04-03"\n');
  });
});

describe("scrape", () => {
  const SHOP = "<html lang=en><div><h2>=cmd()</h2><i>-5</i></div><div><h2>Tea, green</h2><i>$1,299.00</i></div>";
  const FIELDS = ["--each", "div", "--field", 'name=string(content("h2"))', "--field", 'price=decimal(content("i"))'];

  test("in CSV, text stays text and numbers stay numbers", async () => {
    expect(await printed(["scrape", ...FIELDS, "--format", "csv"], SHOP)).toBe(
      'name,price\n\'=cmd(),-5\n"Tea, green",1299\n',
    );
  });

  test("names a field that matched nothing in any record of any page", async () => {
    const cwd = scratch({ "a.html": SHOP, "b.html": `${SHOP}<div><u>x</u></div>`, "c.html": "" });
    const extra = ["--field", 'rare=string(content("u"))', "--field", 'typo=string(content(".nmae"))'];
    const { code, stdout, stderr } = await tagmill(["scrape", ".", ...FIELDS, ...extra], { cwd });
    expect([code, jsonLines(stdout).length]).toEqual([0, 5]);
    expect(stderr.match(/field "\w+" matched nothing/g)).toEqual(['field "typo" matched nothing']);
  });

  test("says how to keep the other records past a value that cannot be read, and both ways work", async () => {
    const input = `${SHOP}<div><i>call</i></div>`;
    const { stderr } = await tagmill(["scrape", ...FIELDS], { input });
    expect(stderr).toContain("--optional");
    const cwd = scratch({ "r.yaml": `each: div\nfields:\n  price: ${/\{.*\}/.exec(stderr)[0]}\n` });
    for (const words of [
      [...FIELDS, "--optional"],
      ["--recipe", "r.yaml"],
    ]) {
      const { stdout } = await tagmill(["scrape", ...words], { input, cwd });
      expect(JSON.parse(stdout).map(({ price }) => price)).toEqual([-5, 1299, null]);
    }
  });

  test("says when --each matched nothing", async () => {
    expect((await tagmill(["scrape", ...FIELDS], { input: "<p>" })).stderr).toContain('"div" matched nothing');
  });

  test("reads a recipe however it was saved", async () => {
    const recipe = readFileSync(join(EXAMPLES, "recipes/products.yaml"), "utf8");
    const cwd = scratch({
      "a.yaml": recipe,
      "my recipe.YAML": Buffer.from(`\ufeff${recipe.replaceAll("\n", "\r\n")}`, "utf16le"),
    });
    const [clean, saved] = await Promise.all(
      ["a.yaml", "my recipe.YAML"].map((name) =>
        tagmill(["scrape", join(EXAMPLES, "shop.html"), "--recipe", name, "-b", "https://example.com"], { cwd }),
      ),
    );
    expect(JSON.parse(clean.stdout).length).toBeGreaterThan(1);
    expect(saved.stdout).toBe(clean.stdout);
  });

  test("bad usage is explained", async () => {
    expect((await tagmill(["scrape"])).stderr).toContain("--recipe FILE");
    expect((await tagmill(["scrape", "--field", 'attrVal("[a=b]", "c")'])).stderr).toContain("NAME=EXPRESSION");
    expect(
      (await tagmill(["scrape", "--recipe", "r.yaml"], { cwd: scratch({ "r.yaml": "each: #a\n" }) })).stderr,
    ).toMatch(/r\.yaml.*comment/s);
  });
});

describe("tables", () => {
  test("takes the header rows that are named, and keeps numeric ones in order", async () => {
    const html = "<table><tr><td colspan=3>Harvest<tr><td>Crop<td>2024<td>2023<tr><td>Peas<td>7<td>5</table>";
    const words = ["--skip-rows", "1", "--header-rows", "1", "--format", "jsonl"];
    expect(await printed(["tables", ...words], html)).toBe('{"Crop":"Peas","2024":"7","2023":"5"}\n');
    const { stdout } = await tagmill(["tables", ".", ...words], { cwd: scratch({ "a.html": html }) });
    expect(stdout).toBe('{"source":"a.html","Crop":"Peas","2024":"7","2023":"5"}\n');
  });

  const TWO =
    "<table><caption>Codes</caption><tr><th>Code<th>Note<tr><td>00417<td>a|b</table><table id=t><tr><td colspan=2>x<tr><td>1<td>2</table>";

  test("lists the tables, and picks one by index or selector", async () => {
    expect(await printed(["tables"], TWO)).toBe("0\t1 × 2\tCodes\n1\t2 × 2\tx, x\n");
    expect(await printed(["tables", "--index", "0"], TWO)).toBe("Code,Note\n00417,a|b\n");
    expect(await printed(["tables", "-s", "#t"], TWO)).toBe("x,x\n1,2\n");
  });

  test("says so when asked for CSV of several, or for one that is not there", async () => {
    expect(await tagmill(["tables", "--format", "csv"], { input: TWO })).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("--index"),
    });
    expect((await tagmill(["tables", "-i", "2"], { input: TWO })).stderr).toContain("numbered 0 to 1");
  });

  test("joins stacked headers, and writes JSON and Markdown", async () => {
    expect((await printed(["tables", "-i", "0"], readFileSync(join(EXAMPLES, "table.html")))).split("\n", 2)).toEqual([
      "Bed,Crop,2024 / June,2024 / July",
      "North,Beans,4.0,11.5",
    ]);
    expect(JSON.parse(await printed(["tables", "--format", "json"], TWO)).map((table) => table.rows[1])).toEqual([
      ["00417", "a|b"],
      ["1", "2"],
    ]);
    expect(jsonLines(await printed(["tables", "-i", "0", "--format", "jsonl"], TWO))).toEqual([
      { Code: "00417", Note: "a|b" },
    ]);
    expect(await printed(["tables", "--format", "markdown"], TWO)).toMatch(
      /^Codes\n\n\| Code \| Note \|\n.*\n\| 00417 \| a\\\|b \|\n\n\|.*\| 1 \| 2 \|\n$/s,
    );
    expect(await printed(["tables", "--format", "markdown"], "<table><tr><td>one</table>")).toMatch(/\| one \|/);
  });
});

test("data reports a broken JSON-LD block and keeps the rest", async () => {
  const block = (json) => `<script type="application/ld+json">${json}</script>\n`;
  const input = `${block('{"name":"A"}')}${block("{oops")}<p class=h-card>Ann`;
  const { code, stdout, stderr } = await tagmill(["data"], { input });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/:2:\d+: /)]);
  expect(JSON.parse(stdout)).toMatchObject({
    jsonLd: [{ name: "A" }],
    microformats: { items: [{ properties: { name: ["Ann"] } }] },
  });
});
