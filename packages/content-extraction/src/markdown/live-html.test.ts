import { readFileSync } from "node:fs";
import { pick, seededRandom } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { escapeAttribute, escapeText } from "@tagmill/tree/internal";
import MarkdownIt from "markdown-it";
import footnotes from "markdown-it-footnote";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { math } from "micromark-extension-math";
import { describe, expect, it } from "vitest";
import { frontMatter, toMarkdown } from "../writing.js";

const RUNS = Number(process.env.TAGMILL_FUZZ_RUNS ?? 300);

const withMicromark = (extensions, htmlExtensions) => (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, allowDangerousProtocol: true, extensions, htmlExtensions });
function withMarkdownIt(reader) {
  reader.validateLink = () => true;
  return (markdown) => reader.render(markdown);
}
/** Each lets any tag and any address through. */
const READERS = {
  CommonMark: withMicromark([], []),
  GFM: withMicromark([gfm()], [gfmHtml()]),
  "CommonMark with mathematics": withMicromark([math()], []),
  "GFM with mathematics": withMicromark([gfm(), math()], [gfmHtml()]),
  "markdown-it as CommonMark": withMarkdownIt(new MarkdownIt("commonmark", { maxNesting: 100 })),
  "markdown-it": withMarkdownIt(new MarkdownIt({ html: true })),
  "markdown-it with links and notes": withMarkdownIt(new MarkdownIt({ html: true, linkify: true }).use(footnotes)),
};

/** What a page's text has become that it must not: an element or comment of its own, or an address that runs code. */
function liveParts(html) {
  const { body } = parse(`<!doctype html><body>${html}`);
  const addresses = [...body.getElementsByTagName("*")].flatMap((element) =>
    ["href", "src"]
      .map((name) => element.getAttribute(name) ?? "")
      .filter((address) => /^\s*(?:javascript|data):/i.test(address)),
  );
  return [...(html.match(/<\/?evil|<[!?]/g) ?? []), ...addresses];
}

function expectInert(markdown, why) {
  for (const [name, read] of Object.entries(READERS)) {
    expect(liveParts(read(markdown)), `${name}\n${why}\n${markdown}`).toEqual([]);
  }
}

const PAYLOADS = [
  "<evil onclick=a>",
  "<evil>",
  "</evil>",
  "<!-- a -->",
  "<?a?>",
  "[a](javascript:a)",
  "![a](data:a)",
  "<javascript:a>",
  "[a]: javascript:a",
  "javascript:a",
  "](javascript:a)",
  "(javascript:a)",
  ": javascript:a",
];
const SIGNS =
  String.raw`a [a] [ ] [^1] ( ) ! \ \\ | - --- : $ $$ * ** _ ~ ~~~ " ' & &lt; < > # 1. ^ http://a.b/ www.a.b/ a@b.c \( \) evil>`
    .split(" ")
    .concat(["`", "``", "```", " ", " ", " ", "\n", "\n\n", "\t", "    "]);

function pageOf(random) {
  const some = (most, make) => Array.from({ length: 1 + random(most) }, make).join("");
  const raw = () => some(3, () => pick(random, random(3) ? SIGNS : PAYLOADS));
  const [text, value] = [() => escapeText(raw()), () => escapeAttribute(raw())];
  const inline = (depth) =>
    some(4, () =>
      pick(random, [
        text,
        text,
        () => `<code>${text()}</code>`,
        () => `<code>${escapeText(pick(random, PAYLOADS))}</code>`,
        () => "<br>",
        () => `<img src="/${value()}" alt="${value()}" title="${value()}">`,
        () => `<math><mo>${text()}</mo></math>`,
        () => `<span class=math>\\(${text()}\\)</span>`,
        () => `<script type="math/tex${pick(random, ["", "; mode=display"])}">${raw().replaceAll("<!--", "")}</script>`,
        () => `<sup><a href="#n${random(2)}">1</a></sup>`,
        () => `<video src="/${value()}" title="${value()}"></video>`,
        ...(depth === 0
          ? []
          : [
              () =>
                `<a href="${pick(random, ["", "/", "http://a.b/"])}${value()}" title="${random(2) ? value() : ""}">${inline(depth - 1)}</a>`,
              () => `<span class=sidenote>${inline(depth - 1)}</span>`,
              () =>
                ((name) => `<${name}>${inline(depth - 1)}</${name}>`)(pick(random, ["b", "i", "s", "sup", "u", "kbd"])),
            ]),
      ])(),
    );
  const blocks = (depth) =>
    some(2, () =>
      pick(random, [
        () => `<p>${inline(2)}</p>`,
        () => `<p>${inline(1)}</p>`,
        () => `<h2>${inline(1)}</h2>`,
        () => `<pre class="language-${value()}">${text()}\n${escapeText(pick(random, PAYLOADS))}\n${text()}</pre>`,
        () =>
          `<table><tr><th>${inline(0)}<th>${inline(0)}<tr><td>${inline(1)}<td>${depth ? blocks(0) : text()}</table>`,
        ...(depth === 0
          ? []
          : [
              () => `<blockquote>${blocks(depth - 1)}</blockquote>`,
              () => `<ol start=${random(3)}><li>${blocks(depth - 1)}<li>${blocks(depth - 1)}</ol>`,
              () => `<ul><li><input type=checkbox>${inline(0)}${blocks(depth - 1)}</ul>`,
              () => `<dl><dt>${inline(0)}<dd>${blocks(depth - 1)}</dl>`,
            ]),
      ])(),
    );
  return `${blocks(2)}<ol><li id=n0>${random(2) ? blocks(1) : text()}<li id=n1>${inline(1)}</ol>`;
}

describe("a page's text is never live in its Markdown", () => {
  it("is checked by readers that would show it", () => {
    for (const read of Object.values(READERS)) {
      expect(liveParts(read("a <evil> [b](javascript:c) <!-- d -->"))).toHaveLength(3);
    }
  });

  const known = JSON.parse(readFileSync(new URL("../../fixtures/writing/live-markdown.json", import.meta.url), "utf8"));
  it.each([
    ...known.map((html) => html.replace("&lt;img", "&lt;evil")),
    "<p>See<sup><a href=#n>1</a></sup><ol><li id=n>javascript:a</ol>",
    "<p>http://a.b/<code>&lt;evil></code>",
    "<p>$<code>$&lt;evil></code>",
    "<p><a href=/><code>]: javascript:a</code></a><p><code>]</code>",
  ])("%s", (html) => {
    expectInert(toMarkdown(html), html);
  });

  it("in generated pages of links, titles, formulas, notes, tables and code", () => {
    for (let seed = 0; seed < RUNS; seed++) {
      const random = seededRandom(seed);
      const html = pageOf(random);
      expectInert(toMarkdown(html, { baseUrl: random(2) ? "https://example.com/" : undefined }), html);
    }
  });

  it.each(PAYLOADS)("in front matter: %s", (payload) => {
    expectInert(frontMatter({ title: payload, [payload]: `\`${payload}`, tags: [payload] }), payload);
  });

  it("and code that holds a tag is still code", () => {
    expect(toMarkdown("<p>Pay $5 for <code>&lt;b></code> at https://a.b/ or <a href=/c><code>&lt;i></code></a>")).toBe(
      "Pay \\$5 for `<b>` at https://a.b/ or [`<i>`](/c)",
    );
  });
});
