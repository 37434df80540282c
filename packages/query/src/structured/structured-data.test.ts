import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { jsonLd, microdata, microformats, openGraph, structuredData } from "../index.js";

const page = (html: string) => parse(html, { url: "https://example.com/a/" });
const block = (json: string) => `<script type="application/ld+json">${json}</script>`;

describe("JSON-LD", () => {
  it("opens lists and @graph, and keeps the context", () => {
    const html =
      block('{"@context":"c","@graph":[{"@id":"1"},{"@context":"d","@id":"2"}]}') + block('[{"a":1},[{"b":2}]]');
    expect(jsonLd(page(html))).toEqual([
      { "@context": "c", "@id": "1" },
      { "@context": "d", "@id": "2" },
      { a: 1 },
      { b: 2 },
    ]);
  });

  it("keeps what a node with a graph says of itself", () => {
    expect(jsonLd(page(block('{"name":"n","@graph":{"a":1}}')))).toEqual([{ name: "n" }, { a: 1 }]);
  });

  it("reports a broken block with its line, and loses nothing else", () => {
    const data = structuredData(page(`${block('{"a":1}')}\n${block('{"b":')}${block('{"c":3}')}<p class=h-card>Ann`));
    expect(data.jsonLd).toEqual([{ a: 1 }, { c: 3 }]);
    expect(data.problems).toMatchObject([{ line: 2, column: 1, message: expect.stringContaining("JSON-LD") }]);
    expect(data.microformats.items).toHaveLength(1);
  });

  it.each(['<!-- {"a":"x\ny"} -->', '//<![CDATA[\n{"a":"x\\ny"};\n//]]>', '/*<![CDATA[*/{"a":"x\r\ny"}/*]]>*/'])(
    "reads %j",
    (json) => expect(jsonLd(page(block(json)))).toEqual([{ a: "x\ny" }]),
  );

  it("reads a block that was escaped as HTML", () => {
    const block = "[{&#34;name&#34;: &quot;Salt &amp; \\&quot;flour\\&quot;&quot;}]";
    expect(jsonLd(parse(`<script type="application/ld+json">${block}</script>`))).toEqual([{ name: 'Salt & "flour"' }]);
  });

  it("keeps every digit of a long number", () => {
    const [node] = jsonLd(page(block('{"id":90071992547409931,"s":"\\" 90071992547409931","n":0.12345678901234567}')));
    expect(node).toEqual({ id: "90071992547409931", s: '" 90071992547409931', n: 0.12345678901234566 });
  });

  it("reads any depth", () => {
    expect(jsonLd(page(block(`${'{"@graph":['.repeat(50_000)}{"a":1}${"]}".repeat(50_000)}`)))).toEqual([{ a: 1 }]);
  });

  it("takes the type in any case, and skips other scripts and templates", () => {
    const html = `<script type=" Application/LD+JSON; charset=utf-8">{"a":1}</script><script>{"b":1}</script>`;
    expect(jsonLd(page(`${html}<template>${block('{"c":1}')}</template>`))).toEqual([{ a: 1 }]);
  });
});

describe("microdata", () => {
  it("reads each kind of value, nested items and itemref, in tree order", () => {
    const html = `<b id=r itemprop=name>First</b><div itemscope itemtype="https://schema.org/Product" itemid=p itemref=r>
      <i itemprop="name __proto__"> Second </i><img itemprop=image src=i.png><time itemprop=at datetime=2024>then</time>
      <p itemprop=offers itemscope><span itemprop=price content=9.5>£9.50</span><data itemprop=n value=2></data></div>`;
    expect(JSON.parse(JSON.stringify(microdata(page(html))))).toEqual([
      {
        type: ["https://schema.org/Product"],
        id: "https://example.com/a/p",
        properties: {
          name: ["First", "Second"],
          ["__proto__"]: ["Second"],
          image: ["https://example.com/a/i.png"],
          at: ["2024"],
          offers: [{ properties: { price: ["9.5"], n: ["2"] } }],
        },
      },
    ]);
  });

  it("ends a loop of references as the standard does", () => {
    const html =
      "<p itemscope itemref=a></p><p id=a itemprop=a itemscope itemref=b></p><p id=b itemprop=b itemscope itemref=a>";
    expect(microdata(page(html))).toEqual([
      { properties: { a: [{ properties: { b: [{ properties: { a: ["ERROR"] } }] } }] } },
    ]);
  });

  it("keeps an item that is a property of nothing", () => {
    expect(microdata(page("<p itemprop=main itemscope><b itemprop=a>1"))).toEqual([{ properties: { a: ["1"] } }]);
  });
});

it("reads Open Graph in page order, with links resolved", () => {
  const html = `<meta property=og:title content=" A &amp; B "><meta property=og:image content=1.png>
    <meta name=og:image content=/2.png><meta property=article:tag content=t><meta name=viewport content=v>`;
  expect(openGraph(page(html))).toEqual({
    "og:title": ["A & B"],
    "og:image": ["https://example.com/a/1.png", "https://example.com/2.png"],
    "article:tag": ["t"],
  });
});

describe("microformats", () => {
  it("reads a classic card", () => {
    const html = `<div class=vcard><a class="fn url" href=me rel=me>Ann</a><span class=tel>Home <b class=value>12</b></span></div>`;
    expect(microformats(page(html))).toEqual({
      items: [{ type: ["h-card"], properties: { name: ["Ann"], url: ["https://example.com/a/me"], tel: ["12"] } }],
      rels: { me: ["https://example.com/a/me"] },
      "rel-urls": { "https://example.com/a/me": { rels: ["me"], text: "Ann" } },
    });
  });

  it("takes names that objects inherit as ordinary names", () => {
    const { items, rels } = microformats(page("<a class='h-x' rel=__proto__ href=b><b class=p-constructor>c"));
    expect(items[0].properties.constructor).toEqual(["c"]);
    expect(Object.keys(rels)).toEqual(["__proto__"]);
  });

  it("ends a loop of includes", () => {
    const html = `<p class=vcard itemref=a></p><p id=a><b class=fn>A</b><a class=include href=#b></a><p id=b><a class=include href=#a>`;
    expect(microformats(page(html)).items[0].properties).toEqual({ name: ["A"] });
  });
});

describe("pages built to blow up", () => {
  it("reads items nested as deep as elements may be", () => {
    const data = structuredData(page(`${"<div class='p-a h-x' itemprop=a itemscope>".repeat(19_000)}x`));
    expect([data.microformats.items.length, data.microdata.length]).toEqual([1, 1]);
  });

  it.each(["<div class='p-a p-b h-x'>", "<div itemprop='a b' itemscope>"])(
    "refuses the doubling output of %s",
    (level) => {
      expect(() => structuredData(page(level.repeat(60)))).toThrow(/outputSize/);
    },
  );
});
