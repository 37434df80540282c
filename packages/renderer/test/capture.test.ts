import { elements } from "@tagmill/query";
import { annotate, loadSnapshot, Renderer, saveSnapshot } from "@tagmill/renderer";
import { lacks } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { crossSite, type Site, startSite } from "./site.js";

/** Writes on each `.m` where the page itself finds it, as if it were not scrolled. */
const MEASURE = `<script>addEventListener("load", () => { for (const element of document.querySelectorAll(".m")) {
  const { x, y, width, height } = element.getBoundingClientRect();
  element.dataset.rect = [x + scrollX, y + scrollY, width, height];
} })</script>`;

function expectNear(box, expected: number[]) {
  for (const [at, side] of ["x", "y", "width", "height"].entries()) {
    expect(Math.abs(box[side] - expected[at]), `${side} of ${JSON.stringify(box)} against ${expected}`).toBeLessThan(1);
  }
}

describe.skipIf(lacks("chromium"))("a snapshot", () => {
  const renderer = new Renderer({ timeout: 100_000, settle: 0 });
  let site: Site;
  const show = (html: string, options = {}) => renderer.render(site.add(`<!doctype html>${html}`), options);
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(async () => {
    await renderer.close();
    site.close();
  });

  test("has the boxes of getBoundingClientRect, under offsets, transforms and scrolling", async () => {
    const page = await show(`<body style="height:4000px">
      <div class=m style="position:relative;left:30.5px;top:11px;padding:7px;border:3px solid">
        <p class=m style="position:absolute;left:40px;top:90px">deep <b class=m>bold</b></div>
      <div class=m style="width:200px;transform:rotate(20deg) scale(1.5)"><p class=m>turned</div>
      <table class=m><tr class=m><td class=m>a<td class=m>b</table>
      <svg class=m viewBox="0 0 10 10" width=100><circle class=m cx=5 cy=5 r=3 /></svg>
      <div style="zoom:2"><p class=m>zoomed</div>
      <div id=pane style="height:50px;overflow:auto"><p class=m style="margin:200px 0">in a pane</div>
      <p class=m style="margin-top:2000px">far down</p>
      <div id=bar style="position:fixed;left:0;top:5px;width:100px;height:20px"></div>
      <script>pane.scrollTop = 120; scrollTo(0, 1500)</script>${MEASURE}`);
    const measured = elements(page, ".m");
    expect(measured).toHaveLength(14);
    for (const element of measured)
      expectNear(element.layout.box, element.getAttribute("data-rect").split(",").map(Number));
    expectNear(page.getElementById("bar").layout.box, [0, 5, 100, 20]);
  });

  test("holds frames of any site, nested, scrolled and scaled, in page coordinates", async () => {
    const at = (x, y) => `position:absolute;left:${x}px;top:${y}px;`;
    const mark = (id) =>
      `<body style="height:900px"><a id=${id} href=next style="${at(10, 120)}width:50px;height:20px">${id}</a>`;
    const back = site.add(mark("back"));
    const far = site.add(`${mark("far")}<iframe src="${back}" style="${at(100, 0)}border:0"></iframe>`);
    const near = site.add(`<title>Inner</title><base href="/inner/">${mark("near")}<script>scrollTo(0, 100)</script>`);
    const page = await show(`<body style="height:3000px">
      <iframe src="${near}" style="${at(20, 30)}border:4px solid;padding:6px"></iframe>
      <iframe src="${crossSite(far)}" style="${at(400, 1000)}border:2px solid"></iframe>
      <iframe srcdoc='${mark("half")}' style="${at(0, 500)}border:0;transform:scale(.5);transform-origin:0 0"></iframe>
      <iframe srcdoc='${mark("unseen")}' hidden></iframe><iframe loading=lazy src="${near}" style="${at(0, 90000)}"></iframe>
      <script>scrollTo(0, 700)</script>`);
    expectNear(page.getElementById("near").layout.box, [40, 60, 50, 20]);
    expectNear(page.getElementById("far").layout.box, [412, 1122, 50, 20]);
    expectNear(page.getElementById("back").layout.box, [512, 1122, 50, 20]);
    expectNear(page.getElementById("half").layout.box, [5, 560, 25, 10]);
    expect(page.getElementById("unseen").layout.visible).toBe(false);
    expect(page.getElementById("near").getAttribute("href")).toBe(`${site.origin}/inner/next`);
    expect([page.title, page.baseURI]).toEqual(["", page.URL]);
    for (const document of [page, parse(annotate(page)), parse(page.outerHTML)]) {
      expect(elements(document, "iframe + tm-frame a").map((link) => link.id)).toEqual([
        "near",
        "far",
        "back",
        "half",
        "unseen",
      ]);
    }
  });

  test("keeps frames whole in annotated HTML, inside a paragraph and in a frameset", async () => {
    const inner = site.add("<div><p id=inner>words</p></div>");
    for (const html of [
      `<p>see <iframe src="${inner}"></iframe></p>`,
      `<frameset cols="*"><frame src="${inner}"></frameset>`,
    ]) {
      const again = parse(annotate(await show(html)));
      expect(elements(again, "tm-frame #inner[data-tm-box]")).toHaveLength(1);
    }
  });

  test("names a stuck frame of another site, and has the rest", async () => {
    const stuck = crossSite(site.add("<script>onload = () => setTimeout(() => { for (;;); }, 50)</script>"));
    const page = await show(`<p>story</p><iframe src="${stuck}"></iframe>`, { delay: 1000 });
    expect([page.body.innerText, page.page.missingFrames]).toEqual(["story", [stuck]]);
  });

  test("holds shadow trees, templates, foreign elements and the white space between words", async () => {
    const page = await show(`<style>b::before{content:"x"}</style><p id=words><b>one</b> <i>two</i></p>
      <div id=host><template shadowrootmode=closed><h2>Shadow</h2><slot></slot></template><em>light</em></div>
      <template id=row><tr><td>cell</td></tr></template>
      <svg viewBox="0 0 1 1"><foreignObject><p id=html>in</p></foreignObject></svg><input disabled>`);
    expect(page.getElementById("words").outerHTML).toBe('<p id="words"><b>one</b> <i>two</i></p>');
    expect(page.getElementById("host").innerHTML).toBe("<h2>Shadow</h2><slot><em>light</em></slot>");
    expect(page.getElementById("host").innerText).toBe("Shadow\nlight");
    expect(page.getElementById("row").innerHTML).toBe("<tr><td>cell</td></tr>");
    expect(page.getElementById("html").parentNode.namespaceURI).toBe("http://www.w3.org/2000/svg");
    expect(page.outerHTML).toContain('<input disabled="">');
    expect(page.compatMode).toBe("CSS1Compat");
    const loaded = loadSnapshot(saveSnapshot(page));
    expect([annotate(loaded), loaded.URL, loaded.page]).toEqual([annotate(page), page.URL, page.page]);
  });

  test("gives computed colours and fonts, and the background that shows through", async () => {
    const page = await show(`<body style="background:rgb(0,0,200)">
      <p id=a style="color:red;font:italic bold 20px 'Some Face',serif">a</p>
      <div style="background:rgba(200,0,0,.5)"><p id=b>b</p></div>`);
    expect(page.getElementById("a").layout).toMatchObject({
      color: "rgb(255, 0, 0)",
      background: "rgb(0, 0, 200)",
      font: { family: '"Some Face", serif', size: 20, weight: 700, style: "italic" },
    });
    expect(page.getElementById("b").layout.background).toBe("rgb(100, 0, 100)");
    const again = parse(annotate(page));
    expect(again.getElementById("a").getAttribute("data-tm-font")).toBe('italic 700 20px "Some Face", serif');
    expect(again.documentElement.getAttribute("data-tm-background")).toBe("rgb(0, 0, 200)");
    expect(again.head.attributes).toEqual([]);
  });

  test("tells what a reader can see", async () => {
    const page = await show(`<p class=no style="display:none">a</p>
      <div class=no style="visibility:hidden"><p class=yes style="visibility:visible">b</p></div>
      <div style="opacity:0"><p class=no>c</p></div><p class=no style="position:absolute;left:-9999px">d</p>
      <p class=no style="width:1px;height:1px;overflow:hidden">e</p>
      <div style="height:0;overflow:hidden"><p class=no>f</p><p class=yes style="position:absolute">g</p></div>
      <div class=yes><p class=yes style="float:left">h</p></div><div class=yes style="display:contents">i</div>
      <div style="position:fixed;left:100%;width:200px"><p class=no>drawer</p></div>
      <details><summary class=yes>j</summary><p class=no>k</p></details>
      <div style="height:20px;overflow:auto"><p class=yes style="margin-top:99px">l</p></div>
      <div style="margin-top:9000px;content-visibility:auto"><p class=yes>m</p></div>`);
    const seen = elements(page, ".yes, .no").map((element) => [element.textContent, element.layout.visible]);
    expect(seen).toEqual(
      elements(page, ".yes, .no").map((element) => [element.textContent, element.className === "yes"]),
    );
  });

  test("counts what overflows to the left of a right-to-left page as visible", async () => {
    const page = await show('<html dir=rtl><body style="margin:0"><p id=far style="margin-right:2000px;width:100px">x');
    expect(page.getElementById("far").layout).toMatchObject({ visible: true, box: { x: -820 } });
    expect(page.page.box.x).toBe(-820);
  });

  test("cannot have its annotations forged", async () => {
    const page = await show(`<p id=own data-tm-box="1,2,3,4" data-tm-font=forged title=' data-tm-box="kept"'>a</p>
      <p hidden data-tm-color=forged>b</p><template><p data-tm-box=forged></template>
      <noscript><p data-tm-box=forged></noscript><svg id=art></svg>
      <script>
        const forged = '<p data-' + 'tm-box="forged">';
        own.setAttributeNS(null, "DATA-TM-BACKGROUND", "forged");
        own.append(new Comment("-->" + forged), document.createElement("_odd"), document.createElement("plaintext"));
        own.appendChild(document.createElement("style")).append("</style>" + forged);
        art.appendChild(document.createElement("style")).append(forged);
      </script><p id=last>z</p>`);
    const again = parse(annotate(page));
    for (const name of ["box", "color", "background", "font"])
      expect(elements(again, `[data-tm-${name}=forged]`)).toEqual([]);
    expect(again.getElementById("own").getAttribute("data-tm-box")).toMatch(/^8,16,1264,\d+$/);
    expect(again.getElementById("own").getAttribute("title")).toBe(' data-tm-box="kept"');
    expect(elements(again, "template")[0].innerHTML).toBe("<p></p>");
    expect(elements(again, "tm-_odd, #last[data-tm-box]")).toHaveLength(2);
  });

  test("of a Shift_JIS page is read right, and written as UTF-8", async () => {
    const bytes = Buffer.concat([Buffer.from("<meta charset=Shift_JIS><p>"), Buffer.from("93fa967b8cea", "hex")]);
    const page = await renderer.render(
      site.add((response) => response.setHeader("content-type", "text/html").end(bytes)),
    );
    expect([page.body.innerText, page.characterSet]).toEqual(["日本語", "Shift_JIS"]);
    expect(parse(Buffer.from(annotate(page))).body.innerText).toBe("日本語");
  });

  test("is refused past a limit", async () => {
    await expect(show("<div>".repeat(30), { limits: { depth: 20 } })).rejects.toMatchObject({ name: "LimitError" });
    await expect(show("x".repeat(999), { limits: { pageSize: 500 } })).rejects.toMatchObject({ name: "LimitError" });
  });
});
