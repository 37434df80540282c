import { corpusPages, dumpTree, lacks, seededRandom, tagSoup } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { parse, parseFragment, serialize } from "../index.js";

test("the standard's serialization quotes, escapes and closes", () => {
  expect(parseFragment(`<A B='"<&' b=2 c>&lt;&#160;&copy;\r\n<br/><script>a<b&amp;</script>`).innerHTML).toBe(
    '<a b="&quot;&lt;&amp;" c="">&lt;&nbsp;©\n<br><script>a<b&amp;</script></a>',
  );
});

test("a page is written the same whether its source is copied or not", () => {
  const random = seededRandom(7);
  for (let round = 0; round < 5000; round++) {
    const document = parse(tagSoup(random));
    // A clone has no source to copy from.
    expect(document.outerHTML).toBe(document.cloneNode(true).outerHTML);
  }
});

describe("forFile", () => {
  test("never declares a charset other than UTF-8", () => {
    const { head } = parse('<meta charset=gbk><meta http-equiv=Content-Type content="text/html; charset=Shift_JIS">');
    expect(serialize(head, { forFile: true })).toBe(
      '<head><meta charset="utf-8"><meta http-equiv="Content-Type" content="text/html; charset=utf-8"></head>',
    );
  });

  test("keeps the doctype's identifiers and the first newline of a pre", () => {
    const document = parse('<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 3.2//EN"><pre>\n\nx</pre>');
    expect(dumpTree(parse(serialize(document, { forFile: true })))).toBe(dumpTree(document));
  });
});

describe("pretty", () => {
  test("indents blocks and leaves lines of text alone", () => {
    const { body } = parse("<ul><li>a <b>b</b><i>c</i></li>  <li><pre><div> d</div></pre></ul>");
    expect(serialize(body.firstChild, { pretty: true })).toBe(
      "<ul>\n  <li>a <b>b</b><i>c</i></li>\n  <li>\n    <pre><div> d</div></pre>\n  </li>\n</ul>",
    );
  });

  test.skipIf(lacks("data"))("does not change the text of real pages", () => {
    for (const { id, html } of corpusPages("speed")) {
      const document = parse(html());
      const [pretty, plain] = [{ pretty: true }, { forFile: true }].map(
        (options) => parse(serialize(document, options)).innerText,
      );
      expect(pretty === plain, id).toBe(true);
    }
  });
});
