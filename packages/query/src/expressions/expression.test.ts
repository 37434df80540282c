import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../test/error-of.js";
import { compileExpression, evaluate, toJsonValue } from "../index.js";

const page = parse(
  `<!doctype html><html lang=en><base href="/b/">
<p id=mixed>a &amp; <!--no--><?no no?><b>b</b> c</p><p id=blank> &nbsp;<!--c--></p><p id=empty></p>
<div id=blocks><p>one</p><p>two<script>no</script></p></div><ul><li>1<li>2<li><a href=" x?a&copy=1 ">3</a></ul>
<abbr class=geo title="0;13.405" lang=de></abbr><p id=picture><img></p><i title="Preis 1.299 €" lang=de>1.299</i>
<s>$12<sup>99</sup></s><u>12<span>.</span>99</u><q>12<!-- -->99</q><dl><dt>k<dd>v</dl>`,
  { url: "https://example.com/a" },
);
const run = (source: string) => toJsonValue(evaluate(page, source));

describe("values", () => {
  it.each([
    ['elements("li:not(:has(a))")', ["<li>1</li>", "<li>2</li>"]],
    ['element("nav")', null],
    ['content("nav")', []],
    ['childElements("nav")', []],
    ['childElements("#mixed")', ["<b>b</b>"]],
    ['attrVal("nav", "id")', null],
    ['attrVal(elements("p")[1], "ID")', "blank"],
    ['string(content("#mixed"))', "a & b c"],
    ['string(content("#mixed"), "ignore")', "a &  c"],
    ['string(element("#mixed"), "ignore")', "a &  c"],
    ['string(content("b"), "error")', "b"],
    ['string(content("#empty"))', null],
    ['string(element("#empty"))', ""],
    ['text(content("#blocks"))', "one\n\ntwo"],
    ['text(elements("li"))', "1\n2\n3"],
    ['html(content("#blocks p:has(script)"))', "two<script>no</script>"],
    ['join(elements("li"), ", ")', "1, 2, 3"],
    ['join(split("a;b", ";"))', "a b"],
    ['trim(content("#blank"))', ""],
    ['replace("a.b.c", ".", "$&")', "a$&b$&c"],
    ['replace("ab AB", /(a)(b)/i, "$2$1")', "ba BA"],
    ['match("size 42", /\\d+/)', "42"],
    ['match("size 42", "e (\\d)")', "4"],
    ['match("size", /\\d/)', null],
    ['split("a, b;c", /[,;] ?/)', ["a", "b", "c"]],
    ['split("a;b", ";")[-1]', "b"],
    ['split("a;b", ";")[2]', null],
    ['count(elements("li"))', 3],
    ['exists(element("img"))', true],
    ['anyURI(attrVal("a", "href"))', "https://example.com/b/x?a&copy=1"],
    ['boolean(" False ")', false],
    ["'it\\'s \\u00e9\\n'", "it's é\n"],
    ['decimal(split(attrVal("nav", "title"), ";")[0])', null],
    ['decimal(content("u"))', 12.99],
    ['decimal(content("q"))', 1299],
  ])("%s", (source, expected) => expect(run(source)).toEqual(expected));

  it("leaves a link relative on a page without an address", () => {
    expect(evaluate(parse("<a href=/x>"), 'anyURI(attrVal("a", "href"))')).toBe("/x");
    expect(evaluate(parse("<base href=/b/><a href=x>"), 'anyURI(attrVal("a", "href"))')).toBe("/b/x");
    expect(evaluate(parse("<base href=//c.example/><a href=x>"), 'anyURI(attrVal("a", "href"))')).toBe("//c.example/x");
  });

  it("reports the elements that it matched", () => {
    const matched: string[] = [];
    evaluate(page, 'content("nav") orelse elements("dt, dd") orelse element("p")', {
      onMatch: (one) => matched.push(one.localName),
    });
    expect(matched).toEqual(["dt", "dd"]);
  });
});

describe("orelse", () => {
  it.each(["null", "false", '""', '" \\n"', 'elements("nav")', 'content("#blank")', 'content("#empty")'])(
    "passes over %s",
    (source) => expect(run(`${source} orelse "next"`)).toBe("next"),
  );

  it("keeps 0, and elements without text", () => {
    expect(run('decimal(content(".geo .latitude") orelse split(attrVal("abbr.geo", "title"), ";")[0]) orelse 5')).toBe(
      0,
    );
    expect(run('content("#picture") orelse "next"')).toEqual(["<img>"]);
  });

  it("does not evaluate what it does not need", () => expect(run('1 orelse decimal("x")')).toBe(1));
});

describe("language", () => {
  it("is that of the element, unless the caller names one", () => {
    expect(run('decimal(content("i"))')).toBe(1299);
    expect(run('decimal(content("i"), "en")')).toBe(1.299);
    expect(evaluate(page, 'decimal(content("i"))', { locale: "en" })).toBe(1.299);
  });

  it("does not apply to an attribute in XML Schema's form", () => {
    expect(run('decimal(split(attrVal(".geo", "title"), ";")[1])')).toBe(13.405);
  });

  it("must be named for a piece of an attribute that reads both ways", () => {
    expect(() => run('decimal(match(attrVal("i", "title"), /[\\d.]+/))')).toThrow(/ambiguous/);
    expect(run('decimal(match(attrVal("i", "title"), /[\\d.]+/), "de")')).toBe(1299);
  });
});

describe("a value that cannot be read", () => {
  it("is an error with the value and its own line", () => {
    const error = errorOf(() => evaluate(parse("<p>\n\n  call us</p>"), 'decimal(content("p"))'));
    expect(error).toMatchObject({ name: "ValueError", value: "call us", line: 3, column: 3, field: null });
    expect(error.message).toBe('3:3: cannot read "call us" as a decimal');
  });

  it.each([
    ['string(content("#mixed"), "error")', /holds the element <b>/],
    ['decimal(content("s"))', /separate elements/],
    ['integer(elements("li"))', /3 elements/],
    ['decimal(content("#blank"))', /orelse null/],
    ['integer("1.5")', /fraction/],
    ['boolean("maybe")', /exists/],
    ['anyURI("http://")', /as a URL/],
  ])("%s", (source, message) => expect(() => run(source)).toThrow(message));
});

describe("a bad expression", () => {
  it.each([
    ["‸", /expected a value/],
    ['‸strng(content("p"))', /did you mean "string"/],
    ['‸constructor("p")', /unknown function/],
    ['string(content("p")‸', /expected "," or "\)"/],
    ['attrVal("p"‸)', /lacks its name/],
    ['element("p", ‸1)', /too many/],
    ["elements(‸1)", /string in quotes/],
    ['element("[a=\\"b\\"] > ‸>")', /in the selector/],
    ['decimal(‸split("a", "b"))', /not a string list/],
    ['string(content("p"))‸[0]', /only a list/],
    ['string(content("p"), ‸"flat")', /"recursive"/],
    ['decimal("1", ‸"klingon")', /unknown locale/],
    ['match("a", ‸/(/)', /bad pattern/],
    ['replace("a", ‸"\\s+", " ")', /write a pattern/],
    ["‸h1", /selector goes in quotes/],
    ['element(‸"p)', /never closed/],
    ['1 orelse ‸nope("p")', /unknown function/],
  ])("%s", (marked, message) => {
    const error = errorOf(() => compileExpression(marked.replace("‸", "")));
    expect(error).toMatchObject({
      name: "ExpressionError",
      offset: marked.indexOf("‸"),
      reason: expect.stringMatching(message),
    });
  });

  it("is refused past the limit on nesting", () => {
    const nested = (depth: number) => `${"trim(".repeat(depth)}"a"${")".repeat(depth)}`;
    expect(run(nested(256))).toBe("a");
    expect(errorOf(() => run(nested(100_000))).name).toBe("LimitError");
    expect(run(`${"null orelse ".repeat(100_000)}1`)).toBe(1);
  });
});

describe("without", () => {
  const card = parse("<div lang=en>Mug <small>new</small><b>$5<i class=x>9</i></b><p>a<i class=x>b</i></p></div>");

  it.each([
    ['text(without(element("div"), "small, p"))', "Mug $59"],
    ['string(without(content("div"), "small, b, .x"))', "Mug a"],
    ['decimal(without(element("b"), ".x"))', 5],
    ['money(without("div", "i"))', 5],
    ['html(without(without(element("div"), "b"), "i"))', '<div lang="en">Mug <small>new</small><p>a</p></div>'],
    ['without(elements("b, p"), ".x")', ["<b>$5</b>", "<p>a</p>"]],
    ['text(childElements(without("div", "small, i"))[0])', "$5"],
    ['without(element("nav"), "a")', null],
  ])("%s", (source, expected) => {
    const before = card.body.innerHTML;
    expect(toJsonValue(evaluate(card, source))).toEqual(expected);
    expect(card.body.innerHTML).toBe(before);
  });
});

describe("a blank", () => {
  it("is missing when the error's advice is followed", () => {
    const [, advised] = /write (.*)/.exec(errorOf(() => run('decimal(content("#blank"))')).message);
    expect(run(advised)).toBeNull();
    expect(run('date(content("#blank") orelse null)')).toBeNull();
  });

  it("is no picture's address, but a link to the page itself", () => {
    const images = parse('<img data-src=" " src=a.png><a href="">', { url: "https://example.com/p" });
    const [lazy, plain] = ["data-src", "src"].map((name) => `anyURI(attrVal("img", "${name}"))`);
    expect(evaluate(images, `${lazy} orelse ${plain}`)).toBe("https://example.com/a.png");
    expect(evaluate(images, 'anyURI(attrVal("a", "href"))')).toBe("https://example.com/p");
  });
});
