import { expect, test } from "vitest";
import { whyNotHtml } from "./signatures.js";

const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ["\x89PNG\r\n\x1a\n", "this is not HTML but an image"],
  ["\xff\xd8\xff\xe0", "this is not HTML but an image"],
  ["%PDF-1.7", "this is not HTML but a PDF"],
  ["<p>%PDF-1.7", undefined],
  ["", undefined],
])("a file that starts with %j is named for what it is", (start, reason) => {
  expect(whyNotHtml(bytes(start))).toBe(reason);
});
