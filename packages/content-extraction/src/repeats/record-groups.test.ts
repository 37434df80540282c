import { parse } from "@tagmill/tree";
import { expect, test } from "vitest";
import { findRecordGroups } from "../internal.js";

const NAMES = ["ann", "bo", "cy", "di"];
const each = (record) => NAMES.map(record).join("");
const says = (name) => `${name} thinks that the ferry should run later, and has said so before.`;
const head = (name) => `<a href="/u/${name}">${name}</a> 2024-03-05 10:30`;
const post = (name, rest = "") => `<div><div>${head(name)}</div><div><p>${says(name)}</p></div>${rest}</div>`;

/** Of the group with the most records: each one's first word, number of elements and depth. */
function largest(html) {
  const [group] = findRecordGroups(parse(html)).sort((a, b) => b.records.length - a.records.length);
  return group.records.map(({ elements, depth }) => [elements[0].innerText.match(/\w+/)[0], elements.length, depth]);
}

test.each([
  ["elements without classes", 1, `<h2>Posts</h2>${each((name) => post(name))}<div><a href=/2>Next</a></div>`],
  [
    "rows of two shades",
    1,
    each((name, at) => post(name).replace("<div>", `<div class="${at % 2 ? "odd" : "even"}">`)),
  ],
  ["pairs of rows", 2, `<table>${each((name) => `<tr><td>${head(name)}<tr><td>${says(name)}`)}</table>`],
  [
    "three rows that look much the same",
    3,
    `<table>${each((name) => `<tr><td>${name}<td>2024-03-05<tr><td>${says(name)}<tr><td><a href=/r>Reply</a>`)}</table>`,
  ],
  ["terms and definitions", 2, `<dl>${each((name) => `<dt><a href=/${name}>${name}</a><dd>${says(name)}`)}</dl>`],
  [
    "a heading, a date and a lead",
    3,
    `<h1>News</h1>${each((name) => `<h3><a href=/${name}>${name}</a></h3><div>2024-03-05</div><p>${says(name)}</p>`)}`,
  ],
  ["links in a list", 1, `<ul>${each((name) => `<li><a href=/${name}>${name}</a>`)}</ul>`],
])("finds records that are %s", (_, elements, html) => {
  expect(largest(html)).toEqual(NAMES.map((name) => [name, elements, 0]));
});

test.each([
  ["inside", post("ann", `<div>${post("bo", `<div>${post("cy")}</div>`)}</div>`) + post("di")],
  ["after", `${post("ann")}<section>${post("bo", `<div>${post("cy")}</div>`)}</section>${post("di")}`],
])("a reply %s the record that it answers is a record too", (_, html) => {
  expect(largest(html).map(([name, , depth]) => `${name} ${depth}`)).toEqual(["ann 0", "bo 1", "cy 2", "di 0"]);
});

test("posts that a missing end tag has nested are records", () => {
  const open = (name) => `<div class=p><div>${head(name)}</div><p>${says(name)}</p><div><a href=/r>Reply</a></div>`;
  expect(largest(each(open)).map(([name]) => name)).toEqual(NAMES);
});

test("toolbars above and below a thread do not swallow its posts", () => {
  const [bar, form] = ["<nav><a href=/r>Reply</a></nav>", "<form>Jump to</form>"];
  expect(largest(bar + each((name) => post(name)) + form + bar + form).map(([name]) => name)).toEqual(NAMES);
});

test("the rows of a grid make one group of cards", () => {
  const card = (name) => `<div><h3><a href=/${name}>${name}</a></h3><p>$12</p></div>`;
  const rows = [["ann", "bo"], ["cy", "di"], ["ed"]].map((row) => `<div class=row>${row.map(card).join("")}</div>`);
  expect(largest(rows.join("")).map(([name]) => name)).toEqual([...NAMES, "ed"]);
});

test("the paragraphs of a story are no records, and a menu is chrome", () => {
  const menu = `<nav>${each((name) => `<div><a href=/${name}>${name}</a></div>`)}</nav>`;
  const groups = findRecordGroups(parse(`${menu}<div>${each((name) => `<p>${says(name)}`)}</div>`));
  expect(groups.map(({ parent, isChrome }) => [parent.localName, isChrome])).toEqual([["nav", true]]);
});
