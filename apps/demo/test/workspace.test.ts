import { expect, test } from "vitest";
import { BOTH, describeVisits } from "./site.js";
import { eventually } from "./visit.js";

let site, visit, page, panel;
const begin = (...begun) => {
  [visit, site] = begun;
  ({ page, panel } = visit);
};

/** As the first release wrote them. */
const FIRST_LINKS = {
  sample:
    "#v=1&view=query&kind=recipe&query=each%3A+.product%0Afields%3A%0A++name%3A+text%28element%28%22h2%22%29%29%0A++price%3A+decimal%28content%28%22.price%22%29%29%0A++stock%3A+integer%28match%28content%28%22.stock%22%29%2C+%2F%5Cd%2B%2F%29%29+orelse+0%0A++onSale%3A+exists%28element%28%22del%22%29%29%0A++url%3A+anyURI%28attrVal%28%22h2+a%22%2C+%22href%22%29%29&sample=shop",
  typed:
    "#v=1&view=query&kind=expression&query=text%28element%28%22p%22%29%29&html=DwBwfIUgyGzBAEBkMCMAGZBSGBqGgeDcK77wA9OEA.z",
};
const MINE = "<p>お茶 & 100% + 🍵</p>";

const isOn = (role, name, { page } = visit) => page.getByRole(role, { name, exact: true }).isChecked();

async function work() {
  await visit.type(MINE);
  await visit.ask("Selector", "p:first-child");
  await visit.ask("XPath", "//p");
  await visit.press("tab", "Tokens");
  await visit.press("checkbox", "Trim white space");
  await visit.press("tab", "Article");
  await visit.press("radio", "Metadata");
}

async function expectWork(other) {
  await eventually(() => other.source.innerText()).toBe(MINE);
  expect(await isOn("radio", "Metadata", other)).toBe(true);
  await other.press("tab", "Tokens");
  expect(await isOn("checkbox", "Trim white space", other)).toBe(false);
  await other.press("tab", "Query");
  expect(await other.page.getByRole("textbox", { name: "XPath" }).innerText()).toBe("//p");
  await other.press("radio", "Selector");
  expect(await other.page.getByRole("textbox", { name: "Selector" }).innerText()).toBe("p:first-child");
}

describeVisits("the workspace", { browsers: BOTH, isPrivate: true }, begin, () => {
  test("outlasts a reload at once after typing, and going Back; so does the theme", async () => {
    await visit.press("button", "Use the dark theme");
    await work();
    await visit.reload();
    await expectWork(visit);
    await visit.type("<p>last words</p>");
    await visit.reload();
    expect(await visit.source.innerText()).toBe("<p>last words</p>");
    await visit.type("<p>and more</p>");
    await page.goto("about:blank");
    await page.evaluate("void setTimeout(() => history.back(), 50)");
    await visit.source.getByText("and more").waitFor();
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  });

  test("comes back by Undo after samples or Clear, even past a reload", async () => {
    await work();
    await visit.press("button", "Clear");
    await visit.toast.getByRole("button", { name: "Undo" }).click();
    expect(await visit.source.innerText()).toBe(MINE);
    await visit.press("button", "Shop listing");
    await visit.press("button", "Crossed tags");
    await visit.reload();
    await visit.press("button", "Undo");
    await expectWork(visit);
    await visit.press("button", "Redo");
    await page.locator(".source-pane").getByText("Crossed tags", { exact: true }).last().waitFor();
  });

  test("goes whole into a file under any name, and into a link, which does not come back over later typing", async () => {
    await work();
    await visit.press("button", "Copy link");
    const { hash } = new URL(page.url());
    const saved = await visit.download("", "Save the workspace");
    const other = await site.visit({ path: hash });
    await expectWork(other);
    await other.follow("#v=1&sample=news");
    await other.choose("mine (1).txt", `\ufeff${saved.replaceAll("\n", "\r\n")}`);
    await expectWork(other);
    await page.bringToFront();
    await visit.type("<p>later</p>");
    await visit.reload();
    expect(await visit.source.innerText()).toBe("<p>later</p>");
    await page.evaluate((fragment) => location.assign(fragment), hash);
    await visit.toast.getByRole("button", { name: "Undo" }).click();
    expect(await visit.source.innerText()).toBe("<p>later</p>");
  });
});

describeVisits("the workspace's corners", { browsers: ["chromium"], isPrivate: true }, begin, () => {
  test("each tab keeps its own, and a new tab starts from the latest", async () => {
    await visit.paste("<p>first</p>");
    await eventually(() => page.evaluate(() => localStorage.getItem("tagmill:tabs"))).not.toBeNull();
    const second = await site.visit({ context: page.context() });
    expect(await second.source.innerText()).toBe("<p>first</p>");
    await page.bringToFront();
    await visit.paste("<p>first, again</p>");
    await visit.reload();
    await second.page.bringToFront();
    await second.reload();
    expect(await second.source.innerText()).toBe("<p>first</p>");
    // As if ten tabs had been worked in and closed since.
    await page.evaluate(() => {
      localStorage.setItem("tagmill:tabs", `a b c d e f g h i j ${localStorage.getItem("tagmill:tabs")}`);
    });
    await second.paste("<p>second</p>");
    await eventually(() => page.evaluate(() => localStorage.getItem("tagmill:tabs"))).not.toContain("j");
    await second.reload();
    await visit.reload();
    expect([await visit.source.innerText(), await second.source.innerText()]).toEqual([
      "<p>first, again</p>",
      "<p>second</p>",
    ]);
  });

  test("work that is replaced in the moment of leaving can still be undone", async () => {
    await visit.type(MINE);
    const loaded = page.waitForEvent("load");
    await page.getByRole("button", { name: "Clear" }).evaluate((clear) => {
      // As if the page were gone before the database had written anything.
      IDBObjectStore.prototype.put = () => {
        throw new Error("too late");
      };
      clear.click();
      location.reload();
    });
    await loaded;
    await visit.press("button", "Undo");
    expect(await visit.source.innerText()).toBe(MINE);
  });

  test("Undo takes back typing, and then the page, with the typing that was done in that", async () => {
    await visit.paste("<p>one</p>");
    await visit.source.press("End");
    await page.keyboard.type("A");
    await visit.press("button", "Clear");
    await page.keyboard.type("B");
    const texts = [];
    for (let step = 0; step < 3; step++) {
      await visit.source.press("ControlOrMeta+z");
      texts.push(await visit.source.textContent());
    }
    expect(texts).toEqual(["Paste HTML here, or drop a file.", "<p>one</p>A", "<p>one</p>"]);
  });

  test("each view keeps its options while another is shown", async () => {
    const chosen = { Tree: "nearest", Repairs: "Policies side by side", Data: /^Open Graph/, Article: "Text" };
    for (const [tab, choice] of Object.entries(chosen)) {
      await visit.press("tab", tab);
      await visit.press("radio", choice);
    }
    await page.getByLabel("Favor").selectOption("recall");
    for (const [tab, choice] of Object.entries(chosen)) {
      await visit.press("tab", tab);
      expect(await isOn("radio", choice)).toBe(true);
    }
    expect(await page.getByLabel("Favor").inputValue()).toBe("recall");
  });

  test("links of the first release open", async () => {
    await page.goto(site.url + FIRST_LINKS.typed);
    await panel.getByRole("cell", { name: "お茶 & 100% + 🍵" }).waitFor();
    await page.goto(site.url + FIRST_LINKS.sample);
    await eventually(() => visit.rows()).toContainEqual([
      "line 38",
      "Six-burner range",
      "2349",
      "1",
      "false",
      "https://larder.example/range",
    ]);
  });

  test("a link or file that cannot be opened says why, and nothing is lost", async () => {
    await visit.type(MINE);
    await visit.press("button", "Copy link");
    const link = page.url();
    for (const [address, reason] of [
      [link.slice(0, -6), "damaged or was cut short"],
      [`${site.url}#v=3`, "another version"],
      [`${site.url}#v=1&html=zzzzzz.z`, "damaged"],
    ]) {
      await page.goto(address);
      await visit.toast.getByText(reason).waitFor();
    }
    const saved = await visit.download("", "Save the workspace");
    await visit.choose("cut.json", saved.slice(0, -40));
    await visit.toast.getByText("Cannot open cut.json: it is damaged").waitFor();
    await visit.choose("later.json", saved.replace('"version": 2', '"version": 3'));
    await visit.toast.getByText("another version").waitFor();
    expect(await visit.source.innerText()).toBe(MINE);
    await visit.choose(
      "odd.json",
      JSON.stringify({ ...JSON.parse(saved), view: 5, settings: { article: { form: "?" }, query: null } }),
    );
    await visit.toast.getByText("Opened odd.json").waitFor();
    expect(await isOn("radio", "Reader")).toBe(true);
  });

  test("while storage is full or refused the page says so, asks before it is left, and still works", async () => {
    const warning = page.getByRole("alert").getByText("does not let the page keep your work");
    const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await visit.paste(MINE);
    await warning.waitFor();
    await visit.type("<p>more</p>");
    expect([await warning.isVisible(), await asks()]).toEqual([true, true]);
    await put.evaluate((original) => Object.assign(IDBObjectStore.prototype, { put: original }) && null);
    await visit.paste("<p>there is room again</p>");
    await warning.waitFor({ state: "hidden" });
    expect(await asks()).toBe(false);

    await page.addInitScript(() =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
    await visit.reload();
    await warning.waitFor();
    await panel.getByText("At ten past midnight").waitFor();
    await visit.paste(MINE);
    expect(await asks()).toBe(true);
  });
});
