import { dataPath, lacks, readGzipText } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { BOTH, describeVisits } from "./site.js";
import { eventually } from "./visit.js";

let site, visit, page, panel;
const begin = (...begun) => {
  [visit, site] = begun;
  ({ page, panel } = visit);
};
const corpusPage = (set, id) => readGzipText(dataPath("corpus", set, "pages", `${id}.html.gz`));
const longLinedNews = () => corpusPage("news", "NineNews_2026_07_04");

describe.skipIf(lacks("data"))("real pages", () => {
  describeVisits("with very long lines", { browsers: BOTH }, begin, () => {
    test("choosing a block scrolls the editor to it", async () => {
      await visit.paste(longLinedNews());
      await visit.press("radio", "Blocks");
      for (const key of ["End", "Home", "PageDown", "PageDown", "PageDown", "PageDown", "PageUp"]) {
        await panel.getByRole("listbox").press(key);
        await visit.settle();
        await eventually(() => visit.showsChosen()).toBe(true);
      }
    });

    // What froze the tab was drawing megabytes of one line, so that is what is counted.
    test("of a minified page only a little is drawn, wherever it or the page before it is scrolled to", async () => {
      const html = corpusPage("wcxb", "3060");
      const scrollToEnd = async () => {
        await visit.source.evaluate(({ parentElement }) => parentElement.scrollTo(0, parentElement.scrollHeight));
        await visit.settle();
      };
      await visit.open("long.html", html.replaceAll("><", ">\n<"));
      await scrollToEnd();
      await visit.source.evaluate((content) => {
        window.mostDrawn = 0;
        const note = () => (window.mostDrawn = Math.max(window.mostDrawn, content.textContent.length));
        new MutationObserver(note).observe(content, { childList: true, characterData: true, subtree: true });
      });
      const minified = html.replace(/[\r\n]+/g, " ");
      expect(minified.length).toBeGreaterThan(1_000_000);
      await visit.open("minified.html", minified);
      await scrollToEnd();
      await scrollToEnd();
      expect(await page.evaluate("mostDrawn")).toBeGreaterThan(0);
      expect(await page.evaluate("mostDrawn")).toBeLessThan(100_000);
    });
  });

  describeVisits("at their real size", { browsers: ["chromium"] }, begin, () => {
    test("one too large for a link is offered as a file, which opens whole, and outlasts a reload", async () => {
      await visit.paste(longLinedNews());
      await visit.press("button", "Copy link");
      const saved = await visit.download("", "Save as a file");
      expect(JSON.parse(saved).page.html).toBe(longLinedNews().replace(/\r\n?/g, "\n"));
      const other = await site.visit();
      await other.choose("tagmill-workspace.json", saved);
      const headline = other.panel.getByRole("heading", { name: /China in dig at Supreme Court ruling/ }).first();
      await headline.waitFor();
      await other.reload();
      await headline.waitFor();
    });
  });
});

describeVisits("a large page", { browsers: ["chromium"] }, begin, () => {
  test("of 5 MB can be typed in and seen in every view, with few elements drawn", { timeout: 400_000 }, async () => {
    const item = `<li><p>${"A plain sentence of the page's main text, with a comma. ".repeat(8)}<b><i>x</b></i></p></li>\n`;
    await visit.open("large.html", `<h1>Large</h1><ul>\n${item.repeat(10_500)}</ul><hr id=last>`);
    await visit.source.press("ControlOrMeta+Home");
    await page.keyboard.type("<!--typed-->");
    for (const tab of ["Article", "Query", "Repairs", "Data", "Pick", "Tree", "Tokens"]) {
      await visit.press("tab", tab);
      expect(await panel.getByRole("alert").count()).toBe(0);
      expect(await page.locator("*").count()).toBeLessThan(5000);
    }
    await panel.getByRole("option", { name: /<!--typed-->/ }).waitFor();
    await panel.getByRole("listbox").press("End");
    await eventually(() => visit.marked("chosen")).toBe("<hr id=last>");
  });

  test("has every row within reach, past the height that a browser can scroll", { timeout: 400_000 }, async () => {
    await visit.press("tab", "Tokens");
    await visit.open("rows.html", `${"<br>x\n".repeat(700_000)}<hr id=last>`);
    const last = panel.getByRole("option", { name: /"last"/ });
    await visit.press("button", "Previous section");
    await last.waitFor();
    await visit.press("button", "Previous section");
    await panel.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await panel.locator('[aria-posinset="1400000"]').click();
    await page.keyboard.press("ArrowDown");
    await last.and(panel.getByRole("option", { selected: true })).waitFor();
    await eventually(() => visit.marked("chosen")).toBe("<hr id=last>");
  });

  test("shows a long value in full, from a table and from a list", async () => {
    const long = `${"word ".repeat(400)}end`;
    const expectInFull = async (name, text) => {
      await page.getByRole("button", { name: `Show in full: ${name}` }).click();
      expect(await page.getByRole("dialog").getByRole("textbox").innerText()).toContain(text);
      expect(await visit.audit()).toEqual([]);
      await page.keyboard.press("Escape");
    };
    await visit.paste(`<p title="${long}">${long}</p>`);
    await visit.ask("Selector", "p");
    await expectInFull("text", long);
    await visit.press("tab", "Tokens");
    await panel.getByRole("option").first().click();
    await expectInFull("the chosen row", `title="${long}"`);
  });
});
