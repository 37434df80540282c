import { parseXml } from "@tagmill/tree";
import { expect, it } from "vitest";
import { elements, records } from "../index.js";

const feed = parseXml(`<rss xmlns:atom="u:atom" xmlns:dc="u:dc" xml:lang="de"><channel>
  <atom:link href="self">0</atom:link><link>1</link>
  <item dc:id="x"><link>2</link><pubDate>2024-03-05</pubDate><dc:creator><![CDATA[A & B]]></dc:creator>
  <guid isPermaLink="false" type="ID">3</guid><loc xmlns="u:map">4</loc></item></channel></rss>`);

it.each([
  ["item > link", ["2"]],
  ["channel > link", ["1"]],
  ["channel > *|link", ["0", "1"]],
  ["atom\\:link", ["0"]],
  ["dc\\:link", []],
  ["creator", ["A & B"]],
  ["dc\\:creator", ["A & B"]],
  ["pubDate", ["2024-03-05"]],
  ["pubdate", []],
  ["LINK", []],
  ["[isPermaLink=false]", ["3"]],
  ["[ispermalink]", []],
  ["[type=id]", []],
  ["[type=id i]", ["3"]],
  ["[dc\\:id] > link, [*|id] > guid", ["2", "3"]],
  ["loc:lang(de)", ["4"]],
  ["|loc, |guid", ["3"]],
  ["channel > link:first-of-type", ["1"]],
])("%s selects %j in a feed", (selector, texts) => {
  expect(elements(feed, selector).map((element) => element.textContent)).toEqual(texts);
});

it("runs a recipe on a feed", () => {
  const fields = {
    link: 'text(content("link"))',
    day: 'date(content("pubDate"))',
    id: 'attrVal("guid", "isPermaLink")',
  };
  expect(records(feed, { each: "item", fields })).toEqual([{ link: "2", day: "2024-03-05", id: "false" }]);
});
