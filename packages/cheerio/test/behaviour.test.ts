import { createRequire } from "node:module";
import * as real from "cheerio";
import * as realSlim from "cheerio/slim";
import * as realUtils from "cheerio/utils";
import { Element, Text } from "domhandler";
import { describe, expect, test } from "vitest";
import * as ours from "../dist/node.js";
import * as oursUtils from "../dist/plug-in-tools.js";
import * as oursSlim from "../dist/slim.js";

const PAGE = `<!DOCTYPE html PUBLIC "a" "b"><?php x ?><div id=a><div id=b><p id=c>x<p id=d> <p id=1></div><p id=f>Y<br>z</div>
<ul id=u><li id=l1><li id=l2><li id=l3></ul><ul id=v><li id=l4><li id=l5></ul><template id=t><i id=i>T</i></template>
<noscript><img id=n></noscript><svg id=g viewBox="1"><a id=h xlink:href=x /></svg><form id=F><input id=i1 name=a value="x y&">
<input id=i2 type=checkbox checked name=b><input id=i3 type=radio name=c><input id=i4 type=submit name=d><input id=i5 disabled
name=e required><select id=s name=s><option id=o1>a<option id=o2 value=2>b</select><select id=m name=m multiple><option
selected>c<option selected>d</select><textarea id=ta name=t>a\nb</textarea><button id=bt name=bt>x</button></form>`;
const FEED = `<?xml version="1.0"?>\r\n<rss a="é'&nbsp;>" b><Item id=x><![CDATA[<é>]]>$😀&amp;<dc:c id=y /><script/></q></Item></rss>`;

const plain = (value) =>
  value?.cheerio ? value.toArray().map((node) => node.attribs?.id ?? node.name ?? node.type) : value;

/** Runs a program with each library. What it gives, and the page after it, must be the same. */
function compare(program, page = PAGE, options = undefined) {
  const [expected, actual] = [real, ours].map((cheerio) => {
    const $ = cheerio.load(page, options);
    return [plain(program($, cheerio)), $.html()];
  });
  expect(actual).toEqual(expected);
}

function compareEach(programs, page = PAGE, options = undefined) {
  for (const program of programs) test(String(program).replace(/\s+/g, " "), () => compare(program, page, options));
}

describe("selectors", () => {
  const selectors = `#1; ul >; br < p; li:first, p:last; ul:eq(1) li:odd; ul:first > li:gt(0); li:eq(-1); li:gt(-2); li:eq(9);
    li:not(:first); li:not(ul:first li); li:first ~ li:last; li:odd#l2; :last; p:empty; p:parent; p:icontains("y"); p:contains(Yz);
    div:has(div p); div:has(+ ul); div:has(:has(br)); p[id!=c]; p[x!=""]; i; template i; img; [href]; :root; :checked; :selected;
    :disabled; :required; :optional; :text; :button; :input; :matches(ul, form); LI:NTH-CHILD(2n+1); > html`;
  test.each(selectors.split(/;\s*/))("%s", (selector) => compare(($) => $(selector)));

  compareEach([
    ($) => $("#b").find("div p"),
    ($) => $("#b").find("#a p"),
    ($) => $("#b").find(":scope p, :scope"),
    ($) => $("#b").find("+ p br"),
    ($) => $("#a, #b").find("> p"),
    ($) => $($("ul").get().reverse()).find("li"),
    ($) => $("li").filter("ul:last li"),
    ($) => $("b", "<p><b>x").parents(),
    ($) => $("li", null, "<li>x").text(),
    (_, { load }) => load("<p class=A>", { quirksMode: true })(".a").length - load("<p class=A>")(".a").length,
    (_, { load }) =>
      load("<p>x<b>", { pseudos: { in: "p b", is2: (node, name) => node.name === name } })(":in, :is2(body)"),
  ]);
});

describe("forms and static functions", () => {
  compareEach([
    ($) => $("form").serializeArray(),
    ($) => [$("#ta, #bt").val(), $("select").val(), $([$("#m")[0], $("#s")[0]]).val()],
    ($) => [plain($("#u")._make("li")), plain($("#u")._make($("#c")[0]).end())],
    ($) => $("#i1, #ta, #bt").serialize(),
    ($) => [$("#s").val(), $("#m").val(), $("#i3").val(), $("#s").val("2").val(), $("#ta").val("<q>").val()],
    ($) => [$.html("#c"), $.html($("li")), $.html($("nothing")), $.text(), $.text($("p")), $.xml($("li").get())],
    ($) => $("svg").remove() && [$.xml(), $.html({ xmlMode: true }), $.html({ xml: { xmlMode: false } })],
    ($) => [
      $.parseHTML("<a></a><script></script>").length,
      $.parseHTML("<script></script>", true).length,
      $.parseHTML(""),
    ],
    ($) => [$.contains($("#a")[0], $("#c")[0]), $.contains($("#a")[0], $("#a")[0]), $.contains($("#c")[0], $("#a")[0])],
    (_, { merge }) => [merge([1], [2]), merge({ length: 0 }, [2]), merge([], { length: 1 }), merge(1, [])],
    ($, { load }) => load($("li").get()).html(),
    (_, { load }) => load(Buffer.from("<td>é"), null, false).html(),
    (_, { load }) => load("<p><noscript><b>x</b></noscript>", { scriptingEnabled: false })("b").length,
    (_, { loadBuffer }) => [
      loadBuffer(Buffer.from("<p>é")).html(),
      loadBuffer(Buffer.from("\ufeff<p>é", "utf16le")).html(),
    ],
    (_, { loadBuffer }) =>
      loadBuffer(Buffer.from("<p>é"), { encoding: { transportLayerEncodingLabel: "utf-8" } }).html(),
    (_, { load }) => load("<p a=1>x</p>", { sourceCodeLocationInfo: true })("p")[0].sourceCodeLocation,
  ]);

  test("a plug-in belongs to one document", () => {
    const [$, $other] = [ours.load("<p>"), ours.load("<p>")];
    const earlier = $("p");
    $.prototype.count = function () {
      return this.length;
    };
    expect([earlier.count(), $("*").parent().count(), $.fn.count === earlier.count]).toEqual([1, 2, true]);
    expect([$other("p").count, earlier instanceof $, earlier instanceof $other]).toEqual([undefined, true, false]);
  });

  test("the streams give a document, or their error", async () => {
    const feed = (create, options, ...chunks) =>
      new Promise((resolve) => {
        const stream = create(options, (error, $) => resolve(error?.name ?? $("p").text()));
        for (const chunk of chunks) stream.write(chunk);
        stream.end();
      });
    const bytes = Buffer.from("<meta charset=utf-8><p>é");
    expect(await feed(ours.stringStream, {}, "<", "p>é")).toBe("é");
    expect(await feed(ours.decodeStream, {}, bytes.subarray(0, -1), bytes.subarray(-1))).toBe("é");
    await expect(feed(ours.stringStream, {}, bytes)).rejects.toThrow(TypeError);
    expect(await feed(ours.stringStream, { limits: { depth: 3 } }, "<b><b><b><b>")).toBe("LimitError");
  });

  test("the other entries, and require", () => {
    const page =
      "<!doctype html><P A>é&copy<p/><br/></p></p></5><li>a<li><svg viewBox=1><clipPath/></svg><script>a<b</script>";
    expect(oursSlim.load(page).html()).toBe(realSlim.load(page).html());
    const words = ["a-b_c.d--e-", "aBC", "<a", "a<b>", "<1><a>", "<!>"];
    const answers = ({ camelCase, cssCase, isHtml }) => [camelCase, cssCase, isHtml].map((each) => words.map(each));
    expect(answers(oursUtils)).toEqual(answers(realUtils));
    expect(
      createRequire(import.meta.url)("@tagmill/cheerio")
        .load("<p>x")("p")
        .text(),
    ).toBe("x");
  });
});

describe("the fields of nodes", () => {
  compareEach([
    ($) => $.root()[0].children.map(({ type, name, data, nodeType }) => [type, name, data, nodeType]),
    ($) => [$("#h")[0].attributes, $("#h").attr("href"), $("#g")[0].namespace, $("#t")[0].children[0].type],
    ($) => Object.assign($("#c")[0].attribs, { id: "new", title: "<&>" }) && $("#new"),
    ($) => delete $("#c")[0].attribs.id && $("#c"),
    ($) => [$("#c")[0].attribs, $("#c").attr("k", "v").length][0].k,
    ($) => Object.assign($("#c")[0], { attribs: { a: "1" }, tagName: "q" }) && $("q[a]").length,
    ($) => Object.assign($("#u")[0], { name: "ol" }) && $("ol > li"),
    ($) => Object.assign($("#c")[0].firstChild, { data: "<new>" }) && $("#c").text(),
    ($) => Object.assign($("#u")[0], { children: $("#u")[0].children.slice(1) }) && $("#u").children(),
    ($) => $("#u")[0].children.reverse() && $("#u").children(),
    ($) => $("#u")[0].children.splice(1, 1, new Text("<"), new Element("b", { a: "1" })) && $("#u").html(),
    ($) => $("#c")[0].children.push({ type: "text", data: "!" }) && $("#c").text(),
    ($) => [$("#u")[0].children, $("#u").append("<li>").length][0].length,
    ($) => $("#v").append($("#l1")[0].cloneNode(true)).children(),
    (_, { load }) => load(real.load("<p id=k>x<!--c-->").root()[0])("#k").parent().html(),
  ]);

  test("removed nodes outlive a long run of edits", () => {
    const $ = ours.load("<p id=a><b>kept</b></p><ul></ul>");
    const kept = $("b").remove();
    const { attribs } = kept[0];
    for (let round = 0; round < 20_000; round++) $("ul").html(`<li class=x>${"item ".repeat(20)}${round}</li>`);
    attribs.id = "b";
    expect($("#a").append(kept).html()).toBe('<b id="b">kept</b>');
    expect($("#b")[0]).toBe(kept[0]);
  });
});

describe("XML mode", () => {
  compareEach(
    [
      ($) => [
        $("Item").length,
        $("item").length,
        $("dc\\:c").length,
        $("Item:contains(é)").length,
        $("script")[0].type,
      ],
      ($) => [$("Item").text(), $("Item").html(), $("Item").contents().contents().length],
      ($) => $("Item").contents(),
      ($) => $("#y").append("<Br/><link>x</link>").attr("camelCase", "é").clone().toString(),
      ($) => $("#y").wrap("<Outer/>").parent(),
    ],
    FEED,
    { xml: true },
  );

  test.each([
    { decodeEntities: false },
    { lowerCaseTags: true, lowerCaseAttributeNames: true },
    { selfClosingTags: false },
    { xmlMode: false },
    { xmlMode: false, encodeEntities: "utf8", emptyAttrs: true, recognizeCDATA: true, recognizeSelfClosing: true },
    { withStartIndices: true, withEndIndices: true },
  ])("%j", (xml) => compare(($) => [$("#y")[0].startIndex, $("#y")[0].endIndex], FEED, { xml }));
});

describe("where cheerio would lose content or write live markup", () => {
  test("a template takes content", () => {
    expect(ours.load(PAGE)("#t").html("<b>1</b>").append("2").toString()).toBe('<template id="t"><b>1</b>2</template>');
  });

  test("text and names stay what they are", () => {
    const $ = ours.load("<script></script>");
    expect($("script").text('"</script>"').toString()).toBe('<script>"\\u003C/script>"</script>');
    expect(() => $("script").attr("a><b", "")).toThrow("not a valid name");
  });

  test("a deep selector is refused", () => {
    for (const selector of [`${":not(".repeat(9000)}a${")".repeat(9000)}`, "a ".repeat(9000), "a < ".repeat(9000)]) {
      expect(() => ours.load("<a>")(selector)).toThrow("nested more than 256 deep");
    }
  });
});
