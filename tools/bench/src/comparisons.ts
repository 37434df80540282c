import { Tokenizer } from "@tagmill/tokenizer";
import { type Node, NodeType, parse } from "@tagmill/tree";
import * as htmlparser2 from "htmlparser2";
import * as parse5 from "parse5";
import type { Work } from "./measure.js";

export interface Comparison {
  /** Chooses the comparison on the command line. */
  key: string;
  title: string;
  tagmill: Work;
  peers: Record<string, Work>;
}

const CHUNK = 64 * 1024;
/** As Tagmill does by default, so that both read `<noscript>` as markup. */
export const PARSE5_OPTIONS = { scriptingEnabled: false };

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

/** Uses the text, which makes V8 join it: a writer could otherwise leave that work for later. */
function joinedLength(text: string): number {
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
    key: "tokens",
    title: "Token objects from 64 KB chunks",
    tagmill: countTokens,
    peers: { "htmlparser2 Parser": countEventsOfHtmlparser2 },
  },
];
