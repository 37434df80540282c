import { records } from "@tagmill/query";
import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { readList } from "../index.js";

const url = "https://shop.example/tools/";
const NAMES = ["Copper trowel", "Steel garden hoe", "Ash handled rake", "Bulb planter", "Pruning saw"];
const MENU = `<nav><ul>${"Home Tools Seeds Bulbs Help Basket".replace(/\w+/g, "<li><a href=/$&>$&</a>")}</ul></nav>`;
const pageOf = (content) => `<html lang=en-GB><title>Tools</title>${MENU}<main><h1>Tools</h1>${content}</main>`;
const each = (write, names = NAMES) => names.map((name, at) => write(name, at + 1)).join("");
const read = (content) => readList(pageOf(content), { url });
const column = (content, field) => read(content).items.map((item) => item[field]);
const LINKS = NAMES.map((_, at) => `https://shop.example/p/${at + 1}`);
const card = (name, at) => `<li class=card><a href=/brand/acme class=brand>Acme</a>
  <a href=/p/${at}><img src="data:," data-src=/i/${at}.jpg></a><h3><a href=/p/${at}>${name}</a></h3>
  <p class=prices>${at === 2 ? "<del>£30.00</del> <ins>£2.50</ins>" : `<span>£${at}.50</span>`}</p></li>`;
const grid = (names) => `<ul class=grid>${each(card, names)}</ul>`;

test("reads a shop's grid, with the price to pay and the picture that loads", () => {
  const { items } = read(grid());
  expect(items.map(({ price }) => price)).toEqual([1.5, 2.5, 3.5, 4.5, 5.5]);
  expect(items[0]).toEqual({
    title: "Copper trowel",
    url: LINKS[0],
    image: "https://shop.example/i/1.jpg",
    price: 1.5,
    currency: "GBP",
    published: null,
    text: expect.stringMatching(/^Acme\s+Copper trowel\s+£1\.50$/),
  });
});

test("its recipe reads the same items, and those of the list's other pages", () => {
  const { items, recipe } = read(grid());
  const stored = JSON.parse(JSON.stringify(recipe));
  expect(items).toMatchObject(records(parse(pageOf(grid()), { url }), stored));
  const other = records(parse(pageOf(grid(["Sieve", "Dibber"])), { url }), stored);
  expect(other.map(({ title, price }) => [title, price])).toEqual([
    ["Sieve", 1.5],
    ["Dibber", 2.5],
  ]);
});

test.each([
  [
    "whole cards as links",
    each((name, at) => `<a href=/p/${at}><img src=${at}.jpg><div>${name}</div><div>£${at}.00</div></a>`),
  ],
  [
    "rows of a table",
    `<table><tr><th>Name<th>Stock${each((name, at) => `<tr><td><a href=/p/${at}>${name}</a><td>${at} are in stock at our shop`)}</table>`,
  ],
  [
    "terms and definitions",
    `<dl>${each((name, at) => `<dt><a href=/p/${at}>${name}</a><dd>A tool for bed number ${at}, with a long handle.`)}</dl>`,
  ],
  [
    "a button for a link",
    each(
      (name, at) =>
        `<div class=tile><h2>${name}</h2><p>A tool for bed number ${at}.</p><a href=/p/${at}>Read more</a></div>`,
    ),
  ],
  [
    "headings between them",
    `<h2>Digging</h2><ul class=grid>${card(NAMES[0], 1)}${card(NAMES[1], 2)}</ul><h2>Others</h2><ul class=grid>${[3, 4, 5].map((at) => card(NAMES[at - 1], at)).join("")}</ul>`,
  ],
  [
    "an advertisement among them",
    `<ul class=grid>${each((name, at) => card(name, at) + (at === 2 ? "<li class=ad>Advertisement" : ""))}</ul>`,
  ],
])("reads entries written with %s", (_, content) => {
  expect([column(content, "title"), column(content, "url")]).toEqual([NAMES, LINKS]);
});

test.each([
  ["<time datetime=2021-03-0$>Monday</time>"],
  ["<span>$ March 2021</span>"],
  ["<p class=meta>By Ann Lee | March $, 2021 | 3 comments</p>"],
  ["<span>2021年3月$日</span>"],
])("dates a blog's stories by %s", (date) => {
  const story = (name, at) =>
    `<article><h2><a href=/p/${at}>${name}</a></h2>${date.replace("$", at)}<p>How to choose one.</article>`;
  expect(column(each(story), "published")).toEqual([1, 2, 3, 4, 5].map((day) => `2021-03-0${day}`));
});

test("reads a Japanese shop, whose titles are short", () => {
  const item = (name, at) =>
    `<li><a href=/p/${at}><img src=${at}.jpg><p class=name>${name}</p><p>${at},980円<small>(税込)</small></p></a>`;
  const { items, nextPage } = readList(
    `<html lang=ja><ul>${each(item, ["移植ごて", "草刈り鎌", "剪定ばさみ"])}</ul><a href=?page=2>次へ</a>`,
    { url },
  );
  expect([items[1].title, items[1].price, items[1].currency, nextPage]).toEqual([
    "草刈り鎌",
    2980,
    "JPY",
    `${url}?page=2`,
  ]);
});

describe("the next page", () => {
  test.each([
    ["<a href=?page=1>Previous</a> <a href=?page=3>Next</a>", "?page=3"],
    ["<p class=pager><a href=1>1</a> <span>2</span> <a href=3>3</a> <a href=9>»</a>", "3"],
    ["<a href=page/2/>« Older posts</a>", "page/2/"],
    ["<a href=index_2.html>下一页</a>", "index_2.html"],
    ['<a href=?start=20 aria-label="Next page"><svg></svg></a>', "?start=20"],
  ])("is found in %s", (pager, link) => {
    expect(read(grid() + pager).nextPage).toBe(url + link);
  });

  test.each(["<p class=pager><a href=?page=1>1</a> <span>2</span> <span>Next</span>", "<a href=# class=next>Next</a>"])(
    "is null in %s",
    (pager) => {
      expect(read(grid() + pager).nextPage).toBe(null);
    },
  );
});

const PROSE =
  "<p>A trowel is a small tool with a pointed blade, which is used for planting, weeding and breaking up the earth.";
test.each([
  ["a menu alone", ""],
  [
    "a story with others under it",
    `${PROSE.repeat(12)}<h2>More</h2>${each((name, at) => `<div><h3><a href=/p/${at}>${name}</a></h3><p>Read it.</div>`)}`,
  ],
  [
    "a short story with a long feed under it",
    `${PROSE.repeat(8)}<ul>${each((name, at) => `<li><img src=${at}.jpg><h3><a href=/p/${at}>${name}, and how to use it</a></h3>`, Array(8).fill(NAMES).flat())}</ul>`,
  ],
  [
    "a product with others under it",
    `<p>£24.50</p><button>Add to basket</button><h2>Customers also bought</h2>${grid()}`,
  ],
  [
    "a text in sections",
    each((name, at) => `<section><h2>${name}</h2>${PROSE.repeat(6)} See <a href=/p/${at}>this</a>.</section>`),
  ],
  ["a thread", each((_, at) => `<div><h4><a href=/user/${at}>Miller ${at}</a></h4>${PROSE}</div>`)],
])("%s is no list", (_, content) => {
  expect(read(content)).toBe(null);
});

test("explains where each value stands", () => {
  const html = pageOf(grid());
  const { sources } = readList(html, { url, explain: true });
  const { start, end } = sources["items[1].price"].range;
  expect(html.slice(start.offset, end.offset)).toContain("£2.50");
  expect(sources["items[1].image"]).toMatchObject({ origin: "attribute", element: "img", detail: "data-src" });
});
