function times(n: number, part: (index: number) => string): string {
  return Array.from({ length: n }, (_, index) => part(index)).join("");
}

const citations = (n: number): string => times(n, (index) => `x<sup><a href=#n${index}>${index % 9999}</a></sup>`);

/** Pages that are hard on the content tree and the formats written from it. */
export const WRITING_SHAPES: Record<string, (n: number) => string> = {
  unclosedTex: (n) =>
    `<script src=mathjax.js></script>${times(5, (index) => `<p>${["\\(a ", "$$ $a ", "\\begin{align} ", "$a$ ", "\\[a\\] "][index].repeat(n)}\\)`)}`,
  nestedFormulas: (n) => `${"<span class='math katex'>".repeat(n / 2)}${"<math><mrow>".repeat(n / 5)}x`,
  notesInOneParagraph: (n) =>
    `<p>${citations(n)}<p>${times(n, (index) => `<a name=n${index}>${index % 9999}</a>. y<br>`)}`,
  notesInNotes: (n) =>
    `<p>${citations(n / 2)}</p>${times(n / 2, (index) => `<div class=footnote id=n${index} hidden>y`)}`,
  nestedSidenotes: (n) => "x<span class=sidenote>a note ".repeat(n - 9),
  oneNoteCitedOften: (n) =>
    `<p>${"x<sup><a href=/a#n>1</a></sup>".repeat(n)}<ol><li id=n>${"<i>y</i> ".repeat(n)}</ol>`,
  manyTabs: (n) =>
    `${"<div class=tabs><button>a</button><button>b</button></div>".repeat(n)}<div>${"<p>x".repeat(n)}</div>`,
  nestedBoxes: (n) => "<div class='note code player tabs' data-src=/embed/1>x\ny".repeat(n - 9),
  longListing: (n) =>
    `<pre>${"<span class=line><span class=ln>1</span> x</span>".repeat(n)}${"\n ".repeat(n * 5)}x</pre>`,
  longHeading: (n) =>
    `<h2>${"<a href=/e>edit</a><b>x</b><span aria-hidden=true>#</span> ".repeat(n)}</h2>${"<p>x".repeat(n)}`,
  oneLongWord: (n) =>
    `<article><p>${"語".repeat(n * 20)}<p><a href=/${"a".repeat(n * 5)}>${"b <i>c</i>. ".repeat(n)}</a>`,
  layoutAroundMuch: (n) => `${"<table><tr><td>a<td>b<tr><td>".repeat(n / 5)}${"<p>x".repeat(n)}`,
  tagsInCode: (n) =>
    `<table><tr><th>a<th>b${"<tr><td>$<td><code>&lt;b></code>".repeat(n)}</table><p>${"http://a<code>&lt;b></code>".repeat(n)}`,
  noteLikeDefinition: (n) => `<p>${citations(1)}<ol><li id=n0>a ${'" '.repeat(n * 10)}b</ol>`,
};
