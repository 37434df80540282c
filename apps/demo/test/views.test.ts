import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "@tagmill/testing";
import { scratch } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { describeVisits } from "./site.js";
import { eventually } from "./visit.js";

let visit, page, panel;
const begin = (begun) => {
  visit = begun;
  ({ page, panel } = visit);
};
const rows = () => visit.rows();
const example = (name) => readFileSync(repositoryPath("examples", name), "utf8");

describeVisits("the views", { browsers: ["chromium"] }, begin, () => {
  test("Article comes first, with the story and without the advertisements", async () => {
    await panel.getByRole("heading", { name: "The night ferry returns to Skarholm after eleven years" }).waitFor();
    await panel.getByText("At ten past midnight on Friday").waitFor();
    await visit.press("radio", "Text");
    const text = await panel.getByRole("textbox").innerText();
    expect(text).toContain("sold out of soup");
    expect(text).not.toMatch(/mattresses|cookies|Subscribe/);
    await visit.press("radio", "Markdown");
    expect(await panel.getByRole("textbox").innerText()).toContain("## Batteries made the sums work");
    expect(await visit.download("Markdown")).toMatch(
      /^# The night ferry returns to Skarholm after eleven years\n\nAt ten past/,
    );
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
    await visit.ask("Selector", "li.a");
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
    await visit.press("tab", "Query");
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
      for (const kind of ["Selector", "XPath", "Expression", "Recipe"]) {
        await visit.press("radio", kind);
        await eventually(async () => (await rows())[0]?.[1] ?? "null").not.toBe("null");
      }
    }
  });

  test("text from the page is never a formula in CSV, and a number stays one", async () => {
    await visit.type("<p><b>=1+1</b><i>-5</i><p><b>@sum, too</b><i>2</i>");
    await visit.ask(
      "Recipe",
      '{"each": "p", "fields": {"name": "text(element(\'b\'))", "n": "integer(content(\'i\'))"}}',
    );
    expect(await visit.download("CSV")).toBe("\ufeffname,n\r\n'=1+1,-5\r\n\"'@sum, too\",2\r\n");
  });

  test("an error points at its place in the query, or in the page", async () => {
    await visit.ask("Selector", "p > $");
    expect(await panel.getByRole("alert").innerText()).toContain("column 5");
    expect(await panel.locator(".mark-fault").innerText()).toBe("$");
    await visit.type("<h1>Tea</h1>\n<p>call us</p>");
    await visit.ask("Expression", 'decimal(content("p"))');
    await visit.press("button", "Show it in the source");
    expect(await visit.marked("chosen")).toContain("call us");
  });

  test("Repairs shows the diff, the log and the policies", async () => {
    await visit.press("tab", "Repairs");
    await visit.type("<u><q>x</u></q>\n<p>y</em></p>");
    await visit.settle();
    expect((await panel.locator(".diff-added").allTextContents()).join("")).toBe("</q><q>");
    expect((await panel.locator(".diff-dropped").allTextContents()).join("")).toBe("</em>");
    expect(await visit.download("HTML")).toBe("<u><q>x</q></u><q></q>\n<p>y</p>");
    await panel.getByRole("option", { name: /stray-end-tag/ }).click();
    expect(await visit.marked("chosen")).toBe("</em>");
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
    for (const name of ["Data", "Pick", "Query", "Repairs", "Tree"]) {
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

  test("Layout draws the sample's blocks, and a snapshot whose file has since been rewritten", async () => {
    await visit.press("tab", "Layout");
    await panel.getByRole("option").nth(1).click();
    expect(await panel.locator(".chosen-block").getAttribute("width")).toBe("1280");
    await panel.getByRole("slider").fill("1");
    await panel.getByText(/^Granularity\s*1$/).waitFor();
    await panel.getByText("1 visual block", { exact: true }).waitFor();
    await visit.press("button", "Put its HTML in the editor");
    await visit.source.getByText("The tide mill turns again").first().waitFor();
    const file = join(scratch(), "page.json");
    writeFileSync(file, example("layout.snapshot.json").replace("example.com/layout", "example.com/mine"));
    await page.getByLabel("Open snapshot").setInputFiles(file);
    await panel.locator(".log").getByText("example.com/mine").waitFor();
    writeFileSync(file, "rewritten");
    await panel.getByRole("slider").fill("6");
    await visit.settle();
    expect(await panel.getByRole("option").count()).toBeGreaterThan(1);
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

  test("Article cuts a manual into chunks under their headings", async () => {
    await visit.press("button", "Manual");
    await panel.getByText("Adding a schedule › Options").waitFor();
    await page.getByLabel("At most").selectOption("250");
    const chunks = JSON.parse(await visit.download("JSON"));
    expect(chunks.at(-1)).toMatchObject({
      headings: ["When a run fails"],
      url: "https://cairn.example/manual/scheduling#failures",
    });
  });

  test("a right-to-left headline runs that way, also if it opens with a Latin name", async () => {
    const prose = "عادت العبّارة الليلية إلى الجزيرة بعد أحد عشر عامًا، وحملت أربعين راكبًا. ".repeat(6);
    await visit.paste(`<article><h1>Petrel تعود إلى الجزيرة بعد غياب طويل</h1><p>${prose}</p></article>`);
    expect(await panel.getByRole("heading").evaluate((heading) => getComputedStyle(heading).direction)).toBe("rtl");
  });

  test("XPath gives nodes, attributes and values, and reads a feed as XML", async () => {
    await visit.paste(
      '<rss><channel><item id="a"><link>https://a.example/</link><pubDate>today</pubDate></item></channel></rss>',
    );
    await visit.ask("XPath", "//item/link | //item/@id | //pubDate");
    expect(await rows()).toEqual([
      ["line 1", "@id", "a"],
      ["line 1", "link", "https://a.example/"],
      ["line 1", "pubDate", "today"],
    ]);
    await visit.ask("XPath", "count(//item/*)");
    expect(await rows()).toEqual([["1", "2"]]);
  });

  test("a query's text is what a reader sees, and two downloads at once both arrive, unescaped", async () => {
    await visit.paste("<div><h2>Salt &amp; pepper</h2><p>mills</p><script>track()</script></div>");
    await visit.ask("Selector", "div");
    expect(await rows()).toEqual([["line 1", "div", "Salt & pepper mills"]]);
    await visit.ask("Expression", 'content("h2")');
    const downloads = [];
    page.on("download", async (download) => downloads.push(readFileSync(await download.path(), "utf8")));
    await page.getByRole("button", { name: "Download" }).evaluateAll((all) => all.map((button) => button.click()));
    await eventually(() => downloads.length).toBe(2);
    for (const download of downloads) expect(download).toContain("Salt & pepper");
  });

  test("the recipe box indents, and numbers its lines", async () => {
    await visit.ask("Recipe", "each: h2");
    await page.keyboard.type("\nfields:\na: exists(element('i'))\nb:\nvalue: exists(element('b'))");
    expect(await visit.download("Recipe")).toBe(
      "each: h2\nfields:\n  a: exists(element('i'))\n  b:\n    value: exists(element('b'))",
    );
    expect(await panel.locator(".cm-lineNumbers").innerText()).toMatch(/1\s+2\s+3\s+4\s+5$/);
  });

  test("a token shows its slash, and all its attributes in their order", async () => {
    const tags = ["<br/>", `<p ${[..."b2a1cdefg"].map((name) => `${name}="v"`).join(" ")}>`];
    await visit.paste(tags.join(""));
    await visit.press("tab", "Tokens");
    expect(await panel.locator(".row .clipped").allTextContents()).toEqual(tags);
  });

  test("a table over the limit takes nothing else with it, and no flag is advised", async () => {
    const huge = `<table><tr>${"<td colspan=1000>x".repeat(20)}${"<tr><td>y".repeat(600)}</table>`;
    await visit.paste(`<meta property=og:title content=Kept>${huge}<table><tr><td>small</table>`);
    await visit.press("tab", "Data");
    await visit.press("radio", /^Open Graph/);
    await panel.getByText("Kept").waitFor();
    await visit.press("radio", /^Tables/);
    expect(await panel.getByRole("alert").innerText()).toMatch(/more than 10,000,000 slots\.$/);
    await visit.press("button", "Next table");
    expect(await rows()).toEqual([["1", "small"]]);
  });
});
