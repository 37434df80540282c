import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { readThread } from "../index.js";

const ADDRESS = "https://forum.mill.example/threads/wheel.7/";
const MENU = "<nav><a href=/>Home</a> <a href=/new>New posts</a> <a href=/members>Members</a></nav>";
const TALK = [
  ["ann", "4 March 2021 10:05", "The wheel stops at low tide, and I cannot see why. Has anyone met this?"],
  ["bo", "4 March 2021 11:30", "Look at the sluice gate first. Ours was blocked by weed."],
  ["ann", "5 March 2021 09:00", "Thanks!"],
];
const read = (html, url = ADDRESS) =>
  readThread(`<html lang=en-GB><title>The wheel stops</title>${MENU}${html}`, { url });
const thread = (write, talk = TALK) =>
  `<h1>The wheel stops</h1><div>${talk.map((one, at) => write(...one, at + 1)).join("")}</div>`;
const brief = (result) => result.posts.map(({ author, dateText, text }) => [author, dateText, text]);
const post = (name, date, words, number) => `<div class=post id=p${number}>
  <div class=profile><a href=/user/${name}>${name}</a><p>Posts: ${number * 40}<p>Joined: 1 May 2011</div>
  <div class=main><div class=head><a href="#p${number}">${date}</a></div><div class=content>${words}</div>
  <div class=signature>Millers do it by the tide, says ${name}, who has a very long signature indeed.</div>
  <div class=tools><a href="/reply?quote=${number}">Quote</a> <a href="/report/${number}">Report</a></div></div></div>`;

test("gives each post with its author, date and link, and the next page", () => {
  const result = read(`${thread(post)}<div class=pages><b>1</b> <a href=page-2>2</a> <a href=page-9>»</a></div>`);
  expect(brief(result)).toEqual(TALK);
  expect(result).toMatchObject({ title: "The wheel stops", nextPage: `${ADDRESS}page-2` });
  expect(result.posts[1]).toEqual({
    text: TALK[1][2],
    markdown: TALK[1][2],
    author: "bo",
    authorUrl: "https://forum.mill.example/user/bo",
    published: "2021-03-04T11:30",
    dateText: "4 March 2021 11:30",
    url: `${ADDRESS}#p2`,
  });
});

test.each([
  [
    "no class names",
    (n, d, w) => `<div><div><b>${n}</b></div><div>${d}</div><div>${w}</div><div><a href=/r>Reply</a></div></div>`,
  ],
  [
    "rows of a table",
    (n, d, w, i) =>
      `${i === 1 ? "<table>" : ""}<tr><td><a href=/u/${n}>${n}</a><td>Posted: ${d}<tr><td colspan=2>${w}${i === 3 ? "</table>" : ""}`,
  ],
  ["terms and definitions", (n, d, w, i) => `<dt>${i} ：<b>${n}</b>：${d}</dt><dd>${w}</dd>`],
  [
    "a byline under the words",
    (n, d, w) =>
      `<div class=answer><div class=s1><p>${w}</div><div class=s2>answered ${d} <a href=/users/1/${n}>${n}</a></div></div>`,
  ],
  [
    "no element for the words",
    (n, d, w) => `<li class=comment><cite>${n}</cite> says:<br><small>${d}</small><p>${w}</p></li>`,
  ],
  ["empty tags from an XML writer", (n, d, w, i) => `<iframe src=ad.html />${post(n, d, w, i)}`],
])("reads posts written with %s", (_, write) => {
  expect(brief(read(thread(write)))).toEqual(TALK);
});

describe("a post's words", () => {
  const second = (words) => read(thread(post, TALK.with(1, ["bo", TALK[1][1], words]))).posts[1];

  test.each(["<blockquote>It stops.</blockquote>", "<div class=quote>It stops.</div>"])(
    "keep a quotation: %s",
    (quote) => {
      expect(second(`${quote}Try the <b>gate</b>.`)).toMatchObject({
        author: "bo",
        markdown: "> It stops.\n\nTry the **gate**.",
      });
    },
  );

  test("do not lend the name and date of what they quote", () => {
    const quote = "<blockquote><cite><a href=/user/cy>cy</a> wrote: 1 June 2019 08:00</cite>It stops.</blockquote>No.";
    expect(second(quote)).toMatchObject({ author: "bo", published: "2021-03-04T11:30" });
  });

  test.each([
    "<div class=sig>Bo of the marshes</div>",
    "<br>_________________<br>Bo of the marshes",
    "<button>Like</button>",
    "<p>Last edited by bo on 6 March 2021</p>",
  ])("leave out %s", (extra) => {
    expect(second(`Try the gate, it is often blocked.${extra}`).text).toBe("Try the gate, it is often blocked.");
  });

  test("keep code and lists", () => {
    expect(second("<ul><li>Open it</ul><pre>gate --open</pre>").markdown).toBe("- Open it\n\n```\ngate --open\n```");
  });
});

test("nested replies are posts, each without its own replies", () => {
  const comment = (
    [name, date, words],
    replies = "",
  ) => `<li class=comment><div class=comment-meta><b class=fn>${name}</b>
    <time>${date}</time></div><div class=comment-content><p>${words}</div><a href=#r>Reply</a><ol>${replies}</ol></li>`;
  const story = `<article><h1>Tide mills</h1><p class=byline>By <a href=/author/cy>Cy Moor</a>, 1 March 2021</p>
    <div class=entry-content><p>${"A tide mill is driven by the rise and fall of the sea. ".repeat(9)}</div></article>`;
  const comments = `<ol id=comments>${comment(TALK[0], comment(TALK[1], comment(TALK[2])))}</ol>`;
  expect(brief(read(story + comments, "https://mill.example/2021/tide-mills"))).toEqual(TALK);
  expect(brief(read(`${story}<ol id=comments>${comment(TALK[0])}</ol>`, "https://mill.example/a"))).toEqual([TALK[0]]);
  expect(read(story, "https://mill.example/2021/tide-mills")).toBe(null);
});

test("an opening post in markup of its own is a post, with or without replies", () => {
  const opening = `<div class=topic><h1>The wheel stops</h1><div class=by><a class=username href=/user/cy>cy</a>
    <span>3 March 2021 08:00</span></div><div class=story><p>Our wheel has stopped, and nobody knows why.</div></div>`;
  const first = ["cy", "3 March 2021 08:00", "Our wheel has stopped, and nobody knows why."];
  expect(brief(read(`${opening}<div>${TALK.map((one, at) => post(...one, at)).join("")}</div>`))).toEqual([
    first,
    ...TALK,
  ]);
  expect(brief(read(opening))).toEqual([first]);
});

test("an answer that is shown twice is given once", () => {
  expect(brief(read(thread(post, [TALK[0], TALK[1], TALK[1], TALK[2]])))).toEqual(TALK);
});

describe("dates", () => {
  const dates = (...written) =>
    read(
      thread(
        post,
        TALK.map((one, at) => one.with(1, written[at])),
      ),
    ).posts.map(({ published, dateText }) => [published, dateText]);

  test("a relative one is kept as written, and completed only by the markup", () => {
    expect(
      dates("3 days ago", "<time datetime=2021-03-04T10:00Z>yesterday</time>", "<time datetime=2021-03-05></time>"),
    ).toEqual([
      [null, "3 days ago"],
      ["2021-03-04T10:00Z", "yesterday"],
      ["2021-03-05", "2021-03-05"],
    ]);
  });

  test("one that can be read only one way settles the others", () => {
    expect(dates("03/04/2021", "03/05/2021", "03/25/2021").map(([iso]) => iso)).toEqual([
      "2021-03-04",
      "2021-03-05",
      "2021-03-25",
    ]);
  });
});

test("reads a Chinese forum and Japanese comments", () => {
  const floor = (name, date, words, number) => `<div id=post_${number}><table><tr><td class=pls><div class=authi>
    <a href=space-uid-${number}.html>${name}</a></div><p>注册时间 2011-5-1</td><td class=plc><div class=pi><em>发表于 ${date}</em></div>
    <table><tr><td class=t_f>${words}</table><div class=sign>潮起潮落</div></table></div>`;
  const chinese = [
    ["小王", "2024-4-5 23:20", "水轮在退潮时停转，有人遇到过吗？"],
    ["老李", "2024-4-6 08:02", "先看看闸门。"],
  ];
  const result = read(`${thread(floor, chinese)}<a href=thread-7-2-1.html class=nxt>下一页</a>`);
  expect([brief(result), result.nextPage]).toEqual([chinese, `${ADDRESS}thread-7-2-1.html`]);
  const comment = (name, date, words, number) =>
    `<div class=comment><p>${number}. <span class=name>${name}</span> ${date}</p><div>${words}</div></div>`;
  const japanese = [
    ["名無しさん", "2024年4月5日 23:20", "水車が止まりました。"],
    ["山田", "2024年4月6日 08:02", "水門を見てください。"],
  ];
  expect(brief(read(thread(comment, japanese), "https://mill.example/archives/7.html"))).toEqual(japanese);
});

test.each([
  [
    "a forum's index",
    (n, d, w, i) =>
      `<div class=topic><h3><a href=/threads/${i}>Wheel number ${i} has stopped</a></h3><p>${w}</p><a class=username href=/user/${n}>${n}</a> <time>${d}</time></div>`,
  ],
  ["a product's reviews", (n, d, w) => `<div class=review><b class=author>${n}</b><time>${d}</time><p>${w}</p></div>`],
  ["a table of releases", (_, d, w, i) => `<div><b>Version ${i}</b><div>${d.slice(0, -6)}</div><div>${w}</div></div>`],
])("%s is no thread", (_, write) => {
  expect(read(thread(write))).toBe(null);
});

test("the next story or thread is no next page, and no link runs a script", () => {
  const html = thread(post).replaceAll("href=/user/bo", "href=javascript:user(1)");
  const result = read(`<link rel=next href=/another-story/>${html}<a rel=next href=/threads/gate.8/>Next thread</a>`);
  expect([result.nextPage, result.posts[1].author, result.posts[1].authorUrl]).toEqual([null, "bo", null]);
});

test("explains where values stand, and leaves a document as it was", () => {
  const html = thread(post);
  const document = parse(html, { url: ADDRESS });
  const before = document.outerHTML;
  const { sources } = readThread(document, { explain: true });
  const { start, end } = sources["posts[1].author"].range;
  expect([html.slice(start.offset, end.offset), sources["posts[1].url"].detail]).toEqual(["bo", "href"]);
  expect(sources.title.element).toBe("h1");
  expect(document.outerHTML).toBe(before);
});
