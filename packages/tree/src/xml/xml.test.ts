import { describe, expect, it } from "vitest";
import { type Element, LimitError, parse, parseXml, serialize, XmlError } from "../index.js";
import { parseAs, syntaxOf } from "../internal.js";

const XHTML = "http://www.w3.org/1999/xhtml";
const root = (xml: string | Uint8Array, options = {}) => parseXml(xml, options).documentElement as Element;
const latin1 = (text: string) => Buffer.from(text, "latin1");

describe("parseXml", () => {
  it("keeps letter case, and gives no element HTML's habits", () => {
    const item = root('<item><link>a</link><pubDate isPermaLink="no"/><script/><title><b>t</b></title></item>');
    expect(item.children.map((child) => child.tagName)).toEqual(["link", "pubDate", "script", "title"]);
    expect(item.children[0].textContent).toBe("a");
    expect([item.children[1].getAttribute("isPermaLink"), item.children[1].getAttribute("ispermalink")]).toEqual([
      "no",
      null,
    ]);
    expect(item.getElementsByTagName("pubdate")).toHaveLength(0);
  });

  it("resolves namespaces by scope", () => {
    const a = root('<a xmlns="u:1" xmlns:p="u:2"><p:b p:x="1" y="2" xmlns:p="u:3"/><p:c/><d xmlns=""/><e/><q:f/></a>');
    expect(a.children.map((child) => [child.prefix, child.localName, child.namespaceURI])).toEqual([
      ["p", "b", "u:3"],
      ["p", "c", "u:2"],
      [null, "d", null],
      [null, "e", "u:1"],
      ["q", "f", null],
    ]);
    expect([...a.children[0].attributes].map((attribute) => attribute.namespaceURI)).toEqual([
      "u:3",
      null,
      "http://www.w3.org/2000/xmlns/",
    ]);
  });

  it("joins text, CDATA and references into one node", () => {
    const a = root("<a>x\r\n<![CDATA[<b>&amp;]]]]><![CDATA[>]]>&lt;&#x1F600;</a>");
    expect([...a.childNodes].map((node) => node.nodeValue)).toEqual(["x\n<b>&amp;]]><😀"]);
  });

  it("turns written line ends in a value into spaces", () => {
    expect(root('<a b="1\r\n2\t3&#10;4"/>').getAttribute("b")).toBe("1 2 3\n4");
  });

  it("says where nodes are written", () => {
    expect(root("<a>\n <b>x</b></a>").children[0].sourceRange).toMatchObject({
      start: { line: 2, column: 2 },
      end: { line: 2, column: 10 },
    });
  });

  it("keeps fields apart in what a reader sees", () => {
    expect(root('<item><title hidden="no">A <em>b</em></title><link>c</link></item>').innerText).toBe("A b\nc");
  });

  it("reads XHTML as a page", () => {
    const page = parseXml(
      `<html xmlns="${XHTML}"><head><title>T</title><script src="a"/></head><body><p>a</p><p>b</p></body></html>`,
    );
    expect([page.title, page.body?.innerText]).toEqual(["T", "a\n\nb"]);
  });

  it.each([
    ["a declaration", latin1('<?xml version="1.0" encoding="ISO-8859-1"?><a>é</a>')],
    ["a declaration after blank lines", latin1("\r\n\n<?xml version='1.0' encoding='windows-1252'?><a>é</a>")],
    ["UTF-16 with a mark", Buffer.from("\ufeff<a>é</a>", "utf16le")],
    ["UTF-16 without one", Buffer.from('<?xml version="1.0" encoding="UTF-16"?><a>é</a>', "utf16le").swap16()],
    ["UTF-8 that claims to be UTF-16", Buffer.from('<?xml version="1.0" encoding="utf-16"?><a>é</a>')],
    ["UTF-8 that quotes a page's charset", Buffer.from('<a>é<meta charset="gbk"/></a>')],
  ])("decodes %s", (_, bytes) => {
    expect(root(bytes).textContent).toBe("é");
  });

  it("lets the server's charset overrule the declaration", () => {
    const bytes = latin1('<?xml version="1.0" encoding="utf-8"?><a>é</a>');
    expect(root(bytes, { httpCharset: "latin1" }).textContent).toBe("é");
  });
});

describe("feeds as they are served", () => {
  it.each([
    ["<t>caf&eacute;&nbsp;&#146;</t>", "café\u00a0’"],
    ["<t>R&D ?a=1&copy=2&reg_id=3; &unknown; &</t>", "R&D ?a=1&copy=2&reg_id=3; &unknown; &"],
    ["<t>1 < 2 <3</t>", "1 < 2 <3"],
    ["<t>a<br>b<img src=x><p>c<p>d</b></t>", "abcd"],
    ["<t><img>a.png</img></t>", "a.png"],
  ])("reads %s", (inside, text) => {
    const feed = root(`\ufeff\n\n<?xml version="1.0"?>\n<rss>${inside}<next/></rss>\nCached.<script>a<b</script>\0`);
    expect(feed.children.map((child) => child.textContent)).toEqual([text, ""]);
  });

  it.each([
    ["<rss><item>\n<link>a</item></rss>", "line 2, column 8: </item> comes before <link> of line 2 is closed"],
    ["<a><b></B></a>", "</B> does not close <b>"],
    ["<rss><item>", "cut short"],
    ["<a><![CDATA[x</a>", "never closed"],
    ["<a b=1/>", 'expected name="value"'],
    ['<a b="1" b="2"/>', "two values"],
    ["<a/><b/>", "second root"],
    ["<rss></rss><rss></rss>", "second root"],
    ["Not found", "text outside"],
    ["", "no element"],
  ])("refuses %j", (xml, reason) => {
    expect(() => parseXml(xml)).toThrow(XmlError);
    expect(() => parseXml(xml)).toThrow(reason);
  });
});

describe("a doctype's declarations", () => {
  it("expands entities, with their markup, and applies defaults", () => {
    const a = root(`<!DOCTYPE a [<!-- ' ]> --><!ENTITY x "1>&y;"><!ENTITY y "&#65;"><!ENTITY m "<b>&x;</b>">
      <!ATTLIST b kind (p|q) "p" id ID #IMPLIED>]><a v="&x;">&m;&x;!</a>`);
    expect(a.outerHTML).toBe('<a v="1&gt;A"><b kind="p">1&gt;A</b>1&gt;A!</a>');
  });

  it("leaves an external entity as written", () => {
    expect(root('<!DOCTYPE a [<!ENTITY x SYSTEM "other.xml">]><a>&x;</a>').textContent).toBe("&x;");
  });

  it.each(["", "ha", "<b/>"])("stops entities of %j that multiply", (leaf) => {
    const levels = Array.from({ length: 12 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
    const doctype = `<!DOCTYPE a [<!ENTITY e0 "${leaf}">${levels.join("")}]>`;
    expect(() => parseXml(`${doctype}<a>&e12;</a>`)).toThrow("expand past the limit");
    expect(() => parseXml(`${doctype}<a b="&e12;"/>`)).toThrow("expand past the limit");
  });

  it("stops an entity that holds itself", () => {
    expect(() => parseXml('<!DOCTYPE a [<!ENTITY x "&y;"><!ENTITY y "&x;">]><a>&x;</a>')).toThrow("refers to itself");
  });

  it("keeps to the limits", () => {
    expect(() => parseXml("<a>".repeat(20_001))).toThrow(LimitError);
    expect(() => parseXml("<a>long</a>", { limits: { pageSize: 5 } })).toThrow(LimitError);
    expect(root("<a>".repeat(20_000) + "</a>".repeat(20_000)).outerHTML).toHaveLength(7 * 19_999 + 4);
  });
});

describe("writing XML", () => {
  it("gives a document back", () => {
    const xml =
      '<!DOCTYPE a SYSTEM "a.dtd"><?p q?><a b="&#10;&quot;"><!--c--><Br/><d><![CDATA[<x>]]></d>\u00a0&amp;</a>';
    expect(serialize(parseXml(xml))).toBe(xml);
  });

  it("declares the namespaces that a part took from outside", () => {
    const a = root('<a xmlns="u:1" xmlns:p="u:2"><b p:c="1"><p:d/></b></a>');
    expect(a.innerHTML).toBe('<b xmlns="u:1" xmlns:p="u:2" p:c="1"><p:d/></b>');
  });

  it("takes edits as XML", () => {
    const document = parseXml('<a xmlns:p="u:2"><b/></a>');
    const b = document.getElementsByTagName("b")[0];
    b.innerHTML = "<p:C/><link>x</link>";
    b.append(document.createElement("newOne"));
    b.setAttribute("camelCase", "<");
    expect(b.children[0].namespaceURI).toBe("u:2");
    expect(document.cloneNode(true).outerHTML).toBe(
      '<a xmlns:p="u:2"><b camelCase="&lt;"><p:C/><link>x</link><newOne/></b></a>',
    );
  });

  it("indents elements that hold only elements", () => {
    expect(serialize(parseXml("<a><b>x<i/></b><c/></a>"), { pretty: true })).toBe("<a>\n  <b>x<i/></b>\n  <c/>\n</a>");
  });
});

describe("telling XML from HTML", () => {
  const xhtml = (head: string) => `<html xmlns="${XHTML}"><head>${head}</head><body><p>x</p></body></html>`;
  it.each([
    ["<rss><link>a</link></rss>", "text/html", true],
    ["\n<?xml version='1.0'?><!-- c --><catalog/>", null, true],
    ["<catalog><Book/></catalog>", null, true],
    ["<table><tr/></table>", "application/xml", true],
    [xhtml("<script/>"), null, true],
    [xhtml(""), "application/xhtml+xml; charset=utf-8", true],
    [xhtml("<script/>"), "text/html", false],
    [`<?xml version="1.0"?>${xhtml("<script>//<![CDATA[\n//]]></script>")}`, null, false],
    [xhtml("<script/><meta>"), null, false],
    ["<!doctype html><p>Not found", "application/rss+xml", false],
    ["<foo>a<br></foo>", null, false],
    ["<my-card>a</my-card>", null, false],
    ["<p>a</p>", null, false],
  ])("reads %j of type %s", (page, type, isXml) => {
    const expected = serialize(isXml ? parseXml(page) : parse(page));
    for (const input of [page, Buffer.from(page)])
      expect(serialize(parseAs(syntaxOf(input, type), input))).toBe(expected);
  });
});
