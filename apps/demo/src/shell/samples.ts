import chinese from "../../samples/chinese.html?raw";
import contact from "../../samples/contact.html?raw";
import crossed from "../../samples/crossed.html?raw";
import japanese from "../../samples/japanese.html?raw";
import news from "../../samples/news.html?raw";
import shop from "../../samples/shop.html?raw";
import table from "../../samples/table.html?raw";
import type { Queries } from "../views/query-view.js";
import type { ViewName } from "./views.js";

export interface Sample {
  id: string;
  name: string;
  html: string;
  /** The view that shows it best. */
  view: ViewName;
  queries: Queries;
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
      expression: 'dateTime(attrVal("time", "datetime"))',
      recipe: LINKS,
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
      expression: 'date(content(".hizuke"))',
      recipe: LINKS,
    },
  },
  {
    id: "chinese",
    name: "Chinese page",
    html: chinese,
    view: "article",
    queries: { kind: "selector", selector: ".zw > p", expression: 'date(content(".sj"))', recipe: LINKS },
  },
  {
    id: "crossed",
    name: "Crossed tags",
    html: crossed,
    view: "repairs",
    queries: {
      kind: "selector",
      selector: "i",
      expression: 'count(elements("li"))',
      recipe: recipe("li", `item: ${SELF}`),
    },
  },
  {
    id: "contact",
    name: "hCard and event",
    html: contact,
    view: "data",
    queries: {
      kind: "recipe",
      selector: ".vcard .fn",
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
    id: "shop",
    name: "Shop listing",
    html: shop,
    view: "query",
    queries: {
      kind: "recipe",
      selector: ".product:has(.stock) h2",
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
    id: "table",
    name: "Table with spans",
    html: table,
    view: "data",
    queries: {
      kind: "selector",
      selector: "[rowspan], [colspan]",
      expression: 'count(elements("tbody tr"))',
      recipe: recipe("tbody tr", 'last: text(element("td:last-child"))'),
    },
  },
];
