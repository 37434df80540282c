import "@tagmill/query/dom";
import { createRequire } from "node:module";
import { Readability } from "@mozilla/readability";
import { corpusPages, lacks, launchChromium, openOfflinePage } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import TurndownService from "turndown";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const URL_OF_PAGE = "https://pages.test/folder/page.html";
const PAGES_OF_A_SET = Number(process.env.TAGMILL_PAGES ?? 4);
const { resolve } = createRequire(import.meta.url);

/** Runs in Chromium too. */
function runLibraries(parsePage, html, Readability, TurndownService) {
  const attempt = (run) => {
    try {
      return run();
    } catch (error) {
      return `threw ${error.name}`;
    }
  };
  return JSON.stringify({
    readability: attempt(() => new Readability(parsePage(html)).parse()),
    turndown: attempt(() => new TurndownService({ codeBlockStyle: "fenced" }).turndown(parsePage(html).body)),
  });
}

describe.skipIf(lacks("chromium"))("Readability and Turndown give what they give in Chromium", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await openOfflinePage(browser);
    await page.route(URL_OF_PAGE, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(URL_OF_PAGE);
    await page.addScriptTag({ path: resolve("@mozilla/readability/Readability.js") });
    await page.addScriptTag({ path: resolve("turndown/dist/turndown.js") });
    await page.addScriptTag({ content: String(runLibraries) });
  });
  afterAll(() => browser?.close());

  async function bothResults(html) {
    const inChromium = await page.evaluate(
      `runLibraries((html) => new DOMParser().parseFromString(html, "text/html"), ${JSON.stringify(html)}, Readability, TurndownService)`,
    );
    const ours = runLibraries((text) => parse(text, { url: URL_OF_PAGE }), html, Readability, TurndownService);
    return [JSON.parse(ours), JSON.parse(inChromium)];
  }

  test("on a page with hidden text, lazy pictures, a table and attributes with odd names", async () => {
    const prose = "The mill ground the grain of six villages, and its wheel, they say, never stopped. ".repeat(4);
    const [ours, expected] = await bothResults(`<title>Mills | Site</title><base href=/base/><article><h1>Mills</h1>
      <div @click=a "odd">${prose}<a href=more>More</a></div><p style="DISPLAY: none">Hidden<p>${prose}
      <img class=lazy src=a.gif data-src=b.jpg><img><noscript><img src=c.png></noscript>
      <table summary=Sizes><tr><th>A<td colspan=2>1</table><ol start=3><li>a<li><pre><code>b</code></pre></ol>`);
    expect(expected.readability.content).toContain('href="https://pages.test/base/more"');
    expect(expected.turndown).toContain("[More](more)");
    expect(ours).toEqual(expected);
  });

  test.skipIf(lacks("data")).each(["wcxb", "news", "snippets", "cjk", "sites"])(
    "on pages of %s",
    { timeout: PAGES_OF_A_SET * 30_000 },
    async (set) => {
      const pages = corpusPages(set);
      const step = Math.ceil(pages.length / PAGES_OF_A_SET);
      const differences = [];
      for (const { id, html } of pages.filter((_, index) => index % step === 0)) {
        const [ours, expected] = await bothResults(html());
        expect(JSON.stringify(expected), id).not.toMatch(/"(?:readability|turndown)":"threw/);
        for (const library of Object.keys(expected)) {
          if (JSON.stringify(ours[library]) !== JSON.stringify(expected[library])) differences.push(`${library} ${id}`);
        }
      }
      expect(differences).toEqual([]);
    },
  );
});
