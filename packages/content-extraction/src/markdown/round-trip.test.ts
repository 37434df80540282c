import { corpusPages, lacks, pick, seededRandom, tagSoup } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { escapeAttribute, escapeText } from "@tagmill/tree/internal";
import MarkdownIt from "markdown-it";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe, expect, it } from "vitest";
import { toCleanHtml, toMarkdown } from "../writing.js";

const RUNS = Number(process.env.TAGMILL_FUZZ_RUNS ?? 400);
const PIECES =
  String.raw`a b 語 の é 1 12 * ** *** _ __ ~ ~~ ~~~ # ## > - -- --- + = === . ) ( [ ] [^1] [x] ]( ]: ! \ \\ | : :-
  < <b> </b> <!-- <a@b.c> & &amp; &#35; ; " ' 「 」 。 ， € 😀 $ $$ ^ http://x.y/ www.x.y`
    .split(/\s+/)
    .concat(["`", "``", "```", " ", " ", " ", " ", " ", "\u3000"]);

const markdownIt = new MarkdownIt({ html: true, maxNesting: 100 });
/** Independent readers of GFM. Both let any tag through. */
const READERS = {
  micromark: (markdown) =>
    micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
  "markdown-it": (markdown) => markdownIt.render(markdown).replace(/(?<=<\/?)s(?=>)/g, "del"),
};
const renderWith = (reader, markdown) => parse(`<!doctype html><body>${READERS[reader](markdown)}`).body;

const words = (text) => text.replace(/\s+/g, " ").trim();
const squeezed = (text) => text.replace(/\s+/g, "");
const nasty = (random, most = 6) => Array.from({ length: 1 + random(most) }, () => pick(random, PIECES)).join("");

function* descendants(root) {
  for (const child of root.childNodes) {
    yield child;
    yield* descendants(child);
  }
}

/** Each letter, with the names of those of its ancestors that match. */
function lettersIn(root, names, letters = /[ab語のé]/g) {
  return [...descendants(root)].flatMap((node) => {
    const around = [];
    for (let at = node.parentNode; at !== root; at = at.parentNode)
      if (names.test(at.localName)) around.push(at.localName);
    return (node.data?.match(letters) ?? []).map((letter) => ({ letter, around }));
  });
}

function forSeeds(check) {
  for (let seed = 0; seed < RUNS; seed++) check(seededRandom(seed));
}

describe.each(Object.keys(READERS))("Markdown read by %s", (reader) => {
  const render = (markdown) => renderWith(reader, markdown);

  it("keeps text as text, wherever it stands", () => {
    const places = [
      ["<p>%</p>", "p"],
      ["<p>%<br>%<br>%</p>", "br p"],
      ["<h2>%</h2>", "h2"],
      ["<ul><li>%<br>%</li><li>%</li></ul>", "br li ul"],
      ["<blockquote><p>%</p></blockquote>", "blockquote p"],
      ["<p>%<a href='/u'>%</a>%</p>", "p"],
      ["<p>%<code>%</code>%</p>", "code p"],
      ["<ol><li><pre>%\n%</pre></li></ol>", "code li ol pre"],
      ["<table><tr><th>a%<th>%<tr><td>%<td>b%</table>", "table tbody td th thead tr"],
    ];
    forSeeds((random) => {
      const [pattern, allowed] = pick(random, places);
      const html = pattern.replaceAll("%", () => escapeText(nasty(random)));
      const markdown = toMarkdown(html);
      const body = render(markdown);
      const why = `${html}\n${markdown}`;
      expect(words(body.innerText), why).toBe(words(parse(html).body.innerText));
      // GFM links a bare address, which changes no text.
      const names = [...descendants(body)].map((node) => node.localName).filter(Boolean);
      expect(
        names.filter((name) => !`a p ${allowed}`.split(" ").includes(name)),
        why,
      ).toEqual([]);
    });
  });

  it("keeps emphasis and links on the same letters, beside punctuation and CJK", () => {
    forSeeds((random) => {
      const inline = (depth, isInLink) =>
        Array.from({ length: 1 + random(3) }, () => {
          const name = pick(random, ["strong", "em", "strong", "em", "del", "code", isInLink ? "span" : "a"]);
          if (depth === 0 || random(2))
            return pick(random, [
              "a",
              "語",
              "b の",
              "<br>",
              escapeText(nasty(random, 2).replace(/x\.y|a@|www|http/g, "")),
            ]);
          return name === "code"
            ? `<code>${escapeText(pick(random, ["1", "`", "1 *"]))}</code>`
            : `<${name} href="/u">${inline(depth - 1, isInLink || name === "a")}</${name}>`;
        }).join("");
      const html = `<p>${inline(4, false)}</p>`;
      const markdown = toMarkdown(html);
      const [before, after] = [parse(html).body, render(markdown)];
      const styled = (body) =>
        lettersIn(body, /^(?:strong|em|del|a)$/).map(({ letter, around }) => letter + [...new Set(around)].sort());
      expect(squeezed(after.textContent), `${html}\n${markdown}`).toBe(squeezed(before.textContent));
      expect(styled(after), `${html}\n${markdown}`).toEqual(styled(before));
    });
  });

  it("keeps blocks in their lists and quotes", () => {
    forSeeds((random) => {
      const some = (make) => Array.from({ length: 1 + random(3) }, make).join("");
      const blocks = (depth) =>
        some(() => {
          const kind = pick(
            random,
            depth === 0
              ? ["p", "h3", "pre"]
              : ["p", "h3", "pre", "ul", "ol", "ol start=9", "blockquote", "hr", "table"],
          );
          if (kind === "hr") return "<hr>";
          if (kind === "table") return "<table><tr><th>a<th>b<tr><td>a<td>b</table>";
          // A lone bullet that starts with a heading would be taken for a wrapper.
          if (/^[uo]l/.test(kind))
            return `<${kind}>${some(() => `<li>${blocks(depth - 1)}</li>`)}${kind === "ul" ? "<li>a" : ""}</${kind.slice(0, 2)}>`;
          return `<${kind}>${kind === "blockquote" ? blocks(depth - 1) : pick(random, ["a", "b\n\n  a"])}</${kind}>`;
        });
      const html = blocks(random(4));
      const markdown = toMarkdown(html);
      // micromark's HTML loses the line ends of code that follows a paragraph of a tight list.
      const lines = (code) => (reader === "micromark" ? code.replaceAll("\n", "") : code);
      const shape = (body) => ({
        letters: lettersIn(body, /^(?:ul|ol|li|blockquote|h3|pre|td|th)$/),
        code: [...descendants(body)]
          .filter((node) => node.localName === "pre")
          .map((pre) => lines(pre.textContent.trim())),
      });
      expect(shape(render(markdown)), `${html}\n${markdown}`).toEqual(shape(parse(html).body));
    });
  });

  it("keeps addresses, titles and alternative text", () => {
    forSeeds((random) => {
      const [path, title, alt] = [nasty(random), words(`t${nasty(random)}`), words(`a${nasty(random)}`)].map((text) =>
        text.replaceAll("\u3000", ""),
      );
      const url = new URL(`https://example.com/?${path}#${path}`).href;
      const html = `<a href="${escapeAttribute(url)}" title="${escapeAttribute(title)}"><img src="/i.png" alt="${escapeAttribute(alt)}"></a>`;
      const markdown = toMarkdown(random(2) ? html : `<table><tr><th>${html}<th>b</table>`);
      const link = [...descendants(render(markdown))].find((node) => node.localName === "a");
      expect(decodeURI(link.getAttribute("href")), markdown).toBe(decodeURI(url));
      expect(link.getAttribute("title"), markdown).toBe(words(title));
      expect(link.firstChild.getAttribute("alt"), markdown).toBe(words(alt));
    });
  });

  it("finds no tag or link in a formula", () => {
    forSeeds((random) => {
      const formula = () =>
        `<script type="math/tex${pick(random, ["", "; mode=display"])}">${nasty(random).replace(/x\.y|<!--/g, "")}</script>`;
      const markdown = toMarkdown(
        `<p>${escapeText(nasty(random).replace(/x\.y|@/g, ""))}${formula()}(b) ${formula()}</p>`,
      );
      const names = [...descendants(render(markdown))].map((node) => node.localName ?? node.nodeName);
      expect(
        names.filter((name) => /^(?:b|img|#comment)$/.test(name)),
        markdown,
      ).toEqual([]);
      expect(micromark(markdown), markdown).not.toContain("<a ");
    });
  });

  it("shows the same words as the HTML form, for tag soup", () => {
    forSeeds((random) => {
      const document = parse(tagSoup(random, 60, ["math"]), { repair: "standard" });
      const markdown = toMarkdown(document);
      const letters = (body) => [...squeezed(body.textContent)].sort().join("");
      expect(letters(render(markdown)), `${document.outerHTML}\n${markdown}`).toBe(
        letters(parse(toCleanHtml(document)).body),
      );
    });
  });
});

describe.skipIf(lacks("data"))("real pages", () => {
  it("show the same words in Markdown as in the HTML form", () => {
    const step = Number(process.env.TAGMILL_PAGE_STEP ?? 60);
    const pages = ["wcxb", "cjk", "speed"].flatMap(corpusPages).filter((_, index) => index % step === 0);
    let compared = 0;
    for (const page of pages) {
      const document = parse(page.html(), { url: "https://example.com/" });
      const html = toCleanHtml(document);
      // Each form has its own way with these.
      if (/<math|class="(?:math|footnotes)|[☑☐]/.test(html)) continue;
      const vocabulary = (body) => new Set(body.innerText.split(/\s+/).filter(Boolean));
      const [wanted, found] = [
        vocabulary(parse(html).body),
        vocabulary(renderWith("markdown-it", toMarkdown(document))),
      ];
      const differences = [...found]
        .filter((word) => !wanted.has(word))
        .concat([...wanted].filter((word) => !found.has(word)));
      expect.soft(differences.slice(0, 8), page.id).toEqual([]);
      compared++;
    }
    expect(compared).toBeGreaterThan(pages.length / 2);
  });
});
