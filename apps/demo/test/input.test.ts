import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lacks } from "@tagmill/testing";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { DIST, visitForEachTest } from "./site.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}.html`, import.meta.url), "utf8");

test("the first load, which is all but the worker, is under 400 KB compressed", () => {
  const assets = readdirSync(join(DIST, "assets")).filter((name) => !name.startsWith("worker"));
  const files = ["index.html", ...assets.map((name) => join("assets", name))];
  expect(files.reduce((size, file) => size + gzipSync(readFileSync(join(DIST, file))).length, 0)).toBeLessThan(400_000);
});

describe.skipIf(lacks("chromium"))("what visitors put in", () => {
  let site, visit, page, panel;
  visitForEachTest((...begun) => {
    [visit, site] = begun;
    ({ page, panel } = visit);
  });

  test.each([
    ["Shift_JIS", (html) => iconv.encode(html.replace("utf-8", "Shift_JIS"), "shift_jis")],
    ["UTF-16LE", (html) => iconv.encode(html, "utf-16le", { addBOM: true })],
    ["UTF-16BE", (html) => iconv.encode(html, "utf-16be", { addBOM: true })],
    ["UTF-8", (html) => Buffer.from(`\ufeff${html}`)],
  ])("a file in %s with Windows line ends is read, and marked in the right place", async (encoding, encode) => {
    await visit.open("MY PAGE.HTM", encode(sample("japanese").replaceAll("\n", "\r\n")));
    await page.getByRole("button", { name: `Read as ${encoding}` }).waitFor();
    await panel.getByRole("heading", { name: "廃校のプールでワサビ栽培、初めての出荷へ" }).waitFor();
    await visit.press("tab", "Tokens");
    await panel
      .getByRole("option", { name: /みなも新聞"/ })
      .first()
      .click();
    expect(await visit.marked("chosen")).toBe("廃校のプールでワサビ栽培、初めての出荷へ｜みなも新聞");
  });

  test("an undeclared GBK file is read", async () => {
    await visit.open("page.html", iconv.encode(sample("chinese").replace('<meta charset="utf-8">', ""), "gbk"));
    await page.getByRole("button", { name: "Read as GBK" }).waitFor();
  });

  test("a GBK file that says UTF-8 brings a choice of encodings, each with a preview", async () => {
    await visit.open("page.html", iconv.encode(sample("chinese"), "gbk"));
    const choice = page.getByRole("dialog").getByRole("button", { name: /老粮仓变身图书馆/ });
    expect(await choice.innerText()).toContain("GBK");
    expect(await visit.audit()).toEqual([]);
    await choice.click();
    await panel.getByRole("heading", { name: "老粮仓变身图书馆，小镇夜里亮起一盏灯" }).waitFor();
  });

  test("a file dropped on the editor replaces the page, in its own encoding", async () => {
    const bytes = [...iconv.encode("<meta charset=shift_jis><p>日本語</p>", "shift_jis")];
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], "dropped.html"));
      return transfer;
    }, bytes);
    await visit.source.dispatchEvent("drop", { dataTransfer });
    await page.getByText("dropped.html").waitFor();
    expect(await visit.source.innerText()).toBe("<meta charset=shift_jis><p>日本語</p>");
    await visit.press("tab", "Repairs");
    expect(await visit.download("HTML")).toBe("\ufeff<meta charset=shift_jis><p>日本語</p>");
  });

  test("a file past the limit is refused, and the page is kept", async () => {
    await visit.open("huge.html", Buffer.alloc(33 * 2 ** 20, "a"));
    await page.getByText("huge.html is larger than the 32 MiB").waitFor();
    expect(await visit.source.innerText()).toContain("Skarholm");
  });

  test("pasted HTML neither runs nor loads anything, even with the security policy off", async () => {
    visit = await site.visit({ bypassCSP: true });
    ({ page, panel } = visit);
    const bait = new URL("/bait", site.url).href;
    const prose = "This sentence is here so that the page has an article, and the reader has something to show. ";
    await visit.type(`<title>&lt;img src=${bait}&gt;</title><base href="${bait}">
      <meta http-equiv=refresh content="0;url=${bait}"><meta property=og:image content="${bait}">
      <link rel=stylesheet href="${bait}"><style>@import "${bait}";</style><script>window.ran = true</script>
      <article><h1>Bait</h1><p style="background: url(${bait})" onclick="window.ran = true">${prose.repeat(4)}
      <img src="${bait}" srcset="${bait} 2x" alt="A picture" onerror="window.ran = true"> <a href="${bait}">a link</a> ${prose}</p>
      <iframe src="${bait}"></iframe><video poster="${bait}" src="${bait}"></video><object data="${bait}"></object>
      <svg onload="window.ran = true"><image href="${bait}"/></svg><p class=h-card><img class=u-photo src="${bait}">
      <table background="${bait}"><tr><td>&lt;img src=${bait}&gt;</table></article>`);
    await panel.getByText("Image, not loaded: A picture").waitFor();
    await panel.getByText("a link", { exact: true }).click();
    for (const tab of await page.getByRole("tab").allTextContents()) {
      await visit.press("tab", tab);
      for (const choice of await panel.getByRole("radio").all()) {
        await choice.click();
        await visit.settle();
        expect(await page.locator("body").locator("img, iframe, video, object, a, script, link").count()).toBe(0);
      }
    }
    expect(await page.evaluate("window.ran")).toBeUndefined();
  });

  test("the security policy forbids writing HTML into the page", async () => {
    const write = page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>text</b>"));
    await expect(write).rejects.toThrow("TrustedHTML");
    visit.faults.length = 0;
  });

  test("an expression that spins can be stopped, and does not hold up the next one", async () => {
    await visit.type(`<p>${"a".repeat(60)}!</p>`);
    await visit.press("tab", "Query");
    await visit.press("radio", "Expression");
    const expression = page.getByRole("textbox", { name: "Expression" });
    await visit.type('match(content("p"), /^(a+)+$/)', expression);
    await visit.press("button", "Stop");
    expect(await panel.getByRole("alert").innerText()).toContain("Stopped.");
    await visit.type('match(content("p"), /^(a|a)+$/)', expression);
    await panel.getByRole("button", { name: "Stop" }).waitFor();
    await visit.type('count(elements("p")) orelse 0', expression);
    // Well before the deadline, which would also end the spinning.
    await panel.getByRole("columnheader", { name: "number" }).waitFor({ timeout: 45_000 });
  });

  test("a 5 MB page can be typed in and seen in every view, with few elements drawn", {
    timeout: 400_000,
  }, async () => {
    const item = `<li><p>${"A plain sentence of the page's main text, with a comma. ".repeat(8)}<b><i>x</b></i></p></li>\n`;
    await visit.open("large.html", Buffer.from(`<h1>Large</h1><ul>\n${item.repeat(10_500)}</ul><hr id=last>`));
    await page.getByText("large.html").waitFor();
    await visit.source.press("ControlOrMeta+Home");
    await page.keyboard.type("<!--typed-->");
    for (const tab of ["Article", "Query", "Repairs", "Data", "Tree", "Tokens"]) {
      await visit.press("tab", tab);
      expect(await panel.getByRole("alert").count()).toBe(0);
      expect(await page.locator("*").count()).toBeLessThan(5000);
    }
    await panel.getByRole("option", { name: /<!--typed-->/ }).waitFor();
    await panel.getByRole("listbox").press("End");
    await expect.poll(() => visit.marked("chosen"), { timeout: 60_000 }).toBe("<hr id=last>");
  });
});
