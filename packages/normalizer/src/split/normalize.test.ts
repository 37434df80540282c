import { applyEdits, normalize } from "@tagmill/normalizer";
import { describe, expect, it } from "vitest";

function mends(title: string, cases: [string, string][], options = {}) {
  describe(title, () => {
    it.each(cases)("%j becomes %j", (input, expected) => {
      expect(normalize(input, options).html).toBe(expected);
      expect(normalize(expected, options).html).toBe(expected);
    });
  });
}

it.each([
  "",
  "<p><div></div></p>",
  "<li>a<li>b</li></li>",
  "<table><tr><td><b>a<td>b</td></b></td></tr></table>",
  "<head><div>a</div></head>",
  "<svg><g><p>a</p></g></svg>",
  "<svg><g><g/></g><link></link><style><a></a></style><![CDATA[</g>]]></svg>",
  "\ufeff<!DOCTYPE html>\r\n<P CLASS=a  id='b' id=c>&amp &copy;\0<BR/><!-- </p> --></P >",
  "<div/>a</div>",
  "<script src=a />if (a<b) c()</script>",
  "a < b <> <0> </",
])("leaves %j as it is", (html) => {
  expect(normalize(html)).toEqual({ html, repairs: [], edits: [], needsMending: false });
});

mends("pairing", [
  ["<div><b>a</div>b", "<div><b>a</b></div>b"],
  ["<DIV>a", "<DIV>a</DIV>"],
  ["<b>a<b>b</b>c", "<b>a<b>b</b>c</b>"],
  ["a</i>b", "ab"],
  ["<img></img>", "<img>"],
  ["a</BR>b</br clear=all>", "a<BR>b<br>"],
  ["<H1>a</h2>b", "<H1>a</h1>b"],
  ["<x-あ>a", "<x-あ>a</x-あ>"],
  ["<div/>a<span class=b />", "<div></div>a<span class=b ></span>"],
  ["<script src=a /><p>b", "<script src=a ></script><p>b</p>"],
  ["<div><table/></div>a", "<div><table></table></div>a"],
  ["<a><svg><g></a>b", "<a><svg><g></g></svg></a>b"],
  ["<svg><g><p>a", "<svg><g></g></svg><p>a</p>"],
  ["<svg></p>a", "<svg></svg>a"],
]);

mends("optional end tags", [
  ["<p>a<p>b</p>", "<p>a</p><p>b</p>"],
  ["<p>a<div>b</div>", "<p>a</p><div>b</div>"],
  ["<p><button><p>a</button>b", "<p><button><p>a</p></button>b</p>"],
  ["<ul><li>a<ul><li>b</ul></li><li>c</ul>", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"],
  ["<dl><dt>a<dd><p>b<dt>c</dl>", "<dl><dt>a</dt><dd><p>b</p></dd><dt>c</dt></dl>"],
  [
    "<select><optgroup><option>a<option>b<optgroup></select>",
    "<select><optgroup><option>a</option><option>b</option></optgroup><optgroup></optgroup></select>",
  ],
  ["<ruby>漢<rp>(<rt>kan<rp>)</ruby>", "<ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp></ruby>"],
  [
    "<table><caption>a<colgroup><col><thead><tr><th>b<tbody><tr><td>c<td>d</table>",
    "<table><caption>a</caption><colgroup><col></colgroup><thead><tr><th>b</th></tr></thead><tbody><tr><td>c</td><td>d</td></tr></tbody></table>",
  ],
  ["<html><head><title>a</title><body>b", "<html><head><title>a</title></head><body>b</body></html>"],
  ["<head><meta>a", "<head><meta></head>a"],
  ["<!doctype html><p><table></table>", "<!doctype html><p></p><table></table>"],
  ["<p><table></table>", "<p><table></table></p>"],
]);

mends("uncrossing", [
  ["<u><q></u></q>", "<u><q></q></u><q></q>"],
  ["<a><b><i>1</a>2</i>3</b>", "<a><b><i>1</i></b></a><b><i>2</i>3</b>"],
  ["<a><b><i>1</a>2</b>3</i>", "<a><b><i>1</i></b></a><b><i>2</i></b><i>3</i>"],
  ["<b><i ID=x class='y'>1</b>2</i>", "<b><i ID=x class='y'>1</i></b><i class='y'>2</i>"],
  ['<b><i a=1 id="x"b id=y =c>1</b>2</i>', '<b><i a=1 id="x"b id=y =c>1</i></b><i a=1 b / =c>2</i>'],
  ["<li><b>1<li>2</b>3", "<li><b>1</b></li><li><b>2</b>3</li>"],
  ["<li><div>1<li>2</div>3<li>4", "<li><div>1</div></li><li><div>2</div>3</li><li>4</li>"],
  ["<li><div>1<li>2</div></li>3", "<li><div>1</div></li><li><div>2</div></li>3"],
  ["<p><b>1<div>2</div></b>", "<p><b>1</b></p><b><div>2</div></b>"],
  ["<b><p>1</b>2</p>", "<b><p>1</p></b><p>2</p>"],
  ["<svg><g><a></g></a></svg>", "<svg><g><a></a></g><a></a></svg>"],
]);

mends("edges", [
  ["<b><table><tr><td>1</b>2</table>3", "<b><table><tr><td>12</td></tr></table>3</b>"],
  ["<table><td><b>1</td><td>2</b></td></table>", "<table><td><b>1</b></td><td>2</td></table>"],
  ["<table><td><b>1<td>2</td></b></table>", "<table><td><b>1</b></td><td>2</td></table>"],
  ["<table><caption><i>1</caption></i></table>", "<table><caption><i>1</i></caption></table>"],
  ["<b><template></b><i></template></i>", "<b><template><i></i></template></b>"],
  ["<div><table><table></table></div>a", "<div><table></table><table></table></div>a"],
  ["<div><td>a</div>b", "<div><td>a</td></div>b"],
]);

mends("dropping a tag creates nothing", [
  ["<</x>script>", "&lt;script>"],
  ["<</x></y>!--", "&lt;!--"],
  ["<</>b>", "&lt;b>"],
  ["<</x>\0", "&lt;\0"],
  ["<</x> b", "< b"],
  ["&am</x>p;", "&amp;amp;"],
  ["&</x>#</x>60;", "&amp;#60;"],
  ["&not</x>in;", "&not&#105;n;"],
  ["&#6</x>5;", "&#6&#53;;"],
  ["a\r</x>\nb", "a\r\n\nb"],
  ["<pre></x>\na</pre>", "<pre>\n\na</pre>"],
  ["<b>a</", "<b>a&lt;/</b>"],
]);

mends("a copy of pre keeps the newline that it starts with", [
  ["<b><pre>a</b>\nb</pre>", "<b><pre>a</pre></b><pre>\n\nb</pre>"],
  ["<b><pre>a</b></x>\r\nb</pre>", "<b><pre>a</pre></b><pre>\n\r\nb</pre>"],
  ["<b><pre><i>a</b>\nb</i></pre>", "<b><pre><i>a</i></pre></b><pre><i>\nb</i></pre>"],
]);

mends("the end of the input", [
  ["<b><!--a", "<b><!--a--></b>"],
  ["<!--a-", "<!--a-->"],
  ["<!--a--!", "<!--a--!>"],
  ["<!a", "<!a>"],
  ["<!doctype html", "<!doctype html>"],
  ["<svg><![CDATA[a", "<svg><![CDATA[a]]></svg>"],
  ["<title>a<b>", "<title>a<b></title>"],
  ["<script><!--<script>", "<script><!--<script>--></script>"],
  ['<p>a<a href="b', "<p>a</p>"],
  ["<div><plaintext></div>", "<div><plaintext></div>"],
]);

mends(
  "dropComments",
  [
    ["a<!--b-->c<!--d", "ac"],
    ["<<!---->b>", "&lt;b>"],
  ],
  { dropComments: true },
);

mends(
  "dropEmptyCopies",
  [
    ["<u><q></u></q>", "<u><q></q></u>"],
    ["<a><b><i>1</a></b>2</i>", "<a><b><i>1</i></b></a><i>2</i>"],
    ["<u><q></u> </q>", "<u><q></q></u><q> </q>"],
  ],
  { dropEmptyCopies: true },
);

mends("a stray </p> that ends SVG", [["<svg></p><link></svg>", "<svg></svg><link>"]]);

mends("a self-closed table whose end tag is only text", [
  ["<caption><table/><caption><plaintext></table>", "<caption><table></table></caption><caption><plaintext></table>"],
  ["<li><table/><li><!-- </table> -->", "<li><table></table></li><li><!-- </table> --></li>"],
]);

mends(
  "keepUnpaired",
  [
    ["<html><body><div><b><i>a</b></i>", "<html><body><div><b><i>a</i></b><i></i>"],
    ["</div><ul><li>a</ul></body>", "</div><ul><li>a</li></ul></body>"],
  ],
  { keepUnpaired: true },
);

describe("the log", () => {
  it("says what was done, and where", () => {
    expect(normalize("\r\n\n<b> <i>some text in</b></i>").repairs).toEqual([
      {
        code: "crossed-elements",
        element: "i",
        line: 3,
        column: 5,
        offset: 7,
        message: "`<i>` opened at 3:5 crosses `</b>` at 3:20; split in two",
      },
    ]);
  });

  it("has a code for each kind of mend, in the order of the input", () => {
    expect(normalize("<b><p></x></br><a/></><h1></h2><!--").repairs.map(({ code }) => code)).toEqual([
      "missing-end-tag",
      "omitted-end-tag",
      "stray-end-tag",
      "end-tag-for-void-element",
      "self-closed-element",
      "invalid-markup",
      "mismatched-heading",
      "unfinished-comment",
    ]);
  });

  it("does not count a byte order mark as a column", () => {
    const { html, repairs } = normalize("\ufeff</x>a");
    expect(html).toBe("\ufeffa");
    expect(repairs).toMatchObject([{ column: 1, offset: 1 }]);
  });

  it("tells omitted end tags from faults", () => {
    expect(normalize("<ul><li>a<li><p>b</ul>").needsMending).toBe(false);
    expect(normalize("<a><p>b</a>").needsMending).toBe(true);
    const input = "<ul><li><b>a</ul>";
    const needed = normalize(input).edits.filter((edit) => !edit.optional);
    expect(applyEdits(input, needed)).toBe("<ul><li><b>a</b></ul>");
  });
});

it("copies what is not ASCII from the input", () => {
  expect(normalize("<b><i title=あ></b></i></x>").edits).toEqual([
    { type: "insert", at: 14, text: "</i>", optional: false },
    { type: "copy", at: 18, start: 3, end: 14, optional: false },
    { type: "delete", start: 22, end: 26, optional: false },
  ]);
});

it.each([
  ["depth", "<b><b><b>", 2],
  ["depth", "<div><div><div>", 2],
  ["pageSize", "abc", 2],
  ["outputSize", "<b>", 6],
  ["repairElements", "<a><b><i></a></i></b>", 1],
])("refuses input just past the limit %s", (limit, html, maximum) => {
  expect(() => normalize(html, { limits: { [limit]: maximum } })).toThrow(
    expect.objectContaining({ name: "LimitError", limit }),
  );
  expect(() => normalize(html, { limits: { [limit]: maximum + 1 } })).not.toThrow();
});
