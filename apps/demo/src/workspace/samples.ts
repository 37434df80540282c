import chinese from "../../samples/chinese.html?raw";
import contact from "../../samples/contact.html?raw";
import crossed from "../../samples/crossed.html?raw";
import forum from "../../samples/forum.html?raw";
import japanese from "../../samples/japanese.html?raw";
import manual from "../../samples/manual.html?raw";
import news from "../../samples/news.html?raw";
import product from "../../samples/product.html?raw";
import shop from "../../samples/shop.html?raw";
import table from "../../samples/table.html?raw";
import type { Settings, ViewName } from "./settings.js";

export interface Sample {
  /** Links name it, so it never changes. */
  id: string;
  name: string;
  html: string;
  /** The view that shows it best. */
  view: ViewName;
  articleForm?: Settings["article"]["form"];
  dataKind?: Settings["data"]["kind"];
  queries: Settings["query"];
}

function recipe(each: string, ...fields: string[]): string {
  return `each: ${each}\nfields:\n  ${fields.join("\n  ")}`;
}

const SELF = 'text(element(":scope"))';
const LINKS = recipe("a[href]", `text: ${SELF}`, 'url: anyURI(attrVal(":scope", "href"))');

export const SAMPLES: Sample[] = [
  {
    id: "news",
    name: "News page",
    html: news,
    view: "article",
    queries: {
      kind: "selector",
      selector: "h1, h2, h3",
      xpath: "//h2/following-sibling::p[1]",
      expression: 'dateTime(attrVal("time", "datetime"))',
      recipe: LINKS,
    },
  },
  {
    id: "product",
    name: "Shop product",
    html: product,
    view: "data",
    queries: {
      kind: "recipe",
      selector: ".price ins",
      xpath: '//th[. = "Weight"]/following-sibling::td',
      expression: 'money(content(".price"))',
      recipe: recipe(".details tr", 'name: text(element("th"))', 'value: text(element("td"))'),
    },
  },
  {
    id: "shop",
    name: "Shop listing",
    html: shop,
    view: "pick",
    queries: {
      kind: "recipe",
      selector: ".product:has(.stock) h2",
      xpath: "//li[del]/h2",
      expression: 'decimal(content(".sale .price"))',
      recipe: recipe(
        ".product",
        'name: text(element("h2"))',
        'price: decimal(content(".price"))',
        'stock: integer(match(content(".stock"), /\\d+/)) orelse 0',
        'onSale: exists(element("del"))',
        'url: anyURI(attrVal("h2 a", "href"))',
      ),
    },
  },
  {
    id: "forum",
    name: "Forum thread",
    html: forum,
    view: "data",
    queries: {
      kind: "recipe",
      selector: ".post .content",
      xpath: '//div[@class="post"][.//blockquote]/@id',
      expression: 'count(elements(".post"))',
      recipe: recipe(".post", 'author: text(element(".profile a"))', 'text: text(element(".content"))'),
    },
  },
  {
    id: "manual",
    name: "Manual",
    html: manual,
    view: "article",
    articleForm: "chunks",
    queries: {
      kind: "xpath",
      selector: "main pre",
      xpath: "//main//h2/@id",
      expression: 'text(element("pre"))',
      recipe: recipe("main tbody tr", 'option: text(element("code"))', 'meaning: text(element("td:last-child"))'),
    },
  },
  {
    id: "japanese",
    name: "Japanese page",
    html: japanese,
    view: "article",
    queries: {
      kind: "selector",
      selector: "#honbun :is(h1, h2)",
      xpath: "//h1 | //h2",
      expression: 'date(content(".hizuke"))',
      recipe: LINKS,
    },
  },
  {
    id: "chinese",
    name: "Chinese page",
    html: chinese,
    view: "article",
    queries: {
      kind: "selector",
      selector: ".zw > p",
      xpath: '//*[@class="zw"]/p',
      expression: 'date(content(".sj"))',
      recipe: LINKS,
    },
  },
  {
    id: "crossed",
    name: "Crossed tags",
    html: crossed,
    view: "repairs",
    queries: {
      kind: "selector",
      selector: "i",
      xpath: "//li[last()]",
      expression: 'count(elements("li"))',
      recipe: recipe("li", `item: ${SELF}`),
    },
  },
  {
    id: "contact",
    name: "hCard and event",
    html: contact,
    view: "data",
    dataKind: "microformats",
    queries: {
      kind: "recipe",
      selector: ".vcard .fn",
      xpath: '//a[starts-with(@href, "mailto:")]/@href',
      expression: 'dateTime(attrVal(".dtstart", "title"))',
      recipe: recipe(
        ".vcard",
        'name: text(element(".fn"))',
        'role: text(element(".role"))',
        'email: match(attrVal(".email", "href"), /^mailto:(.+)/)',
        'phone: text(element(".tel")) orelse "none"',
      ),
    },
  },
  {
    id: "table",
    name: "Table with spans",
    html: table,
    view: "data",
    dataKind: "tables",
    queries: {
      kind: "selector",
      selector: "[rowspan], [colspan]",
      xpath: "//*[@rowspan > 1]",
      expression: 'count(elements("tbody tr"))',
      recipe: recipe("tbody tr", 'last: text(element("td:last-child"))'),
    },
  },
];
