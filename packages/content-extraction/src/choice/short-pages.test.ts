import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { extract } from "../index.js";

const PARAGRAPHS = [
  "The town's swimming pool will reopen on Saturday after eight months of repairs to its roof, which was damaged in last winter's storms.",
  "Council officers said the work had cost slightly less than expected, and that the saving would pay for new lockers in the changing rooms.",
  "Lessons for children start again the following week, and season tickets will be extended by the time that the pool was closed.",
];
const TOP = `<title>Pool to reopen on Saturday | Town Crier</title>
<div class="top"><a href="/">Home</a> <a href="/news">News</a> <a href="/sport">Sport</a></div>`;
const HEADLINE = "<h1>Pool to reopen on Saturday</h1>";
const BODY = PARAGRAPHS.map((text) => `<p>${text}</p>`).join("");
const STORY = PARAGRAPHS.join("\n\n");
const PITCH =
  "Discover the mattress that forty thousand sleepers trust, with free delivery, a hundred-night trial and a ten-year guarantee. ";
const LONG = `<p>${PITCH.repeat(4)}</p><p>${PITCH.repeat(3)}</p>`;

describe("a story of one paragraph", () => {
  test.each([
    `<div class="sponsored">${LONG}</div>`,
    `<div id="sidebar"><h3>About us</h3>${LONG}</div>`,
    `<aside>${LONG}</aside>`,
    `<div role="complementary">${LONG}</div>`,
    `<div role="dialog">${LONG}</div>`,
    `<footer>${LONG}</footer>`,
  ])("outweighs %.30s", (clutter) => {
    expect(extract(`${TOP}<div>${HEADLINE}<p>${PARAGRAPHS[0]}</p></div>${clutter}`).text).toBe(PARAGRAPHS[0]);
  });

  test("outweighs a Japanese advertisement", () => {
    const story = "市民プールが土曜日に再開する。屋根の修理に八か月かかった。";
    const pitch = "今だけ初回半額でお試しいただけます。毎日の健康習慣に、国産素材だけで作った青汁をぜひどうぞ。";
    const html = `<title>市民プール再開</title><div><h1>市民プール再開</h1><p>${story}</p></div>
      <div><p>PR</p><p>${pitch.repeat(4)}</p></div>`;
    expect(extract(html).text).toBe(story);
  });
});

describe("what follows a story", () => {
  const teaser = (title: string) =>
    `<li><a href="/a">${title}</a><p>It will stay open until eight on weekdays, from the start of July.</p></li>`;

  test.each([
    `<h2>You may also like</h2><ul>${teaser("Library extends its hours")}${teaser("Museum tries late nights")}</ul>`,
    `<p>This entry was posted in <a href="/c">News</a>. Bookmark the <a href="/p">permalink</a>.</p>`,
    "<div><p>Was this article helpful?</p><button>Yes</button></div>",
  ])("is dropped: %.40s", (after) => {
    expect(extract(`${TOP}<main>${HEADLINE}${BODY}${after}</main>`).text).toBe(STORY);
  });

  test("is set apart if only a heading says that it is comments", () => {
    const remarks = [
      "About time too. My children have had to take two buses to their lessons all year.",
      "Does anyone know whether the sauna will open as well? It was not in the leaflet.",
    ];
    const entries = remarks.map((text) => `<div class="c"><b>reader</b><p>${text}</p><a href="#">Reply</a></div>`);
    expect(extract(`${TOP}<div>${HEADLINE}${BODY}</div><h3>2 comments</h3>${entries.join("")}`)).toMatchObject({
      text: STORY,
      comments: remarks.join("\n\n"),
    });
  });
});

test("a Chinese story loses its byline, editor's credit and disclaimer", () => {
  const lines = ["市游泳馆将于本周六重新开放。", "屋顶维修历时八个月。", "儿童课程下周恢复。"];
  const html = `<title>游泳馆周六重新开放_本地新闻网</title><div class="box"><h1>游泳馆周六重新开放</h1>
    <div>2024-05-03 10:30 来源：本地新闻网 作者：王明</div>
    <div class="txt">${lines.map((line) => `<p>${line}</p>`).join("")}<p>（责任编辑：李华）</p></div>
    <div>免责声明：本文仅代表作者个人观点，与本网站无关。请读者仅作参考，并请自行核实相关内容。</div></div>`;
  expect(extract(html).text).toBe(lines.join("\n\n"));
});

describe("what only looks like clutter is kept", () => {
  test("a body whose wrapper is named for the sidebar beside it", () => {
    const header = `<header>${HEADLINE}<p>${PARAGRAPHS[0]}</p></header>`;
    const body = `<div class="layout with-sidebar"><p>${PARAGRAPHS[1]}</p><p>${PARAGRAPHS[2]}</p></div>`;
    expect(extract(`${TOP}<div>${header}${body}</div>`).text).toContain(PARAGRAPHS.slice(1).join("\n\n"));
  });

  const source = 'as <a href="/report">the report</a> says.';
  test.each([
    `<h2>Related work</h2><div><p>${PARAGRAPHS[1]}</p><p>Other towns did the same, ${source}</p></div>`,
    `<h2>Comments from the mayor</h2><div><p>${PARAGRAPHS[1]}</p><p>She is pleased, ${source}</p></div>`,
    `<h2>The law</h2><p>Copyright law was not written with pools in mind: it says nothing.</p><p>${PARAGRAPHS[1]}</p>`,
  ])("a section: %.30s", (section) => {
    const { text } = extract(
      `${TOP}<article>${HEADLINE}<p>${PARAGRAPHS[0]}</p><p>${PARAGRAPHS[2]}</p>${section}</article>`,
    );
    expect(text).toContain(parse(section).getElementsByTagName("p")[0].textContent);
  });

  test.each([
    `${HEADLINE}<div role="dialog">${BODY}</div>`,
    `<div>${HEADLINE}<p>${PITCH}</p></div><div id="sidebar"><a href="/">Home</a><div id="content">${BODY}</div>`,
  ])("a body inside clutter: %.70s", (html) => {
    expect(extract(TOP + html).text).toContain(STORY);
  });

  test("a short page, beside hidden text and another story's JSON-LD", () => {
    const data = JSON.stringify({ "@type": "NewsArticle", articleBody: PITCH.repeat(9) });
    const hidden = `<div style="display:none"><h1>Best mattresses</h1>${LONG}</div>`;
    const html = `${TOP}<script type="application/ld+json">${data}</script><p>${PARAGRAPHS[0]}</p>${hidden}`;
    expect(extract(html).text).toBe(PARAGRAPHS[0]);
  });

  test("a sentence that begins as a sharing button does", () => {
    const sentence = "Share this story with a child who is learning to swim, and they may want to go on Saturday.";
    expect(extract(`${TOP}<article>${HEADLINE}${BODY}<p>${sentence}</p></article>`).text).toContain(sentence);
  });
});
