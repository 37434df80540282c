import { describe, expect, test } from "vitest";
import { extract } from "../index.js";

const [A, B, C] = [
  "A cold frame is only a box with a glass lid, but it adds six weeks to each end of the growing season and costs next to nothing to make.",
  "Build the back a plank higher than the front, so that the lid slopes towards the sun and the rain runs off it instead of through it.",
  "Open it a little on any bright morning, because seedlings are more often cooked under glass than they are frozen.",
].map((paragraph) => `<p>${paragraph}</p>`);
const MENU = `<div class="top"><a href="/">Home</a> <a href="/all">All guides</a> <a href="/about">About</a></div>`;
const FRAMES = {
  article: (body) => `<article><h1>Making a cold frame</h1>${body}</article>`,
  "plain element": (body) => `<div class="w"><h1>Making a cold frame</h1><div>${body}</div></div>`,
};
const read = (body) =>
  extract(`<title>Making a cold frame</title>${MENU}${body}<div class="end">© The Allotment</div>`).text.replace(
    /\s+/g,
    " ",
  );

describe.each(Object.entries(FRAMES))("in an %s", (_, frame) => {
  test.each([
    ["a word of code", "<pre>ls</pre>", "ls"],
    [
      "code that is all links",
      '<div class="highlight"><pre><a href="/t">Frame</a>::<a href="/n">new</a></pre></div>',
      "Frame::new",
    ],
    ["code named as a comment", '<pre><span class="comment"># share this</span></pre>', "# share this"],
    ["short items", "<ul><li>Saw</li><li>4</li><li><a href='/n'>Nails</a></li></ul>", "Saw 4 Nails"],
    ["definitions", "<dl><dt>-v</dt><dd>Vent</dd><dt>-q</dt><dd>Shut</dd></dl>", "-v Vent -q Shut"],
    [
      "rows",
      "<table><tr><th>Part<th>cm<tr><td>Back<td>45<tr><td><a href='/f'>Front</a><td>30</table>",
      "Part cm Back 45 Front 30",
    ],
    ["a heading that sounds like clutter", "<h2>Newsletter</h2>", "Newsletter"],
    ["a heading that is a link", '<h2><a href="#lid">The lid</a></h2>', "The lid"],
    [
      "a callout",
      '<div class="admonition warning"><p class="title">Warning</p><p>Old paint may hold lead.</p></div>',
      "Warning Old paint may hold lead.",
    ],
    [
      "an aside",
      "<aside><b>Why glass?</b><p>Plastic clouds over within three summers, and blows away.</p></aside>",
      "Why glass? Plastic clouds",
    ],
    [
      "closed details",
      "<details><summary>Sizes</summary><p>One metre square is the most that one person can lift.</p></details>",
      "Sizes One metre",
    ],
    [
      "the titles of an accordion",
      ["Oak", "Larch"]
        .map(
          (wood) =>
            `<div><button aria-controls="${wood}">${wood}</button><div id="${wood}"><p>Boards of ${wood} last for many years without any paint at all.</p></div></div>`,
        )
        .join(""),
      "Oak Boards of Oak last for many years without any paint at all. Larch Boards",
    ],
    [
      "a quoted post",
      '<div><a href="https://social.example/@ivy/1093"><div>Ivy Marsh</div><div>Lettuces in February, from a frame made of a shower door. I will not be taking questions.</div></a></div>',
      "Lettuces in February",
    ],
  ])("%s stays between the paragraphs", (_, middle, expected) => {
    expect(read(frame(A + middle + B + C))).toContain(expected);
  });

  test.each([
    ["code", "<pre>make frame</pre>", "make frame"],
    [
      "notes that nothing cites",
      '<div class="footnotes"><ol><li>Or an old window.</li></ol></div>',
      "Or an old window.",
    ],
  ])("%s stays after the last paragraph", (_, ending, expected) => {
    expect(read(frame(A + B + C + ending))).toContain(expected);
  });

  test("a listing that is far longer than the text around it stays", () => {
    const log = "12:00 lid=open 21C\n".repeat(200);
    expect(read(frame(`${A}<pre>${log}</pre>${B}`))).toContain("12:00 lid=open 21C");
  });

  test("a teaser's title is removed from between them", () => {
    const teaser = '<div><a href="/sheds"><h3>Ten sheds that you can build in a weekend</h3></a></div>';
    expect(read(frame(A + B + teaser + C + A.replace("A cold", "So a cold")))).not.toContain("Ten sheds");
  });

  test("a caption that reads like the text is left to its picture", () => {
    const caption = "The finished frame stands against the south wall of the shed, where it has the sun until four.";
    const figure = `<div><img src="https://example.com/frame.jpg"><p class="caption">${caption}</p></div>`;
    const { text, markdown } = extract(`<title>Making a cold frame</title>${frame(A + figure + B + C)}`);
    expect(text).not.toContain(caption);
    expect(markdown).toContain(caption);
  });

  test("code stays before the first paragraph", () => {
    expect(read(frame(`<pre>struct Frame;</pre>${A}${B}`))).toContain("struct Frame;");
  });

  test.each([
    '<div class="share"><ul><li>Mail</li><li><a href="/p">Print</a></li></ul></div>',
    '<div class="newsletter"><h3>Mail</h3><form><input name="e"><button>Join</button></form></div>',
    "<div><button>Mail</button></div>",
  ])("clutter is removed from between them: %.30s", (middle) => {
    expect(read(frame(A + middle + B + C))).not.toContain("Mail");
  });
});

test.each([
  ["<aside><h2>Ingredients</h2>", "</aside>"],
  ['<div class="left"><h3>You will need</h3>', "</div>"],
  ['<div class="sidebar"><div class="recipe-ingredients">', "</div></div>"],
])("a recipe keeps its ingredients from %s", (open, close) => {
  const box = `${open}<ul><li>250 g flour</li><li>2 tbsp oil</li><li>Salt</li></ul><button>Print</button>${close}`;
  for (const body of [box + FRAMES.article(A + B), FRAMES.article(A + B) + box]) {
    const text = read(`<div>${body}</div>`);
    expect(text).toContain("250 g flour 2 tbsp oil Salt");
    expect(text).not.toContain("Print");
  }
});

test.each(["footer", "aside", "div"])("a note that kept text cites is kept from a distant %s", (tag) => {
  const cited = A.replace("</p>", '<sup><a href="#n1">1</a></sup></p>');
  const notes = `<${tag}><ol><li id="n1">Four in the north.</li></ol><p>Site by Allotment Web</p></${tag}>`;
  const text = read(`${FRAMES.article(cited + B + C)}${MENU}${notes}`);
  expect(text).toContain("Four in the north.");
  expect(text).not.toContain("Site by");
});

describe("a manual", () => {
  const SAME =
    "Returns the frame itself, so that calls can be chained, or null if the lid has been taken off in the meantime.";
  const method = (name) =>
    `<section><h2>${name}</h2><pre>frame.${name}()</pre><p>Makes the <code>frame</code> ${name}, and waits until it has done so.</p><p>${SAME}</p></section>`;
  const turn =
    '<div><p>Next: <a href="lids.html" rel="next">Lids</a>, Up: <a href="index.html" rel="up">Frames</a></p></div>';
  const text = () =>
    read(`<div><h1>Making a cold frame</h1>${turn}${A}${method("open")}${method("shut")}${turn}</div>`);

  test("keeps a paragraph that two of its entries share", () => {
    expect(text().split(SAME)).toHaveLength(3);
  });

  test("loses the links that turn its pages", () => {
    expect(text()).not.toContain("Lids");
  });
});
