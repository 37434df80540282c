import { lacks, launchChromium, openOfflinePage, seededRandom } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { parse, parseFragment } from "../index.js";

test("nodes are created, placed, replaced and removed", () => {
  const document = parse("<ul><li>a</li><li>b</li></ul>");
  const list = document.body.firstChild;
  const [first, second] = list.children;
  const item = document.createElement("LI");
  item.append("c", document.createComment("d"));
  list.insertBefore(item, first);
  list.replaceChild(first.cloneNode(true), second);
  first.remove();
  expect(list.outerHTML).toBe("<ul><li>c<!--d--></li><li>a</li></ul>");
  expect([second.parentNode, list.children.length]).toEqual([null, 2]);
});

test("a copy's attributes are its own", () => {
  const { body } = parse("<p><b class=x>1<p>2");
  const [original, reopened] = body.getElementsByTagName("b");
  const clone = original.cloneNode();
  reopened.setAttribute("class", "y");
  clone.removeAttribute("class");
  original.setAttribute("ID", "z");
  expect([original, reopened, clone].map((node) => node.cloneNode().outerHTML)).toEqual([
    '<b class="x" id="z"></b>',
    '<b class="y"></b>',
    "<b></b>",
  ]);
});

test("innerHTML is parsed in its element's context", () => {
  const document = parse("<table></table><template></template>");
  const [table, template] = document.body.children;
  table.innerHTML = "<td id=a>x";
  template.innerHTML = "<tr>";
  expect(document.body.innerHTML).toBe(
    '<table><tbody><tr><td id="a">x</td></tr></tbody></table><template><tr></tr></template>',
  );
  expect(document.getElementById("a").textContent).toBe("x");
});

test("a node that moves to another document keeps its objects", () => {
  const from = parse("<p x-y='&amp;'><b>x</b><template><i></i></template></p>");
  const to = parse("<div></div>");
  const paragraph = from.body.firstChild;
  const bold = paragraph.firstChild;
  to.body.firstChild.append(paragraph);
  expect(to.body.innerHTML).toBe('<div><p x-y="&amp;"><b>x</b><template><i></i></template></p></div>');
  expect(to.getElementsByTagName("b")[0]).toBe(bold);
  expect(bold.ownerDocument).toBe(to);
  expect(from.body.innerHTML).toBe("");
});

test("a cloned document is independent", () => {
  const document = parse("<!doctype html><p>a", { url: "https://example.com/" });
  const copy = document.cloneNode(true);
  copy.body.textContent = "b";
  expect([document.body.textContent, copy.URL]).toEqual(["a", "https://example.com/"]);
  expect(copy.outerHTML).toBe("<!DOCTYPE html><html><head></head><body>b</body></html>");
});

test("an impossible edit is refused and changes nothing", () => {
  const document = parse("<div><p>x</p></div>");
  const div = document.body.firstChild;
  const before = document.outerHTML;
  expect(() => div.firstChild.replaceChildren("a", div)).toThrow(/into itself/);
  expect(() => document.append(div)).toThrow(/at most one element/);
  expect(() => div.firstChild.firstChild.appendChild(div.cloneNode())).toThrow(/cannot have children/);
  expect(() => document.body.removeChild(div.firstChild)).toThrow(/not a child/);
  expect(() => div.setAttribute("a onclick", "x")).toThrow(/not a valid attribute name/);
  expect(() => document.createElement("img src=x")).toThrow(/not a valid element name/);
  expect(document.outerHTML).toBe(before);
});

describe("a value that is set stays text when written and parsed again", () => {
  const hostile = (name) => `"'&amp;</${name}><img src=x><!--<script>--!><img>--><img>`;

  test.each(["p", "script", "style", "textarea", "title", "xmp", "iframe", "noscript"])("in %s", (name) => {
    const document = parse(`<body><${name}></${name}><hr>`, { scripting: true });
    const element = document.body.firstChild;
    element.textContent = `${hostile(name)}<!--<script>`;
    element.setAttribute("title", hostile(name));
    element.after(document.createComment(`>${hostile(name)}`));
    const { body } = parse(document.outerHTML, { scripting: true });
    expect(body.childNodes.map((node) => node.nodeName)).toEqual([name.toUpperCase(), "#comment", "HR"]);
    expect(body.firstChild.getAttribute("title")).toBe(hostile(name));
    expect(body.firstChild.childNodes).toHaveLength(1);
  });

  test("and JSON in a script keeps its meaning", () => {
    const script = parseFragment("<script></script>").firstChild;
    script.textContent = JSON.stringify(hostile("script"));
    expect(JSON.parse(parseFragment(script.outerHTML).textContent)).toBe(hostile("script"));
  });
});

/** Runs in Chromium too, so it uses nothing from outside itself. */
function applyEdits(documents, steps) {
  const nodes = [];
  const collect = (node) => nodes.push(node) && [...node.childNodes].forEach(collect);
  for (const document of documents) collect(document.body.firstChild);
  return steps.map(([method, ...picks], step) => {
    const [target, first, second] = picks.map((at) => nodes[at % nodes.length]);
    const calls = {
      clone: () => nodes.push(target.cloneNode(true)),
      text: () => Object.assign(target, { textContent: `t${step}` }),
      html: () => target.nodeType === 1 && Object.assign(target, { innerHTML: "<u>h</u>" }),
      insertBefore: () => target.insertBefore(first, target.lastChild),
      appendChild: () => target.appendChild(first),
      remove: () => target.remove(),
    };
    // The DOM moves several nodes into a fragment before it checks them, so a refusal there does change the tree.
    if (
      !calls[method] &&
      (first.contains(target.parentNode) || second.contains(target.parentNode) || first === target || second === target)
    )
      return "";
    try {
      (calls[method] ?? (() => target[method](first, "s", second)))();
    } catch (error) {
      return error.name;
    }
    return nodes.map((node) => `${node.outerHTML ?? node.data}^${nodes.indexOf(node.parentNode)}`).join();
  });
}

test.skipIf(lacks("chromium"))("random edits across two documents agree with Chromium", async () => {
  const pages = ["<div><p>a<b>b</b></p><i>c</i></div>", "<main>d<span>e<em>f</em></span></main>"];
  const methods = ["clone", "text", "html", "insertBefore", "appendChild", "remove", "before", "after", "replaceWith"];
  const random = seededRandom(6);
  const browser = await launchChromium();
  try {
    const page = await openOfflinePage(browser);
    for (let round = 0; round < 150; round++) {
      const steps = Array.from({ length: 12 }, () => [
        methods[random(methods.length)],
        random(99),
        random(99),
        random(99),
      ]);
      const documents = `${JSON.stringify(pages)}.map((html) => new DOMParser().parseFromString(html, "text/html"))`;
      const expected = await page.evaluate(`(${applyEdits})(${documents}, ${JSON.stringify(steps)})`);
      expect(
        applyEdits(
          pages.map((html) => parse(html)),
          steps,
        ),
      ).toEqual(expected);
    }
  } finally {
    await browser.close();
  }
});
