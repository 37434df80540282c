import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { pick, seededRandom, tagSoup } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { extract } from "./index.js";

const fixture = (name: string) => readFileSync(new URL(`../fixtures/extract/${name}`, import.meta.url));
const cases = JSON.parse(fixture("cases.json").toString());

const PARAGRAPHS = [
  "The harbour ferry will run every twenty minutes from June, the operator said on Tuesday, after a winter in which queues often reached the fish market.",
  "Two second-hand boats have been bought from a lake service, and both are being fitted with ramps for bicycles, prams and wheelchairs at the town yard.",
  "Fares stay as they are until the autumn, when the council will look again at the subsidy, which has not risen since the old bridge was closed.",
  "Regular passengers welcomed the news, although several asked for a later last sailing, so that they could get home from the theatre without a taxi.",
];
const MENU = `<nav><ul>${["Home", "Local", "Sport", "Weather"].map((name) => `<li><a href="/${name}">${name}</a></li>`).join("")}</ul></nav>`;
const FOOTER = `<footer><p>Copyright 2024 Harbour Post. All rights reserved. <a href="/privacy">Privacy policy</a></p></footer>`;

function story({ head = "", middle = "", after = "" } = {}) {
  const [a, b, c, d] = PARAGRAPHS.map((text) => `<p>${text}</p>`);
  return `<!DOCTYPE html><html lang="en"><head><title>More ferries from June - Harbour Post</title>
<meta property="og:type" content="article">${head}</head><body>${MENU}
<article><h1>More ferries from June</h1>
${a}\n${b}\n${middle}\n${c}\n${d}</article>${after}${FOOTER}</body></html>`;
}

describe("pages that other extractors get wrong", () => {
  test.each(cases)("$name", ({ file, url, contains, excludes }) => {
    const result = extract(fixture(file), { url });
    for (const form of [result.text, result.markdown, parse(result.html).body.innerText]) {
      const flat = form.replace(/\s+/g, " ");
      for (const phrase of contains) expect(flat).toContain(phrase);
      for (const phrase of excludes) expect(flat).not.toContain(phrase);
    }
  });

  test("a thread is a forum, and its replies are not set apart as comments", () => {
    const { url } = cases.find(({ name }) => name === "forum-thread");
    expect(extract(fixture("forum-thread.html"), { url })).toMatchObject({ type: "forum", comments: null });
  });
});

describe("the result", () => {
  test("has the story without its title, menu or footer", () => {
    const result = extract(story());
    expect(result).toMatchObject({ title: "More ferries from June", language: "en", type: "article", blocks: null });
    expect(result.text).toBe(PARAGRAPHS.join("\n\n"));
    expect(result.markdown).toBe(PARAGRAPHS.join("\n\n"));
    expect(result.confidence).toBeGreaterThan(0.8);
  });

  test("survives JSON whole", () => {
    const result = extract(story(), { explain: true });
    expect(JSON.parse(JSON.stringify(result))).toEqual({ ...result });
    expect(Object.keys(result)).toEqual(expect.arrayContaining(["markdown", "html"]));
  });

  test("is the same for text, bytes, CR LF and a document, which is left as it was", () => {
    const html = story();
    const document = parse(html);
    const before = document.outerHTML;
    const expected = { ...extract(html) };
    const utf16 = Buffer.from(`\ufeff${html}`, "utf16le");
    for (const input of [Buffer.from(html), utf16, html.replaceAll("\n", "\r\n"), document]) {
      expect({ ...extract(input) }).toEqual(expected);
    }
    expect(document.outerHTML).toBe(before);
  });

  test.each(["", "<!-- nothing -->", "<script>start()</script><div id=root></div>", MENU + FOOTER])(
    "is empty with confidence 0 for a page with no content: %j",
    (html) => {
      expect(extract(html)).toMatchObject({ text: "", markdown: "", html: "", confidence: 0, type: null });
    },
  );

  test.each([
    ["<p>Hello</p>", "Hello"],
    ["Closed today.", "Closed today."],
    [`${MENU}<main><h1>Notice</h1><p>The pool is closed today.</p></main>${FOOTER}`, "The pool is closed today."],
  ])("has the little that a tiny page says: %j", (html, text) => {
    expect(extract(html).text).toBe(text);
  });

  test("falls back on the article in the JSON-LD of a page that scripts would fill", () => {
    const shell = "<div id=app></div><noscript>You need to enable JavaScript to run this app.</noscript>";
    const data = JSON.stringify({ "@type": "NewsArticle", articleBody: PARAGRAPHS.join("\n") });
    expect(extract(shell).text).toBe("");
    expect(extract(`<script type="application/ld+json">${data}</script>${shell}`).markdown).toBe(
      PARAGRAPHS.join("\n\n"),
    );
  });

  test("gives the article in the JSON-LD of a page that shows only its opening", () => {
    const articleBody = [...PARAGRAPHS, ...PARAGRAPHS.map((text) => `In short: ${text}`)].join("\n");
    const head = `<script type="application/ld+json">${JSON.stringify({ "@type": "NewsArticle", articleBody })}</script>`;
    const html = `${head}${MENU}<article><h1>More ferries from June</h1><p>${PARAGRAPHS[0]}</p></article>`;
    expect(extract(html).text).toBe(articleBody.replaceAll("\n", "\n\n"));
  });

  test("gives readers' comments apart", () => {
    const remarks = [
      "About time too, I waited an hour last Saturday in the rain.",
      "Will dogs be allowed on the new boats?",
    ];
    const items = remarks.map(
      (text, at) =>
        `<li class="comment"><div class="comment-author">reader${at}</div><p>${text}</p><a href="#r">Reply</a></li>`,
    );
    const form = `<form><p>Your email address will not be published.</p><textarea></textarea></form>`;
    const result = extract(
      story({ after: `<section id="comments"><h2>2 comments</h2><ol>${items.join("")}</ol>${form}</section>` }),
    );
    expect(result.text).toBe(PARAGRAPHS.join("\n\n"));
    expect(result.comments).toBe(remarks.join("\n\n"));
  });

  const remark = (at: number) =>
    `I have used that ferry for ${at + 2} years now, and the operator has never once answered a letter, which tells you all you need to know about how this town is run.`;
  const several = (item: (at: number) => string) => [0, 1, 2, 3, 4, 5].map(item).join("");

  test.each([
    [
      "comments known only by their heading",
      `<div><h2>Reader comments</h2>${several((at) => `<div><b>user${at}</b><p>${remark(at)}</p><a href="#">Reply</a></div>`)}</div>`,
    ],
    [
      "teasers",
      `<div><h2>More stories</h2>${several((at) => `<div><h3><a href="/${at}">Letter ${at}</a></h3><p>${remark(at)}</p></div>`)}</div>`,
    ],
    [
      "the next story of an endless page",
      `<article><h1>Letters</h1>${several((at) => `<p>${remark(at)}</p>`)}</article>`,
    ],
  ])("ends with the story, before %s", (_, after) => {
    expect(extract(story({ after })).text).toBe(PARAGRAPHS.join("\n\n"));
  });

  test.each(['<p class="byline">By Ann Lee, 4 March 2024</p>', "<p>2024年3月4日</p>"])(
    "drops %s above the text",
    (line) => {
      expect(extract(story().replace("</h1>", `</h1>${line}`)).text).toBe(PARAGRAPHS.join("\n\n"));
    },
  );

  test("drops a pointer to another page from the middle of the story", () => {
    const middle = '<p><b>Read more:</b> <a href="/bridge">Council votes on the old bridge again</a></p>';
    expect(extract(story({ middle })).text).toBe(PARAGRAPHS.join("\n\n"));
  });

  test("keeps lists, tables and code in shape", () => {
    const middle = `<ul><li>Ramps on both boats</li><li>Room for forty bicycles</li></ul>
<table><tr><th>Pier</th><th>First</th><th>Last</th></tr><tr><td>North</td><td></td><td>22:10</td></tr></table>
<pre><code class="language-sh">ferry --from north\n  --to south</code></pre>`;
    const { text, markdown } = extract(story({ middle }));
    expect(text).toContain("Ramps on both boats\nRoom for forty bicycles");
    expect(text).toContain("Pier\tFirst\tLast\nNorth\t\t22:10");
    expect(text).toContain("ferry --from north\n  --to south");
    expect(markdown).toMatch(/\| North +\| +\| 22:10 +\|/);
    expect(markdown).toContain("```sh\nferry --from north\n  --to south\n```");
  });

  test("keeps a formula whose MathML is hidden beside its rendering", () => {
    const formula = `<span class="katex"><span class="katex-mathml"><math><semantics><mi>n</mi><annotation encoding="application/x-tex">n^2</annotation></semantics></math></span><span class="katex-html" aria-hidden="true">n2</span></span>`;
    const middle = `<p>The wait at the pier grows roughly as ${formula}, according to the operator's own study of the queues.</p>`;
    expect(extract(story({ middle })).markdown).toContain("roughly as $n^2$, according");
  });

  test("does not keep its page alive", () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const used = () => {
      collect();
      return process.memoryUsage().heapUsed + process.memoryUsage().external;
    };
    const page = (at: number) => story({ head: `<script>${String(at).repeat(2_000_000)}</script>` });
    extract(page(0));
    const before = used();
    const results = Array.from({ length: 9 }, (_, at) => extract(page(at + 1), { explain: true }));
    // Nine pages are 18 MB. The engine may hold the last one, as the subject of a regular expression.
    expect(used() - before).toBeLessThan(7_000_000);
    expect(results[0].markdown).toContain("harbour ferry");
  });
});

describe("options", () => {
  const middle = `<p>The <a href="times.html">summer timetable</a> is on show at both piers, and printed copies can be had from the library.</p>
<figure><img src="/boat.jpg" alt="A boat"></figure><div class="share"><img src="/share.png" alt=""></div>`;
  const url = "https://post.example/local/ferry";

  test("links and images are absolute, and can be dropped", () => {
    const { markdown } = extract(story({ middle }), { url });
    expect(markdown).toContain("[summer timetable](https://post.example/local/times.html)");
    expect(markdown).toContain("![A boat](https://post.example/boat.jpg)");
    expect(markdown).not.toContain("share.png");
    const bare = extract(story({ middle }), { url, links: false, images: false });
    expect(bare.markdown).toContain("The summer timetable is on show");
    expect(bare.markdown + bare.html).not.toContain("post.example");
  });

  test("url applies to a document without changing it", () => {
    const document = parse(story({ middle }));
    expect({ ...extract(document, { url }) }).toEqual({ ...extract(story({ middle }), { url }) });
    expect(document.URL).toBe("about:blank");
  });

  test("precision keeps no more than the default, and recall no less", () => {
    const lengths = ["precision", "balance", "recall"].map((favor) =>
      cases.map(({ file }) => extract(fixture(file), { favor }).text.length),
    );
    for (let at = 0; at < cases.length; at++) {
      expect(lengths[0][at]).toBeLessThanOrEqual(lengths[1][at]);
      expect(lengths[1][at]).toBeLessThanOrEqual(lengths[2][at]);
    }
    expect(lengths[0]).not.toEqual(lengths[2]);
  });

  test("explain gives every block its place in the source, its score and a reason", () => {
    const html = story();
    const { blocks } = extract(html, { explain: true });
    const kept = blocks.filter((block) => block.kept);
    expect(kept.map(({ sourceRange }) => html.slice(sourceRange.start.offset, sourceRange.end.offset))).toEqual(
      PARAGRAPHS,
    );
    expect(kept[0]).toMatchObject({ tag: "p", sourceRange: { start: { line: 4, column: 4 } } });
    expect(blocks[0]).toMatchObject({ text: "Home", kept: false, reason: "marked up as navigation" });
    expect(blocks[0].score).toBeLessThan(kept[0].score);
  });

  test("bad input gets a clear error", () => {
    expect(() => extract(undefined)).toThrow("expected a page as a string, bytes or a document");
    expect(() => extract("", { favor: "both" })).toThrow('favor must be "precision", "balance" or "recall"');
    expect(() => extract(parse(""), { url: "ferry.html" })).toThrow("absolute address");
    expect(() => extract(story(), { limits: { pageSize: 10 } })).toThrow(
      expect.objectContaining({ name: "LimitError" }),
    );
  });
});

describe("hidden text", () => {
  const EXTRA = "The crew will be taken on locally, and training for the new deckhands begins at the end of April.";
  const shows = (css: string, attributes: string) =>
    extract(story({ head: `<style>${css}</style>`, middle: `<p ${attributes}>${EXTRA}</p>` }), {
      explain: true,
    }).blocks.some(({ text }) => text === EXTRA);

  test.each([
    ["a{color:red} .x, .y { DISPLAY : none !important }", 'class="a y"'],
    ["/* } */ #x{visibility:hidden}", 'id="x"'],
    ["@media print{a{color:red}} p.x{display:none}", 'class="x"'],
    ["", 'style="position:absolute;left:-9999px"'],
  ])("is dropped under %j with %s", (css, attributes) => {
    expect(shows(css, attributes)).toBe(false);
  });

  test.each([
    ["@media print{.x{display:none}}", 'class="x"'],
    [".menu .x{display:none}", 'class="x"'],
    [".x{display:none} @media(min-width:40em){.x{display:block}}", 'class="x"'],
    ["/* .x{display:none} */", 'class="x"'],
    ["", 'role="tabpanel" hidden'],
    [".x{-webkit-backface-visibility:hidden;--menu-display:none}", 'class="x"'],
    ["", 'style="backface-visibility:hidden"'],
  ])("is read under %j with %s", (css, attributes) => {
    expect(shows(css, attributes)).toBe(true);
  });

  test("a page that hides everything until its script runs is read", () => {
    const html = story().replace("<body>", '<body><div style="display:none">');
    expect(extract(html).text).toBe(PARAGRAPHS.join("\n\n"));
  });

  test("so is one that shows only its menu and footer", () => {
    const html = story().replace("<article>", '<article style="display:none">');
    expect(extract(html).text).toBe(PARAGRAPHS.join("\n\n"));
  });
});

describe("hostile pages", () => {
  test("more blocks than could be judged in memory are refused", () => {
    expect(extract("<p>word".repeat(40), { limits: { blocks: 100 } }).text).toContain("word");
    expect(() => extract("<p>word".repeat(60), { limits: { blocks: 100 } })).toThrow(/more than 100 blocks/);
  });

  test.each(["<div>", "<ul><li>x", "<table><tr><td>x", "<span class=comments><p>Some words, and more words.</p>"])(
    "deep nesting of %s overflows no stack",
    (open) => {
      const result = extract(`${open.repeat(4000)}<p>${PARAGRAPHS[0]}`, { explain: true });
      expect(result.blocks.at(-1).text).toBe(PARAGRAPHS[0]);
    },
  );

  test("tag soup gives a result whose forms agree on being empty", () => {
    const random = seededRandom(5);
    for (let round = 0; round < 300; round++) {
      const html = tagSoup(random, 30) + pick(random, PARAGRAPHS) + tagSoup(random, 30);
      const { text, confidence, markdown } = extract(html, { explain: true });
      expect(confidence > 0, html).toBe(text !== "");
      expect(markdown !== "", html).toBe(text !== "");
    }
  });
});
