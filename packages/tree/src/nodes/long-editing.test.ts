import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { pick, seededRandom } from "@tagmill/testing";
import { expect, test } from "vitest";
import { parse, parseXml } from "../index.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function memory() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Leaves enough behind for the room of all that is outside the document to be reclaimed. */
function litter(document) {
  for (let turn = 0; turn < 3; turn++) document.createTextNode("x".repeat(3_000_000));
}

const FILLING = "x".repeat(200);

test.each(
  Object.entries({
    innerHTML: (main, turn) => Object.assign(main, { innerHTML: `<p id=p${turn}><b>${FILLING}</b></p>` }),
    outerHTML: (main, turn) => Object.assign(main.firstChild, { outerHTML: `<p class=p${turn}>${FILLING}</p>` }),
    textContent: (main, turn) => Object.assign(main, { textContent: turn.toString(2).repeat(30) }),
    setAttribute: (main, turn) => main.setAttribute("title", turn.toString(2).repeat(30)),
    replaceWith: (main) => main.firstChild.replaceWith(main.firstChild.cloneNode(true)),
  }),
)("a document does not grow under %s", (_, edit) => {
  const document = parse(`<main id=main><p>${"<i></i>".repeat(6)}</p></main>`);
  const run = (turns) => {
    for (let turn = 0; turn < turns; turn++) edit(document.getElementById("main"), turn);
  };
  run(10_000);
  const before = memory();
  run(60_000);
  // Without reclaiming, each of these takes over 20 MB. What has not been reclaimed yet may take a few.
  expect(memory() - before).toBeLessThan(8_000_000);
  expect(document.getElementById("main").isConnected).toBe(true);
});

test("a removed node stays whole, and can come back, however long it is held", () => {
  const html = '<p id="a" title="&amp;">one\n<b>two</b><!--c--><template><i>in</i></template></p>';
  const document = parse(`<div>${html}</div>`, { url: "https://example.com/" });
  const paragraph = document.getElementById("a");
  const [bold, template] = paragraph.children;
  const { content } = template;
  const { sourceRange } = bold;
  const [, title] = paragraph.attributes;
  paragraph.remove();
  for (let round = 0; round < 2; round++) {
    litter(document);
    expect([paragraph.outerHTML, bold.sourceRange, bold.baseURI]).toEqual([html, sourceRange, "https://example.com/"]);
    expect(bold.ownerDocument).toBe(document);
    expect(bold.parentNode).toBe(paragraph);
    expect(template.content).toBe(content);
    expect([document.getElementById("a"), bold.isConnected]).toEqual([null, false]);
    paragraph.append(document.createElement("hr"));
    paragraph.lastChild.remove();
  }
  litter(document);
  title.value = "new";
  document.body.append(paragraph);
  expect(document.getElementById("a")).toBe(paragraph);
  expect([paragraph.title, bold.sourceRange]).toEqual(["new", sourceRange]);
});

test("XML keeps its names when it is held", () => {
  const document = parseXml('<a xmlns:x="urn:x"><x:B/></a>');
  const inner = document.documentElement.firstChild;
  inner.remove();
  litter(document);
  expect([inner.tagName, inner.namespaceURI, document.createElement("c").prefix]).toEqual(["x:B", "urn:x", null]);
});

test("a removed tree can be edited while its descendants are listed", () => {
  const document = parse("<ul><li>a<li>b<li>c</ul>");
  const list = document.body.firstChild;
  list.remove();
  const seen = [];
  for (const node of list.descendants()) {
    seen.push(node.textContent);
    if (node.textContent === "b") node.remove();
    litter(document);
  }
  expect(seen).toEqual(["a", "a", "b", "c", "c"]);
});

test.each([1, 2, 3, 4])("ids, children and the base stay right through random edits (seed %d)", (seed) => {
  const random = seededRandom(seed);
  const someId = () => `${pick(random, ["i", "I"])}${random(12)}`;
  const markup = () => pick(random, [`<i id=${someId()}><b id=${someId()}></b></i>`, `<base href=/${random(9)}>`, "t"]);
  const document = parse(`${seed % 2 ? "<!doctype html>" : ""}<body>${Array.from({ length: 30 }, markup).join("")}`, {
    url: "https://example.com/",
  });
  const held = document.body.getElementsByTagName("*");
  const edits = [
    (element) => element.remove(),
    (element) => Object.assign(element, { id: someId() }),
    (element) => element.removeAttribute("id"),
    (element) => element.setAttribute("href", `/${random(9)}`),
    (element) => held.push(...Object.assign(element, { innerHTML: markup() }).children),
    (element) => held.push(element.cloneNode()),
    (element) => document.body.prepend(element),
    (element) => document.body.append(element),
    (element, other) => other.contains(element) || element.append(other),
    () => random(20) === 0 && litter(document),
  ];
  for (let step = 0; step < 1500; step++) {
    const element = pick(random, held);
    for (let left = random(3); left >= 0; left--)
      pick(random, edits)(pick(random, [element, pick(random, held)]), pick(random, held));
    const [root, id] = [random(4) === 0 ? element : document, someId()];
    expect(root.getElementById(id)).toBe(root.getElementsByTagName("*").find((each) => each.id === id) ?? null);
    const base = document.getElementsByTagName("base").find((each) => each.hasAttribute("href"));
    expect(element.baseURI).toBe(`https://example.com${base?.getAttribute("href") ?? "/"}`);
    const children = element.getElementsByTagName("*").filter((each) => each.parentNode === element);
    expect(element.childElementCount).toBe(children.length);
    expect(element.children.every((child, index) => child === children[index])).toBe(true);
  }
});
