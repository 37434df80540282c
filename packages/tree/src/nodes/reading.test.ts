import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { outline, parse, parseFragment } from "../index.js";

const PAGE = `<!doctype html><title> A\n title </title><p id=a class="x y">one <b>two</b><!--c--></p>\r\n<?go now?>`;

describe("the DOM's names", () => {
  test("links between nodes lead to the same objects", () => {
    const document = parse(PAGE);
    const [text, bold, comment] = document.getElementById("a").childNodes;
    expect([text.nodeType, bold.nodeName, comment.data]).toEqual([3, "B", "c"]);
    expect(bold.parentNode).toBe(document.body.firstChild);
    expect(bold.previousSibling).toBe(text);
    expect(bold.nextSibling).toBe(bold.parentNode.lastChild);
    expect([text.previousSibling, comment.nextSibling, document.parentNode]).toEqual([null, null, null]);
    expect(bold.ownerDocument).toBe(document);
    expect(document.body.children).toEqual([bold.parentElement]);
    expect(document.body.lastChild).toMatchObject({ target: "go", data: "now" });
    expect([document.title, document.doctype.name, document.compatMode]).toEqual(["A title", "html", "CSS1Compat"]);
    expect([document.body.contains(bold), bold.contains(text)]).toEqual([true, false]);
  });

  test("attribute names ignore case on HTML elements only", () => {
    const [div, svg] = parseFragment("<div Data-X=1 ID=d></div><svg viewbox=0 xlink:href=u>").children;
    expect([div.getAttribute("DATA-x"), div.id, div.getAttribute("constructor")]).toEqual(["1", "d", null]);
    expect([svg.getAttribute("viewBox"), svg.getAttribute("viewbox"), svg.tagName]).toEqual(["0", null, "svg"]);
    const namespaceURI = "http://www.w3.org/1999/xlink";
    expect(svg.attributes[1]).toMatchObject({
      name: "xlink:href",
      localName: "href",
      prefix: "xlink",
      namespaceURI,
      value: "u",
    });
  });

  test("a template's content is apart from the document", () => {
    const document = parse("<template><p id=a>x</p></template>");
    const template = document.head.firstChild;
    expect([template.textContent, document.getElementById("a"), template.content.textContent]).toEqual(["", null, "x"]);
  });

  test("links resolve against base, then the page's address", () => {
    expect(parse("<base href=../b/>", { url: "https://example.com/a/c/d" }).baseURI).toBe("https://example.com/a/b/");
    expect(parse("<base href=b/>").body.baseURI).toBe("about:blank");
    expect(() => parse("", { url: "example.com" })).toThrow(/absolute address/);
  });

  test("descendants come in document order, and one may be removed on the way", () => {
    const fragment = parseFragment("<a><b>1</b></a><i>2</i>");
    const names = [];
    for (const node of fragment.descendants()) {
      names.push(node.nodeName);
      if (node.nodeName === "B") node.remove();
    }
    expect(names).toEqual(["A", "B", "I", "#text"]);
  });

  test("invalid tokens leave nothing in the tree", () => {
    expect(parse("a</>b<p class").body.childNodes.map((node) => node.data)).toEqual(["ab"]);
  });

  test("a fragment may be any part of a table, or be given its context", () => {
    expect(parseFragment("<td>a").innerHTML).toBe("<td>a</td>");
    expect(parseFragment("<td>a", { context: "div" }).innerHTML).toBe("a");
    expect(parseFragment("<path/>", { namespace: "svg" }).firstChild.namespaceURI).toBe("http://www.w3.org/2000/svg");
  });

  test("trim and dropComments leave the rest alone", () => {
    const { body } = parse("<p> a <!--c--> b\u3000</p>\n<p> </p>", { trim: true, dropComments: true });
    expect(body.innerHTML).toBe("<p>a  b\u3000</p><p></p>");
  });

  test("something that is not HTML is refused", () => {
    for (const input of [undefined, null, 3, {}]) expect(() => parse(input)).toThrow(/expected HTML as a string/);
  });
});

describe("source ranges", () => {
  const written = (html, node) => html.slice(node.sourceRange.start.offset, node.sourceRange.end.offset);

  test("count lines and columns from 1", () => {
    expect(parse("<p>\r\n  <b>x</b>").body.firstChild.lastChild.sourceRange).toEqual({
      start: { offset: 7, line: 2, column: 3 },
      end: { offset: 15, line: 2, column: 11 },
    });
  });

  test("run to the end tag, or to where the element was closed", () => {
    const html = "<ul><li>a<li>b &amp; c</li><img src=x></ul><h1>h</h2>";
    const nodes = [...parse(html).body.descendants()].map((node) => written(html, node));
    expect(nodes).toEqual([
      html.slice(0, 43),
      "<li>a",
      "a",
      "<li>b &amp; c</li>",
      "b &amp; c",
      "<img src=x>",
      "<h1>h</h2>",
      "h",
    ]);
  });

  test("a created node has none", () => {
    expect(parse("").createElement("p").sourceRange).toBeNull();
  });
});

describe("innerText", () => {
  test.each([
    ["<p>a</p><p>b</p><div>c</div><div>d</div>", "a\n\nb\n\nc\nd"],
    ["<table><tr><td> a </td><td></td><td>b<tr><th>c</table>", "a\t\tb\nc"],
    ["a <b> b </b> c<br> d", "a b c\nd"],
    ["<pre>a\n  b</pre>c", "a\n  b\nc"],
    ["a<script>x</script><i hidden>x</i><i style='color:red; display: none'>x</i><svg><title>x</title></svg>b", "ab"],
    ["<ul> <li>一</li> <li>二\u3000三</li> </ul>", "一\n二\u3000三"],
  ])("%s", (html, text) => {
    expect(parse(html).body.innerText).toBe(text);
  });

  test("of an element that is not drawn is its text content", () => {
    expect(parse("<style> a </style>").head.firstChild.outerText).toBe(" a ");
  });
});

test("console.log shows a short outline", () => {
  expect(inspect(parse(PAGE).body.firstChild)).toBe('<p id="a" class="x y">\n  "one "\n  <b>\n    "two"\n  <!--c-->');
  expect(inspect(parse("<p>".repeat(1000))).split("\n")).toHaveLength(25);
  expect(outline(parseFragment("<svg>\n"))).toBe('#document-fragment\n  <svg svg>\n    "\\n"');
});

test("toJSON gives plain data", () => {
  expect(JSON.stringify(parseFragment("<a __proto__=1>x</a>").firstChild)).toBe(
    '{"type":"element","name":"a","attributes":{"__proto__":"1"},"children":[{"type":"text","data":"x"}]}',
  );
});
