import { createServer } from "node:http";
import { records } from "@tagmill/query";
import { readRecipe } from "@tagmill/query/recipe-text";
import { parse } from "@tagmill/tree";
import { expect, onTestFinished, test } from "vitest";
import { BOTH, describeVisits, listen, UNGUARDED } from "./site.js";
import { eventually } from "./visit.js";

let site, visit, page, panel;
const begin = (...begun) => {
  [visit, site] = begun;
  ({ page, panel } = visit);
};
const recipeBox = () => page.getByRole("textbox", { name: "Recipe" });

/** A page that tries each way to run or load something. */
function baitedPage(bait) {
  const ran = `fetch('${bait}/ran');top.ran=true`;
  const prose = "This sentence is here so that the page has an article, and the reader has something to show. ";
  const links = ["stylesheet", "prefetch", "preconnect", "icon", "preload as=image", "modulepreload"];
  return `<!doctype html><title>&lt;img src=${bait}/title&gt;</title><base href="${bait}/">
    <meta http-equiv=refresh content="3;url=${bait}/refresh"><meta property=og:image content="${bait}/og">
    ${links.map((rel) => `<link rel=${rel} href="${bait}/link">`).join("")}
    <style>@import "${bait}/import"; @font-face { font-family: f; src: url(${bait}/font) } p { font-family: f; background: url(${bait}/css) }</style>
    <script>${ran}</script><script src="${bait}/script"></script>
    <body onload="${ran}" background="${bait}/body"><article><h1>Bait</h1>
    <p style="background: url(${bait}/style)" onclick="${ran}" onmouseover="${ran}">${prose.repeat(4)}
    <img src="${bait}/img" srcset="${bait}/srcset 2x" alt="A picture" onerror="${ran}">
    <a href="${bait}/a" ping="${bait}/ping" target=_top>a link</a> <a href="javascript:${ran}">a script link</a> ${prose}</p>
    <form action="${bait}/form"><input autofocus onfocus="${ran}"><input type=image src="${bait}/input"><button>Send it</button></form>
    <iframe src="${bait}/frame"></iframe><iframe srcdoc="<img src=${bait}/srcdoc>"></iframe>
    <video poster="${bait}/poster" src="${bait}/video"></video><object data="${bait}/object"></object><embed src="${bait}/embed">
    <svg onload="${ran}"><image href="${bait}/svg"/></svg><math><mi href="${bait}/math">x</mi></math>
    <div><template shadowrootmode=open><img src="${bait}/shadow"></template></div><noscript><img src="${bait}/noscript"></noscript>
    <p class=h-card><img class=u-photo src="${bait}/card"><table background="${bait}/table"><tr><td>&lt;img src=${bait}/cell&gt;</table></article>`;
}

/** A server that counts even a connection that asks for nothing, and serves the baited page itself at /page. */
async function startBait() {
  const heard = [];
  const server = createServer(({ url }, response) => {
    heard.push(url);
    response.setHeader("content-type", "text/html").end(url === "/page" ? baitedPage(origin) : "");
  }).on("connection", () => heard.push("a connection"));
  const origin = await listen(server);
  onTestFinished(() => server.close().closeAllConnections());
  return { origin, heard };
}

describeVisits("point and click", { browsers: BOTH }, begin, () => {
  test("clicks in a list give all its records, and a recipe that reads another page of it", async () => {
    await visit.press("button", "Shop listing");
    await visit.pick("Burr coffee mill", "name");
    await visit.pick("£19.95", "price");
    await visit.clickInPreview("Copper jam pan");
    await page.getByRole("radio", { name: "Link" }).click();
    await visit.press("button", "Add field");
    await eventually(() => visit.rows()).toContainEqual([
      "line 16",
      "Burr coffee mill",
      "68.5",
      "https://larder.example/coffee-mill",
    ]);
    await panel.getByText("6 records").waitFor();
    const next = `<ul class=products><li class=product><h2><a href="https://a.example/sieve">Sieve</a></h2><span class=price>£7.25</span></ul>`;
    expect(records(parse(next), readRecipe(await visit.download("Recipe")))).toEqual([
      { name: "Sieve", price: 7.25, url: "https://a.example/sieve" },
    ]);
    await visit.reload();
    await page.getByRole("button", { name: "Remove the field price" }).waitFor();
    await visit.paste(next);
    await eventually(() => visit.rows()).toEqual([["line 1", "Sieve", "7.25", "https://a.example/sieve"]]);
  });

  test("a page neither runs nor loads anything in any view, even with the site's security policy off", async () => {
    const { origin, heard } = await startBait();
    begin(await site.visit({ path: UNGUARDED }), site);
    await visit.paste(baitedPage(origin));
    await panel.getByText("Image, not loaded: A picture").waitFor();
    await panel.getByText("a link", { exact: true }).click();
    await visit.press("tab", "Pick");
    for (const text of ["This sentence", "a link", "a script link", "Send it"]) {
      await visit.clickInPreview(text);
      await eventually(() => page.getByRole("textbox", { name: "Value" }).inputValue()).toContain(text);
    }
    const drawn = await page
      .locator("iframe")
      .evaluate(({ contentDocument: { body } }) =>
        [...body.querySelectorAll("*")].flatMap((element) => [element.localName, ...element.getAttributeNames()]),
      );
    expect([...new Set(drawn)].sort().join(" ")).toBe(
      "data-alt data-chosen data-pointed data-tag dir div h1 p span table tbody td tr",
    );
    for (const tab of await page.getByRole("tab").allTextContents()) {
      await visit.press("tab", tab);
      for (const choice of await panel.getByRole("radio").all()) {
        await choice.click();
        await visit.settle();
        expect(await page.locator("body").locator("img, iframe, video, object, a, script, link").count()).toBe(0);
      }
    }
    expect([await page.evaluate("window.ran"), heard]).toEqual([undefined, []]);

    // The bait is live: opened as a page, it is heard.
    await (await page.context().newPage()).goto(`${origin}/page`);
    await eventually(() => heard).toEqual(expect.arrayContaining(["/ran", "/script", "/css", "/frame"]));
  });

  test("should markup ever get into the frame, its sandbox and its own policy stop it", async () => {
    const { origin, heard } = await startBait();
    begin(await site.visit({ path: UNGUARDED }), site);
    await visit.press("tab", "Pick");
    await visit.clickInPreview("At ten past midnight");
    await page.locator("iframe").evaluate(async ({ contentDocument: inner }, bait) => {
      const markup = `<p style="background: url(${bait}/css)" onclick="top.ran = true">x</p><img src="${bait}/img">
        <link rel=stylesheet href="${bait}/link"><form action="${bait}/form"><button></button></form>
        <a href="${bait}/a" target=_top></a><meta http-equiv=refresh content="0;url=${bait}/refresh">`;
      inner.body.innerHTML = markup;
      inner.body.append(Object.assign(inner.createElement("script"), { text: "top.ran = true" }));
      for (const element of inner.querySelectorAll("p, button, a")) element.click();
      await inner
        .querySelector("img")
        .decode()
        .catch(() => {});
    }, origin);
    await visit.settle();
    expect([await page.evaluate("window.ran"), heard.filter((one) => one.startsWith("/"))]).toEqual([undefined, []]);
    // The browser's reports of what it refused.
    visit.faults.length = 0;
  });
});

describeVisits("point and click's corners", { browsers: ["chromium"] }, begin, () => {
  test("on a product's page a click gives one record, and edits to the recipe outlast the next click", async () => {
    await visit.press("button", "Shop product");
    await visit.press("tab", "Pick");
    await visit.pick("940 g", "weight");
    await recipeBox().press("ControlOrMeta+End");
    await page.keyboard.insertText('  mine: count(elements("tr")) # by hand');
    await visit.pick("£68.50", "price");
    await eventually(() => visit.rows()).toEqual([["1", "940 g", "3", "68.5"]]);
    await visit.press("button", "Remove the field weight");
    await eventually(() => visit.rows()).toEqual([["1", "3", "68.5"]]);
    expect(await recipeBox().innerText()).toContain("# by hand");
    await visit.press("button", "Undo");
    await eventually(() => visit.rows()).toEqual([["1", "940 g", "3", "68.5"]]);
    await visit.press("button", "Redo");
    await visit.press("button", "Start over");
    await visit.press("button", "Undo");
    await eventually(() => visit.rows()).toEqual([["1", "3", "68.5"]]);
  });

  test("of two equal texts the clicked one is read, also after typing above it or in it", async () => {
    await visit.paste("<h1>Parcel</h1><p class=from>Oslo</p><div class=to>Oslo</div><address>Quay 4</address>");
    await visit.press("tab", "Pick");
    await visit.pick("Oslo", "town", 1);
    await visit.source.press("ControlOrMeta+Home");
    await page.keyboard.insertText("<!-- a comment of some length -->");
    await visit.settle();
    await visit.pick("Quay 4", "street");
    expect(await visit.marked("match")).toBe("<div class=to>Oslo</div><address>Quay 4</address>");
    await visit.source.press("ControlOrMeta+End");
    for (let count = 0; count < "4</address>".length; count++) await page.keyboard.press("Backspace");
    await visit.settle();
    await visit.press("button", "street");
    await visit.pick("Parcel", "kind");
    await eventually(() => visit.rows()).toEqual([["1", "Oslo", "Quay", "Parcel"]]);
  });

  test("a click in the second element of an entry reads every entry", async () => {
    const entries = ["tides", "gulls", "kelp", "fog", "ferries"].map(
      (name, at) =>
        `<dt><a href="/${name}">A long study of ${name}</a><dd><p>What is known of ${name} along the northern coast.<p class=by>Group ${"ABCDE"[at]}`,
    );
    await visit.paste(`<h1>Papers</h1><dl>${entries.join("")}</dl>`);
    await visit.press("tab", "Pick");
    await visit.pick("Group E", "by");
    await panel.getByText("5 records").waitFor();
  });

  test("a value can be picked by keyboard, and one that is not on the page is refused", async () => {
    await visit.press("button", "Shop listing");
    await page.getByRole("application").focus();
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    const value = page.getByRole("textbox", { name: "Value" });
    expect(await value.inputValue()).toBe("Cast-iron teapot");
    await value.fill("Cast-iron kettle");
    await value.press("Enter");
    await visit.toast.getByText('"Cast-iron kettle" is not on the page').waitFor();
    await value.fill("Cast-iron teapot");
    await value.press("Enter");
    await panel.getByText("6 records").waitFor();
    await visit.press("checkbox", "Every entry of the list");
    await eventually(() => visit.rows()).toEqual([["1", "Cast-iron teapot"]]);
  });
});
