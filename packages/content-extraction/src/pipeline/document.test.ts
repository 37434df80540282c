import { expect, it } from "vitest";
import { extract, toDocument } from "../index.js";

const page = extract("<p>The pool is closed today.");
const result = { ...page, title: "Use <b> *well*", comments: "1. First\n   <i>\n\nSecond" };

it.each([
  [{}, "# Use &lt;b> \\*well\\*\n\nThe pool is closed today."],
  [{ comments: true }, "# Use &lt;b> \\*well\\*\n\nThe pool is closed today.\n\n---\n\n1\\. First  \n&lt;i>\n\nSecond"],
  [
    { format: "html", comments: true },
    "<h1>Use &lt;b&gt; *well*</h1>\n<p>The pool is closed today.</p>\n<hr>\n<p>1. First<br>&lt;i&gt;</p>\n<p>Second</p>",
  ],
  [{ format: "text" }, "The pool is closed today."],
])("toDocument with %j keeps the title and comments as text", (options, expected) => {
  expect(toDocument(result, options)).toBe(expected);
});

it("is empty for a page without content, and refuses an unknown format", () => {
  expect(toDocument(extract("<title>Nothing</title>"))).toBe("");
  expect(() => toDocument(page, { format: "pdf" })).toThrow(/format must be/);
});
