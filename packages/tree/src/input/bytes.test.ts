import { execFileSync } from "node:child_process";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { describe, expect, test } from "vitest";
import { parse } from "../index.js";

const TEXTS = {
  shift_jis: "図書館は来月から開館時間を延長します。",
  "euc-jp": "図書館は来月から開館時間を延長します。",
  gbk: "市图书馆下月起延长开放时间。",
  big5: "市立圖書館下月起延長開放時間。",
  "euc-kr": "도서관은 다음 달부터 운영 시간을 연장합니다.",
};
const encode = (text, encoding) =>
  (/^win|^koi/.test(encoding) ? createSinglebyteEncoder : createMultibyteEncoder)(encoding)(text);
const read = (bytes, options) => parse(bytes, options).body.textContent;

test.each(Object.entries(TEXTS))("%s is read by its meta, its HTTP charset or the option", (encoding, text) => {
  expect(read(encode(`<meta charset=${encoding}><p>${text}`, encoding))).toBe(text);
  expect(read(encode(`<meta charset=utf-8><p>${text}`, encoding), { httpCharset: encoding })).toBe(text);
  expect(read(encode(`<p>${text}`, encoding), { encoding, httpCharset: "utf-8" })).toBe(text);
});

const OTHER_TEXTS = {
  "iso-2022-jp": TEXTS.shift_jis,
  "windows-1251": "Городская библиотека со следующего месяца работает дольше.",
  "windows-1250": "Biblioteka miejska będzie wkrótce czynna dłużej, także w święta.",
  "windows-1252": "Un café",
};

describe.each(Object.entries({ ...TEXTS, ...OTHER_TEXTS }))("%s", (encoding, text) => {
  test("is guessed where nothing is declared", () => {
    const document = parse(encode(`<p>${text}`, encoding));
    expect([document.body.textContent, document.characterSet.toLowerCase()]).toEqual([text, encoding]);
  });

  test('is guessed under "auto", whatever is declared', () => {
    const bytes = encode(`<meta charset=koi8-r><p>${text}`, encoding);
    expect(read(bytes, { encoding: "auto", httpCharset: "utf-8" })).toBe(text);
  });
});

test("a guess survives a page cut inside a character, and keeps a pound sign", () => {
  expect(read(encode(`<p>${TEXTS.gbk}`, "gbk").subarray(0, -1))).toBe(`${TEXTS.gbk.slice(0, -1)}\ufffd`);
  const prices = "From £10, or £25 for two and £40 for a family";
  expect(read(encode(`<p>${prices}`, "windows-1252"))).toBe(prices);
});

test("a page that the detector cannot place is refused, not read as Latin-1", () => {
  const half = encode(`<p>${TEXTS.gbk}</p>`.repeat(20), "gbk");
  expect(() => parse(Buffer.concat([half, Buffer.from("\xb0...", "latin1"), half]))).toThrow(/cannot be guessed/);
});

test.each([
  ["UTF-8 over GBK", encode(`<meta charset=utf-8><p>${TEXTS.gbk}`, "gbk"), {}],
  ["Latin-1 over UTF-8", Buffer.from("<meta charset=latin1><p>Un café"), {}],
  ["GBK over UTF-8", Buffer.from("<meta charset=gbk><p>学校"), {}],
  ["Latin-1 over GBK", encode(`<meta charset=latin1>${`<p>${TEXTS.gbk}`.repeat(20)}`, "gbk"), {}],
  ["a Latin-1 header over GBK that says so", encode("<meta charset=gbk><p>图书馆", "gbk"), { httpCharset: "latin1" }],
  [
    "a GBK header over Big5 that says so",
    encode(`<meta charset=big5><p>${TEXTS.big5}`, "big5"),
    { httpCharset: "gbk" },
  ],
])("a lying label is refused, naming the way out: %s", (_, bytes, options) => {
  expect(() => parse(bytes, options)).toThrow(/--encoding auto/);
});

test.each([
  ["gbk", "学校"],
  ["gbk", "学校 学校 学校 学校 学校"],
  ["euc-kr", "치"],
  ["windows-1251", "Ні"],
  ["windows-1252", "àáâãäå òóôõöø"],
])("a right label is never refused: %s %s", (encoding, text) => {
  expect(read(encode(`<meta charset=${encoding}><p>${text}`, encoding))).toBe(text);
  expect(read(encode(`<meta charset=utf-8><p>${text}`, encoding), { httpCharset: encoding })).toBe(text);
});

test("a right header overrules a wrong meta", () => {
  expect(read(encode(`<meta charset=latin1><p>${TEXTS.gbk}`, "gbk"), { httpCharset: "gbk" })).toBe(TEXTS.gbk);
});

test.each([
  `<script>frame.write("<meta charset=gbk>")</script>`,
  `<script>${" ".repeat(50_000)}frame.write("<meta charset=gbk>")</script>`,
  "<style>/* <meta charset=gbk> */</style>",
  "<title><meta charset=gbk></title>",
  "<!-- <meta charset=gbk> -->",
  `<link title="<meta charset=gbk>">`,
])("what only looks like a meta is no label: %#", (head) => {
  expect(read(Buffer.from(`${head}<p>${TEXTS.gbk}`))).toBe(TEXTS.gbk);
  expect(read(encode(`${head}<meta charset=sjis><p>日本`, "shift_jis"))).toBe("日本");
});

test("an XML declaration is a label", () => {
  expect(read(encode('<?xml version="1.0" encoding="koi8-r"?><p>да', "koi8-r"))).toBe("да");
});

test("without WebAssembly, only a page that must be guessed is refused", () => {
  const program = `delete globalThis.WebAssembly;
    const { parse } = await import("@tagmill/tree");
    for (const [html, as] of [["é", "utf8"], ["<meta charset=latin1>é", "latin1"], ["é", "latin1"]])
      try { console.log(parse(Buffer.from(html, as)).body.textContent) } catch (error) { console.log(error.message) }`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: import.meta.dirname });
  expect(String(output)).toMatch(/^é\né\n.*needs WebAssembly.*`encoding` option/);
});

test("a meta counts however late it comes", () => {
  const document = parse(encode(`<style>${" ".repeat(200_000)}</style><meta charset=sjis><p>日本語`, "shift_jis"));
  expect([document.body.textContent, document.characterSet]).toEqual(["日本語", "Shift_JIS"]);
});

test("latin1 means windows-1252, and GBK has four-byte characters", () => {
  expect(read(Buffer.from("<meta charset=latin1>\x93caf\xe9\x94 \x80", "latin1"))).toBe("“café” €");
  expect(read(encode("<meta charset=gb2312>汉字𠮷", "gb18030"))).toBe("汉字𠮷");
});

test("a byte order mark beats every label, and is not part of the page", () => {
  const html = "\ufeff<!doctype html><meta charset=gbk><p>é日";
  for (const input of [html, Buffer.from(html), Buffer.from(html, "utf16le"), Buffer.from(html, "utf16le").swap16()]) {
    const document = parse(input);
    expect([document.body.textContent, document.compatMode]).toEqual(["é日", "CSS1Compat"]);
  }
});

test("a page saved again as UTF-8 under its old label is refused until the option settles it", () => {
  const bytes = Buffer.from(`<meta charset=gb2312><p>${TEXTS.gbk}`);
  expect(() => parse(bytes)).toThrow(/labelled GBK, but its bytes are valid UTF-8/);
  expect(read(bytes, { encoding: "utf-8" })).toBe(TEXTS.gbk);
});

test("a stray bad byte becomes U+FFFD, and a written U+FFFD is no fault", () => {
  expect(read(Buffer.from("<meta charset=utf-8>a\xffb", "latin1"))).toBe("a\ufffdb");
  expect(read(Buffer.from("<p>caf\xc3\xa9 a\xffb", "latin1"))).toBe("café a\ufffdb");
  expect(read(Buffer.from("\ufffd".repeat(9)))).toBe("\ufffd".repeat(9));
});

test("UTF-16 without a byte order mark, and an unknown encoding, are named", () => {
  expect(() => parse(Buffer.from("<p>text", "utf16le"))).toThrow(/UTF-16/);
  expect(() => parse(Buffer.from("x"), { encoding: "klingon" })).toThrow(/unknown encoding "klingon"/);
});

test("no bytes are an empty page", () => {
  expect(parse(new ArrayBuffer(0)).outerHTML).toBe("<html><head></head><body></body></html>");
});
