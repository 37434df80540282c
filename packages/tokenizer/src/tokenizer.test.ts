import { corpusPages, lacks, randomChunks, seededRandom, tagSoup } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { findText, LineIndex, Tokenizer, tokenize } from "./index.js";

const brief = (html, options) => [...tokenize(html, options)].map(({ type, raw }) => `${type} ${raw}`);
const attributesOf = (html) => Object.entries([...tokenize(html)][0].attributes);

function inChunks(chunks, options) {
  const tokenizer = new Tokenizer(options);
  return [...chunks.flatMap((chunk) => tokenizer.write(chunk)), ...tokenizer.end()];
}

describe("what is text and what is a tag", () => {
  test.each(["<>", "< >", "<0>", "<あ>"])("%s is text", (html) => {
    expect(brief(html)).toEqual([`text ${html}`]);
  });

  test("</> is invalid", () => {
    expect(brief("a</>b")).toEqual(["text a", "invalid </>", "text b"]);
  });

  test.each(["<a", '<a href="x>', "</a", "<?php echo"])("%s, cut off by the end of the file, is invalid", (html) => {
    expect(brief(`x${html}`)).toEqual(["text x", `invalid ${html}`]);
  });

  test("U+3000 inside a tag is part of the name", () => {
    expect([...tokenize("<a\u3000href=x>")][0].name).toBe("a\u3000href=x");
  });

  test("> in a quoted value or a comment ends nothing", () => {
    expect(brief(`<a b=">" c='>'><!-- > -->`)).toEqual([`startTag <a b=">" c='>'>`, "comment <!-- > -->"]);
  });

  test("a<b inside a script is text", () => {
    expect(brief("<script>a<b</script>")).toEqual(["startTag <script>", "text a<b", "endTag </script>"]);
  });

  test("a textarea holds text with references", () => {
    expect([...tokenize("<textarea><b>&amp;</textarea>")][1].data).toBe("<b>&");
  });

  test("noscript holds markup unless scripting is on", () => {
    expect(brief("<noscript><b>")[1]).toBe("startTag <b>");
    expect(brief("<noscript><b>", { scripting: true })[1]).toBe("text <b>");
  });

  test.each([
    ["<svg><title><b>", "startTag"],
    ["<svg><style><g>", "startTag"],
    ["<svg></svg><style><g>", "text"],
    ["<svg/><style><g>", "text"],
    ["<svg><p><style><g>", "text"],
    ["<div><svg></div><style><g>", "text"],
    ["<svg><foreignObject><style><g>", "text"],
    ["<svg><title><title></title><style><g>", "text"],
    ["<svg><foreignObject><p>x</p></foreignObject><style><g>", "startTag"],
    ["<x-y><math></x-y><style><g>", "text"],
    ["<svg><desc><desc></desc><style><g>", "text"],
    ["<svg><![CDATA[<g>]]>", "text"],
    ["<![CDATA[x]]>", "comment"],
  ])("alone, it knows where it is: the last token of %s is %s", (html, type) => {
    expect([...tokenize(html)].at(-1).type).toBe(type);
  });
});

describe("attributes", () => {
  test.each([
    ['<a "=b>', { '"': "b" }],
    ["<a b=c'd>", { b: "c'd" }],
    ["<a/b=c>", { b: "c" }],
    ['<a b="c"/d=e>', { b: "c", d: "e" }],
    ["<a b=c/d=e>", { b: "c/d=e" }],
    ["<a href='?a&copy=1&amp;b'>", { href: "?a&copy=1&b" }],
  ])("%s", (html, expected) => {
    expect(attributesOf(html)).toEqual(Object.entries(expected));
  });

  test("the first of two equal attributes wins", () => {
    expect(attributesOf("<a b=1 c=2 B=3>").flat()).toEqual(["b", "1", "c", "2"]);
  });

  test("__proto__ and hasOwnProperty are names like any other", () => {
    expect(attributesOf("<a __proto__=x hasOwnProperty=y>").flat()).toEqual(["__proto__", "x", "hasownproperty", "y"]);
    expect([...tokenize("<a>")][0].attributes.constructor).toBeUndefined();
  });

  test("a start tag says whether it is void and whether it closes itself", () => {
    const flags = [...tokenize("<br><p/><svg><link>")].map((token) => [token.void, token.selfClosing].join());
    expect(flags).toEqual(["true,false", "false,true", "false,false", "false,false"]);
  });
});

test("trim cuts HTML's white space only, and drops what is left empty", () => {
  const tokens = [...tokenize("<p> \t\r\n\f</p>\n\u3000a\u00a0 ", { trim: true })];
  expect(tokens.map((token) => token.raw)).toEqual(["<p>", "</p>", "\u3000a\u00a0"]);
  expect(tokens[2]).toMatchObject({ start: 13, end: 16, data: "\u3000a\u00a0" });
});

test("tokenize reads no further than it is asked to", () => {
  const errors = [];
  tokenize("<p>&bogus;", { onError: (error) => errors.push(error) }).next();
  expect(errors).toEqual([]);
});

describe("chunks", () => {
  test("soup gives the same tokens wherever it is cut, and they join to the input", () => {
    const random = seededRandom(4);
    for (let round = 0; round < 3000; round++) {
      const soup = tagSoup(random);
      const html = soup.slice(0, soup.length - random(4));
      const whole = [...tokenize(html)];
      expect(whole.map((token) => token.raw).join("")).toBe(html);
      expect(inChunks(randomChunks(random, html))).toEqual(whole);
    }
  });

  test.skipIf(lacks("data"))("so do real pages", () => {
    const random = seededRandom(5);
    for (const page of corpusPages("speed")) {
      const html = page.html();
      const whole = [...tokenize(html)];
      expect(whole.map((token) => token.raw).join("") === html, page.id).toBe(true);
      expect(JSON.stringify(inChunks(randomChunks(random, html, 3000))) === JSON.stringify(whole), page.id).toBe(true);
    }
  });

  test("the size limit bounds one token, not the stream", () => {
    const limits = { pageSize: 100 };
    expect(inChunks(Array(500).fill("<p>x"), { limits })).toHaveLength(1000);
    expect(() => inChunks(["<!--", ...Array(500).fill("x")], { limits })).toThrow(/larger than 100.*pageSize/);
  });

  test("names stay right when a stream has very many", () => {
    const names = Array.from({ length: 25_000 }, (_, index) => `n${index}`);
    expect(inChunks(names.map((name) => `<${name}>`)).map((token) => token.name)).toEqual(names);
  });

  test("bytes and unknown limits are refused", () => {
    expect(() => new Tokenizer().write(new Uint8Array(1))).toThrow(/decode bytes first/);
    expect(() => new Tokenizer({ limits: { size: 1 } })).toThrow(/unknown limit "size"/);
  });
});

test("findText gives what stands between two markers", () => {
  expect(findText("「一」と「二」と「", "「", "」")).toEqual(["一", "二"]);
  expect(findText("|a|b|c|", "|", "|")).toEqual(["a", "c"]);
  expect(() => findText("a", "", "b")).toThrow(/must not be empty/);
});

test("LF, CR LF and CR each end one line, also between chunks", () => {
  const lines = new LineIndex("a\nb\r");
  lines.append("\nc\rd");
  expect([2, 5, 7].map((offset) => lines.position(offset))).toEqual([2, 3, 4].map((line) => ({ line, column: 1 })));
});
