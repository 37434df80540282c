import { events, normalize } from "@tagmill/normalizer";
import {
  corpusPages,
  dumpTree,
  lacks,
  launchChromium,
  openOfflinePage,
  randomChunks,
  seededRandom,
  tagSoup,
} from "@tagmill/testing";
import { tokenize } from "@tagmill/tokenizer";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";

const RAW_TEXT = ["title", "textarea", "script", "style", "xmp", "iframe", "noembed"];

function soups(count: number, without: string[] = []): string[] {
  return Array.from({ length: count }, (_, seed) => tagSoup(seededRandom(seed), 40, without));
}

function textOf(html: string): string {
  return [...tokenize(html)].map((token) => (token.type === "text" ? token.data : "")).join("");
}

function isWellNested(html: string): boolean {
  const open = [];
  for (const token of tokenize(html)) {
    if (token.type === "invalid") return false;
    if (token.type === "startTag" && !token.void) open.push(token);
    if (token.type !== "endTag") continue;
    // Only SVG and MathML may leave `<x/>` without an end tag.
    while (open.at(-1)?.selfClosing && open.at(-1).name !== token.name) open.pop();
    if (open.pop()?.name !== token.name) return false;
  }
  return open.every((token) => token.selfClosing);
}

function expectStableMend(html: string): void {
  const { html: mended, repairs, needsMending } = normalize(html);
  expect(normalize(mended).html, html).toBe(mended);
  expect(repairs.length > 0, html).toBe(mended !== html);
  expect(needsMending, html).toBe(repairs.some(({ code }) => code !== "omitted-end-tag"));
}

async function expectSoundEvents(html: string, chunks: string[]): Promise<void> {
  const whole = [...events(html)];
  const open = [];
  let isBalanced = true;
  for (const event of whole) {
    if (event.type === "endElement") isBalanced &&= open.pop()?.name === event.name;
    isBalanced &&= event.parent === (open.at(-1) ?? null) && event.raw === html.slice(event.start, event.end);
    if (event.type === "startElement") open.push(event);
  }
  expect(isBalanced && open.length === 0, html).toBe(true);
  const chunked = [];
  for await (const event of events(chunks)) chunked.push(event);
  expect(JSON.stringify(chunked)).toBe(JSON.stringify(whole));
  expect(chunked.join("")).toBe(whole.join(""));
}

/** What a reader sees, but for the places where lines break. */
function inkOf(html: string): string {
  return parse(html).body?.innerText.replace(/\s/g, "") ?? "";
}

describe("on tag soup", () => {
  it("a mend is a fixed point, and its log tells whether it changed anything", () => {
    for (const html of soups(3000)) expectStableMend(html);
  });

  // The tokenizer alone only estimates where broken SVG ends, and reads `<script/>` as the start of a script.
  it("a mend is well nested and holds the same text", () => {
    for (const html of soups(3000, ["svg", "math", "pre", "listing", ...RAW_TEXT])) {
      const mended = normalize(html).html;
      expect(isWellNested(mended), html).toBe(true);
      expect(textOf(mended), html).toBe(textOf(html));
    }
  });

  it("well-nested input is unchanged", () => {
    for (const soup of soups(3000, ["svg", "math", "<!--", "</>", ...RAW_TEXT])) {
      const open = [];
      let html = "";
      for (const token of tokenize(soup)) {
        html += token.type === "endTag" ? (open.pop() ?? "") : token.raw;
        if (token.type === "startTag" && !token.void) open.push(`</${token.name}>`);
        if (token.type === "text") html += " ";
      }
      html += open.reverse().join("");
      expect(normalize(html).html).toBe(html);
    }
  });

  it("each policy's tree is that of the HTML it writes", () => {
    for (const soup of soups(2000, ["<!doctype html>", "pre", "listing", "script"])) {
      const tree = (html, repair) => dumpTree(parse(html, { repair }));
      expect(tree(normalize(soup).html, "split"), soup).toBe(tree(soup, "split"));
      expect(tree([...events(soup)].join(""), "nearest"), soup).toBe(tree(soup, "nearest"));
    }
  });

  it("events are balanced, and the same for any chunking", async () => {
    const random = seededRandom(1);
    for (const html of soups(1500)) await expectSoundEvents(html, randomChunks(random, html));
  });

  it.skipIf(lacks("chromium"))("Chromium finds the same text in a mended page", async () => {
    // A browser keeps these open or closed against their tags, so mending them brings back text that it lost or moved.
    const without = ["svg", "math", "template", "table", "frameset", ...RAW_TEXT];
    const pairs = soups(1500, without).map((html) => [html, normalize(html).html]);
    const browser = await launchChromium();
    try {
      const page = await openOfflinePage(browser);
      const changed = await page.evaluate((pairs) => {
        const read = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent.replace(/\s/g, "");
        return pairs.filter(([before, after]) => read(before) !== read(after));
      }, pairs);
      expect(changed).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});

describe.skipIf(lacks("data"))("on real pages", () => {
  it("a mend is well nested and stable, and keeps the text and what a reader sees", () => {
    for (const page of corpusPages("speed")) {
      const html = page.html();
      const mended = normalize(html).html;
      expectStableMend(html);
      expect(isWellNested(mended), page.id).toBe(true);
      expect(textOf(mended) === textOf(html), page.id).toBe(true);
      expect(inkOf(mended) === inkOf(html), page.id).toBe(true);
    }
  });

  it("events are balanced, and the same for any chunking", async () => {
    const random = seededRandom(2);
    for (const page of corpusPages("speed")) {
      const html = page.html();
      await expectSoundEvents(html, randomChunks(random, html, 2000));
    }
  });
});
