import { readFileSync } from "node:fs";
import { elements } from "@tagmill/query";
import { Renderer } from "@tagmill/renderer";
import { loadSnapshot, overlaySvg, saveSnapshot, segment } from "@tagmill/renderer/snapshot";
import { lacks, repositoryPath } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { afterAll, describe, expect, test } from "vitest";

const leaves = (block) => (block.children.length === 0 ? [block] : block.children.flatMap(leaves));
const all = (block) => [block, ...block.children.flatMap(all)];
const firstWord = (block) => block.text.split(/\s/)[0];
const prose =
  "<p>Words of the story, enough of them to fill a line or two of the wide column in the middle.</p>".repeat(6);
const [HEADER, LEFT, MAIN, RIGHT, FOOTER] = [
  "<b>Header</b> of the site",
  "<a href=#>Left</a><br><a href=#>two</a><br><a href=#>three</a>",
  `<h1>Main</h1>${prose}`,
  "<p>Right column</p><p>with an offer</p>",
  "Footer and small print",
];
const LAYOUTS = {
  tables: `<table width=100% cellspacing=0 cellpadding=10><tr><td id=h colspan=3>${HEADER}
    <tr valign=top><td id=l width=180>${LEFT}<td id=m>${MAIN}<td id=r width=180>${RIGHT}<tr><td id=f colspan=3>${FOOTER}</table>`,
  floats: `<div id=h>${HEADER}</div><div id=l style="float:left;width:200px">${LEFT}</div>
    <div id=r style="float:right;width:200px">${RIGHT}</div><div id=m style="margin:0 220px">${MAIN}</div>
    <div id=f style="clear:both">${FOOTER}</div>`,
  grid: `<body style="display:grid;grid-template-columns:200px 1fr 200px"><div id=h style="grid-column:1/4">${HEADER}</div>
    <div id=l>${LEFT}</div><div id=m>${MAIN}</div><div id=r>${RIGHT}</div><div id=f style="grid-column:1/4">${FOOTER}</div>`,
};
const PAINT = "<style>#h{background:#246;height:80px} #l,#r{background:#eee} #f{background:#ccc}</style>";

describe.skipIf(lacks("chromium"))("the blocks of a rendered page", () => {
  const renderer = new Renderer({ timeout: 100_000, settle: 0 });
  const show = (html: string, options = {}) =>
    renderer.render("http://page.invalid/", { html: `<!doctype html>${html}`, ...options });
  afterAll(() => renderer.close());

  test.each(Object.keys(LAYOUTS))("are a header, three columns and a footer, with %s", async (name) => {
    for (const style of [PAINT, ""]) {
      const page = await show(style + LAYOUTS[name]);
      const root = segment(page);
      expect(root.children.map(firstWord)).toEqual(["Header", "Left", "Footer"]);
      expect(leaves(root).map(firstWord)).toEqual(["Header", "Left", "Main", "Right", "Footer"]);
      const main = root.children[1].children[1];
      expect(main.elements.map((element) => element.id)).toEqual(["m"]);
      expect(main.box.width).toBe(Math.round(page.getElementById("m").layout.box.width));
    }
  });

  test.each([
    ["a rule", "<hr>"],
    ["a wide gap", "<div style='height:120px'></div>"],
    ["a change of background", "<style>p ~ section { background: #ddd }</style>"],
  ])("are parted by %s", async (_, separator) => {
    const root = segment(await show(`${prose}${separator}<section><p>Second</p>${prose}</section>`));
    expect(root.children.map(firstWord)).toEqual(["Words", "Second"]);
  });

  test("are parted before a heading, which stays with its text", async () => {
    const root = segment(await show(`<h2>First</h2>${prose}<h2>Second</h2>${prose}`), { granularity: 8 });
    expect(leaves(root).map(firstWord)).toEqual(["First", "Second"]);
  });

  test("follow a cell that spans rows, keep a picture with its text, and set a floating bar apart", async () => {
    const picture = '<svg width=200 height=200 style="float:right;background:#c96"></svg>';
    const root = segment(
      await show(`<table width=100%><tr><td rowspan=2 width=200 bgcolor=#ccddff>${LEFT}<td>${picture}${prose}<tr><td>${prose}</table>
        <div style="position:fixed;top:90px;width:600px;padding:20px;background:#ccc">Cookies</div>`),
    );
    expect(leaves(root).map(firstWord)).toEqual(["Left", "Words", "Cookies"]);
    expect(root.children.map(firstWord)).toEqual(["Left", "Cookies"]);
  });

  test("hold all visible text once, and no other", async () => {
    const page = await show(`bare <b>bold</b> <i>text</i><br>next<p hidden>no</p><p style="opacity:0">no</p>
      <a href=#><div>card</div></a><pre><b>a</b>\n <b>b</b></pre><iframe srcdoc="framed"></iframe><div style="position:fixed;bottom:0">bar</div>`);
    expect(leaves(segment(page, { granularity: 10 })).map((block) => block.text)).toEqual([
      "bare bold text\nnext",
      "card",
      "a\n b",
      "framed",
      "bar",
    ]);
  });

  test("of a blank page are one empty block", async () => {
    expect(segment(await show("")).toJSON()).toMatchObject({
      text: "",
      children: [],
      box: { width: 1280, height: 720 },
    });
  });

  test("are drawn on a picture of the whole page", async () => {
    const page = await show("<body style='margin:0;height:2000px'>tall", { screenshot: true });
    const overlay = Buffer.from(await renderer.overlay(page, segment(page)));
    for (const png of [Buffer.from(page.screenshot), overlay])
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1280, 2000]);
    expect(overlay.equals(page.screenshot)).toBe(false);
  });
});

describe("a saved snapshot", () => {
  const json = readFileSync(repositoryPath("examples/layout.snapshot.json"), "utf8");
  const changed = (change: object) => ({ ...JSON.parse(json), ...change });

  test("is divided more finely as the granularity rises, and is left as it was", () => {
    const page = loadSnapshot(json);
    const counts = [1, 6, 10].map((granularity) => leaves(segment(page, { granularity })).length);
    expect(counts[0]).toBe(1);
    expect(counts[2]).toBeGreaterThan(counts[1]);
    expect(JSON.parse(saveSnapshot(page))).toEqual(JSON.parse(json));
    expect(() => segment(page, { granularity: 11 })).toThrow(RangeError);
    expect(() => segment(parse("<p>") as never)).toThrow("needs a page with layout");
  });

  test("has blocks no less coherent than their parents, with selectors that find their elements", () => {
    const page = loadSnapshot(json);
    for (const block of all(segment(page, { granularity: 10 }))) {
      for (const child of block.children) expect(child.coherence).toBeGreaterThanOrEqual(block.coherence);
      const found = block.toJSON().elements.flatMap((selector) => elements(page, selector));
      expect(found.map((element) => element.nodeId)).toEqual(block.elements.map((element) => element.nodeId));
    }
  });

  test("loads from UTF-16 and with a byte order mark", () => {
    for (const input of [`\ufeff${json}`, Buffer.from(`\ufeff${json}`), Buffer.from(`\ufeff${json}`, "utf16le")]) {
      expect(loadSnapshot(input).title).toBe("The tide mill turns again");
    }
  });

  test.each([
    ["not valid JSON", json.slice(0, 500)],
    ["not a Tagmill snapshot", "null"],
    ["version 2", changed({ version: 2 })],
    ["damaged at nodes[0]", changed({ nodes: [{ parent: 0, type: "element", name: "p" }] })],
    ["damaged at looks[0]", changed({ looks: [{}] })],
  ])("is refused as %s", (message, input) => {
    expect(() => loadSnapshot(input)).toThrow(message);
  });

  test("cannot put markup or addresses into the overlay", () => {
    const looks = JSON.parse(json).looks.map((look) => ({
      ...look,
      color: '"><script>',
      background: "url(//host.invalid)",
    }));
    const page = loadSnapshot(changed({ looks }));
    expect(overlaySvg(page, segment(page))).not.toMatch(/script|url\(/);
  });

  test("may be as deep as the limit", () => {
    const look = JSON.parse(json).looks.findIndex(({ visible, display }) => visible && display === "block");
    const nodes = Array.from({ length: 20_000 }, (_, level) => [
      {
        parent: level * 2 - 2 + Number(level === 0),
        type: "element",
        name: "div",
        look,
        box: [0, level * 20, 99, (20_000 - level) * 20],
      },
      { parent: level * 2, type: "text", data: "x", look, box: [0, level * 20, 9, 18] },
    ]).flat();
    const page = loadSnapshot(saveSnapshot(loadSnapshot(changed({ nodes }))));
    const blocks = leaves(segment(page, { granularity: 10 }));
    expect(
      blocks
        .map((block) => block.text)
        .join("")
        .replaceAll("\n", ""),
    ).toHaveLength(20_000);
  });

  test("needs nothing of Node", () => {
    const importsOf = (file: string): string[] =>
      [
        ...readFileSync(new URL(`../dist/${file}`, import.meta.url), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g),
      ].flatMap(([, name]) => (name.startsWith(".") ? importsOf(name) : name));
    const packages = importsOf("snapshot.js").map((name) => name.replace("/internal", ""));
    expect(new Set(packages)).toEqual(new Set(["@tagmill/tokenizer", "@tagmill/tree"]));
  });
});
