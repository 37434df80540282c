import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { expect, test } from "vitest";
import { parse } from "../index.js";

const TEXTS = {
  shift_jis: "図書館は来月から開館時間を延長します。",
  "euc-jp": "図書館は来月から開館時間を延長します。",
  gbk: "市图书馆下月起延长开放时间。",
  big5: "市立圖書館下月起延長開放時間。",
  "euc-kr": "도서관은 다음 달부터 운영 시간을 연장합니다.",
};
const encode = (text, encoding) => createMultibyteEncoder(encoding)(text);
const read = (bytes, options) => parse(bytes, options).body.textContent;

test.each(Object.entries(TEXTS))("%s is read by its meta, its HTTP charset or the option", (encoding, text) => {
  expect(read(encode(`<meta charset=${encoding}><p>${text}`, encoding))).toBe(text);
  expect(read(encode(`<meta charset=utf-8><p>${text}`, encoding), { httpCharset: encoding })).toBe(text);
  expect(read(encode(`<p>${text}`, encoding), { encoding, httpCharset: "utf-8" })).toBe(text);
});

test.each(Object.entries(TEXTS))("undeclared %s is refused, naming the option", (encoding, text) => {
  expect(() => parse(encode(`<p>${text}`, encoding))).toThrow(/not valid UTF-8.*`encoding` option/);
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
  expect(read(Buffer.from("<p>a\xffb", "latin1"))).toBe("a\ufffdb");
  expect(read(Buffer.from("\ufffd".repeat(9)))).toBe("\ufffd".repeat(9));
});

test("UTF-16 without a byte order mark, and an unknown encoding, are named", () => {
  expect(() => parse(Buffer.from("<p>text", "utf16le"))).toThrow(/UTF-16/);
  expect(() => parse(Buffer.from("x"), { encoding: "klingon" })).toThrow(/unknown encoding "klingon"/);
});

test("no bytes are an empty page", () => {
  expect(parse(new ArrayBuffer(0)).outerHTML).toBe("<html><head></head><body></body></html>");
});
