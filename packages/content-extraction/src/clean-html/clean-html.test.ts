import { corpusPages, lacks, launchChromium, openOfflinePage, pick, seededRandom, tagSoup } from "@tagmill/testing";
import { parse, parseFragment } from "@tagmill/tree";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { toCleanHtml } from "../writing.js";

const RUNS = Number(process.env.TAGMILL_FUZZ_RUNS ?? 1000);
const clean = (html, options) =>
  toCleanHtml(html, { baseUrl: "https://example.com/a/", ...options }).replaceAll(">\n<", "><");

const ADDRESSES = [
  "javascript:run()",
  " JaVa\tScript:run()",
  "&#1;javascript:run()",
  "\u00a0javascript:run()",
  "java&#10;script&colon;run()",
  "vbscript:run()",
  "file:///etc/hosts",
  "data:text/html,<script>run()</script>",
  "data:image/svg+xml,<svg onload=run()>",
  "blob:https://example.com/1",
  "x' onerror='run()",
  "x&quot; onerror=&quot;run()",
  "/fine.png",
];
const BAD_PARTS = [
  "<script>run()</script>",
  '<a href="%">x</a>',
  '<a href="%" title="</title><img src=x onerror=run()>">',
  '<img src="%" alt="</noscript><img src=x onerror=run()>" onerror=run()>',
  '<img data-src="%" srcset="% 2x">',
  '<iframe allowfullscreen src="%" srcdoc="<script>run()</script>"></iframe>',
  '<video src="%">',
  '<base href="%">',
  '<math href="%"><mtext><table><mglyph><style><img src=x onerror=run()>',
  "<math><mi>x<mglyph><mi></mi></mglyph></mi><annotation-xml encoding=text/html><img src=x onerror=run()>",
  '<svg><a xlink:href="%"><text>x</text></a><style>&lt;img src=x onerror=run()&gt;',
  "<pre class='language-\"onclick=run()'>&lt;/pre&gt;&lt;img src=x onerror=run()&gt;",
  "<xmp><img src=x onerror=run()></xmp>",
  '<script type="math/tex"></span><img src=x onerror=run()></script>',
  "<ol start='1 onclick=run()'><li value=x id=cookie name=cookie style='position:fixed'>",
  "<table><tr><th colspan='2 onclick=run()'>a<th>b<tr><td>c<td>",
  "<sup><a href=#n>1</a></sup><ol><li id=n>note",
  "<figure><figcaption>",
  "<blockquote>",
];

function soup(random) {
  const part = () => pick(random, BAD_PARTS).replaceAll("%", () => pick(random, ADDRESSES));
  return Array.from({ length: 1 + random(6) }, () => (random(2) ? part() : tagSoup(random, 12))).join("");
}

/** Half have no address, so that relative links stay as they are written. */
function cleanSoups() {
  return Array.from({ length: RUNS }, (_, seed) => {
    const random = seededRandom(seed);
    return toCleanHtml(
      parse(soup(random), { url: random(2) ? "https://example.com/" : undefined, scripting: !random(4) }),
    );
  });
}

describe("toCleanHtml", () => {
  it.each([
    [
      "wrappers and their attributes go",
      '<div class=a><div style="color:red">One <span id=b>two</span></div>Three</div>',
      "<p>One two</p><p>Three</p>",
    ],
    [
      "styles get their usual names",
      "<b>a</b> <i>b</i> <strike>c</strike> <tt>d</tt>",
      "<p><strong>a</strong> <em>b</em> <del>c</del> <code>d</code></p>",
    ],
    ["empty elements go", "<p></p><ul><li> </li></ul><h2><b></b></h2>a", "<p>a</p>"],
    ["addresses are absolute", "<a href=b target=_blank>c</a>", '<p><a href="https://example.com/a/b">c</a></p>'],
    ["a link that runs code gives its text", "<a href='javascript:go()'>c</a>", "<p>c</p>"],
    [
      "a lazy image has its real address",
      "<img src=blank.gif data-src=/b.png alt=B>",
      '<p><img src="https://example.com/b.png" alt="B"></p>',
    ],
    ["a style around blocks goes inside them", "<i><h2>a</h2><p>b</p></i>", "<h2><em>a</em></h2><p><em>b</em></p>"],
    ["a layout table is unwrapped", "<table><tr><td><p>a</p><td><p>b<p>c</table>", "<p>a</p><p>b</p><p>c</p>"],
    [
      "a data table keeps its spans and empty cells",
      "<table border=1><tr><th colspan=2>a<tr><td><td>b</table>",
      '<table><thead><tr><th colspan="2">a</th></tr></thead><tbody><tr><td></td><td>b</td></tr></tbody></table>',
    ],
    [
      "code keeps its language",
      "<pre class=lang-js><b>a</b> &lt; b</pre>",
      '<pre><code class="language-js">a &lt; b</code></pre>',
    ],
    ["an item outside a list gets one", "<li>a</li>", "<ul><li>a</li></ul>"],
    [
      "MathML stays",
      "<math><msup onclick=a><mi>x</mi><mn>2</mn></msup></math>",
      "<p><math><msup><mi>x</mi><mn>2</mn></msup></math></p>",
    ],
    [
      "notes are linked by names of our own",
      "a<sup><a href=#cookie>7</a></sup><ol><li id=cookie>b</ol>",
      '<p>a<sup><a href="#fn-1">[1]</a></sup></p><ol class="footnotes"><li id="fn-1" value="1">b</li></ol>',
    ],
  ])("%s", (_, html, expected) => {
    expect(clean(html)).toBe(expected);
  });

  it("leaves out links and images when asked", () => {
    expect(clean("<a href=b>c<img src=d.png></a>", { links: false, images: false })).toBe("<p>c</p>");
  });

  it("parses to the tree that it spells, so it closes nothing around it", () => {
    for (const html of cleanSoups()) {
      expect(parseFragment(`<div>${html}</div>`).firstChild.innerHTML).toBe(html);
    }
  });
});

describe.skipIf(lacks("chromium"))("clean HTML in Chromium", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  let page: Awaited<ReturnType<typeof openOfflinePage>>;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await openOfflinePage(browser);
  });
  afterAll(() => browser?.close());

  /** What is unsafe in each text once it is inserted in a page, and again after a round trip through `innerHTML`. */
  function faultsIn(texts) {
    return page.evaluate((texts) => {
      const elements =
        `p br hr h1 h2 h3 h4 h5 h6 blockquote ul ol li dl dt dd figure figcaption table caption thead tbody
        tfoot tr th td pre code kbd strong em del ins u mark sup sub small span a img math mi mn mo ms mtext mrow mfrac
        msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd mspace mstyle
        mpadded mphantom semantics annotation`.split(/\s+/);
      const attributes = "href src alt title class id start value colspan rowspan display encoding".split(" ");
      // Images in a document of their own are not fetched.
      const holder = document.implementation.createHTMLDocument().createElement("div");
      const faultsOf = (element) => [
        ...(elements.includes(element.localName) ? [] : [element.localName]),
        ...[...element.attributes].flatMap(({ name, value }) => {
          const scheme = /^(?:href|src)$/.test(name) ? new URL(value, "https://example.com/").protocol : "https:";
          const isSafe = attributes.includes(name) && /^(?:https?|ftps?|mailto|tel|sms):$/.test(scheme);
          return isSafe && (name !== "id" || /^fn-\d+$/.test(value)) ? [] : `${name}=${value}`;
        }),
      ];
      return texts.flatMap((html) =>
        [0, 1].flatMap((round) => {
          holder.innerHTML = round === 0 ? html : holder.innerHTML;
          const faults = [...holder.querySelectorAll("*")].flatMap(faultsOf);
          return faults.length > 0 ? { faults, html: html.slice(0, 500) } : [];
        }),
      );
    }, texts);
  }

  it("is checked by a test that finds faults", async () => {
    const faults = await faultsIn(["<img onerror=a>", "<a href=' java\tscript:a'>", "<script></script>"]);
    expect(faults).toHaveLength(6);
  });

  it("holds no script, handler or dangerous address", async () => {
    expect(await faultsIn(cleanSoups())).toEqual([]);
  });

  it("runs nothing in a live page", async () => {
    const runs = await page.evaluate(
      async (texts) => {
        let runs = 0;
        window.run = () => runs++;
        for (const html of texts) document.body.append(document.createRange().createContextualFragment(html));
        await Promise.allSettled([...document.images].map((image) => image.decode()));
        await new Promise((resolve) => setTimeout(resolve));
        return runs;
      },
      [...cleanSoups().slice(0, 300), "<img src=data:, onerror=run()>"],
    );
    expect(runs, "only the last text, which was not cleaned, runs").toBe(1);
  });

  describe.skipIf(lacks("data"))("of real pages", () => {
    it("holds none either", async () => {
      const step = Number(process.env.TAGMILL_PAGE_STEP ?? 30);
      const pages = ["wcxb", "cjk", "speed"].flatMap(corpusPages).filter((_, index) => index % step === 0);
      expect(await faultsIn(pages.map((one) => toCleanHtml(one.html(), { baseUrl: "https://example.com/" })))).toEqual(
        [],
      );
    });
  });
});

it("keeps a list counting down", () => {
  expect(toCleanHtml("<ol reversed=x start=5><li>a<li>b</ol>")).toBe(
    '<ol start="5" reversed="">\n<li>a</li>\n<li>b</li></ol>',
  );
});
