import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { repositoryPath } from "@tagmill/testing";
import { scratch } from "@tagmill/testing/temporary";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { BOTH, DIST, describeVisits } from "./site.js";
import { eventually } from "./visit.js";

let visit, page, panel;
const begin = (begun) => {
  visit = begun;
  ({ page, panel } = visit);
};
const sample = (name) => readFileSync(new URL(`../samples/${name}.html`, import.meta.url), "utf8");

async function drop(files) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
  );
  await visit.source.dispatchEvent("drop", { dataTransfer });
}

/** Through the browser's own clipboard. */
async function copy(text) {
  const other = await page.context().newPage();
  await other.setContent("<textarea></textarea>");
  await other.getByRole("textbox").fill(text);
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+c"]) await other.keyboard.press(key);
  await other.close();
  await page.bringToFront();
}

test("the first load, which is the page, what it links to and the fonts, is under 360 KB compressed", () => {
  const linked = readFileSync(join(DIST, "index.html"), "utf8").match(/assets\/[^"]+/g);
  const fonts = readdirSync(join(DIST, "assets")).filter((name) => name.endsWith(".woff2"));
  const files = ["index.html", ...linked, ...fonts.map((name) => join("assets", name))];
  expect(files.reduce((size, file) => size + gzipSync(readFileSync(join(DIST, file))).length, 0)).toBeLessThan(360_000);
});

describeVisits("a paste or a file", { browsers: BOTH }, begin, () => {
  test("a paste replaces an untouched sample, with or without a click, and goes into a page of one's own", async () => {
    await copy("<p>Mine</p>");
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(() => visit.source.innerText()).toBe("<p>Mine</p>");
    await visit.press("button", "Chinese page");
    await visit.source.locator(".cm-line").nth(8).click();
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(() => visit.source.innerText()).toBe("<p>Mine</p>");
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(() => visit.source.innerText()).toBe("<p>Mine</p><p>Mine</p>");
    const inner = "<head><title>As innerHTML gives it</title></head><body>New</body>";
    await visit.paste(inner);
    expect(await visit.source.innerText()).toBe(inner);
  });

  test("gzip is read, and what is no page is named, until the next change", async () => {
    const packed = gzipSync(iconv.encode(sample("japanese").replace("utf-8", "Shift_JIS"), "shift_jis"));
    await visit.open("page.html.gz", packed);
    await panel.getByRole("heading", { name: /廃校のプールで/ }).waitFor();
    for (const [name, content, reason] of [
      ["shot.png", readFileSync(repositoryPath("docs/demo.png")), "this is not HTML but an image"],
      ["photo.html", Buffer.from("ffd8ffe000104a464946", "hex"), "this is not HTML but an image"],
      ["empty.html", "", "it is empty"],
      ["cut.html.gz", packed.subarray(0, 300), "its gzip data is damaged or was cut short"],
      ["bomb.html.gz", gzipSync(Buffer.alloc(33 * 2 ** 20, "a")), "it is larger than the 32 MiB"],
      ["other.json", '{"a": 1}', "this is not HTML but JSON"],
    ]) {
      await visit.choose(name, content);
      await visit.toast.getByText(`Cannot open ${name}: ${reason}`).waitFor();
    }
    expect(await visit.source.innerText()).toContain("廃校のプールで");
    await visit.type("<p>on</p>");
    await visit.toast.waitFor({ state: "detached" });
  });
});

describeVisits("what visitors put in", { browsers: ["chromium"] }, begin, () => {
  test("a whole page that a phone's keyboard types at once replaces the sample", async () => {
    await visit.source.locator(".cm-line").nth(8).click();
    await page.keyboard.insertText("<html><body>Mine</body></html>");
    await eventually(() => visit.source.innerText()).toBe("<html><body>Mine</body></html>");
  });

  test("a folder, two files and an address each get a plain message", async () => {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [repositoryPath("examples")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 400, data });
    await visit.toast.getByText("examples is a folder").waitFor();
    await drop({ "a.html": "<p>a", "b.html": "<p>b" });
    await visit.toast.getByText("one file at a time").waitFor();
    await visit.paste("https://courier.example/news?id=1\n");
    await visit.toast.getByText("That is an address").waitFor();
    expect(await visit.source.innerText()).toContain("Skarholm");
  });

  test("once a file is typed in or pasted over, no choice of encoding can bring it back", async () => {
    const encoding = page.getByRole("button", { name: "Change the encoding" });
    await visit.open("old.html", "<p>café</p>");
    await encoding.click();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /windows-1252/ })
      .click();
    await eventually(() => visit.source.innerText()).toBe("<p>cafÃ©</p>");
    await visit.source.press("x");
    await encoding.waitFor({ state: "detached" });
    await visit.open("other.html", "<p>café</p>");
    await visit.paste("<!doctype html><body>new");
    expect([await visit.source.innerText(), await encoding.count()]).toEqual(["<!doctype html><body>new", 0]);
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
    await visit.choose("page.html", iconv.encode(sample("chinese"), "gbk"));
    const choice = page.getByRole("dialog").getByRole("button", { name: /老粮仓变身图书馆/ });
    expect(await choice.innerText()).toContain("GBK");
    expect(await visit.audit()).toEqual([]);
    await choice.click();
    await panel.getByRole("heading", { name: "老粮仓变身图书馆，小镇夜里亮起一盏灯" }).waitFor();
  });

  test("a file dropped on the editor replaces the page, in its own encoding", async () => {
    await drop({ "dropped.html": iconv.encode("<meta charset=shift_jis><p>日本語</p>", "shift_jis") });
    await page.getByText("dropped.html").waitFor();
    expect(await visit.source.innerText()).toBe("<meta charset=shift_jis><p>日本語</p>");
    await visit.press("tab", "Repairs");
    expect(await visit.download("HTML")).toBe("\ufeff<meta charset=shift_jis><p>日本語</p>");
  });

  test("a file past the limit is refused, and the page is kept", async () => {
    await page
      .getByLabel("Open file")
      .setInputFiles(join(scratch({ "huge.html": Buffer.alloc(33 * 2 ** 20, "a") }), "huge.html"));
    await page.getByText("huge.html: it is larger than the 32 MiB").waitFor();
    expect(await visit.source.innerText()).toContain("Skarholm");
  });

  test("the security policy forbids writing HTML into the page", async () => {
    const write = page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>text</b>"));
    await expect(write).rejects.toThrow("TrustedHTML");
    visit.faults.length = 0;
  });

  test("an expression that spins can be stopped and run again, and does not hold up the next one", async () => {
    await visit.type(`<p>${"a".repeat(60)}!</p>`);
    await visit.press("tab", "Query");
    await visit.press("radio", "Expression");
    const expression = page.getByRole("textbox", { name: "Expression" });
    await visit.type('match(content("p"), /^(a+)+$/)', expression);
    await visit.press("button", "Stop");
    expect(await panel.getByRole("alert").innerText()).toContain("Stopped.");
    await page.getByRole("button", { name: "Run again" }).click();
    await panel.getByRole("alert").waitFor({ state: "detached" });
    await visit.press("button", "Stop");
    await visit.type('match(content("p"), /^(a|a)+$/)', expression);
    await panel.getByRole("button", { name: "Stop" }).waitFor();
    await visit.type('count(elements("p")) orelse 0', expression);
    // Well before the deadline, which would also end the spinning.
    await panel.getByRole("columnheader", { name: "number" }).waitFor({ timeout: 45_000 });
  });
});
