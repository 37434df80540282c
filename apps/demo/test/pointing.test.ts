import { expect, test } from "vitest";
import { BOTH, describeVisits } from "./site.js";
import { eventually } from "./visit.js";

let visit, page, panel;
const begin = (begun) => {
  visit = begun;
  ({ page, panel } = visit);
};
const chosenRow = () => panel.locator('.row[aria-selected="true"] .clipped').allTextContents();
const diff = () => page.getByRole("textbox", { name: "Mended text" });
const inDiff = (kind) => diff().locator(`.diff-${kind}`).allTextContents();

describeVisits("a choice", { browsers: BOTH }, begin, () => {
  test("stays on its node through typing above it and another policy, and goes with it", async () => {
    await visit.paste("<p>One</p>\n<p><b>two</b></p>");
    await visit.press("tab", "Tree");
    await panel.getByRole("treeitem", { name: /< ?b ?>/ }).click();
    await visit.source.press("ControlOrMeta+Home");
    await page.keyboard.insertText("<i>a</i><i>b</i>");
    await visit.settle();
    expect([await chosenRow(), await visit.marked("chosen")]).toEqual([["<b>"], "<b>two</b>"]);
    await visit.press("radio", "nearest");
    expect([await chosenRow(), await visit.marked("chosen")]).toEqual([["<b>"], "<b>two</b>"]);
    await visit.source.press("ControlOrMeta+End");
    for (const key of ["Shift+Home", "Delete"]) await page.keyboard.press(key);
    await visit.settle();
    expect([await chosenRow(), await visit.marked("chosen")]).toEqual([[], ""]);
  });

  test("stays on its token when Trim is toggled", async () => {
    await visit.paste("<ul>\n <li> a </li>\n <li> b </li>\n</ul>");
    await visit.press("tab", "Tokens");
    await panel.getByRole("option", { name: /"b"/ }).click();
    await visit.press("checkbox", "Trim white space");
    expect([await chosenRow(), await visit.marked("chosen")]).toEqual([['" b "'], " b "]);
  });

  test("made while the result is behind the editor marks the right text", async () => {
    await visit.paste("<p>One</p><p>two</p>");
    await visit.press("tab", "Tokens");
    await visit.source.press("ControlOrMeta+Home");
    // In one task, so that no new result can come between the edit and the click.
    const wasBusy = await panel.getByRole("option", { name: /"two"/ }).evaluate(async (row) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "<h1>A heading</h1>");
      document.activeElement.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      await Promise.resolve();
      row.click();
      return row.closest(".view").ariaBusy;
    });
    expect([wasBusy, await visit.marked("chosen")]).toEqual(["true", "two"]);
    await visit.settle();
    expect([await chosenRow(), await visit.marked("chosen")]).toEqual([['"two"'], "two"]);
  });

  test("of a repair moves the diff to its mend, which may be far from where the element opens", async () => {
    const filler = "<p>A line that needs nothing.</p>\n".repeat(50);
    await visit.paste(`<div><span>\n${"<p>x</em>y</em></p>\n".repeat(100)}${filler}</div>\n${filler}`);
    await visit.press("tab", "Repairs");
    expect(new Set(await inDiff("dropped"))).toEqual(new Set(["</em>"]));
    await panel.getByRole("option", { name: /missing-end-tag/ }).click();
    await eventually(() => visit.showsChosen(diff())).toBe(true);
    expect([await diff().locator(".mark-chosen").allTextContents(), await visit.marked("chosen")]).toEqual([
      ["</span>"],
      "<span>",
    ]);
    expect(await inDiff("gaps")).toEqual(["⋯ 46 unchanged lines left out", "⋯ 48 unchanged lines left out"]);
    expect(await panel.locator(".cm-lineNumbers").innerText()).toMatch(/103\s+150\s+151\s+152/);
  });
});

describeVisits("what points into the source", { browsers: ["chromium"] }, begin, () => {
  test("the diff opens on the mends, however many lines in a row have one", async () => {
    await visit.paste(`<ul>\n${"<li><b>x</li>\n".repeat(14)}</ul>`);
    await visit.press("tab", "Repairs");
    expect([await inDiff("added"), await inDiff("dropped")]).toEqual([Array(14).fill("</b>"), []]);
    expect(await diff().locator(".cm-line").nth(1).innerText()).toBe("<li><b>x</b></li>");
  });

  test("every broken JSON-LD block is listed, and leads to its source", async () => {
    const block = (number) => `<script type="application/ld+json">{ broken ${number}</script>`;
    await visit.paste([1, 2, 3, 4, 5].map(block).join("\n"));
    await visit.press("tab", "Data");
    await visit.press("button", "Show 5 broken JSON-LD blocks");
    await panel.getByRole("option").nth(4).click();
    expect(await visit.marked("chosen")).toBe(block(5));
  });

  test("each value of a product, a thread and a list leads to its source", async () => {
    const sourceOf = async (value) => {
      await panel.getByRole("button", { name: value, exact: true }).click();
      return visit.marked("chosen");
    };
    await visit.press("button", "Shop product");
    expect(await sourceOf("68.5")).toBe("<ins>£68.50</ins>");
    expect(JSON.parse(await visit.download("JSON"))).toMatchObject({ price: 68.5, regularPrice: 85, sku: "CM-204" });
    expect(await visit.download("CSV")).toContain(",description,rating,bestRating,ratingCount,variants\r\n");
    await visit.press("button", "Forum thread");
    expect(await sourceOf("oddvar")).toBe("oddvar");
    expect(await sourceOf("Rye loaf is always sticky inside")).toContain("<h1>");
    expect(await visit.download("CSV")).toContain("After about an hour.");
    await visit.press("button", "Shop listing");
    await visit.press("tab", "Data");
    expect(await sourceOf("19.95")).toContain("£19.95");
    await visit.press("button", "Edit its recipe");
    await panel.getByText("6 records").waitFor();
  });

  test("policies side by side give each level its own indent, however deep", async () => {
    await visit.paste(`${"<div>".repeat(60)}x`);
    await visit.press("tab", "Repairs");
    await visit.press("radio", "Policies side by side");
    const tree = page.getByRole("tree", { name: "split" });
    await tree.press("End");
    await tree.getByText("x", { exact: true }).waitFor();
    await visit.settle();
    const lefts = await tree
      .locator(".clipped")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
    expect(lefts.length).toBeGreaterThan(8);
    expect(Math.min(...lefts.slice(1).map((left, at) => left - lefts[at]))).toBeGreaterThan(3);
  });
});
