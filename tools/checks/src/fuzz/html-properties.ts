import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { events, normalize } from "@tagmill/normalizer";
import { dumpTree, randomChunks, seededRandom } from "@tagmill/testing";
import { type Token, Tokenizer, tokenize } from "@tagmill/tokenizer";
import { type Document, DocumentParser, parse } from "@tagmill/tree";

function chunksOf(html: string): string[] {
  return randomChunks(seededRandom(html.length), html, 24);
}

function dump(document: Document): string {
  return dumpTree(document as unknown as Node);
}

function checkTree(document: Document, html: string): void {
  for (const node of document.descendants()) {
    ok((node.previousSibling?.nextSibling ?? node.parentNode?.firstChild) === node, "links agree");
    ok((node.nextSibling?.previousSibling ?? node.parentNode?.lastChild) === node, "links agree");
    const range = node.sourceRange;
    ok(range && range.start.offset <= range.end.offset && range.end.offset <= html.length, "a range is in the source");
  }
  strictEqual(document.outerHTML, document.cloneNode(true).outerHTML, "copying the source changes no output");
}

function textOf(html: string): string {
  return [...tokenize(html)].map((token) => (token.type === "text" ? token.data : "")).join("");
}

function isSelfClosedElement(token: Token): boolean {
  return token.type === "startTag" && token.selfClosing && !token.void;
}

export function checkTokenizer(html: string): void {
  const whole = [...tokenize(html)];
  strictEqual(whole.map((token) => token.raw).join(""), html, "raw values join to the input");
  const tokenizer = new Tokenizer({
    onError: ({ offset }) => ok(offset >= 0 && offset <= html.length, "an error is in the source"),
  });
  const cut = [...chunksOf(html).flatMap((chunk) => tokenizer.write(chunk)), ...tokenizer.end()];
  strictEqual(JSON.stringify(cut), JSON.stringify(whole), "chunks change no token");
}

export function checkStandard(html: string): void {
  const document = new DocumentParser().end(html);
  checkTree(document, html);
  const parser = new DocumentParser({
    onRepair: ({ offset }) => ok(offset >= 0 && offset <= html.length, "a repair is in the source"),
  });
  for (const chunk of chunksOf(html)) parser.write(chunk);
  strictEqual(dump(parser.end()), dump(document), "chunks and a log change no tree");
}

export function checkSplit(html: string): void {
  const mended = normalize(html);
  const again = normalize(mended.html);
  // No end tag can follow `<plaintext>`, so what it leaves open may still lack an optional one.
  if (/<plaintext/i.test(html)) ok(!again.needsMending, "a mend needs no more mending");
  else strictEqual(again.html, mended.html, "mending is a fixed point");
  strictEqual(mended.repairs.length > 0, mended.html !== html, "every mend is logged");
  // The policy reads `<style/>` as an empty element, where the tokenizer alone starts raw text.
  // Nor does the tokenizer know that a table keeps an end tag from closing the SVG or MathML inside it.
  const hasForeignTable = /<table/i.test(html) && /<svg|<math/i.test(html);
  if (!hasForeignTable && ![...tokenize(html)].some(isSelfClosedElement)) {
    // A script that ends inside `<!--<script>` can only be finished by ending that too, and a line break that
    // comes to follow `<pre>` needs another before it.
    const ignored = /<(?:pre|listing|textarea)/i.test(html) ? /(?:-->)+$|\n/g : /(?:-->)+$/;
    const [before, after] = [html, mended.html].map((text) => textOf(text).replace(ignored, ""));
    strictEqual(after, before, "the text is the same");
  }
  checkTree(parse(html, { repair: "split" }), html);
}

export function checkNearest(html: string): void {
  const open: string[] = [];
  for (const event of events(html)) {
    if (event.type === "startElement") open.push(event.name);
    if (event.type === "endElement") strictEqual(event.name, open.pop(), "events are balanced");
    ok(!event.raw || html.includes(event.raw), "an event's source text is in the source");
  }
  deepStrictEqual(open, [], "every element ends");
  checkTree(parse(html, { repair: "nearest" }), html);
}
