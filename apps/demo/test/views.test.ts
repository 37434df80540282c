import { lacks } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { visitForEachTest } from "./site.js";

describe.skipIf(lacks("chromium"))("the views", () => {
  let site, visit, page, panel;
  const eventually = (read) => expect.poll(read, { timeout: 60_000 });
  const rows = () =>
    panel.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  const ask = async (kind, text) => {
    await visit.press("tab", "Query");
    await visit.press("radio", kind);
    await visit.type(text, page.getByRole("textbox", { name: kind }));
    await visit.settle();
  };

  visitForEachTest((...begun) => {
    [visit, site] = begun;
    ({ page, panel } = visit);
  });

  test("Article comes first, with the story and without the advertisements", async () => {
    await panel.getByRole("heading", { name: "The night ferry returns to Skarholm after eleven years" }).waitFor();
    await panel.getByText("At ten past midnight on Friday").waitFor();
    await visit.press("radio", "Text");
    const text = await panel.getByRole("textbox").innerText();
    expect(text).toContain("sold out of soup");
    expect(text).not.toMatch(/mattresses|cookies|Subscribe/);
    await visit.press("radio", "Markdown");
    expect(await panel.getByRole("textbox").innerText()).toContain("## Batteries made the sums work");
    await visit.press("radio", "Metadata");
    expect(await panel.innerText()).toMatch(/author\s+Ingrid Halloway\s+published\s+2025-03-14/);
  });

  test("a block says why it was kept or dropped, and marks its source", async () => {
    await visit.press("radio", "Blocks");
    expect(await panel.getByRole("option", { name: /Subscribe/ }).innerText()).toMatch(/Dropped: \w/);
    const kept = panel.getByRole("option", { name: /nine hundred people/ });
    expect(await kept.innerText()).toMatch(/Kept: \w/);
    await kept.click();
    expect(await visit.marked("chosen")).toMatch(/^For the island's .* floors\.$/);
  });

  test.each([
    ["Japanese page", "山あいの旧沢渡小学校で", "アクセスランキング"],
    ["Chinese page", "青溪镇的街道已经安静下来", "相关阅读"],
  ])("the %s is read without its side column", async (sample, content, clutter) => {
    await visit.press("button", sample);
    await panel.getByText(content).waitFor();
    expect(await panel.innerText()).not.toContain(clutter);
  });

  test("a selector's matches follow the source as it is typed", async () => {
    await ask("Selector", "li.a");
    await visit.type("<li class=a>One</li><li>Two</li>\n<li class=a>Three</li>");
    await eventually(rows).toEqual([
      ["line 1", "li.a", "One"],
      ["line 2", "li.a", "Three"],
    ]);
    expect(await visit.marked("match")).toBe("<li class=a>One</li><li class=a>Three</li>");
    expect(JSON.parse(await visit.download("JSON"))[1]).toEqual({ text: "Three", html: '<li class="a">Three</li>' });
  });

  test("a recipe gives typed records", async () => {
    await visit.press("button", "Shop listing");
    await eventually(rows).toContainEqual([
      "line 38",
      "Six-burner range",
      "2349",
      "1",
      "false",
      "https://larder.example/range",
    ]);
    expect(JSON.parse(await visit.download("JSON"))[1]).toMatchObject({ price: 68.5, stock: 3, onSale: true });
  });

  test("every sample's own queries find something", async () => {
    for (const sample of await page.getByRole("navigation").getByRole("button").allTextContents()) {
      await visit.press("button", sample);
      await visit.press("tab", "Query");
      for (const kind of ["Selector", "Expression", "Recipe"]) {
        await visit.press("radio", kind);
        await eventually(async () => (await rows())[0]?.[1] ?? "null").not.toBe("null");
      }
    }
  });

  test("text from the page is never a formula in CSV, and a number stays one", async () => {
    await visit.type("<p><b>=1+1</b><i>-5</i><p><b>@sum, too</b><i>2</i>");
    await ask("Recipe", '{"each": "p", "fields": {"name": "text(element(\'b\'))", "n": "integer(content(\'i\'))"}}');
    expect(await visit.download("CSV")).toBe("\ufeffname,n\r\n'=1+1,-5\r\n\"'@sum, too\",2\r\n");
  });

  test("an error points at its place in the query, or in the page", async () => {
    await ask("Selector", "p > $");
    expect(await panel.getByRole("alert").innerText()).toContain("column 5");
    expect(await panel.locator(".mark-fault").innerText()).toBe("$");
    await visit.type("<h1>Tea</h1>\n<p>call us</p>");
    await ask("Expression", 'decimal(content("p"))');
    await visit.press("button", "Show it in the source");
    expect(await visit.marked("chosen")).toContain("call us");
  });

  test("Repairs shows the diff, the log and the policies", async () => {
    await visit.press("tab", "Repairs");
    await visit.type("<u><q>x</u></q>\n<p>y</em></p>");
    await visit.settle();
    expect((await panel.locator(".cm-changedText").allTextContents()).join("")).toBe("</q><q>");
    expect((await panel.locator(".cm-deletedText").allTextContents()).join("")).toBe("</em>");
    expect(await visit.download("HTML")).toBe("<u><q>x</q></u><q></q>\n<p>y</p>");
    await panel.getByRole("option", { name: /stray-end-tag/ }).click();
    expect(await visit.marked("chosen")).toBe("</em></p>");
    await visit.press("radio", "Policies side by side");
    const quotes = (policy) =>
      page
        .getByRole("tree", { name: policy })
        .getByRole("treeitem", { name: /< ?q ?>/ })
        .count();
    await eventually(() => Promise.all(["standard", "split", "nearest"].map(quotes))).toEqual([1, 2, 1]);
  });

  test("the tree is walked and folded by keyboard", async () => {
    await visit.type("<p>One <b>two</b></p>");
    await page.getByRole("tab", { name: "Article" }).focus();
    for (const name of ["Query", "Repairs", "Tree"]) {
      await page.keyboard.press("ArrowRight");
      await page.getByRole("tab", { name, selected: true }).waitFor();
    }
    await visit.settle();
    for (const key of ["Tab", "Tab", "End", "ArrowLeft"]) await page.keyboard.press(key);
    expect(await visit.marked("chosen")).toBe("<b>two</b>");
    await page.keyboard.press("ArrowLeft");
    await eventually(() => page.getByRole("treeitem").count()).toBe(6);
  });

  test("choosing a token marks it", async () => {
    await visit.type('<a href="/x">R&amp;D</a>');
    await visit.press("tab", "Tokens");
    await panel.getByRole("option", { name: /"R&D"/ }).click();
    expect(await visit.marked("chosen")).toBe("R&amp;D");
  });

  test("Data shows each vocabulary, and tables with their spans filled", async () => {
    await visit.press("button", "hCard and event");
    for (const [kind, text] of [
      [/Microformats/, '"h-event"'],
      [/JSON-LD/, '"isAccessibleForFree": true'],
      [/Microdata/, "Quarry Lane car park"],
      [/Open Graph/, '"og:type"'],
    ]) {
      await visit.press("radio", kind);
      expect(await panel.getByRole("textbox").innerText()).toContain(text);
    }
    await visit.press("button", "Table with spans");
    await eventually(rows).toContainEqual(["2", "Skarholm", "Saturday", "07:30", "00:10", "£4.20"]);
    await visit.press("button", "Next table");
    expect(await visit.download("CSV")).toBe("\ufeffItem,Single,Return\r\nBicycle,free,free\r\nCar,£12.00,£20.00\r\n");
  });

  test("Layout draws the sample's blocks, and refuses a file that is no snapshot", async () => {
    await visit.press("tab", "Layout");
    await panel.getByRole("option").nth(1).click();
    expect(await panel.locator(".chosen-block").getAttribute("width")).toBe("1280");
    await panel.getByRole("slider").fill("1");
    await panel.getByText("1 visual block", { exact: true }).waitFor();
    await visit.press("button", "Put its HTML in the editor");
    await visit.source.getByText("The tide mill turns again").first().waitFor();
    await visit.open("other.json", Buffer.from("{}"), "Open snapshot");
    expect(await panel.getByRole("alert").innerText()).toContain("not a Tagmill snapshot");
  });

  test("every view takes an empty page, and undo brings the text back", async () => {
    await visit.press("button", "Clear");
    for (const tab of await page.getByRole("tab").allTextContents()) {
      await visit.press("tab", tab);
      expect(await panel.getByRole("alert").count()).toBe(0);
    }
    await visit.source.press("ControlOrMeta+z");
    expect(await visit.source.innerText()).toContain("<!doctype html>");
  });

  test("a link carries the page, the view and the query", async () => {
    await visit.type("<p>お茶 & 100% + 🍵</p>");
    await ask("Expression", 'text(element("p"))');
    await visit.press("button", "Copy link");
    const { hash } = new URL(page.url());
    const other = await site.visit({ fragment: hash });
    await other.panel.getByRole("cell", { name: "お茶 & 100% + 🍵" }).waitFor();
    await other.page.goto(site.url + hash.slice(0, -6));
    await other.page.getByText("This link is damaged or was cut short.").waitFor();
    await other.page.goto(`${site.url}#v=2`);
    await other.page.getByText("another version").waitFor();
    await other.page.goto(`${site.url}#v=1&html=zzzzzz.z`);
    await other.page.getByText("This link is damaged").waitFor();
  });
});
