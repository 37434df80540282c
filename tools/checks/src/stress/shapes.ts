import { rowsWithIds } from "./edit-loops.js";
import { RECORD_SHAPES, SHOP_SHAPES } from "./typed-data.js";
import { WRITING_SHAPES } from "./writing-shapes.js";
import { XML_SHAPES } from "./xml-shapes.js";

/** Makes a page whose length is in proportion to `n`. */
export type Shape = (n: number) => string;

function times(n: number, part: (index: number) => string): string {
  return Array.from({ length: n }, (_, index) => part(index)).join("");
}

const SENTENCE = "The tide mill, which stood on the estuary for two centuries, ground the grain of six villages. ";
const jsonLd = (json: string): string => `<script type="application/ld+json">${json}</script>`;
const article = (content: string): string => `<article><h1>Mills</h1><p>${SENTENCE.repeat(4)}</p>${content}</article>`;

/** Pages that make naive algorithms quadratic, or overflow their stack. */
export const SHAPES: Record<string, Shape> = {
  deepDiv: (n) => `${"<div>".repeat(n)}x${"</div>".repeat(n)}`,
  deepSpan: (n) => `${"<span>".repeat(n)}x`,
  deepList: (n) => `${"<ul><li>".repeat(n / 2)}x`,
  deepTable: (n) => `${"<table><tr><td>".repeat(n / 4)}x`,
  deepTemplate: (n) => `${"<template>".repeat(n)}x`,
  deepSvgStrayEnd: (n) => `<svg>${"<g>".repeat(n - 1)}${"</x>".repeat(n)}`,
  unclosedFormattingSame: (n) => `${"<b>".repeat(n)}x`,
  unclosedFormattingDistinct: (n) => `${times(n, (index) => `<b id=${index}>`)}x`,
  // The standard itself makes a quadratic number of elements from this one.
  reopenFormatting: (n) => `<p>${times(n / 10, (index) => `<b id=${index}>`)}${"<p>x".repeat(n / 10)}`,
  misnestedFlat: (n) => "<b><i>x</b>y</i>".repeat(n),
  misnestedDeep: (n) => `<b>${"<div>".repeat(n - 1)}${"</b>".repeat(n)}`,
  misnestedWide: (n) => `<b><div>${"<br>".repeat(n)}</b>`,
  misnestedThroughSpans: (n) => `<b>${"<span><div>".repeat(n / 2 - 1)}${"</b>".repeat(n)}`,
  rowsWithIds,
  ...XML_SHAPES,
  ...SHOP_SHAPES,
  ...WRITING_SHAPES,
  ...RECORD_SHAPES,
  deepShadowRoots: (n) => `${"<x-a><template shadowrootmode=open><slot></slot>".repeat(n / 4)}x`,
  wideShadowRoots: (n) => "<x-a><template shadowrootmode=open><p class=a><slot></slot></template>x</x-a>".repeat(n),
  nestedSegments: (n) =>
    `<body><template id=P:0></template>${times(n, (index) => `<div hidden id=S:${index}>x<template id=P:${index + 1}></template></div>`)}`,
  endlessFallbacks: (n) =>
    `<body>${times(n, (index) => `<!--$?--><template id=B:${index}></template>x<div hidden id=S:${index}>y</div>`)}`,
  manyAttributes: (n) => `<div${times(n, (index) => ` a${index}=1`)}>x</div>`,
  duplicateAttributes: (n) => `<div${" a=1".repeat(n)}>x</div>`,
  mergedBodyAttributes: (n) => times(n, (index) => `<body a${index}=1>`),
  manyComments: (n) =>
    article(times(n / 4, (index) => `<div><a href=/u>u${index}</a> 2024-03-05<p>${SENTENCE}</p></div>`)),
  nestedReplies: (n) =>
    article(`<div class=c><b>ann</b><div>2024-03-05</div><p>${SENTENCE}</p><a href=#>Reply</a>`.repeat(n / 4)),
  nestedSeries: (n) =>
    article(`<div><div><h2>a</h2><p>${SENTENCE}</div><div><h2>b</h2><p>${SENTENCE}</div>`.repeat(n / 8)),
  unlikeSiblings: (n) => article(times(n / 2, (index) => `<x-${index}><p>a<p>${SENTENCE}</x-${index}>`)),
  recurringSections: (n) => article(`<h2>See also</h2><p>${SENTENCE}</p>`.repeat(n / 2)),
  manySiblings: (n) => `<div>${"<p>x</p>".repeat(n)}</div>`,
  manyOptions: (n) =>
    `<select><button><selectedcontent></selectedcontent></button>${"<option selected>x</option>".repeat(n)}</select>`,
  fosterText: (n) => `<table>${"x<tr></tr>".repeat(n)}</table>`,
  fosterElements: (n) => `<table>${"x<br>".repeat(n)}</table>`,
  strayEndTags: (n) => "<span>".repeat(n) + "</x>".repeat(n),
  strayEndP: (n) => "<span>".repeat(n - 1) + "</p>".repeat(n),
  strayFormattingEnd: (n) => times(n, (index) => `<b id=${index}>`) + "</i>".repeat(n),
  itemsUnderDeepDivs: (n) => "<div>".repeat(n - 1) + "<li></li>".repeat(n),
  tablesUnderDeepDivs: (n) => "<div>".repeat(n - 1) + "<table></table>".repeat(n),
  unterminatedComment: (n) => "<!--x".repeat(n),
  unterminatedQuote: (n) => `<a href="${"x <b ".repeat(n)}`,
  unterminatedTags: (n) => "<a ".repeat(n),
  unterminatedScript: (n) => `<script>${"<!--<script>".repeat(n)}`,
  unterminatedInstruction: (n) => "<?a ".repeat(n),
  lessThanRun: (n) => "<".repeat(n * 10),
  ampersandRun: (n) => "&".repeat(n * 10),
  partialEntities: (n) => "&CounterClockwiseContourIntegra".repeat(n),
  longNumericReference: (n) => `&#${"9".repeat(n * 10)};`,
  protoNames: (n) =>
    "<div __proto__=x constructor=y hasOwnProperty=z id=__proto__><constructor>&constructor;</constructor></div>".repeat(
      n,
    ),

  wideTable: (n) => article(`<table><tr>${"<th>h".repeat(n)}<tr>${"<td>x".repeat(n)}</table>`),
  longTable: (n) => article(`<table><tr><th>a<th>b${"<tr><td>x<td>y".repeat(n)}</table>`),
  raggedTable: (n) => article(`<table><tr>${"<th>h".repeat(n)}${"<tr><td>x".repeat(n)}</table>`),
  hugeSpans: (n) => article(`<table>${"<tr><td colspan=1000 rowspan=65534>x".repeat(n)}</table>`),
  manyTables: (n) => article("<table><tr><th>a<th>b<tr><td>1<td>2</table>".repeat(n / 4)),
  longClassList: (n) => article(`<p class="${times(n * 5, (index) => `c${index} `)}">${SENTENCE}</p>`),
  longStyle: (n) =>
    `<style>${times(n, (index) => `.c${index}{display:none}`)}</style>${article(times(n, (index) => `<p class=c${index * 2} style="color:red">x</p>`))}`,
  deepJsonLd: (n) => jsonLd(`${'{"@type":"Article","author":['.repeat(n)}${"]}".repeat(n)}`) + article(""),
  wideJsonLd: (n) =>
    jsonLd(
      `{"@graph":[${times(n, (index) => `{"@id":"${index}","@type":"Article","author":{"@id":"${index + 1}"}},`)}{}]}`,
    ),
  manyPrices: (n) => "<p><s>$20</s> -$12<sup>99</sup> 1 299,- € 5 March 2024 10:00, vor 3 Tagen".repeat(n),
  valueRuns: (n) =>
    times(8, (index) => `<p>2024 ${["1 ", "1,", "$", "1-", "mai ", "a", "1<i></i>", "1 000"][index].repeat(n * 2)}`),
  unfinishedScripts: (n) =>
    times(
      7,
      (index) =>
        `<script>${["=[", "={a:", "={a:(", "=['", "JSON.parse('", "=[/*", "=[1"][index].repeat(n * 2)}</script>`,
    ),
  manyMicroformats: (n) => '<p class="h-card vcard"><a class="p-name fn u-url" href=/a>Ann</a></p>'.repeat(n),
  deepMicroformats: (n) => '<div class="h-card p-author">x'.repeat(n),
  deepMicrodata: (n) => "<div itemscope itemprop=a>x".repeat(n),
  microdataReferences: (n) =>
    times(n, (index) => `<div itemscope itemprop=a id=i${index} itemref=i${index + 1}></div>`),
  nestedLists: (n) => article(`<ol><li>${SENTENCE}`.repeat(n / 2 - 1)),
  nestedQuotes: (n) => article(`<blockquote>${SENTENCE}`.repeat(n - 2)),
  deepProse: (n) => `<div><p>${SENTENCE}</p>`.repeat(n - 1),
  manyParagraphs: (n) => article(`<p>${SENTENCE}<a href=/a>link</a></p>`.repeat(n)),
  manyHeadings: (n) =>
    `<title>${"Mills | ".repeat(n)}</title>${"<h1>Mills</h1><p class=byline>By Ann Lee, 5 March 2024</p>".repeat(n)}`,
  manyFootnotes: (n) =>
    article(
      `<p>${times(n, (index) => `x<sup><a href=#fn${index}>${index}</a></sup>`)}</p><ol class=footnotes>${times(n, (index) => `<li id=fn${index}>y`)}</ol>`,
    ),
  punctuationRuns: (n) =>
    article(
      times(12, (index) => `<p><b>${"`*_[\\ 1.-!<\u3000"[index].repeat(n * 2)}x</b><code>${"`".repeat(n)}</code></p>`),
    ),
  longMetadata: (n) =>
    times(6, (index) => {
      const run = [" ", "1", "a", "A ", "-", "年"][index].repeat(n * 2);
      return `<title>${run}!</title><meta name=author content="${run}!"><time datetime="${run}!">${run}!</time><p class=author style="${run}"><a href="${run}!">${run}!</a><img srcset="${run}!">`;
    }),
};
