import { parse, parseFragment } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { frontMatter, toCleanHtml, toMarkdown } from "../writing.js";

const baseUrl = "https://example.com/a/";
const lines = (...parts) => parts.join("\n");

function converts(cases) {
  it.each(cases)("%s", (_, html, markdown) => {
    expect(toMarkdown(html, { baseUrl })).toBe(markdown);
  });
}

describe("text", () => {
  it.each([
    "snake_case_name and 2 * 3 * 4",
    "a [1] b [citation needed] (c)",
    "Price* applies",
    "C:\\Users\\me",
    "AT&T, a < b > c, I <3 it",
    "#1 in C#, 3.5 stars - or more!",
    "$5, ~20 of them, a | b",
    "1984 was a year. -5 is cold",
    "https://example.com/a_b_c/~me",
  ])("needs no escapes in %s", (text) => {
    expect(toMarkdown(parse("").createTextNode(text))).toBe(text);
  });

  converts([
    ["what would be a list is escaped", "<p>1. a</p><p>- b</p>", "1\\. a\n\n\\- b"],
    ["what would be a tag is escaped", "&lt;script&gt; &amp;lt;", "&lt;script> \\&lt;"],
    ["a dollar sign that could open a formula is escaped", "$5 or $10", "\\$5 or $10"],
    ["one break is a line, two are a paragraph", "a<br>b<br> <br>c<br>", "a  \nb\n\nc"],
    ["kept line ends are breaks", "<div style='white-space:pre-wrap'>a\nb</div>", "a  \nb"],
    ["spaces move out of emphasis", "a<b> b </b>c<i> </i>d", "a **b** c d"],
    ["neighbouring emphasis merges", "<b>a</b><strong>b</strong> <b><i>c</i></b>", "**ab *c***"],
    [
      "punctuation moves out where it must",
      "これは<b>「重要」</b>です。<b>注意：</b>本文",
      "これは「**重要**」です。**注意**：本文",
    ],
    ["punctuation stays in where it can", "<b>Note:</b> text", "**Note:** text"],
    [
      "exponents and indexes keep their meaning",
      "10<sup>3</sup> H<sub>2</sub>O 2<sup>nd</sup>",
      "10<sup>3</sup> H<sub>2</sub>O 2nd",
    ],
    ["a reading follows its characters", "<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp></ruby>", "漢(かん)"],
    [
      "what is not shown is left out",
      "a<span hidden>b</span><script>c</script><select><option>d</select><svg><text>e</text></svg>",
      "a",
    ],
  ]);
});

describe("blocks", () => {
  converts([
    ["a heading is one line", "<h2><b>a</b><br><div><b>b</b></div></h2>", "## a b"],
    [
      "a heading keeps a word that it links",
      "<h2>The <a href=edit>Edit</a> menu</h2>",
      "## The [Edit](https://example.com/a/edit) menu",
    ],
    ["a heading loses its permalink", "<h3><a href=#a>a</a><a href=#a>¶</a></h3>", "### a"],
    ["a reversed list counts down", "<ol reversed><li>a<li>b<li>c</ol>", lines("3. a", "2) b", "1. c")],
    ["a number out of sequence is kept", "<ol><li>a<li value=7>b<li>c</ol>", lines("1. a", "7) b", "8) c")],
    ["lists nest and count", "<ol start=9><li>a<ul><li>b</ul><li>c</ol>", lines("9. a", "   - b", "10. c")],
    ["a sublist after its item belongs to it", "<ul><li>a</li><ul><li>b</ul><li>c</ul>", lines("- a", "  - b", "- c")],
    ["a long item stands apart", "<ul><li><p>a<p>b<li>c</ul>", lines("- a", "", "  b", "", "- c")],
    ["tasks", "<ul><li><input type=checkbox checked> a<li><input type=checkbox>b</ul>", lines("- [x] a", "- [ ] b")],
    ["quotes nest", "<blockquote>a<blockquote>b</blockquote></blockquote>", lines("> a", ">", "> > b")],
    ["a list of one section is only a wrapper", "<ul><li><h3>a</h3><p>b</ul>", "### a\n\nb"],
    ["terms are bold", "<dl><dt>a<dd>b</dl>", "**a**\n\nb"],
    ["a rule stands only between blocks", "<hr>a<hr><hr>b<hr>", "a\n\n---\n\nb"],
  ]);
});

describe("links and images", () => {
  converts([
    ["a link is absolute", "<a href='b c(1)' title=T>d</a>", '[d](https://example.com/a/b%20c(1) "T")'],
    ["a title that repeats the text goes", "<a href=/ title='Go home'>home</a>", "[home](https://example.com/)"],
    [
      "an address is its own label",
      "<a href=https://example.org/a_b>https://example.org/a_b</a>",
      "<https://example.org/a_b>",
    ],
    ["a link that runs code, or shows nothing, goes", "<a href='javascript:a()'>b</a><a href=c></a>", "b"],
    [
      "a card's link goes to its heading",
      "<a href=/b><p>c<h2>d</h2><p>e</p></a>",
      "c\n\n## [d](https://example.com/b)\n\ne",
    ],
    [
      "the largest of a set",
      "<img srcset='s.jpg 1x,/w_2,h_2/l.jpg 2x' alt='a [b]'>",
      "![a [b]](https://example.com/w_2,h_2/l.jpg)",
    ],
    [
      "a picture's source",
      "<picture><source srcset=b.webp><img src='data:image/gif,'></picture>",
      "![](https://example.com/a/b.webp)",
    ],
    [
      "an image and its fallback are one",
      "<img data-src=b.png><noscript><img src=b.png></noscript>",
      "![](https://example.com/a/b.png)",
    ],
    [
      "a row of one image stays a row",
      "<img src=/s><img src=/s>",
      "![](https://example.com/s)![](https://example.com/s)",
    ],
    ["trackers go, and emoji are text", "<img src=t.gif width=1 height=1><img src=e.png alt=😀>", "😀"],
    [
      "a player is a link",
      "<iframe src=/embed/1 title=Talk></iframe><iframe src=/ad></iframe>",
      "[Talk](https://example.com/embed/1)",
    ],
  ]);

  it("leaves them out when asked", () => {
    expect(toMarkdown("<a href=b>c <img src=d.png></a>", { links: false, images: false })).toBe("c");
  });

  it("keeps relative addresses when there is no base", () => {
    expect(toMarkdown("<a href='../b c'>d</a> <a href=#e>f</a>")).toBe("[d](../b%20c) [f](#e)");
  });

  it("refuses a base that is not absolute", () => {
    expect(() => toMarkdown("a", { baseUrl: "example.com" })).toThrow(/absolute URL/);
  });
});

describe("tables", () => {
  converts([
    [
      "cells stay on one line",
      "<table><tr><th>a<th>b<tr><td>c|d<br>e<td align=right><code>f|g</code></table>",
      lines("| a | b |", "| --- | --: |", "| c\\|d<br>e | `f\\|g` |"),
    ],
    [
      "a first row of data is no header",
      "<table><tr><td>a<td>b<tr><td>c<td>d</table>",
      lines("| | |", "| --- | --- |", "| a | b |", "| c | d |"),
    ],
    [
      "stacked headers join, and a spanned row repeats",
      "<table><caption>T</caption><tr><th rowspan=2>a<th colspan=2>b<tr><th>c<th>d<tr><td rowspan=2>e<td>1<td>2<tr><td>3<td>4</table>",
      lines("T", "", "| a | b c | b d |", "| --- | --- | --- |", "| e | 1 | 2 |", "| e | 3 | 4 |"),
    ],
    [
      "a layout is unwrapped around its data",
      "<table><tr><td><p>a<td><table><tr><th>b<th>c<tr><td>d<td>e</table><tr><td>f<td>g</table>",
      lines("a", "", "| b | c |", "| --- | --- |", "| d | e |", "", "f g"),
    ],
  ]);
});

describe("code", () => {
  converts([
    ["a span holds backticks", "<code>a`b</code> <kbd>`</kbd>", "``a`b`` `` ` ``"],
    ["a fence outgrows its content", "<pre><code class=language-md>```\n*a*\n</code></pre>", "````md\n```\n*a*\n````"],
    ["a wrapper names the language", "<div class=highlight-python><div><pre>a</pre></div></div>", "```python\na\n```"],
    ["lines may be elements", "<pre><div>a</div><div>  b</div><button>Copy</button></pre>", "```\na\n  b\n```"],
    [
      "a number in code is not a line number",
      "<pre><span class=ln>1</span>a = <span class=number>1</span></pre>",
      "```\na = 1\n```",
    ],
    [
      "each line may be a row",
      "<table class=highlight><tr><td class=blob-num>1<td>a</tr>\n<tr><td class=blob-num>2<td>  b</table>",
      "```\na\n  b\n```",
    ],
  ]);
});

describe("mathematics", () => {
  const mathMl = (tex) =>
    `<math><semantics><mi>x</mi><annotation encoding=application/x-tex>${tex}</annotation></semantics></math>`;
  converts([
    [
      "KaTeX is written once",
      `<span class=katex><span>${mathMl("a_1")}</span><span aria-hidden=true>a1</span></span> b`,
      "$a_1$ b",
    ],
    [
      "hidden MathML counts",
      `<span class=mwe-math-element><span style=display:none>${mathMl("{\\displaystyle a}")}</span><img src=a.svg></span>`,
      "$a$",
    ],
    [
      "MathJax's source",
      "<span class=MathJax_Preview>a</span><script type='math/tex; mode=display'>a^2</script>",
      "$$\na^2\n$$",
    ],
    ["delimited TeX", "<span class='math inline'>\\(a*b*c\\)</span> costs $5", "$a*b*c$ costs \\$5"],
    ["MathML alone", "<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>", "$\\frac{1}{x^{2}}$"],
  ]);
});

describe("footnotes", () => {
  converts([
    [
      "notes move to the end, without their ways back",
      "<p>a<sup id=r><a href=#n>[5]</a></sup> b<a href=#n role=doc-noteref>5</a><ol><li id=n><p>c c<p>d <a href=#r>↩</a></ol><p>e",
      lines("a[^1] b[^1]", "", "e", "", "[^1]: c c", "", "    d"),
    ],
    [
      "a note loses its own number",
      "a<a class=footnote-reference href=#n>[1]</a><aside class=footnote id=n><span class=label>[1]</span><p>b b</aside>",
      "a[^1]\n\n[^1]: b b",
    ],
    ["a reference without a note is a link", "a<sup><a href=#n>[1]</a></sup>", "a[[1]](https://example.com/a/#n)"],
  ]);
});

describe("any node", () => {
  it("converts an element, a hidden one, a row and a fragment", () => {
    const document = parse("<base href=/b/><div id=d hidden><a href=c>d</a></div><table><tr id=r><td>e<td>f</table>", {
      url: baseUrl,
    });
    expect(toMarkdown(document.getElementById("d"))).toBe("[d](https://example.com/b/c)");
    expect(toMarkdown(document.getElementById("r"))).toBe("e f");
    expect(toMarkdown(parseFragment("<li>a<li>b"))).toBe("- a\n- b");
  });

  it("refuses what is not a node", () => {
    expect(() => toMarkdown(null)).toThrow(/expected a node/);
  });
});

describe.each([toMarkdown, toCleanHtml])("limits of %o", (convert) => {
  it.each(["<blockquote>a", "<ul><li>a", "<b><i>a", "<table><tr><td>a"])(
    "keep the output of %s nested deep in proportion",
    (unit) => {
      const count = Math.floor(19_000 / (unit === "<table><tr><td>a" ? 4 : 2));
      const output = convert(unit.repeat(count));
      expect(output.replace(/<[^>]*>/g, "").match(/a/g)).toHaveLength(count);
      expect(output.length).toBeLessThan(count * 100);
    },
  );

  it("refuse output past outputSize", () => {
    expect(() => convert(parse("<p>abc".repeat(100), { limits: { outputSize: 300 } }))).toThrow(/outputSize/);
  });
});

it("counts the slots of all a page's tables against tableSlots", () => {
  const table = "<table><tr><th colspan=29>a<th>b<tr><td>c<td>d</table>";
  expect(toMarkdown(parse(table, { limits: { tableSlots: 100 } }))).toContain("| c | d |");
  expect(() => toMarkdown(parse(table + table, { limits: { tableSlots: 100 } }))).toThrow(/tableSlots/);
});

describe("frontMatter", () => {
  it("leaves out what is missing", () => {
    expect(frontMatter({ title: "A: b", author: null, words: 3 })).toBe('---\ntitle: "A: b"\nwords: 3\n---\n\n');
    expect(frontMatter({ title: null })).toBe("");
  });

  it.each(["1.1", "1.2"])("keeps text as text in YAML %s", (version) => {
    const fields = { a: "no", b: "2024-01-02", c: "x\n---\nd: 1", "e: f": '#\u0085\u2028"\\', on: ["*g", "語"] };
    const [, yaml, rest] = frontMatter(fields).split(/^---$/m);
    expect([parseYaml(yaml, { version }), rest]).toEqual([fields, "\n\n"]);
  });
});
