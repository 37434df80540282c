import { Readable } from "node:stream";
import { events } from "@tagmill/normalizer";
import { decodeHtml } from "@tagmill/normalizer/decode";
import { describe, expect, it } from "vitest";

async function collect(iterable) {
  const all = [];
  for await (const event of iterable) all.push(event);
  return all;
}

const print = async (input, options?) => (await collect(events(input, options))).join("");
const latin1 = (text: string) => Buffer.from(text, "latin1");
const byteByByte = (bytes: Uint8Array) => Array.from(bytes, (byte) => Uint8Array.of(byte));

it("yields balanced events with their source text and parents", () => {
  const seen = [...events("<!doctype html><body><P>a&amp;<br><!--c--></body>")];
  expect(seen.map((event) => [event.type, event.name ?? event.data, event.raw, event.parent?.name])).toEqual([
    ["startDocument", undefined, "", undefined],
    ["doctype", "html", "<!doctype html>", undefined],
    ["startElement", "body", "<body>", undefined],
    ["startElement", "p", "<P>", "body"],
    ["text", "a&", "a&amp;", "p"],
    ["startElement", "br", "<br>", "p"],
    ["endElement", "br", "", "p"],
    ["comment", "c", "<!--c-->", "p"],
    ["endElement", "p", "", "body"],
    ["endElement", "body", "</body>", undefined],
    ["endDocument", undefined, "", undefined],
  ]);
  expect(JSON.stringify(seen[4])).toBe('{"type":"text","raw":"a&amp;","start":24,"end":30,"data":"a&","parent":"p"}');
});

it.each([
  ["<b><i>1</b>2</i>", "<b><i>1</i></b>2"],
  ["<ul><li><b>1<li>2</ul>", "<ul><li><b>1</b></li><li>2</li></ul>"],
  ["<p><div></div></p>", "<p></p><div></div>"],
  ["<b><table><td></b>1</table>", "<b><table><td>1</td></table></b>"],
  ["<div/>1</div></br><svg><g/></svg>", "<div></div>1<br><svg><g/></svg>"],
  ["<h1>1</h2>2", "<h1>1</h1>2"],
  ["<</x>script>&am</x>p;", "&lt;script>&amp;amp;"],
  ["<script>a<b", "<script>a<b</script>"],
  ["<b><!--1", "<b><!--1--></b>"],
  ["<b><plaintext></b>", "<b><plaintext></b>"],
  ["\ufeffa", "a"],
])("prints %j as %j", (html, expected) => {
  expect([...events(html)].join("")).toBe(expected);
});

it("spells names as SVG does, and takes any attribute name", () => {
  const [, svg, inner] = events("<svg viewbox=1 __proto__=2><foreignobject>");
  expect(Object.entries(svg.attributes)).toEqual([
    ["viewBox", "1"],
    ["__proto__", "2"],
  ]);
  expect(inner).toMatchObject({ name: "foreignObject", namespace: "svg" });
});

it("reads no further than it is asked to", () => {
  const [, first] = events("<a><b><c>", { limits: { depth: 1 } });
  expect(first.name).toBe("a");
  expect(() => [...events("<a><b><c>", { limits: { depth: 1 } })]).toThrow(/nested more than 1 deep/);
});

it("bounds a token by pageSize, but not the stream", async () => {
  const limits = { pageSize: 10 };
  expect(await print(Array(50).fill("<p>a</p>"), { limits })).toHaveLength(400);
  await expect(print(Array(50).fill("aaaa"), { limits })).rejects.toMatchObject({ limit: "pageSize" });
});

it("pairs tags across a stream's many names", async () => {
  const middle = Array.from({ length: 40_000 }, (_, index) => `<x-${index}></x-${index}>`);
  expect(await print(["<x-out>", ...middle, "</x-out>a"])).toBe(`<x-out>${middle.join("")}</x-out>a`);
});

it("logs repairs with their lines and columns", async () => {
  const messages = [];
  await print([..."a\r\n<b>\r<i><p>\n </b></x>"], { onRepair: ({ message }) => messages.push(message) });
  expect(messages).toEqual([
    "`<p>` opened at 3:4 has no end tag before `</b>` at 4:2; closed there",
    "`<i>` opened at 3:1 has no end tag before `</b>` at 4:2; closed there",
    "`</x>` at 4:6 has no element to close here; dropped",
  ]);
});

it("cancels a web stream when the loop is left", async () => {
  let isCancelled = false;
  const stream = new ReadableStream({
    pull: (controller) => controller.enqueue("<p>a"),
    cancel() {
      isCancelled = true;
    },
  });
  for await (const event of events(stream)) if (event.type === "text") break;
  expect([isCancelled, stream.locked]).toEqual([true, false]);
});

it("refuses what is not HTML", async () => {
  expect(() => events(null)).toThrow(/expected HTML/);
  await expect(print(["a", Uint8Array.of(98)])).rejects.toThrow(/all strings or all bytes/);
});

describe("bytes", () => {
  const late = `<!--${"-".repeat(3000)}--><meta charset=shift_jis>`;

  it.each([
    ["undeclared UTF-8", Buffer.from("<p>日本😀</p>"), "<p>日本😀</p>"],
    ["a byte order mark", Buffer.from("\ufeff<p>é</p>"), "<p>é</p>"],
    ["U+FEFF later on", Buffer.from("<p>abcdef\ufeff</p>"), "<p>abcdef\ufeff</p>"],
    ["UTF-16", Buffer.from("\ufeff<p>日本</p>", "utf16le"), "<p>日本</p>"],
    ["a late meta", latin1(`<title>\x93\xfa\x96\x7b</title>${late}`), `<title>日本</title>${late}`],
    ["windows-1252", latin1("<meta charset=latin1>\x80 "), "<meta charset=latin1>€ "],
    ["a spelled-out U+FFFD", Buffer.from("\ufffd".repeat(4)), "\ufffd".repeat(4)],
    ["undeclared Latin-1", latin1("<p>Un caf\xe9</p>"), "<p>Un café</p>"],
    ["undeclared Shift_JIS", latin1("<p>\x93\xfa\x96\x7b\x8c\xea\x82\xc5\x82\xb7</p>"), "<p>日本語です</p>"],
    [
      "a meta in a script",
      Buffer.from("<script>'<meta charset=gbk>'</script>é"),
      "<script>'<meta charset=gbk>'</script>é",
    ],
    ["a very short page", latin1("a"), "a"],
  ])("reads %s as parse does", async (_, bytes, expected) => {
    expect(decodeHtml(bytes).text).toBe(expected);
    expect(await print(bytes)).toBe(expected);
    expect(await print(Readable.from(byteByByte(bytes)))).toBe(expected);
    expect(await print(new Response(bytes).body)).toBe(expected);
  });

  it("takes the encoding that it is given, unless there is a byte order mark", async () => {
    expect(await print(byteByByte(latin1("\xd6\xd0\xce\xc4")), { encoding: "gbk" })).toBe("中文");
    expect(await print(byteByByte(Buffer.from("\ufeff中文")), { encoding: "gbk" })).toBe("中文");
  });

  it("guesses under auto, and weighs the header against the page's own label", async () => {
    const page = latin1("<meta charset=gbk>\xcd\xbc\xca\xe9\xb9\xdd\xbf\xaa\xb7\xc5\xca\xb1\xbc\xe4");
    await expect(print(byteByByte(page), { httpCharset: "latin1" })).rejects.toThrow(/the page says GBK/);
    expect(await print(byteByByte(page), { httpCharset: "latin1", encoding: "auto" })).toContain("图书馆开放时间");
  });

  it("refuses garbled text that comes long after sound text", async () => {
    const chunks = [Buffer.from(`<p>é${" ".repeat(1 << 21)}`), latin1("\x93\xfa\x96\x7b\x8c\xea</p>")];
    await expect(print(chunks)).rejects.toThrow(/not valid UTF-8/);
  });

  it.each([
    [latin1("<meta charset=utf-8>\x93\xfa\x96\x7b\x8c\xea"), /not valid UTF-8/],
    [Buffer.from("<meta charset=gbk>日本語"), /bytes are valid UTF-8/],
    [Buffer.from("<p>text</p>", "utf16le"), /UTF-16 without/],
  ])("refuses a page that would be garbled", async (bytes, message) => {
    expect(() => decodeHtml(bytes)).toThrow(message);
    await expect(print(byteByByte(bytes))).rejects.toThrow(message);
  });
});
