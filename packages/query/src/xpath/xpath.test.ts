import { parse, parseXml } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../test/error-of.js";
import { compileExpression, compileXPath, element, evaluate, records, xpath } from "../index.js";

const page = parse(
  `<!doctype html><html lang=de><h2>A</h2><p id=one>1<b>2</b></p><p>3</p><h2>B</h2><!--note-->
<ul><li><a href=/x title="it's">x</a><i>1.299,50 €</i><li><a href=/y>y</a><i>5 €</i></ul>
<svg viewBox="0 0 1 1"><a xlink:href=#s /></svg><o:p>w</o:p><template><p>inert</p></template>`,
  { url: "https://example.com/" },
);
const shown = (value) =>
  Array.isArray(value)
    ? value.map((node) => (node.nodeType === 2 ? `${node.name}=${node.value}` : node.textContent))
    : value;

describe("xpath", () => {
  it.each([
    ["//a/@href", ["href=/x", "href=/y"]],
    ["//H2/following-sibling::p[1]", ["12"]],
    ["//p", ["12", "3"]],
    ["//b/ancestor::*[1] | //h2[2]", ["12", "B"]],
    ["(//li/a)[last()]/preceding::h2[1]", ["B"]],
    ["//a[1]/@href/following::text()[1]", ["x", "y"]],
    ["id('none one')/text()", ["1"]],
    ["//comment()", ["note"]],
    ["//svg", []],
    ["//svg:svg/@viewBox | //@xlink:href", ["viewBox=0 0 1 1", "xlink:href=#s"]],
    ["//*[name() = 'o:p']", ["w"]],
    ["sum(//p) div count(//p)", 7.5],
    ["//p > 11 and //p < 4 and //p != //p", true],
    ["div div div", Number.NaN],
    ["- - 2 * 3 mod 4", 2],
    ["string(1 div 0)", "Infinity"],
    ["string(0.0000001 * 1)", "0.0000001"],
    ["string(1000000000000 * 1000000000000)", `1${"0".repeat(24)}`],
    ["string(round(-0.2))", "0"],
    ["number('1e3')", Number.NaN],
    ["substring('12345', 1.5, 2.6)", "234"],
    ["substring('12345', 0, 3)", "12"],
    ["substring('12345', -42, 1 div 0)", "12345"],
    ["substring('12345', -1 div 0, 1 div 0)", ""],
    ["concat(string-length('𠮷野'), substring('𠮷野', 2), translate('a𠮷-', '𠮷a-', 'xy'))", "2野yx"],
    ["normalize-space(' a \n\u00a0b ')", "a \u00a0b"],
  ])("%s", (expression, value) => expect(shown(xpath(page, expression))).toEqual(value));

  it("starts from any node, or from an attribute", () => {
    const [title] = xpath(element(page, "li"), "a/@title");
    expect(xpath(title, "string(../@href)")).toBe("/x");
    expect(xpath(title, "/")).toEqual([page]);
    expect(shown(xpath(element(page, "template").content, "//p"))).toEqual(["inert"]);
  });

  it("takes variables, which need no quoting", () => {
    expect(shown(xpath(page, "//a[@title = $t] | //li[$n]/a", { variables: { t: "it's", n: 2 } }))).toEqual(["x", "y"]);
  });

  it("sees edits, and gives an array of the caller's own", () => {
    const document = parse("<p>a<p>b");
    xpath(document, "//p").pop();
    expect(xpath(document, "//p")).toHaveLength(2);
    document.body.prepend(document.body.lastChild);
    expect(shown(xpath(document, "//p[1] | //p[2]"))).toEqual(["b", "a"]);
    expect(xpath(document.createElement("x-new"), "count(self::x-new | following::* | .//*)")).toBe(1);
  });
});

describe("on XML", () => {
  const feed = parseXml(`<?go now?><feed xmlns="urn:atom" xmlns:dc="urn:dc" xml:lang="en-GB">
    <entry dc:id="1"><Title><![CDATA[a<b]]></Title><dc:creator>Kim</dc:creator></entry></feed>`);

  it.each([
    ["//entry/Title", ["a<b"]],
    ["//title | //creator", []],
    ["//dc:creator | //@dc:*", ["dc:id=1", "Kim"]],
    ["concat(name(//dc:*), ' ', local-name(//dc:*), ' ', namespace-uri(//entry))", "dc:creator creator urn:atom"],
    ["count(/feed/@*)", 1],
    ["count(//entry/namespace::*)", 3],
    ["string(//entry/namespace::dc)", "urn:dc"],
    ["name(//Title/namespace::dc/..)", "Title"],
    ["count(//*[lang('EN')])", 4],
    ["string(/processing-instruction('go'))", "now"],
  ])("%s", (expression, value) => expect(shown(xpath(feed, expression))).toEqual(value));

  it("matches a prefix that is given by its namespace", () => {
    expect(xpath(feed, "string(/a:feed/a:entry/d:creator)", { namespaces: { a: "urn:atom", d: "urn:dc" } })).toBe(
      "Kim",
    );
  });
});

describe("in expressions and recipes", () => {
  it.each([
    ['xpath("//a/@href")', ["/x", "/y"]],
    ['anyURI(xpath("//a/@href")[1])', "https://example.com/y"],
    ['text(xpath("//h2[1]/following-sibling::p[2]"))', "3"],
    ['attrVal(xpath("//a"), "title")', "it's"],
    ['xpath("//nav/@id") orelse xpath("count(//li)")', 2],
    ['xpath("number(//h2)")', null],
    ['string(xpath("//comment()"))', "note"],
  ])("%s", (source, value) => expect(evaluate(page, source)).toEqual(value));

  it("does not join several attributes into one value", () => {
    expect(() => evaluate(page, 'anyURI(xpath("//a/@href"))')).toThrow(/2 attributes/);
  });

  it("reads from each record's element", () => {
    const fields = { url: 'anyURI(xpath("a/@href"))', price: 'decimal(xpath("i/text()"))' };
    expect(records(page, { each: 'xpath("//li[a]")', fields })).toEqual([
      { url: "https://example.com/x", price: 1299.5 },
      { url: "https://example.com/y", price: 5 },
    ]);
  });
});

describe("a bad expression", () => {
  it.each([
    ["‸", /expected a path or a value/],
    ["//a[‸]", /expected a path or a value/],
    ["//a[@href‸", /expected "]"/],
    ["//a/‸", /expected a name/],
    ["//a[. = ‸'x]", /never closed/],
    ["//a[. = ‸“x”]", /straight quotes/],
    ["//a ‸b", /an operator or the end/],
    ["//div‸#main", /CSS selector/],
    ["//‸folowing::a", /did you mean "following"/],
    ["//a[‸contain(., 'x')]", /did you mean "contains"/],
    ["//a[‸ends-with(@href, 'x')]", /write substring/],
    ["//a/‸string()", /cannot be a step/],
    ["contains('a'‸)", /needs 2/],
    ["not(1, ‸2)", /too many/],
    ["count(‸1)", /needs nodes/],
    ["//a | ‸'b'", /needs nodes/],
    ["//a[. = ‸$x]", /no value/],
  ])("%s", (marked, reason) => {
    const error = errorOf(() => compileXPath(marked.replace("‸", "")));
    expect(error).toMatchObject({
      name: "XPathError",
      offset: marked.indexOf("‸"),
      reason: expect.stringMatching(reason),
    });
    expect(error.message).toContain(`column ${marked.indexOf("‸") + 1}`);
  });

  it("names a prefix that means nothing in HTML", () => {
    expect(errorOf(() => xpath(page, "//o:p"))).toMatchObject({
      offset: 2,
      reason: expect.stringContaining('name()="o:p"'),
    });
  });

  it("is pointed at inside an expression", () => {
    expect(errorOf(() => compileExpression('text(xpath("//a[]"))')).offset).toBe(16);
  });

  it("is refused past the limit on nesting, and may be of any length below it", () => {
    for (const [open, close] of [
      ["(", ")"],
      ["*[", "]"],
      ["not(", ")"],
      ["1+", ""],
    ]) {
      const nested = (depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;
      expect(() => xpath(parse("<b>".repeat(300)), nested(256))).not.toThrow();
      expect(errorOf(() => xpath(page, nested(50_000)))).toMatchObject({ limit: "queryDepth" });
    }
    for (const link of ["0 or ", "//b | ", "*/../", "-"])
      expect(() => xpath(page, `boolean(${link.repeat(10_000)}html)`)).not.toThrow();
  });
});
