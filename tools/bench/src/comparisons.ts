import { Readability } from "@mozilla/readability";
import { extract } from "@tagmill/content-extraction";
import { normalize } from "@tagmill/normalizer";
import { elements } from "@tagmill/query";
import { DEFAULT_LIMITS, Tokenizer } from "@tagmill/tokenizer";
import { ContextTracker, Scanner, TokenKind } from "@tagmill/tokenizer/internal";
import { type Node, NodeType, parse } from "@tagmill/tree";
import * as cheerio from "cheerio";
import * as htmlparser2 from "htmlparser2";
import { parseHTML } from "linkedom";
import * as parse5 from "parse5";
import type { Turns, Work } from "./measure.js";

export interface Comparison {
  /** Chooses the comparison on the command line. */
  key: string;
  title: string;
  tagmill: Work;
  peers: Record<string, Work>;
  /** Which of a peer's turns counts; by default the median, as for Tagmill. */
  peerTurn?: keyof Turns;
}

export const SELECTORS = ["title", "a[href]", "h1, h2, h3", "div p", "ul > li", ".content, #content"];
const CHUNK = 64 * 1024;
/** As Tagmill does by default, so that both read `<noscript>` as markup. */
export const PARSE5_OPTIONS = { scriptingEnabled: false };

const encoded = new Map<string, Buffer>();

/** Each page is encoded once, in a turn that is not measured. */
function bytesOf(html: string): Buffer {
  const bytes = encoded.get(html) ?? Buffer.from(html);
  encoded.set(html, bytes);
  return bytes;
}

function readAll(root: Node): number {
  let length = 0;
  for (let node = root.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === NodeType.Text) length += node.data.length;
    else if (node.nodeType === NodeType.Element) {
      for (const { name, value } of node.attributes) length += name.length + value.length;
      length += readAll(node);
    }
  }
  return length;
}

function readAllOfParse5(root: parse5.DefaultTreeAdapterMap["parentNode"]): number {
  let length = 0;
  for (const node of root.childNodes) {
    if ("value" in node) length += node.value.length;
    else if ("attrs" in node) {
      for (const { name, value } of node.attrs) length += name.length + value.length;
      length += readAllOfParse5(node);
    }
  }
  return length;
}

function inChunks(html: string, write: (chunk: string) => void): void {
  for (let at = 0; at < html.length; at += CHUNK) write(html.slice(at, at + CHUNK));
}

function countTokens(html: string): number {
  const tokenizer = new Tokenizer();
  let count = 0;
  inChunks(html, (chunk) => {
    count += tokenizer.write(chunk).length;
  });
  return count + tokenizer.end().length;
}

function countEventsOfHtmlparser2(html: string): number {
  let count = 0;
  const add = (): number => count++;
  const parser = new htmlparser2.Parser({ onopentag: add, onclosetag: add, ontext: add, oncomment: add });
  inChunks(html, (chunk) => parser.write(chunk));
  parser.end();
  return count;
}

function countSpans(html: string): number {
  const scanner = new Scanner();
  const context = new ContextTracker(scanner, false, DEFAULT_LIMITS.depth);
  let count = 0;
  const write = (chunk: string, isLast = false): void => {
    scanner.write(chunk, isLast);
    for (let kind = scanner.next(); kind !== TokenKind.None; kind = scanner.next(), count++) {
      if (kind === TokenKind.StartTag) context.startTag();
      else if (kind === TokenKind.EndTag) context.endTag();
    }
  };
  inChunks(html, write);
  write("", true);
  return count;
}

function countSpansOfHtmlparser2(html: string): number {
  let count = 0;
  const add = (): number => count++;
  const tokenizer = new htmlparser2.Tokenizer(
    {},
    {
      onattribdata: add,
      onattribentity: add,
      onattribend: add,
      onattribname: add,
      oncdata: add,
      onclosetag: add,
      oncomment: add,
      ondeclaration: add,
      onend: add,
      onopentagend: add,
      onopentagname: add,
      onprocessinginstruction: add,
      onselfclosingtag: add,
      ontext: add,
      ontextentity: add,
    },
  );
  inChunks(html, (chunk) => tokenizer.write(chunk));
  tokenizer.end();
  return count;
}

function selectText(html: string): number {
  const document = parse(html);
  let length = 0;
  for (const selector of SELECTORS)
    for (const match of elements(document, selector)) length += match.textContent.length;
  return length;
}

function selectTextWithCheerio(html: string): number {
  const $ = cheerio.load(html, PARSE5_OPTIONS);
  let length = 0;
  for (const selector of SELECTORS) for (const match of $(selector).toArray()) length += $.text([match]).length;
  return length;
}

export function readabilityText(html: string): number {
  try {
    return new Readability(parseHTML(html).document).parse()?.textContent?.length ?? 0;
  } catch {
    // It throws on linkedom's tree for a few pages; the time until then still counts.
    return 0;
  }
}

/** Uses the text, which makes V8 join it: a writer could otherwise leave that work for later. */
export function joinedLength(text: string): number {
  return text.length + text.charCodeAt(text.length >> 1);
}

export const COMPARISONS: Comparison[] = [
  {
    key: "parse",
    title: "Parse to a tree",
    tagmill: (html) => parse(html).childNodes.length,
    peers: {
      parse5: (html) => parse5.parse(html, PARSE5_OPTIONS).childNodes.length,
      htmlparser2: (html) => htmlparser2.parseDocument(html).children.length,
    },
  },
  {
    key: "bytes",
    title: "Bytes to a tree",
    tagmill: (html) => parse(bytesOf(html), { httpCharset: "utf-8" }).childNodes.length,
    peers: { parse5: (html) => parse5.parse(bytesOf(html).toString(), PARSE5_OPTIONS).childNodes.length },
  },
  {
    key: "read",
    title: "Parse, read every text and attribute",
    tagmill: (html) => readAll(parse(html)),
    peers: { parse5: (html) => readAllOfParse5(parse5.parse(html, PARSE5_OPTIONS)) },
  },
  {
    key: "serialize",
    title: "Parse and serialize",
    tagmill: (html) => joinedLength(parse(html).outerHTML),
    peers: { parse5: (html) => joinedLength(parse5.serialize(parse5.parse(html, PARSE5_OPTIONS), PARSE5_OPTIONS)) },
  },
  {
    key: "select",
    title: "Parse, six selectors, read the matches' text",
    tagmill: selectText,
    peers: { cheerio: selectTextWithCheerio },
  },
  {
    key: "extract",
    title: "HTML to main text",
    tagmill: (html) => extract(html).text.length,
    peers: { "Readability on linkedom": readabilityText },
    // Its turns differ several times over, as the collector happens to run.
    peerTurn: "best",
  },
  {
    key: "normalize",
    title: "Mend with `normalize`",
    tagmill: (html) => joinedLength(normalize(html).html),
    peers: { "htmlparser2 building a DOM": (html) => htmlparser2.parseDocument(html).children.length },
  },
  {
    key: "spans",
    title: "Tokens as offsets (`Scanner`), in chunks",
    tagmill: countSpans,
    peers: { "htmlparser2 `Tokenizer`": countSpansOfHtmlparser2 },
  },
  {
    key: "tokens",
    title: "Tokens as objects (`Tokenizer`), in chunks",
    tagmill: countTokens,
    peers: {
      "htmlparser2 `Parser`": countEventsOfHtmlparser2,
      "htmlparser2 `Tokenizer` (offsets only)": countSpansOfHtmlparser2,
    },
  },
];
