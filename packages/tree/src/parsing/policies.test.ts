import { DocumentParser, parse, parseFragment } from "@tagmill/tree";
import { describe, expect, it } from "vitest";

describe.each(["split", "nearest"] as const)("the tree of %s", (repair) => {
  it("has no element that the source lacks", () => {
    const document = parse("a<table><tr><td>b</table>", { repair });
    expect(document.outerHTML).toBe("a<table><tr><td>b</td></tr></table>");
    expect([document.head, document.body]).toEqual([null, null]);
  });

  it("has ranges in the original input", () => {
    const source = "</x><ul><li>a<li>b</li><br></ul>";
    const list = parse(source, { repair }).documentElement;
    const written = [list, ...list.children].map(({ store, nodeId }) =>
      source.slice(store.start(nodeId), store.end(nodeId)),
    );
    expect(written).toEqual([source.slice(4), "<li>a", "<li>b</li>", "<br>"]);
  });

  it("has namespaces and their spellings", () => {
    const svg = parse("<svg viewbox=1><foreignobject><a></a></foreignobject><![CDATA[&lt;]]>", {
      repair,
    }).documentElement;
    expect(svg.outerHTML).toBe('<svg viewBox="1"><foreignObject><a></a></foreignObject>&amp;lt;</svg>');
    expect(svg.firstChild.namespaceURI).toBe("http://www.w3.org/2000/svg");
    expect(svg.firstChild.firstChild.namespaceURI).toBe("http://www.w3.org/1999/xhtml");
  });

  it("keeps a template's content apart", () => {
    const template = parse("<template><td>a</template>", { repair }).documentElement;
    expect([template.childNodes.length, template.content.textContent]).toEqual([0, "a"]);
  });

  it("has the document's mode", () => {
    expect(parse(" <!doctype html>", { repair }).compatMode).toBe("CSS1Compat");
    expect(parse("a<!doctype html>", { repair }).compatMode).toBe("BackCompat");
  });

  it("reads text as a browser does", () => {
    const { children } = parse("<pre>\r\na\r\n&lt;\0</pre><style>&lt;</style><title>&lt;<b></title>", { repair });
    expect(children.map((child) => child.textContent)).toEqual(["a\n<", "&lt;", "<<b>"]);
  });

  it("takes trim and dropComments", () => {
    expect(parse("<p> a <!--b--></p> ", { repair, trim: true, dropComments: true }).outerHTML).toBe("<p>a</p>");
  });

  it("can be a fragment", () => {
    expect(parseFragment("<td>a<td>b", { repair }).children).toHaveLength(2);
    expect(parseFragment("<b>", { repair, context: "textarea" }).textContent).toBe("<b>");
    expect(parseFragment("<g/>", { repair, namespace: "svg" }).firstChild.namespaceURI).toBe(
      "http://www.w3.org/2000/svg",
    );
  });

  it("is built from chunks, with a log", () => {
    const repairs = [];
    const parser = new DocumentParser({ repair, onRepair: (entry) => repairs.push(entry) });
    parser.write("a\n</");
    expect(parser.end("x>b").outerHTML).toBe("a\nb");
    expect(repairs).toMatchObject([{ code: "stray-end-tag", element: "x", line: 2, column: 1 }]);
  });

  it("nests as deep as the limit, not counting html and body", () => {
    expect(() => parse("<html><body><div><b>", { repair, limits: { depth: 2 } })).not.toThrow();
    expect(() => parse("<div><b><i>", { repair, limits: { depth: 2 } })).toThrow(/nested more than 2/);
  });
});

it("gives a copy every attribute but the id", () => {
  expect(parse("<a><b><i id=x lang=en>1</b>2</a>3</i>", { repair: "split" }).outerHTML).toBe(
    '<a><b><i id="x" lang="en">1</i></b><i lang="en">2</i></a><i lang="en">3</i>',
  );
});

it("drops empty copies on request", () => {
  expect(parse("<u><q></u></q>", { repair: "split", dropEmptyCopies: true }).outerHTML).toBe("<u><q></q></u>");
});

it("refuses an unknown policy", () => {
  expect(() => parse("", { repair: "tidy" })).toThrow(/"standard", "split" or "nearest"/);
});
