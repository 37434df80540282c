import { corpusPages, lacks, pick, seededRandom } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import MarkdownIt from "markdown-it";
import footnotes from "markdown-it-footnote";
import { describe, expect, it } from "vitest";
import { chunk, extract } from "../index.js";

const RUNS = Number(process.env.TAGMILL_FUZZ_RUNS ?? 150);
const url = "https://example.com/manual";
const read = (html, options = { url }) =>
  extract(`<title>Manual</title><main>${html}</main>`, { select: "main", ...options });
const texts = (html, maxLength) => chunk(read(html), { maxLength }).map(({ text }) => text);
const lines = (...parts) => parts.join("\n");

describe("chunk", () => {
  it("cuts at each heading, and gives the headings above and the section's address", () => {
    const html = `<p>Intro.<section id=install><h2>Install</h2><h3><a name=deb></a>On <i>Debian</i></h3><p>Use apt.
      <h3>Elsewhere</h3><p>Build it.</section><h2 id="用法">用法</h2><p>Run it.`;
    expect(chunk(read(html), { maxLength: 500 })).toEqual([
      { text: "Intro.", headings: [], url },
      { text: "## Install\n\n### On *Debian*\n\nUse apt.", headings: ["Install", "On Debian"], url: `${url}#deb` },
      { text: "### Elsewhere\n\nBuild it.", headings: ["Install", "Elsewhere"], url: `${url}#install` },
      { text: "## 用法\n\nRun it.", headings: ["用法"], url: `${url}#%E7%94%A8%E6%B3%95` },
    ]);
  });

  it.each([
    [
      "paragraphs stay whole",
      "<p>One two. Three.<p>Four.<p>Five six. Seven.",
      25,
      ["One two. Three.\n\nFour.", "Five six. Seven."],
    ],
    [
      "then sentences",
      "<p>Ask Dr. Lee at 3.30 pm. She knows! Does she?",
      26,
      ["Ask Dr. Lee at 3.30 pm.", "She knows! Does she?"],
    ],
    [
      "Chinese and Japanese sentences",
      "<p>图书馆下月起延长开放时间。他说：「試行期は三か月です。」你知道吗？知道！",
      20,
      ["图书馆下月起延长开放时间。", "他说：「試行期は三か月です。」你知道吗？", "知道！"],
    ],
    ["then words", "<p>one two three four five six seven", 20, ["one two three four", "five six seven"]],
    ["then characters", `<p>${"😀".repeat(12)}`, 21, ["😀".repeat(10), "😀".repeat(2)]],
    [
      "emphasis closes and opens again",
      "<p><b>One two three. Four five.</b>",
      20,
      ["**One two three.**", "**Four five.**"],
    ],
    [
      "what a cut brings to the start is escaped",
      "<p>It was a long day. # 2 &lt;b> was not.",
      22,
      ["It was a long day.", "\\# 2 &lt;b> was not."],
    ],
    [
      "items keep their numbers",
      "<ol><li>One and one<li>Two and two<li>Three</ol>",
      24,
      ["1. One and one", "2. Two and two\n3. Three"],
    ],
    [
      "a quote stays one",
      "<blockquote>One two three. Four five.</blockquote>",
      20,
      ["> One two three.", "> Four five."],
    ],
    [
      "code that fits is not cut",
      "<h2>Some heading</h2><pre>a = 1\nb = 2</pre>",
      22,
      ["## Some heading", "```\na = 1\nb = 2\n```"],
    ],
    [
      "long code keeps its fence",
      "<pre class=language-py>a = 1\n  b = 2\nc = 3</pre>",
      24,
      ["```py\na = 1\n  b = 2\n```", "```py\nc = 3\n```"],
    ],
    [
      "a long table keeps its header",
      "<table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td>4<tr><td>5<td>6</table>",
      45,
      [lines("| a | b |", "| --- | --- |", "| 1 | 2 |", "| 3 | 4 |"), lines("| a | b |", "| --- | --- |", "| 5 | 6 |")],
    ],
    [
      "so does a long cell",
      "<table><tr><th>a<th>b<tr><td>1<td>The first sentence is here. The second one comes after it.</table>",
      70,
      ["| 1 | |", "| | The first sentence is here. |", "| | The second one comes after it. |"].map((row) =>
        lines("| a | b |", "| --- | --- |", row),
      ),
    ],
    [
      "a header that leaves no room is cut too",
      "<table><tr><th>Monday<th>Tuesday<th>Friday<tr><td>1<td>2<td><tr><td>3<td>4<td></table>",
      52,
      ["Friday", ...["| 1 | 2 |", "| 3 | 4 |"].map((row) => lines("| Monday | Tuesday |", "| --- | --- |", row))],
    ],
  ])("%s", (_, html, maxLength, expected) => {
    expect(texts(html, maxLength)).toEqual(expected);
  });

  it("files a note under the section that cites it", () => {
    const html = "<h2 id=a>A</h2><p>One.<sup><a href=#n>1</a></sup><h2>B</h2><p>Two.<ol><li id=n>A note.</ol>";
    expect(chunk(read(html)).at(-1)).toEqual({ text: "[^1]: A note.", headings: ["A"], url: `${url}#a` });
  });

  it("has no address for a page without one, and no chunks for one without content", () => {
    expect(chunk(read("<h2 id=a>A</h2><p>One.", {}))).toEqual([{ text: "## A\n\nOne.", headings: ["A"], url: null }]);
    expect(chunk(extract(""))).toEqual([]);
  });

  it("takes a result that has been through JSON", () => {
    const result = read(
      "<h2>A</h2><p>One <a href=b>two</a>.<sup><a href=#n>1</a></sup><pre>c</pre><ol><li id=n>A note.</ol>",
    );
    expect(chunk(JSON.parse(JSON.stringify(result)))).toEqual(chunk(result));
  });

  it("refuses what it cannot use", () => {
    for (const maxLength of [0, 19, 99.5, "500", Number.NaN])
      expect(() => chunk(read("a"), { maxLength })).toThrow(/maxLength must be/);
    for (const result of [null, "text", {}]) expect(() => chunk(result)).toThrow(/result of extract/);
  });
});

const reader = new MarkdownIt({ html: true }).use(footnotes);
const lettersOf = (markdown) => markdown.replace(/&lt;|&#32;|<\/?(?:su[bp]|br|em|strong|del)>|[^\p{L}]/gu, "");

/** Repeated fences, headers and links only add to the letters of the whole. */
function expectNothingLost(result, chunks, why) {
  const found = lettersOf(chunks.map(({ text }) => text).join("\n"));
  const counts = new Map();
  for (const letter of found) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const missing = [...lettersOf(result.text)].filter(
    (letter) => counts.set(letter, (counts.get(letter) ?? 0) - 1).get(letter) < 0,
  );
  expect(missing, why).toEqual([]);
}

describe("of generated pages", () => {
  function pageOf(random) {
    let count = 0;
    const some = (most, make, between = "") => Array.from({ length: 1 + random(most) }, make).join(between);
    // Each word is a character of its own, so that its place can be followed through any cut.
    const word = () =>
      String.fromCharCode(0x4e00 + count++) + pick(random, ["", "", ".", "。", " *", " &lt;x>", " `", "|"]);
    const words = () => some(12, word, pick(random, [" ", " ", ""]));
    const inline = () =>
      some(4, () =>
        pick(random, [
          words,
          words,
          () => `<b>${words()}</b>`,
          () => `<code>${words()}</code>`,
          () => `<a href=/${"u".repeat(random(90))}>${words()}</a>`,
          () => `<img src=/${"i".repeat(random(90))}><br>`,
        ])(),
      );
    const blocks = (depth) =>
      some(3, () =>
        pick(random, [
          () => `<p>${inline()}</p>`,
          () => `<h${2 + random(3)}>${words()}</h2>`,
          () => `<pre>${some(6, words, "\n")}</pre>`,
          () => `<table><tr><th>h<th>h${some(5, () => `<tr><td>${inline()}<td>${words()}`)}</table>`,
          ...(depth === 0
            ? []
            : [
                () => `<blockquote>${blocks(depth - 1)}</blockquote>`,
                () => `<ol>${some(3, () => `<li>${blocks(depth - 1)}`)}</ol>`,
              ]),
        ])(),
      );
    return blocks(3) + blocks(1);
  }
  const wordsIn = (text) => text.match(/[\u4e00-\u9fff]/g)?.join("") ?? "";

  it("each fits, is whole Markdown, and together they hold every word once and in order", () => {
    for (let seed = 0; seed < RUNS; seed++) {
      const random = seededRandom(seed);
      const result = read(pageOf(random));
      const maxLength = pick(random, [20, 33, 60, 120, 300, 1000]);
      const chunks = chunk(result, { maxLength }).map(({ text }) => text);
      const why = `seed ${seed}`;
      expect(
        chunks.filter((text) => text.length > maxLength || text.trim() === ""),
        why,
      ).toEqual([]);
      // An open fence would take the last line for code.
      const rendered = chunks.map((text) => reader.render(`${text}\n\nend`));
      expect(
        rendered.filter((html) => html.includes("<x>") || !html.endsWith("<p>end</p>\n")),
        why,
      ).toEqual([]);
      expect(wordsIn(parse(rendered.join("")).body.textContent), why).toBe(wordsIn(result.markdown));
    }
  });
});

describe.skipIf(lacks("data"))("of real pages", () => {
  it("each fits, and nothing is lost", () => {
    const step = Number(process.env.TAGMILL_PAGE_STEP ?? 80);
    for (const page of ["wcxb", "cjk", "manuals"].flatMap(corpusPages).filter((_, index) => index % step === 0)) {
      const result = extract(page.html(), { url });
      const chunks = chunk(result, { maxLength: 300 });
      expect(
        chunks.filter(({ text }) => text.length > 300),
        page.id,
      ).toEqual([]);
      expectNothingLost(result, chunks, page.id);
    }
  });
});
