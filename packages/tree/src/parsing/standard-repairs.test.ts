import { dumpTree, seededRandom, tagSoup } from "@tagmill/testing";
import { expect, test } from "vitest";
import { parse } from "../index.js";

function repairsOf(html) {
  const repairs = [];
  parse(html, { onRepair: (repair) => repairs.push(repair) });
  return repairs;
}

test("an entry has a code, an element, a place and a sentence", () => {
  expect(repairsOf("<div>\n  <span>x</div>")).toEqual([
    {
      code: "missing-end-tag",
      element: "span",
      line: 2,
      column: 3,
      offset: 8,
      message: "`<span>` opened at 2:3 has no end tag before `</div>` at 2:10; closed there",
    },
  ]);
});

test.each([
  ["<title>t</title><ul><li>a<li>b</ul><p>c<table><tr><td>d<td>e</table>", []],
  ["<b><i>x</b>y</i>", ["missing-end-tag i", "reopened-element i"]],
  ["<b><p>x</b></p>", ["crossed-elements b"]],
  ["x</div>", ["stray-end-tag div"]],
  ["x<td>", ["stray-start-tag td"]],
  ["x</p>", ["missing-start-tag p"]],
  ["x</br>", ["end-tag-for-void-element br"]],
  ["<image>", ["renamed-element image"]],
  ["<div/></div>", ["self-closed-element div"]],
  ["<h1>x</h2>", ["mismatched-heading h1"]],
  ["<table>x</table>", ["moved-out-of-table null"]],
  ["<body><body a=1>", ["merged-attributes body"]],
  ["</head><meta>", ["moved-to-head meta"]],
  ["</body>x", ["content-after-body null"]],
  ["x<!doctype html>", ["stray-doctype null"]],
  ["x<!-- y", ["unfinished-comment null"]],
  ["x<a b", ["invalid-markup null"]],
  ["<frameset>x</frameset>", ["dropped-text null"]],
])("%s logs %j", (html, expected) => {
  expect(repairsOf(html).map(({ code, element }) => `${code} ${element}`)).toEqual(expected);
});

test("listening changes neither the tree nor its ranges", () => {
  const random = seededRandom(8);
  const describe = (document) =>
    dumpTree(document) + JSON.stringify([...document.descendants()].map((node) => node.sourceRange));
  for (let round = 0; round < 5000; round++) {
    const html = tagSoup(random);
    expect(describe(parse(html, { onRepair() {} })), html).toBe(describe(parse(html)));
  }
});
