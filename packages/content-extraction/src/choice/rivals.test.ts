import { describe, expect, test } from "vitest";
import { extract } from "../index.js";

const STORY = [
  "The lifeboat was launched twice on Sunday, first to a yacht with a broken mast and then to two anglers cut off by the tide.",
  "Nobody was hurt, and the crew were back at the station in time for their own open day.",
];
const CHINESE = [
  "县气象台今天上午发布大风蓝色预警，预计夜间沿江地区阵风可达七级。",
  "有关部门提醒，渡口将视情况停航，市民出行前应留意通知。",
];
const VIEWS = [
  "I was on the harbour wall when they went out, and I can tell you that the swell was far worse than it looks in any of the photographs that I have seen.",
  "Every summer it is the same. People walk out to the point without looking at a tide table, and then volunteers have to leave their dinners to fetch them.",
  "My grandfather was coxswain for nineteen years, and he always said that the calm days were the busy ones, because that is when everybody takes a chance.",
  "Could the council not put up a proper sign at the slipway? The one that is there now has faded so much that nobody can read a word of it.",
  "Well done to all of them. We took the children to the open day, and they have talked about nothing else since, so expect two recruits in ten years or so.",
];
const CHINESE_VIEWS = [
  "每年这个时候都要刮几场大风，我们住在江边的人早就习惯了，只是希望渡口停航的消息能够早一点发出来，不要让大家白跑一趟。",
  "上次停航我在码头等了两个多小时，连个解释的人都没有，后来还是绕了三十公里从大桥过去的，上班迟到被扣了半天工资。",
  "气象台的预报现在越来越准了，应该表扬。家里有大棚的乡亲们赶紧把绳子紧一紧，去年我家的棚就是这样被掀掉的。",
  "说了好多年的过江隧道到底什么时候开工？一刮风一起雾两岸就断了来往，做生意的人损失实在太大，希望领导重视。",
];

const text = (paragraphs) => paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join("");
const each = (items, make) => items.map(make).join("");
const TOP = `<div class="t"><a href="/">Home</a> <a href="/local">Local</a> <a href="/sea">Sea</a></div>`;
const page = (title, body) => `<title>${title} - Coast Times</title>${TOP}${body}<div class="b">© Coast Times</div>`;
const story = (inside = "", after = "") =>
  page(
    "Busy day for lifeboat",
    `<div><div class="l"><h1>Busy day for lifeboat</h1>${text(STORY)}${inside}</div>${after}</div>`,
  );

describe("a short story is not outweighed by", () => {
  const comments = {
    "comments in plain elements": (views, date) =>
      `<div>${each(views, (view, at) => `<div class="k"><div><b>u${at}7</b> ${date}</div><div>${view}</div></div>`)}</div>`,
    "comments in pairs of rows": (views, date) =>
      `<table>${each(views, (view, at) => `<tr><td>${at + 1} ${date} 61.135.*.*</td></tr><tr><td>${view}</td></tr>`)}</table>`,
    "comments signed at their end": (views, date) =>
      `<ul>${each(views, (view, at) => `<li><p>${view}</p><span>u${at}7 ${date}</span> <a href="#">+1</a></li>`)}</ul>`,
  };

  test.each(Object.entries(comments))("%s, which are given apart", (_, write) => {
    const views = [...VIEWS, ...VIEWS.map((view) => `As I said before: ${view}`)];
    expect(extract(story("", write(views, "12 May 2019 14:05")))).toMatchObject({
      text: STORY.join("\n\n"),
      comments: views.join("\n\n"),
    });
  });

  test.each(Object.entries(comments))("%s, on a Chinese page", (_, write) => {
    const views = [...CHINESE_VIEWS, ...CHINESE_VIEWS.map((view) => `同意楼上。${view}`)];
    const body = `<table><tr><td><h1>我县发布大风预警</h1><div>${text(CHINESE)}</div>${write(views, "2009-03-12 08:41")}</td></tr></table>`;
    expect(extract(`<title>我县发布大风预警_江城网</title>${body}`).text).toBe(CHINESE.join("\n\n"));
  });

  const lead = (view, at) => `<div><h3><a href="/${at}">Letter of the day, number ${at}</a></h3><p>${view}</p></div>`;
  const pitch = [
    "Stairs need not come between you and the home that you love. A Glidewell lift is fitted in one morning, folds flat against the wall, and runs even in a power cut.",
    'More than ninety thousand households have one already. Ask for a survey this month, and servicing is included for five years. <a href="https://trk.example.net/r?utm_campaign=lift">See the models</a>',
  ];
  const appeal = [
    "Local reporting depends on people like you. For the price of a coffee each week, you can read every story that we publish.",
    "Choose monthly or annual billing, and change your mind at any time. Students pay half price.",
  ];
  const terms = [
    "With a digital pass you can read everything that we publish, on as many devices as you own, and search forty years of back numbers.",
    "The first month costs one pound. It then renews at the full price, and you may cancel in your account whenever you wish.",
  ];

  test.each([
    ["other stories' leads", "", `<div class="r">${each(VIEWS, lead)}</div>`],
    [
      "a paid feature",
      "",
      `<div class="r"><span>Paid for by Glidewell</span><h2>Stay in your home</h2>${text(pitch)}</div>`,
    ],
    [
      "a story under a label of the site's own",
      "",
      `<div class="r"><div>Glidewell Voices</div><h2>Stay in your home</h2>${text(pitch)}</div>`,
    ],
    ["a partner's message", "", `<div class="r"><div>A message from our partner</div>${text(pitch)}</div>`],
    ["an advertisement with no label", "", `<div class="r"><h2>Stay in your home</h2>${text(pitch)}</div>`],
    [
      "an offer in its element",
      `<div class="x"><h3>Read the whole story</h3>${text(terms)}<a href="/pass">Get a pass</a></div>`,
      "",
    ],
    [
      "an appeal in few of the usual words",
      `<div class="x"><h3>This one is for subscribers</h3>${text(appeal)}<a href="/subscribe">See our plans</a></div>`,
      "",
    ],
    ["an offer after it", "", `<section><h2>For subscribers</h2>${text(terms)}<button>Subscribe</button></section>`],
  ])("%s", (_, inside, after) => {
    expect(extract(story(inside, after)).text).toBe(STORY.join("\n\n"));
  });
});

describe("a thread keeps every post", () => {
  const posts = [STORY.join(" "), ...VIEWS, "Agreed.", "Thanks, all"];

  test.each([
    [
      "in plain elements",
      each(
        posts,
        (post, at) =>
          `<div class="m"><div><a href="/u/${at}">user${at}</a> 2021-05-1${at} 10:2${at}</div><div>${post}</div></div>`,
      ),
    ],
    [
      "in tables",
      each(
        posts,
        (post, at) =>
          `<table><tr><td><b>user${at}</b><br>Posts: ${at}14</td><td><div>${post}</div><a href="/q">Quote</a></td></tr></table>`,
      ),
    ],
    [
      "where the first is marked up apart",
      `<div class="question"><p>${posts[0]}</p><div>asked by <a href="/u">user0</a></div></div><div>${each(posts.slice(1), (post, at) => `<div class="answer"><p>${post}</p><div>answered 1${at} May 2021 by <a href="/u/${at}">user${at}</a></div></div>`)}</div>`,
    ],
  ])("%s", (_, thread) => {
    const html = page("Anyone see the lifeboat?", `<div><h1>Anyone see the lifeboat?</h1>${thread}</div>`);
    const result = extract(html, { url: "https://coast.example/forum/thread/4417" });
    for (const post of posts) expect(result.text).toContain(post);
  });
});

describe("a thread's page", () => {
  const NOTICE =
    "Our yearly survey of members is open until Friday, and we would like to hear from all of you, old or new.";
  const motto = (at) =>
    `Skipper of the good ship Patience, out of berth ${at}, and always glad of a hand with the ropes.`;
  const thread = (name, signature) =>
    each(
      VIEWS,
      (view, at) =>
        `<div class="post"><div><a href="/u/${at}">user${at}</a> 2021-05-1${at} 10:2${at}</div><div class="${name}">${view}</div>${signature(at)}</div>`,
    );
  const read = (above, posts) =>
    extract(page("Anyone see the lifeboat?", `<div>${above}<h1>Anyone see the lifeboat?</h1>${posts}</div>`), {
      url: "https://coast.example/forum/thread/4417",
    }).text;

  test("loses the notice above its title, and the signatures", () => {
    const found = read(
      `<div><p>${NOTICE}</p></div>`,
      thread("text", (at) => `<div class="signature">${motto(at)}</div>`),
    );
    for (const view of VIEWS) expect(found).toContain(view);
    expect(found).not.toMatch(/yearly survey|Skipper/);
  });

  test("keeps posts that are named for having a signature", () => {
    const found = read(
      "",
      thread("text has-signature", () => ""),
    );
    for (const view of VIEWS) expect(found).toContain(view);
  });
});

test("a story keeps a long list of entries, only some of which have numbers", () => {
  const entry = (view, at) =>
    `<div class="e"><div><b>Station ${"ABCDE"[at]}</b>${at < 3 ? ` 0190${at} 4417` : ""}</div><p>${view}</p></div>`;
  const { text: found } = extract(
    story(
      `<div>${each(VIEWS, entry)}</div>${text(["All five stations are open to visitors until the end of September."])}`,
    ),
  );
  for (const view of VIEWS) expect(found).toContain(view);
});

test("a story on a page with no headline is not outweighed by its comments", () => {
  const comment = (view, at) => `<tr><td><b>u${at}7</b> 12.05.2012 14:0${at}</td></tr><tr><td>${view}</td></tr>`;
  const body = `<div><b>Busy day</b><br><br>${STORY.join("<br><br>")}</div><table>${each(VIEWS, comment)}</table>`;
  const { text: found } = extract(`<title>Coast Times</title>${TOP}${body}`);
  expect(found).toContain(STORY.join("\n\n"));
  for (const view of VIEWS) expect(found).not.toContain(view);
});

test("confidence is lower where the choice was close", () => {
  const plain = extract(story(text(VIEWS)));
  const close = extract(
    story("", `<div>${each(VIEWS, (view) => `<div><div>Pat</div><div>${view}</div></div>`)}</div>`),
  );
  expect(close.confidence).toBeLessThan(plain.confidence - 0.1);
});
