import { readFileSync } from "node:fs";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { readMetadata } from "./index.js";

const read = (html, url = "https://www.millpress.example/a/") => readMetadata(parse(html, { url }));
const jsonLd = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const meta = (name, content) => `<meta property="${name}" content="${content}">`;
const underHeadline = (html) => `<title>Tide mills</title><h1>Tide mills</h1>${html}<p>The tide fills a pond.</p>`;

const fixture = (file) => readFileSync(new URL(`../../fixtures/metadata/${file}`, import.meta.url));

it.each(JSON.parse(fixture("cases.json")))("$why", ({ file, url, fields }) => {
  const found = read(fixture(file), url);
  expect({ ...found, published: found.published?.slice(0, 10) }).toMatchObject(fields);
});

it("gives null for everything that a page does not say", () => {
  expect(new Set(Object.values(read("<p>Hello")))).toEqual(new Set([null]));
});

it("reads what a page declares", () => {
  const html = `<html lang=en_gb><base href=/b/><title>Tide mills | Mill Press</title><link rel=canonical href=tide>
    ${meta("og:site_name", "Mill Press")}${meta("og:image", "i.jpg")}${meta("og:description", "Salt &amp;amp; flour")}
    ${jsonLd({ "@type": "NewsArticle", author: [{ name: "Ann Lee" }, "By Bo Kim"], datePublished: "2023-05-04T08:30:00+0200", dateModified: "June 1, 2023" })}`;
  expect(read(html)).toEqual({
    title: "Tide mills",
    author: "Ann Lee, Bo Kim",
    published: "2023-05-04T08:30:00+02:00",
    modified: "2023-06-01",
    language: "en-GB",
    siteName: "Mill Press",
    description: "Salt & flour",
    image: "https://www.millpress.example/b/i.jpg",
    canonicalUrl: "https://www.millpress.example/b/tide",
  });
});

it("takes no address that could run code, and falls back to the picture under the headline", () => {
  const html = `<link rel=canonical href="javascript:a()">${meta("og:image", "javascript:a()")}`;
  const { image, canonicalUrl } = read(html + underHeadline("<img src=me.jpg width=40><img data-src=mill.jpg>"));
  expect([image, canonicalUrl]).toEqual(["https://www.millpress.example/a/mill.jpg", null]);
});

it("survives JSON-LD of any shape", () => {
  const odd = [
    null,
    1,
    [[]],
    { "@type": "Article", author: [null, [], { name: {} }], image: [3], headline: {}, publisher: 1 },
  ];
  expect(read(`${jsonLd(odd)}<script type="application/ld+json">{</script><title>A</title>`).title).toBe("A");
});

it("takes no name or date from the teasers of a listing", () => {
  const teaser = "<div><h2><a href=/1>Salt</a></h2><p class=author>Ann Lee</p><p>March 4, 2021</p></div>";
  const { author, published } = read(underHeadline("<span>a</span>".repeat(20) + teaser.repeat(3)));
  expect([author, published]).toEqual([null, null]);
});

describe("title", () => {
  it.each([
    ["<title>Tide mills - The Daily Wheel</title>", "Tide mills"],
    [
      "<title>Mill Press: news | Tide mills and their ponds</title><h1>Tide mills and their ponds</h1>",
      "Tide mills and their ponds",
    ],
    ["<title>Mill Press » Tide mills</title><h1>Mill Press</h1>", "Tide mills"],
    ["<title>Salt - and why it matters | Wheel</title><h1>Salt - and why it matters</h1>", "Salt - and why it matters"],
    ["<title>Tide mills | Wheel</title><h1>Subscribe now</h1><h2>Tide mills</h2>", "Tide mills"],
    ["<title>Old tide mills</title><h1><span class=kicker>History</span>Tide mills of old</h1>", "Tide mills of old"],
    ["<title>潮汐磨坊的历史_文化频道_某某网</title>", "潮汐磨坊的历史"],
    ["<title>潮の水車を訪ねて｜水車新聞</title>", "潮の水車を訪ねて"],
    ["<title>Mill Press - The heart of the harbour</title><h1>Why did the wheel stop?</h1>", "Why did the wheel stop?"],
    ["<title>Logs — The Wheel 2.33 manual for busy millers</title><h1>Logs</h1>", "Logs"],
    ["<title>Tide mills</title><h1>Tide mills | Opinion</h1>", "Tide mills"],
    ["<title>Millstones</title><h1>Millstones (102)</h1>", "Millstones"],
    ["<title>Rye | Flour</title><h1>Rye<span>Stone-ground and wholemeal</span></h1>", "Rye"],
    ["<title>水車の話</title><h1><ruby>水車<rt>すいしゃ</rt></ruby>の話</h1>", "水車の話"],
    ["<h1>Only a heading</h1>", "Only a heading"],
  ])("of %s", (html, title) => {
    expect(read(html).title).toBe(title);
  });
});

describe("a page whose title is only a site's or a section's name", () => {
  const story = "<p>村口的潮汐磨坊停转了四十年，今年春天终于重新开放。每天涨潮时，海水灌满水塘，退潮时推动水轮。</p>";
  const menu = "<a href=/>首页</a> &gt; <a href=/x>地方新闻</a>";

  it.each([
    ["磨坊新闻网", "<td class=bt_title>潮汐磨坊重新开放</td>"],
    ["显示", "<p align=center><strong>潮汐磨坊重新开放</strong></p><p>王小明</p>"],
    ["无标题文档", "<font size=5>潮汐磨坊重新开放</font><p><b>来源：海港日报</b></p>"],
    ["", "<h3>潮汐磨坊重新开放</h3>"],
    ["海港博客 » 潮汐磨坊重新开放", "<p>潮汐磨坊重新开放</p>"],
    ["小王的博客", "<h1>小王的博客</h1><div class=post-title>潮汐磨坊重新开放</div>"],
  ])("takes the line above the story: %s", (title, html) => {
    expect(read(`<title>${title}</title>${menu}<table><tr>${html}</table>${story}`).title).toBe("潮汐磨坊重新开放");
  });

  it("does so in Japanese", () => {
    const html = `<title>水車のブログ</title><h1>水車のブログ</h1><h2>潮の水車を訪ねて</h2>
      <p>四十年のあいだ止まっていた水車が、この春ふたたび回りはじめた。満ち潮で池を満たす。</p>`;
    expect(read(html).title).toBe("潮の水車を訪ねて");
  });

  it("keeps a short title that the page shows", () => {
    expect(read(`<title>磨坊的春天</title><b>磨坊的春天</b><p><b>一、四十年前</b></p>${story}`).title).toBe(
      "磨坊的春天",
    );
  });
});

describe("author", () => {
  it.each([
    ["<p>By Ann Lee and Bo Kim | March 3, 2021</p>", "Ann Lee, Bo Kim"],
    ["<p class=byline>Ann Lee, PhD, Senior Editor, Mill Press</p>", "Ann Lee"],
    ["<p><span>By</span><a href=/x>Ann Lee</a><span>Staff</span></p>", "Ann Lee"],
    ["<p>Posted on 3 May 2020 by <a href=/x>miller</a> in News</p>", "miller"],
    ["<p>Ann Lee | Senior Writer | July 2, 2024</p>", "Ann Lee"],
    ["<a rel=author href=/x>Ann Lee</a>, <a rel=author href=/y>Bo Kim</a>", "Ann Lee, Bo Kim"],
    ["<div class='p-author h-card'><img alt=x><span class=p-name>Ann Lee</span> likes mills</div>", "Ann Lee"],
    ["<span itemprop=author itemscope><meta itemprop=name content='Ann Lee'></span>", "Ann Lee"],
    ["<p>Von Jürgen von der Mühle, Korrespondent</p>", "Jürgen von der Mühle"],
    [`${meta("author", "webdesk")}<p>By Ann Lee</p>`, "Ann Lee"],
    ["<p>By the time it was built, steam had come.</p>", null],
    ["<p>By Ann Lee @annlee, Harbour Times</p>", "Ann Lee"],
    ["<p>By Ann Lee, Harbour Times</p>", "Ann Lee"],
    ["<p>By default, use 4 threads.</p>", null],
    ["<p>By Monday, the river had risen.</p>", null],
    ["<p>By Ann Lee's account, the wheel never stopped.</p>", null],
    ["<p>Stop the wheel, by running:</p>", null],
    ["<p>The Old Mill, by Ann Lee, is a fine book.</p>", null],
    ["<p>Von Berlin nach Hamburg sind es zwei Stunden.</p>", null],
    ["<p>Par exemple, le moulin.</p>", null],
    ["<p>Come and see.</p><p>It is near.</p><p>It is free.</p><h2>By Public Transport</h2>", null],
    ["<p>By Ann Lee, senior writer at the Harbour Times.</p>", "Ann Lee"],
    ["<p>This post was written by Ann Lee, a miller.</p>", "Ann Lee"],
    ["<p>by miller</p>", "miller"],
    [`${meta("author", "Bo Kim")}<p>By Ann Lee</p>`, "Ann Lee"],
    [`${meta("og:type", "article")}<img alt="Photo of Ann Lee"><p>Ann Lee</p>`, "Ann Lee"],
    [`${meta("og:type", "article")}<img alt="Water Wheels of old"><p>Water Wheels</p>`, null],
    ["<p>Photo by Ann Lee</p>", null],
    ["<div class=comments><b class=author>Bo Kim</b></div>", null],
  ])("in %s", (html, author) => {
    expect(read(underHeadline(html)).author).toBe(author);
  });

  it.each([
    ["zh", "<p>2024年5月6日 09:30 来源：新华网 作者：王小明 李华 责任编辑：张三</p>", "王小明, 李华"],
    ["zh", "<p>本报北京5月6日电（记者王小明、李华）潮汐磨坊重新开放。</p>", "王小明, 李华"],
    ["zh-TW", "<p>記者王小明／台北報導</p>", "王小明"],
    ["zh-TW", "<p>〔記者王小明、李華／台北報導〕潮汐磨坊重新開放。</p>", "王小明, 李華"],
    ["zh", "<p>文/王小明</p>", "王小明"],
    ["zh", "<p>本报记者 王小明</p>", "王小明"],
    ["zh", "<p>责任编辑：张三</p>", null],
    ["zh", "<p>记者：您怎样看待这座磨坊的历史和它的未来？</p>", null],
    ["ja", "<p>文＝山田 太郎　写真＝佐藤花子</p>", "山田 太郎"],
    ["ja", "<p>取材・文／山田太郎</p>", "山田太郎"],
    ["ja", "<dl><dt>著者<dd>やまだ たろう</dl>", "やまだ たろう"],
    ["ja", "<p class=author>山田太郎 記者</p>", "山田太郎"],
  ])("in %s: %s", (language, html, author) => {
    expect(read(`<html lang=${language}>${underHeadline(html)}`).author).toBe(author);
  });
});

describe("dates", () => {
  it.each([
    ["en", "March 3rd, 2021 at 2:05 pm", "2021-03-03T14:05:00"],
    ["en", "03/04/2021", "2021-03-04"],
    ["en-GB", "03/04/2021", "2021-04-03"],
    ["de", "3. März 2021", "2021-03-03"],
    ["de", "03.04.2021", "2021-04-03"],
    ["es", "3 de abril de 2021", "2021-04-03"],
    ["zh", "发布时间：2021年3月4日 09:30", "2021-03-04T09:30:00"],
    ["zh", "二〇二一年三月二十四日", "2021-03-24"],
    ["ja", "２０２１年３月４日", "2021-03-04"],
    ["ja", "2021年3月4日(木) 9時05分", "2021-03-04T09:05:00"],
    ["ja", "令和元年5月1日", "2019-05-01"],
    ["ko", "입력 2021. 3. 4.", "2021-03-04"],
    ["en", "<time datetime=2021-03-04T10:00Z>yesterday</time>", "2021-03-04T10:00:00Z"],
    ["en", "2021-03-04 10:00 GMT+8", "2021-03-04T10:00:00+08:00"],
    ["en", "2021-03-04 10:00 (UTC-03:30)", "2021-03-04T10:00:00-03:30"],
    ["en", "2021-03-04 10:00-05:00", "2021-03-04T10:00:00-05:00"],
    ["en", "2021-03-04T10:00:00+08", "2021-03-04T10:00:00+08:00"],
    ["en", "2021-03-04 03:00 -05:00", "2021-03-04T03:00:00-05:00"],
    ["en", "2021-03-04 10:00:00 -05:00", "2021-03-04T10:00:00-05:00"],
    ["en", "2021-03-04 10:00-12:00", "2021-03-04T10:00:00"],
    ["de", "04.03.2021 10:00 Zürich", "2021-03-04T10:00:00"],
    ["zh", "2021年3月4日 下午3:05", "2021-03-04T15:05:00"],
    ["zh", "2021年3月4日 3:05 下午", "2021-03-04T15:05:00"],
    ["ja", "2021年3月4日 午前0時05分", "2021-03-04T00:05:00"],
    ["hr", "5. listopada 2024.", "2024-10-05"],
    ["pl", "5 listopada 2024", "2024-11-05"],
    ["ar", "١٤ تشرين الأول ٢٠٢٣", "2023-10-14"],
    ["el", "21 Νοεμβρίου 2011", "2011-11-21"],
    ["th", "14 ตุลาคม 2566", "2023-10-14"],
    ["en", "This entry was posted on March 3, 2021 and is filed under mills.", "2021-03-03"],
    ["en", "By Ann Lee | March 3, 2021 | a five minute read about old mills", "2021-03-03"],
    ["en", "It was released on October 5, 2020.", null],
    ["en", "The study was published on March 3, 2021.", null],
    ["zh", "磨坊于2021年3月4日重新开放。", null],
    ["en", "Last post: March 3, 2021", null],
    ["en", "1970-01-01", null],
    ["en", "3 days ago", null],
    ["zh", "3月4日 昨天", null],
    ["en", "February 30, 2021", null],
    ["en", "Version 1.2.10", null],
    ["en", "Joined May 3, 2011", null],
    ["en", "The mill was opened again by the mayor on March 3, 2021, after a long repair.", null],
  ])("in %s: %s", (language, text, published) => {
    expect(read(`<html lang=${language}>${underHeadline(`<p>${text}</p>`)}`).published).toBe(published);
  });

  it.each([
    "<p>Updated <time datetime=2022-01-02>Jan 2</time></p><p>March 4, 2021</p>",
    "<p>更新日：2022年1月2日 公開日：2021年3月4日</p>",
    "<p>2021.03.04 公開 2022.01.02 更新</p>",
    "<p>2021/3/4（2022/1/2更新）</p>",
    "<time class=dt-updated datetime=2022-01-02></time><time class=dt-published datetime=2021-03-04></time>",
  ])("tells published from modified in %s", (html) => {
    expect(read(underHeadline(html))).toMatchObject({ published: "2021-03-04", modified: "2022-01-02" });
  });

  it("reads 03/04/2021 by the country of the address, where the language has none", () => {
    expect(read(underHeadline("<p>03/04/2021</p>"), "https://mill.example.co.uk/a").published).toBe("2021-04-03");
  });

  it("dates a video by its upload, but not an article by its video", () => {
    const video = { "@type": "VideoObject", uploadDate: "2017-06-12" };
    expect(read(jsonLd(video)).published).toBe("2017-06-12");
    expect(read(jsonLd([{ "@type": "Article" }, video])).published).toBe(null);
  });

  it("gives a moment in the page's own zone", () => {
    const html = meta("article:published_time", "2021-03-05T03:05:00Z");
    const shown = "<time datetime=2021-03-04T19:05:00-08:00>March 4, 2021</time>";
    expect(read(html + underHeadline(shown)).published).toBe("2021-03-04T19:05:00-08:00");
  });

  it("reads a day in the address", () => {
    expect(read("<p>a", "https://example.com/2021/03/04/mills").published).toBe("2021-03-04");
  });
});
