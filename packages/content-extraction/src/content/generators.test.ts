// Each kind of content as the programs that publish it write it. The Markdown is model-labelled.
import { describe, expect, it } from "vitest";
import { extract, toMarkdown } from "../index.js";

const url = "https://example.com/a/page.html";
const raw = String.raw;
const fenced = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");
const BEFORE =
  "The mill stands where the creek meets the estuary, and has ground corn there for longer than anyone has kept a record of it.";
const AFTER =
  "Visitors can watch the wheel turn on most summer afternoons, provided that the tide has filled the pond in the morning.";

/** Each case is written alike by itself and as a part of an article. */
function writes(cases) {
  describe.each(cases)("%s", (_, html, markdown, head = "") => {
    it("alone", () => {
      expect(toMarkdown(`<head>${head}</head><body>${html}`, { baseUrl: url })).toBe(markdown);
    });

    it("in an article", () => {
      const page = `<title>The mill</title>${head}<nav><a href=/>Home</a> <a href=/b>Browse</a></nav>
        <main><article><h1>The mill</h1><p>${BEFORE}<p>${BEFORE.replace("mill", "barn")}</p>${html}<p>${AFTER}</article></main>`;
      const [body, ...notes] = markdown.split(/\n\n(?=\[\^)/);
      expect(extract(page, { url }).markdown).toBe(
        [BEFORE, BEFORE.replace("mill", "barn"), body, AFTER, ...notes].join("\n\n"),
      );
    });
  });
}

const SENTENCE = "The pond fills twice a day, and the miller works by the moon";
const inSentence = (html) => `<p>${SENTENCE} ${html} as he always has.</p>`;
const sentenceWith = (markdown) => `${SENTENCE} ${markdown} as he always has.`;
const MATHJAX = "<script src=/js/mathjax/tex-chtml.js></script>";
const SVG = '<svg viewBox="0 0 9 9"><g><path d="M0 0"/></g></svg>';

describe("formulas", () => {
  writes([
    ["MathJax's delimiters", inSentence(raw`\(speed\)`), sentenceWith("$speed$"), MATHJAX],
    [
      "plain TeX with no typesetter in sight",
      inSentence(raw`\(\frac{a}{b}\), \(x\) and $x_{1}$`),
      sentenceWith(raw`$\frac{a}{b}$, $x$ and $x_{1}$`),
    ],
    [
      "single dollars where the page asks for them",
      inSentence("$ab$ and $ c $"),
      sentenceWith("$ab$ and $c$"),
      "<script>MathJax = {tex: {inlineMath: [['$', '$']]}}</script>",
    ],
    [
      "KaTeX's auto-render",
      inSentence("$ab$"),
      sentenceWith("$ab$"),
      `<script src=auto-render.js onload='renderMathInElement(document.body, {delimiters: [{left: "$", right: "$"}]})'></script>`,
    ],
    ["prices beside a typesetter", inSentence("for $5 or $10,"), sentenceWith(raw`for \$5 or $10,`), MATHJAX],
    [
      "a shell's variables and a pattern",
      inSentence(raw`$HOME\bin:$PATH \(abc\)`),
      sentenceWith(raw`\$HOME\bin:$PATH \\(abc\\)`),
    ],
    ["TeX in code stays code", inSentence(raw`<code>\(x\)</code>`), sentenceWith("`\\(x\\)`"), MATHJAX],
    [
      "a displayed formula inside a paragraph",
      inSentence("\\[a<br>+ b\\]"),
      `${SENTENCE}\n\n$$\na + b\n$$\n\nas he always has.`,
      MATHJAX,
    ],
    [
      "an environment",
      inSentence(raw`\begin{align*} a &amp;= b \\ c &amp;= d \end{align*}`),
      `${SENTENCE}\n\n$$\n${raw`\begin{align*} a &= b \\ c &= d \end{align*}`}\n$$\n\nas he always has.`,
    ],
    [
      "Sphinx's numbered equation",
      raw`<div class="math notranslate nohighlight" id=e><span class=eqno>(1)<a class=headerlink href=#e>¶</a></span>\[e^{i\pi} + 1 = 0\]</div>`,
      "(1)\n\n$$\ne^{i\\pi} + 1 = 0\n$$",
    ],
    [
      "Sphinx's pictures",
      raw`<div class=math><p><img src=_images/math/1.png alt="a^2 + b^2"></p></div>`,
      "$$\na^2 + b^2\n$$",
    ],
    ["MkDocs", raw`<div class=arithmatex>\[ a_1 \]</div>`, "$$\na_1\n$$"],
    ["Pandoc for KaTeX", inSentence(raw`<span class="math inline">a \le b</span>`), sentenceWith(raw`$a \le b$`)],
    ["GitHub", inSentence("<math-renderer class=js-inline-math>$ab$</math-renderer>"), sentenceWith("$ab$")],
    [
      "MathJax 3 after it has run",
      inSentence(
        `<mjx-container class=MathJax jax=SVG>${SVG}<mjx-assistive-mml><math><msup><mi>x</mi><mn>2</mn></msup></math></mjx-assistive-mml></mjx-container>`,
      ),
      sentenceWith("$x^{2}$"),
    ],
    [
      "MathJax 4, with the source on the drawing",
      raw`<mjx-container class=MathJax display=true><svg><g data-mml-node=math data-latex="\sqrt{2}"><path/></g></svg></mjx-container>`,
      "$$\n\\sqrt{2}\n$$",
    ],
    [
      "a drawing with a title",
      inSentence("<span class=mjpage><svg><title>a+b</title><g/></svg></span>"),
      sentenceWith("$a+b$"),
    ],
    ["a drawing with a label", inSentence(`<svg role=math aria-label="a+b"><g/></svg>`), sentenceWith("$a+b$")],
    [
      "a drawing with its source beside it",
      inSentence(`<span><span data-tex="a+b">${SVG}</span></span>`),
      sentenceWith("$a+b$"),
    ],
    [
      "an editor's component",
      raw`<div class=latex-rendered data-attrs='{"persistentExpression":"\\mu","id":"A"}'></div>`,
      "$$\n\\mu\n$$",
    ],
    ["WordPress", inSentence(raw`<img src="/latex.php?latex=%5Cpi" alt="\pi" class=latex>`), sentenceWith(raw`$\pi$`)],
    [
      "a picture from a TeX service",
      inSentence(`<img src="https://tex.example/equation?tex=a%2Bb" alt="a+b">`),
      sentenceWith("$a+b$"),
    ],
    ["a spreadsheet's formula is none", inSentence('<span data-formula="=A1*2">84</span>'), sentenceWith("84")],
  ]);
});

describe("footnotes", () => {
  const NOTE = "Less water comes in at neap tides.";
  const cites = (name, mark, notes, note = NOTE) => [
    name,
    `<p>${SENTENCE}.${mark}</p>${notes}`,
    `${SENTENCE}.[^1]\n\n[^1]: ${note}`,
  ];
  const inPlace = (name, html) => [
    name,
    `<p>${SENTENCE}${html} as he always has.</p>`,
    `${SENTENCE}[^1] as he always has.\n\n[^1]: ${NOTE}`,
  ];
  writes([
    cites(
      "Pandoc",
      "<a href=#fn1 class=footnote-ref id=fnref1 role=doc-noteref><sup>1</sup></a>",
      `<section class=footnotes role=doc-endnotes><hr><ol><li id=fn1><p>${NOTE}<a href=#fnref1 class=footnote-back role=doc-backlink>↩︎</a></ol></section>`,
    ),
    cites(
      "Hugo and Jekyll",
      '<sup id="fnref:a"><a href="#fn:a" class=footnote-ref>1</a></sup>',
      `<div class=footnotes><ol><li id="fn:a"><p>${NOTE}&#160;<a href="#fnref:a" class=footnote-backref>&#x21a9;&#xfe0e;</a></ol></div>`,
    ),
    cites(
      "GitHub, whose ids are prefixed",
      "<sup><a href=#fn-1 id=user-content-fnref-1 data-footnote-ref>1</a></sup>",
      `<section class=footnotes><ol><li id=user-content-fn-1><p>${NOTE} <a href=#fnref-1 data-footnote-backref>↩</a></ol></section>`,
    ),
    cites(
      "DocBook",
      "<a href=page.html#ftn.id-1 class=footnote><sup class=footnote id=id-1>[7]</sup></a>",
      `<div class=footnotes><br><hr><div id=ftn.id-1 class=footnote><p><a href=page.html#id-1 class=para><sup class=para>[7] </sup></a>${NOTE}</div></div>`,
    ),
    cites(
      "old docutils",
      "<a class=footnote-reference href=#f1 id=r1>[1]</a>",
      `<table class="docutils footnote" id=f1><colgroup><col class=label><col></colgroup><tr><td class=label><a class=fn-backref href=#r1>[1]</a><td>${NOTE}</table>`,
    ),
    cites(
      "Sphinx's lists of terms",
      '<a class="footnote-reference brackets" href=#f1 id=r1>1</a>',
      `<dl class="footnote brackets"><dt class=label id=f1><span class=brackets><a class=fn-backref href=#r1>1</a></span><dd><p>${NOTE}</dl>`,
    ),
    cites(
      "MediaWiki",
      '<sup id=cite_ref-a_1-0 class=reference><a href="#cite_note-é-1"><span class=cite-bracket>[</span>1<span class=cite-bracket>]</span></a></sup>',
      `<ol class=references><li id="cite_note-é-1"><span class=mw-cite-backlink>^ <a href=#cite_ref-a_1-0><sup>a</sup></a></span> <span class=reference-text>${NOTE}</span></ol>`,
    ),
    cites(
      "Substack",
      `<a class=footnote-anchor id=footnote-anchor-1 href="${url}#footnote-1">1</a>`,
      `<div class=footnote><a id=footnote-1 href="${url}#footnote-anchor-1" class=footnote-number>1</a><div class=footnote-content><p>${NOTE}<p>See the tables.</div></div>`,
      `${NOTE}\n\n    See the tables.`,
    ),
    cites(
      "Word",
      "<a href=#_ftn1 name=_ftnref1><span class=MsoFootnoteReference>[1]</span></a>",
      `<div id=ftn1><p class=MsoFootnoteText><a href=#_ftnref1 name=_ftn1><span>[1]</span></a> ${NOTE}</div>`,
    ),
    cites(
      "Google Docs",
      "<sup><a href=#ftnt1 id=ftnt_ref1>[1]</a></sup>",
      `<div><p><a href=#ftnt_ref1 id=ftnt1>[1]</a><span>&nbsp;${NOTE}</span></div>`,
    ),
    cites(
      "Asciidoctor",
      "<sup class=footnote>[<a id=_footnoteref_1 class=footnote href=#_footnotedef_1>1</a>]</sup>",
      `<div id=footnotes><div class=footnote id=_footnotedef_1><a href=#_footnoteref_1>1</a>. ${NOTE}</div></div>`,
    ),
    cites(
      "mdBook",
      "<sup class=footnote-reference><a href=#a>1</a></sup>",
      `<div class=footnote-definition id=a><sup class=footnote-definition-label>1</sup><p>${NOTE}</div>`,
    ),
    cites("an anchor before a paragraph", "<a href=#n1>[1]</a>", `<a name=n1></a><p>[1] ${NOTE}</p>`),
    cites("an asterisk", "<sup><a href=#star>*</a></sup>", `<p id=star>* ${NOTE}</p>`),
    cites(
      "a Japanese label",
      "<a href=#chu1>（注1）</a>",
      "<p id=chu1>（注1）小潮の日は 水が少ない。</p>",
      "小潮の日は 水が少ない。",
    ),
    cites(
      "a note that starts with its number",
      "<sup><a href=#n>1</a></sup>",
      "<ol><li id=n>1 in 5 tides is too low.</ol>",
      "1 in 5 tides is too low.",
    ),
    cites(
      "a note that is hidden until asked for",
      "<sup><a href=#n>1</a></sup>",
      `<div id=n class=footnote hidden>${NOTE}</div>`,
    ),
    cites(
      "a copy of a page that was elsewhere",
      "<sup id=r><a href=http://old.example/p#n>1</a></sup>",
      `<ol><li id=n>${NOTE} <a href=http://old.example/p#r>↩</a></ol>`,
    ),
    [
      "lines of one paragraph",
      `<p>${SENTENCE}.<sup><a href=#n1>1</a>,<a href=#n2>2</a></sup></p><p><a name=n1>1</a>. ${NOTE}<br><a name=n2>2</a>. See the tables.</p>`,
      `${SENTENCE}.[^1][^2]\n\n[^1]: ${NOTE}\n\n[^2]: See the tables.`,
    ],
    [
      "a range of references",
      `<p>${SENTENCE} [<a class=footnote href=#r1>1</a>-<a class=footnote href=#r3>3</a>].</p><ol><li id=r1>Lee, Mills.<li id=r2>Ito, Tides.<li id=r3>Roy, Corn.</ol>`,
      `${SENTENCE} [^1][^2][^3].\n\n[^1]: Lee, Mills.\n\n[^2]: Ito, Tides.\n\n[^3]: Roy, Corn.`,
    ],
    inPlace(
      "Tufte's margin note",
      `<label for=m class=margin-toggle>&#8853;</label><input type=checkbox id=m class=margin-toggle><span class=marginnote>${NOTE}</span>`,
    ),
    inPlace(
      "a sidenote with its number",
      `<sup class=sidenote-number>4</sup><small class=sidenote><sup>4</sup> ${NOTE}</small>`,
    ),
    inPlace(
      "a sidenote in a wrapper",
      `<span class=sidenote-wrapper><label class=sidenote-label for=s>4</label><input type=checkbox id=s hidden><span class=sidenote-content>${NOTE}</span></span>`,
    ),
    inPlace(
      "LaTeXML",
      `<span class="ltx_note ltx_role_footnote"><sup class=ltx_note_mark>2</sup><span class=ltx_note_outer><span class=ltx_note_content><sup class=ltx_note_mark>2</sup><span class="ltx_tag ltx_tag_note">2</span>${NOTE}</span></span></span>`,
    ),
    inPlace(
      "a WordPress plug-in",
      `<sup class=modern-footnotes-footnote><a href="javascript:void(0)">1</a></sup><span class=modern-footnotes-footnote__note style="display:none">${NOTE}</span>`,
    ),
    inPlace(
      "a note in a tooltip",
      `<span class=easy-footnote><a href="#easy-footnote-bottom-1" title="${NOTE}"><sup>1</sup></a></span>`,
    ).map((part, at) =>
      at === 1
        ? `${part}<ol><li><span id=easy-footnote-bottom-1></span>${NOTE}<a class=easy-footnote-to-top href=#easy-footnote-1></a></ol>`
        : part,
    ),
    [
      "another page's note is a link",
      `${inSentence("<sup><a href=other.html#n>1</a></sup>")}<p id=n>1. ${SENTENCE}.</p>`,
      `${sentenceWith("[<sup>1</sup>](https://example.com/a/other.html#n)")}\n\n1\\. ${SENTENCE}.`,
    ],
  ]);
});

describe("code", () => {
  const CODE = ["if (full) {", "  grind();", "", "}"];
  const each = (wrap, between = "") => CODE.map(wrap).join(between);
  const listing = (name, html, language = "") => [name, html, fenced(language, ...CODE)];
  writes([
    listing(
      "Shiki",
      `<pre class=shiki data-language=js><code>${each((line) => `<span class=line>${line}</span>`, "\n")}</code></pre>`,
      "js",
    ),
    listing("Shiki, minified", `<pre><code>${each((line) => `<span class=line>${line}</span>`)}</code></pre>`),
    listing(
      "lines marked by an attribute",
      `<pre><code style=display:grid>${each((line) => `<span data-line="">${line}</span>`)}</code></pre>`,
    ),
    listing(
      "lines that are blocks by their style",
      `<pre>${each((line) => `<span style=display:block>${line || "\n"}</span>`)}</pre>`,
    ),
    listing(
      "Docusaurus",
      `<div class="language-js theme-code-block"><pre class="prism-code language-js"><code>${each((line) => `<span class=token-line><span>${line || "\n"}</span><br></span>`)}</code></pre><button aria-label="Copy code"><svg/></button></div>`,
      "js",
    ),
    listing(
      "Expressive Code",
      `<pre data-language=js><code>${each((line, at) => `<div class=ec-line><div class=gutter><div class=ln>${at + 1}</div></div><div class=code>${line || "\n"}</div></div>`)}</code></pre>`,
      "js",
    ),
    listing(
      "Hugo's Chroma",
      `<div class=highlight><pre class=chroma><code data-lang=js>${each((line, at) => `<span class=line><span class=ln>${at + 1}</span><span class=cl>${line}\n</span></span>`)}</code></pre></div>`,
      "js",
    ),
    listing(
      "Prism's numbers",
      `<pre class="line-numbers language-js"><code>${CODE.join("\n")}<span class=line-numbers-rows>${each(() => "<span></span>")}</span></code></pre>`,
      "js",
    ),
    listing(
      "prettify",
      `<pre class=prettyprint><ol class=linenums>${each((line) => `<li class=L0>${line || "&nbsp;"}`)}</ol></pre>`,
    ),
    listing(
      "Hexo",
      `<figure class="highlight js"><table><tr><td class=gutter><pre>${each((_, at) => `<span class=line>${at + 1}</span><br>`)}</pre><td class=code><pre>${each((line) => `<span class=line>${line}</span><br>`)}</pre></table></figure>`,
      "js",
    ),
    listing(
      "a gist",
      `<table class=highlight data-tagsearch-lang=JavaScript>${each((line, at) => `\n<tr>\n<td class=blob-num data-line-number=${at + 1}></td>\n<td class=blob-code>${line || "\n"}</td>\n</tr>`)}</table>`,
    ),
    listing(
      "SyntaxHighlighter",
      `<div class="syntaxhighlighter js"><table><tr><td class=gutter>${each((_, at) => `<div class="line number${at + 1}">${at + 1}</div>`)}<td class=code><div class=container>${each((line) => `<div class=line><code>${line.replaceAll("  ", "&nbsp;&nbsp;") || "&nbsp;"}</code></div>`)}</div></table></div>`,
      "js",
    ),
    listing("Doxygen", `<div class=fragment>${each((line) => `<div class=line>${line || " "}</div>`, "\n")}</div>`),
    listing(
      "CodeMirror",
      `<div class=cm-content data-language=js>${each((line) => `<div class=cm-line>${line || "<br>"}</div>`)}</div>`,
      "js",
    ),
    listing(
      "pasted from an editor",
      `<div style="font-family: Consolas, monospace; white-space: pre">${each((line) => (line ? `<div><span>${line}</span></div>` : "<br>"))}</div>`,
    ),
    listing("a bare code element", `<code class=language-js>${CODE.join("\n")}</code>`, "js"),
    listing(
      "code with line breaks in a paragraph",
      `<p><code>${each((line) => line.replace("  ", "&nbsp; "), "<br>\n")}</code></p>`,
    ),
    listing(
      "a div with line breaks",
      `<div class="w3-code notranslate">\n${each((line) => line.replace("  ", "&nbsp; "), "<br>\n")}</div>`,
    ),
    listing("a div that keeps its lines", `<div class=code-block>${CODE.join("\n")}</div>`),
    listing("GitHub's lang", `<pre lang=js><code>${CODE.join("\n")}</code></pre>`, "js"),
    [
      "wrapped words of code stay in their sentence",
      inSentence("<code>git\n  status</code>"),
      sentenceWith("`git status`"),
    ],
    ["a span of code is whole", inSentence("<code><b>return</b> <i>code</i>;</code>"), sentenceWith("`return code;`")],
    [
      "a table whose cells hold listings",
      `<table><tr><th>Before<th>After<tr><td><pre>if (full)\n  grind();</pre><td><pre>while (full)\n  grind();</pre></table>`,
      `**Before**\n\n${fenced("", "if (full)", "  grind();")}\n\n**After**\n\n${fenced("", "while (full)", "  grind();")}`,
    ],
  ]);
});

describe("tabs", () => {
  const [NPM, YARN] = ["<pre>npm install tide-mill</pre>", "<pre>yarn add tide-mill</pre>"];
  const tabs = (name, html) => [
    name,
    html,
    `**npm**\n\n${fenced("", "npm install tide-mill")}\n\n**Yarn**\n\n${fenced("", "yarn add tide-mill")}`,
  ];
  writes([
    tabs(
      "Material for MkDocs",
      `<div class=tabbed-set><input checked id=a type=radio><input id=b type=radio><div class=tabbed-labels><label for=a>npm</label><label for=b>Yarn</label></div><div class=tabbed-content><div class=tabbed-block>${NPM}</div><div class=tabbed-block>${YARN}</div></div></div>`,
    ),
    tabs(
      "sphinx-design",
      `<div class=sd-tab-set><input checked id=a type=radio><label class=sd-tab-label for=a>npm</label><div class=sd-tab-content>${NPM}</div><input id=b type=radio><label class=sd-tab-label for=b>Yarn</label><div class=sd-tab-content>${YARN}</div></div>`,
    ),
    tabs(
      "VitePress",
      `<div class=vp-code-group><div class=tabs><input type=radio id=a><label for=a>npm</label><input type=radio id=b><label for=b>Yarn</label></div><div class=blocks><div class=active><button class=copy></button>${NPM}</div><div>${YARN}</div></div></div>`,
    ),
    tabs(
      "Bootstrap",
      `<ul class="nav nav-tabs"><li><a href=#a>npm</a><li><a href=#b>Yarn</a></ul><div class=tab-content><div class="tab-pane active" id=a>${NPM}</div><div class=tab-pane id=b style=display:none>${YARN}</div></div>`,
    ),
    tabs(
      "Starlight",
      `<starlight-tabs><div class=tablist-wrapper><ul role=tablist><li role=presentation><a role=tab href=#a>npm</a><li role=presentation><a role=tab href=#b>Yarn</a></ul></div><section id=a role=tabpanel>${NPM}</section><section id=b role=tabpanel hidden>${YARN}</section></starlight-tabs>`,
    ),
  ]);
});

describe("callouts and accordions", () => {
  const WARNING = "Never open the sluice while anyone is standing on the wheel, even at low water.";
  const callout = (name, html) => [name, html, `> **Warning**\n>\n> ${WARNING}`];
  const folded = (name, html) => [name, html, `**Is it safe?**\n\n${WARNING}`];
  writes([
    callout(
      "Sphinx and MkDocs",
      `<div class="admonition warning"><p class=admonition-title>Warning</p><p>${WARNING}</div>`,
    ),
    callout(
      "Docusaurus",
      `<div class="theme-admonition alert alert--warning"><div class=admonitionHeading_Gv><span class=admonitionIcon_Rf>${SVG}</span>Warning</div><div class=admonitionContent_Bu><p>${WARNING}</div></div>`,
    ),
    callout(
      "GitHub",
      `<div class="markdown-alert markdown-alert-warning"><p class=markdown-alert-title>${SVG}Warning</p><p>${WARNING}</div>`,
    ),
    callout(
      "Quarto",
      `<div class="callout callout-warning"><div class=callout-header><div class=callout-icon-container><i></i></div><div class=callout-title-container>Warning</div></div><div class=callout-body><p>${WARNING}</div></div>`,
    ),
    ["DocBook", `<div class=warning><h3 class=title>Warning</h3><p>${WARNING}</div>`, `> ### Warning\n>\n> ${WARNING}`],
    folded("details", `<details><summary>Is it safe?</summary><p>${WARNING}</details>`),
    folded("a button and its panel", `<button aria-expanded=false>Is it safe?</button><div hidden><p>${WARNING}</div>`),
    [
      "a button in a heading",
      `<h3><button aria-expanded=false>Is it safe?</button></h3><div hidden class=panel><p>${WARNING}</div>`,
      `### Is it safe?\n\n${WARNING}`,
    ],
  ]);
});

describe("headings", () => {
  const heading = (name, html) => [name, `${html}<p>${SENTENCE}.</p>`, `## The wheel\n\n${SENTENCE}.`];
  writes([
    heading(
      "MediaWiki",
      "<div class=mw-heading><h2 id=w>The wheel</h2><span class=mw-editsection><span>[</span><a href=?action=edit>edit</a> | <a href=?veaction=edit>edit source</a><span>]</span></span></div>",
    ),
    heading("an unmarked edit link", "<h2>The wheel <small>[<a href=/edit/2>Bearbeiten</a>]</small></h2>"),
    heading("an edit link before the text", "<h2><span>[<a href=/edit/2>edit</a>]</span> The wheel</h2>"),
    heading("a Chinese edit link", "<h2>The wheel<a href='javascript:;'><em></em>编辑</a></h2>"),
    heading("Sphinx", "<h2>The wheel<a class=headerlink href=#w title='Link to this heading'>¶</a></h2>"),
    heading("Docusaurus", "<h2 id=w>The wheel<a href=#w class=hash-link aria-label='Direct link'>&#8203;</a></h2>"),
    heading(
      "Starlight",
      `<div><h2 id=w>The wheel</h2><a class=sl-anchor-link href=#w><span>${SVG}</span><span class=sr-only>Section titled “The wheel”</span></a></div>`,
    ),
    heading("a picture of a chain", "<h2 id=w>The wheel<a href=#w class=anchor><img src=/link.svg alt=link></a></h2>"),
    heading("an icon font", "<h2 id=w>The wheel <a href=#w><i class=material-icons>link</i></a></h2>"),
    heading("a sign without a link", "<h2 id=w><span class=anchor aria-hidden=true>#</span>The wheel</h2>"),
    heading("a link to itself", `<h2 id=w><a href="${url}#w">The wheel</a></h2>`),
    heading("a role", "<div role=heading aria-level=2>The wheel</div>"),
    heading("one that was never closed", "<h2>The wheel"),
  ]);
});

describe("pictures and players", () => {
  const picture = (name, html) => [name, html, "![The wheel](https://example.com/w.jpg)\n\nThe wheel in 1902."];
  const IMAGE = "<img src=/w.jpg alt='The wheel' width=600>";
  const WATCH = "https://www.youtube.com/watch?v=pQ7rTx2LmZ4";
  writes([
    picture("a figure", `<figure class=wp-block-image>${IMAGE}<figcaption>The wheel in 1902.</figcaption></figure>`),
    picture(
      "WordPress's old caption",
      `<div class="wp-caption aligncenter">${IMAGE}<p class=wp-caption-text>The wheel in 1902.</div>`,
    ),
    picture(
      "MediaWiki's old thumbnail",
      `<div class="thumb tright"><div class=thumbinner>${IMAGE}<div class=thumbcaption>The wheel in 1902.</div></div></div>`,
    ),
    picture(
      "Blogger",
      `<table class=tr-caption-container><tr><td>${IMAGE}<tr><td class=tr-caption>The wheel in 1902.</table>`,
    ),
    picture(
      "docutils",
      `<div class=figure>${IMAGE}<p class=caption><span class=caption-text>The wheel in 1902.</span><a class=headerlink href=#f>¶</a></div>`,
    ),
    [
      "a frame with a caption",
      "<figure><div><iframe src=https://player.example/v/1 title=Grinding></iframe></div><figcaption>A day at the mill.</figcaption></figure>",
      "[Grinding](https://player.example/v/1)\n\nA day at the mill.",
    ],
    [
      "a lazy frame",
      "<p><iframe src=about:blank data-lazy-src=https://video.example/embed/1></iframe></p>",
      "<https://video.example/embed/1>",
    ],
    [
      "a custom element",
      "<lite-youtube videoid=pQ7rTx2LmZ4 playlabel=Grinding></lite-youtube>",
      `[Grinding](${WATCH})`,
    ],
    ["AMP", "<amp-youtube data-videoid=pQ7rTx2LmZ4></amp-youtube>", `<${WATCH}>`],
    [
      "an id beside a thumbnail",
      "<div class=youtube-player data-id=pQ7rTx2LmZ4><img src=/t.jpg alt=Grinding><div class=play></div></div>",
      `[Grinding](${WATCH})`,
    ],
    [
      "an address on an unmarked element",
      `<div class=lazy data-embed-url="https://player.vimeo.com/video/7654321"><button>Play</button></div>`,
      "<https://player.vimeo.com/video/7654321>",
    ],
    [
      "a player in a frame's wrapper is written once",
      `<div class=video data-src="${WATCH}"><iframe src="${WATCH}"></iframe></div>`,
      `<${WATCH}>`,
    ],
  ]);

  it("leaves a caption out of the text, and out of all where its picture is", () => {
    const page = `<article><p>${BEFORE}<p>${SENTENCE}.</p><figure>${IMAGE}<figcaption>Photo: Ann Lee</figcaption></figure><p>${AFTER}</article>`;
    expect(extract(page).markdown).toContain("Photo: Ann Lee");
    expect(extract(page).text + extract(page, { images: false }).markdown).not.toContain("Photo");
  });
});
