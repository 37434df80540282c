import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { JOBS } from "@tagmill/batch/internal";
import { article, SHIFT_JIS_TITLE } from "@tagmill/testing/pages";
import { serve } from "@tagmill/testing/temporary";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BIN, EXAMPLES, jsonLines, start, tagmill, until } from "./run.js";

const example = (name) => readFileSync(join(EXAMPLES, name));
const RECIPE = join(EXAMPLES, "recipes/products.yaml");

test("serve answers byte for byte as the command prints, and stops cleanly on SIGTERM", async () => {
  const { child, soFar, ended } = start(["serve", "--port", "0", "-j", "1"], { env: { TAGMILL_TOKEN: "t" } });
  await until(() => soFar().stderr.includes("\n"));
  const [url] = /http:\S+/.exec(soFar().stderr);
  const legacy = Buffer.concat([
    Buffer.from("<meta charset=shift_jis>"),
    SHIFT_JIS_TITLE,
    Buffer.from("<b><i></b></i>"),
  ]);
  const cases = [
    ["extract", [], {}, example("article.html")],
    [
      "extract",
      ["--format", "json", "--url", "https://example.com/a"],
      { format: "json", url: "https://example.com/a" },
      example("article.html"),
    ],
    [
      "select",
      ["a", "-a", "href", "--format", "csv"],
      { selector: "a", attribute: "href", format: "csv" },
      example("article.html"),
    ],
    ["scrape", ["--recipe", RECIPE], { recipe: readFileSync(RECIPE, "utf8") }, example("shop.html")],
    ["tables", [], {}, example("table.html")],
    ["data", [], {}, example("contact-and-event.html")],
    ["normalize", [], {}, legacy],
  ];
  const post = (job, query, body) =>
    fetch(`${url}/${job}?${new URLSearchParams(query)}`, {
      method: "POST",
      body,
      headers: { authorization: "Bearer t" },
    });
  for (const [job, words, query, input] of cases) {
    const { bytes } = await tagmill([job, ...words], { input });
    expect(bytes.length, job).toBeGreaterThan(20);
    expect(Buffer.from(await (await post(job, query, input)).arrayBuffer()), job).toEqual(bytes);
  }
  const { error } = await (await post("extract", { favor: "all" }, "<p>")).json();
  expect((await tagmill(["extract", "--favor", "all"])).stderr).toBe(`tagmill: ${error}\n`);
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("POST /normalize 200") });
});

describe("mcp", () => {
  const client = new Client({ name: "test", version: "1" });
  const call = async (name, values) => {
    const { content, isError } = await client.callTool({ name, arguments: values });
    return { texts: content.map(({ text }) => text), isError };
  };
  beforeAll(() =>
    client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [BIN, "mcp", "-j", "1", "--allow-host", "localhost"],
      }),
    ),
  );
  afterAll(() => client.close());

  test("has a tool for each job, described briefly and without flags", async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(Object.keys(JOBS));
    for (const { name, description, inputSchema } of tools) {
      expect([description.length < 400, Object.keys(inputSchema.properties)], name).toEqual([
        true,
        expect.arrayContaining(["html", "url"]),
      ]);
    }
    expect(JSON.stringify(tools.find(({ name }) => name === "select"))).not.toMatch(/--\w/);
  });

  test("works on html, and says when there is nothing", async () => {
    const select = (selector) => call("select", { html: "<b>Tea</b>", selector, text: true });
    expect([await select("b"), await select("i")]).toEqual([{ texts: ["Tea\n"] }, { texts: ["Nothing was found."] }]);
    expect(await call("extract", { html: "<p>", favor: "all" })).toEqual({
      isError: true,
      texts: ["option 'favor' argument 'all' is invalid. Allowed choices are precision, balance, recall."],
    });
    expect(await call("extract", {})).toEqual({ isError: true, texts: ["there is no page; give html or url"] });
  });

  test("gives a long page in parts that join to the whole, with its outline, from one fetch", async () => {
    const section = (name) => `<h2>${name}</h2><p>${`${name} flows on. `.repeat(30)}<pre># no heading\n\n${name}</pre>`;
    const html = ["Amazon", "Danube", "Mekong", "Orinoco"].map(section).join("");
    let requests = 0;
    const url = (await serve((_, response) => response.end(++requests && html))).replace("127.0.0.1", "localhost");
    const parts = [];
    for (const part of [1, 2]) parts.push((await call("markdown", { url, maxLength: 1400, part })).texts);
    expect(parts[0][1].split("\n")).toEqual([
      "Part 1 of 2. For the next, call again with part=2.",
      "Outline:",
      ...["## Amazon (part 1)", "## Danube (part 1)", "## Mekong (part 2)", "## Orinoco (part 2)"],
    ]);
    expect([parts[0][0] + parts[1][0], requests]).toEqual([(await call("markdown", { html })).texts[0], 1]);
    expect(await call("markdown", { html, part: 2 })).toEqual({
      isError: true,
      texts: ["there is no part 2; the last is 1"],
    });
  });

  test("outlines a page whose many headings are all deep", async () => {
    const entries = Array.from({ length: 100 }, (_, index) => `<h3>Entry ${index}</h3><p>Words about it.`);
    const { texts } = await call("markdown", { html: `<h1>Reference</h1>${entries.join("")}`, maxLength: 2000 });
    expect(texts[1]).toContain("### Entry 99 (part 2)");
  });

  test("fetches the url if html is left empty", async () => {
    const url = (await serve((_, response) => response.end("<p>Fetched"))).replace("127.0.0.1", "localhost");
    expect((await call("markdown", { html: "", url })).texts).toEqual(["Fetched\n"]);
  });

  test("fetches from no private address that was not allowed, and reads no file", async () => {
    let reached = 0;
    const origin = await serve(({ url }, response) => {
      if (url === "/bounce") response.writeHead(302, { location: origin }).end();
      else response.end(String(++reached));
    });
    for (const url of [origin, `${origin.replace("127.0.0.1", "localhost")}/bounce`]) {
      expect(await call("extract", { url })).toEqual({
        isError: true,
        texts: [expect.stringContaining("not a public address")],
      });
    }
    expect(await call("extract", { url: `file://${RECIPE}` })).toEqual({
      isError: true,
      texts: ["only http and https URLs can be fetched"],
    });
    expect(reached).toBe(0);
  });
});

test("mcp answers what it was asked before its input ended, and exits", async () => {
  const message = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "extract", arguments: { html: article("seals") } },
  };
  const { code, stdout, stderr } = await tagmill(["mcp"], { input: `${JSON.stringify(message)}\n` });
  expect([code, stderr, jsonLines(stdout)[0].result.content[0].text]).toEqual([
    0,
    "",
    expect.stringContaining("# About seals"),
  ]);
});
