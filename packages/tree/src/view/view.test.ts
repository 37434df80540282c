import { describe, expect, test } from "vitest";
import { parse, parseFragment } from "../index.js";
import { idOf, storeOf, TextReader, Visibility, viewOf } from "../internal.js";

function textOf(html, options) {
  const document = parse(html);
  return new TextReader(storeOf(document), options).of(idOf(document));
}

function visibilityOf(html) {
  const element = parse(html).getElementById("it");
  return Visibility[viewOf(storeOf(element)).visibilityInPage(idOf(element))];
}

describe("visibility", () => {
  test.each([
    ["Shown", "<p id=it>"],
    ["Shown", "<body hidden><p id=it>"],
    ["Shown", "<details><summary id=it>"],
    ["Shown", "<details open><p id=it>"],
    ["Shown", "<p id=it hidden style='display: block'>"],
    ["Shown", "<p id=it style='backface-visibility: hidden'>"],
    ["Shown", "<style>.a{display:none}</style><p id=it class=a style=display:block>"],
    ["Shown", "<style>span.a{display:none}</style><p id=it class=a>"],
    ["Shown", "<style>.a{display:none} .open .a{display:block}</style><p id=it class=a>"],
    ["Shown", "<style>@media (max-width:9em){.a{display:none}}</style><p id=it class=a>"],
    ["Shown", "<style media=print>.a{display:none}</style><p id=it class=a>"],
    ["Shown", "<style>/* .a{display:none} */</style><p id=it class=a>"],
    ["Shown", "<style>.hidden{display:none}</style><p id=it class='hidden md:block'>"],
    ["Shown", "<body><noscript><style>.a{display:none}</style></noscript><p id=it class=a>"],
    ["Shown", "<p id=it class='sr-only md:not-sr-only'>"],
    ["Folded", "<details><summary></summary><p><b id=it>"],
    ["Folded", "<div role=tabpanel hidden><p id=it>"],
    ["Folded", "<div class=faqAnswer style=display:none id=it>"],
    ["Folded", "<style>.pane{display:none}</style><div class=pane id=it>"],
    ["Folded", "<dl class=accordion><dt>Why?<dd hidden id=it>"],
    ["Folded", "<h3><button aria-expanded=false>Why?</button></h3> <div hidden id=it>"],
    ["Folded", "<div hidden=until-found id=it>"],
    ["Folded", "<div hidden id=S:1a><p id=it>"],
    ["Spoken", "<span id=it class='a sr-only'>"],
    ["Spoken", "<i id=it class=material-icons-outlined>"],
    ["Hidden", "<div hidden><p id=it>"],
    ["Hidden", "<dialog aria-labelledby=a id=it>"],
    ["Hidden", "<div class='modal panel' hidden id=it>"],
    ["Hidden", "<div class=table hidden id=it>"],
    ["Hidden", "<button aria-expanded=false aria-haspopup=true></button><ul hidden id=it>"],
    ["Hidden", "<details><p hidden id=it>"],
    ["Hidden", "<p id=it style='position:absolute;left:-9999px'>"],
    ["Hidden", "<span id=it class=sortkey>"],
    ["Hidden", "<p id=it class='b a'><style>i, p.a { color: red; DISPLAY : none }</style>"],
    ["Hidden", "<style>#it{visibility:hidden}</style><p id=it>"],
    ["Hidden", "<x-a><template shadowrootmode=open>no slot</template><p id=it></x-a>"],
    ["Hidden", "<body><template id=B:0></template><p id=it></p><!--/$--><div hidden id=S:0></div>"],
  ])("%s: %s", (visibility, html) => {
    expect(visibilityOf(html)).toBe(visibility);
  });

  test("follows edits", () => {
    const document = parse("<p class=a>one</p>two");
    const read = () => new TextReader(storeOf(document)).of(idOf(document));
    expect(read()).toBe("one\n\ntwo");
    document.head.innerHTML = "<style>.a{display:none}</style>";
    expect(read()).toBe("two");
    document.head.firstChild.firstChild.data = ".b{display:none}";
    expect(read()).toBe("one\n\ntwo");
    document.body.firstChild.className = "b";
    expect(read()).toBe("two");
    document.head.remove();
    expect(read()).toBe("one\n\ntwo");
  });
});

describe("shadow roots", () => {
  const root = (html) => `<template shadowrootmode=open>${html}</template>`;

  test.each([
    [`<x-a>${root("in")}out</x-a>`, "in"],
    [`<x-a>${root("<slot name=t></slot>-<slot></slot>")}b<i slot=t>a</i>c<i slot=none>x</i></x-a>`, "a-bc"],
    [`<div>${root("<slot name=t>fallback</slot> <slot>x</slot><slot>!</slot>")}a</div>`, "fallback a!"],
    [`<x-a>${root(`<x-b>${root("[<slot></slot>]")}(<slot></slot>)</x-b>`)}a</x-a>`, "[(a)]"],
    [`<x-a>${root("a")}${root("b")}</x-a>`, "a"],
    [`<ul>${root("not a host")}<li>a</ul>`, "a"],
    ["<div><template shadowrootmode=other>x</template>a</div>", "a"],
    [`<style>.a{display:none}</style><x-a>${root("<b class=a>in</b><slot></slot>")}<b class=a>x</b></x-a>`, "in"],
    [`<x-a>${root("<style>.a{display:none}</style><b class=a>x</b><slot></slot>")}<b class=a>out</b></x-a>`, "out"],
  ])("%s", (html, text) => {
    expect(textOf(html)).toBe(text);
  });

  test("are read in a fragment too, and the tree is left as it is", () => {
    const html = '<p><template shadowrootmode="open"><b>in</b></template></p>';
    const fragment = parseFragment(html);
    const { store } = viewOf(storeOf(fragment));
    expect(store.handle(store.firstChild(idOf(fragment.firstChild)))).toBe(
      fragment.firstChild.firstChild.content.firstChild,
    );
    expect(viewOf(store).store).toBe(store);
    expect(fragment.innerHTML).toBe(html);
  });
});

describe("streamed segments", () => {
  const boundary = (id, fallback) => `<!--$?--><template id="${id}"></template>${fallback}<!--/$-->`;

  test.each([
    [`a ${boundary("B:0", "Loading")} c<div hidden id=S:0>b</div>`, "a b c"],
    [`a ${boundary("B:0", `x${boundary("B:1", "y")}z`)} c<div hidden id=S:0>b</div>`, "a b c"],
    [
      `${boundary("B:0", "x")}d<div hidden id=S:1>b</div><div hidden id=S:0>a<template id=P:1></template>c</div>`,
      "abcd",
    ],
    [
      `a${boundary("B:0", "x")}c${boundary("B:1", "y")}<div hidden id=S:1>b</div><script>$RC("B:0","S:1")</script>`,
      "abcy",
    ],
    [`a<template id=P:2></template>c<div hidden id=S:5>b</div><script>$RS("S:5","P:2")</script>`, "abc"],
    [
      `<table><tbody>${boundary("B:0", "<tr><td>x</tr>")}</table>c<table hidden><tbody id=S:0><tr><td>a<td>b</table>`,
      "a\tb\nc",
    ],
    [`a ${boundary("B:0", "never came")}`, "a never came"],
    ["a<div hidden id=S:0>b<template id=P:0></template></div>", "a\nb"],
  ])("%s", (html, text) => {
    expect(textOf(`<body>${html}`)).toBe(text);
  });

  test("one that is asked for still has its text", () => {
    const segment = parse(`<body>${boundary("B:0", "x")}<div hidden id=S:0><p>a<p>b</div>`).getElementById("S:0");
    expect(new TextReader(storeOf(segment)).of(idOf(segment))).toBe("a\n\nb");
  });
});

describe("text", () => {
  test.each([
    [" a <b> b </b>\n c<br><br>d<p>e</p><div>f</div>", {}, "a b c\nd\n\ne\n\nf"],
    ["<table><tr><td>a<td><td>b<tr><td>c</table>", {}, "a\tb\nc"],
    ["<p>a<table><tr><td>b<td>c</table>", { separators: { cell: "|", line: "/", paragraph: "/" } }, "a/b|c"],
    ["<pre>a\n  <b> b</b></pre>", {}, "a\n   b"],
    ["a<video>x</video><script>x</script><template>x</template>b", {}, "ab"],
    ["12<span>99</span> <b>a</b><!---->b<!---->c", { separators: { tag: "|" } }, "12|99 a|bc"],
    ["a<div class=tab hidden>b</div><i class=sr-only>c</i>", {}, "a\nb\nc"],
    ["a<div class=tab hidden>b</div><i class=sr-only>c</i>", { folded: "skip", spoken: "skip" }, "a"],
    [
      "10<sup>24</sup> 1<span style='vertical-align:super'>5 </span>a<sup> </sup>",
      { raised: ["^(", ")"] },
      "10^(24) 1^(5) a",
    ],
    ["<del>20</del><ins>15</ins><b style='text-decoration: red line-through'>9</b>", { struck: "skip" }, "15"],
    ["<style>.old{text-decoration:line-through}</style><b class=old>20</b>15", { struck: ["[", "]"] }, "[20]15"],
    ["a<img alt=' Yes '>b<img alt=''>c", { images: "alt" }, "a Yes bc"],
    ["a<p>b</p><p>c</p>", { mostNodes: 8 }, "a\n\nb\n\nc"],
    ["a<p>b</p><p>c</p>", { mostNodes: 7 }, ""],
  ])("%s with %j", (html, options, text) => {
    expect(textOf(html, options)).toBe(text);
  });

  test.each([
    "<sup><a href=#n2>2</a></sup>",
    "<a href='/page#n2'><sup>b</sup></a>",
    "<sup>[12]</sup>",
    "<sup>[citation needed]</sup>",
    "<sup>†</sup>",
    "<sup>1)</sup>",
    "<a href=#n1>[1]</a>",
    "<sup class=reference>3</sup>",
    "<a role=doc-noteref>4</a>",
  ])("%s is a note's mark", (mark) => {
    expect(textOf(`1,234${mark}`, { noteMarks: "skip" })).toBe("1,234");
  });

  test.each(["<sup>24</sup>", "<sup>st</sup>", "<a href=#n2>2</a>", "<a class=reference href=#id>id</a>"])(
    "%s is no note's mark",
    (markup) => {
      expect(textOf(`1${markup}`, { noteMarks: "skip" })).toBe(textOf(`1${markup}`));
    },
  );

  test("an element can be replaced or left out", () => {
    const document = parse("a<p>x</p>b<i>y</i>c");
    const store = storeOf(document);
    const replace = (element) => ({ p: "P", i: "" })[store.localName(element)];
    expect(new TextReader(store, { replace }).of(idOf(document))).toBe("a\n\nP\n\nbc");
  });

  test("a hidden element that is asked for is read, but not what is hidden in it", () => {
    const element = parse("<p hidden id=it>a<i hidden>x</i>").getElementById("it");
    expect(new TextReader(storeOf(element)).of(idOf(element))).toBe("a");
  });
});
