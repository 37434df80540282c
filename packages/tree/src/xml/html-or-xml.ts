import { isomorphicDecode } from "@exodus/bytes/encoding-lite.js";
import { KNOWN_NAMES } from "@tagmill/tokenizer/internal";
import { type ParseOptions, parse } from "../input/bytes.js";
import type { Document } from "../nodes/document.js";
import { localIn } from "../store/xml-names.js";
import { headOf } from "./decode-xml.js";
import { FEED_ROOT } from "./feeds.js";
import { parseXml } from "./parse-xml.js";
import { XmlScanner, XmlToken } from "./scanner.js";
import { XmlError } from "./xml-error.js";

/** `either` is XML if it is well-formed, and else HTML. */
export type Syntax = "html" | "xml" | "either";

const HEAD_LENGTH = 8192;
/** Elements whose content HTML takes for text, so that one which closes itself swallows the page; and CDATA. */
const RAW_TEXT_OR_CDATA = /<(script|style|title|textarea|iframe)(?:\s[^<>]*)?\/?>|<!\[CDATA\[/g;
const SELF_CLOSED = /<(?:a|b|i|em|strong|span|div|p|h\d|ul|ol|table|select|object|video|audio|button)(?:\s[^<>]*)?\/>/;

interface Opening {
  /** The first element's name, or "" if text or nothing comes first. */
  root: string;
  hasDeclaration: boolean;
  hasNamespace: boolean;
  isHtml: boolean;
}

function openingOf(input: string | Uint8Array): Opening {
  const head = typeof input === "string" ? input.slice(0, HEAD_LENGTH) : headOf(input, HEAD_LENGTH);
  const opening = { root: "", hasDeclaration: /^\s*<\?xml\s/.test(head), hasNamespace: false, isHtml: false };
  const scanner = new XmlScanner(head);
  for (let token = scanner.next(); token !== XmlToken.End; token = scanner.next()) {
    if (token === XmlToken.Text && scanner.data.trim() !== "") break;
    if (token === XmlToken.Declaration) opening.isHtml ||= /^doctype\s+html/i.test(scanner.data);
    if (token !== XmlToken.StartTag) continue;
    opening.root = localIn(scanner.name);
    opening.hasNamespace = scanner.attributes.some(({ name }) => name.startsWith("xmlns"));
    opening.isHtml ||= opening.root.toLowerCase() === "html";
    break;
  }
  return opening;
}

/** Whether HTML's rules would lose some of a page's text; or with `isStrict`, nest it wrongly. */
function isMisreadAsHtml(input: string | Uint8Array, isStrict: boolean): boolean {
  // Without its NULs, the markup of a page in any encoding can be read a byte at a time.
  const text = typeof input === "string" ? input : isomorphicDecode(input).replaceAll("\0", "");
  const pattern = RAW_TEXT_OR_CDATA;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [found, name] = match;
    if (name === undefined || found.endsWith("/>")) return true;
    const end = text.indexOf(`</${name}`, pattern.lastIndex);
    if (end < 0) break;
    pattern.lastIndex = end;
  }
  return isStrict && SELF_CLOSED.test(text);
}

/** Most pages that call themselves XHTML are served as HTML, and selectors are written for that tree. */
export function isMisreadXhtml(input: string | Uint8Array, opening = openingOf(input)): boolean {
  const { isHtml, hasNamespace, hasDeclaration } = opening;
  return isHtml && (hasNamespace || hasDeclaration) && isMisreadAsHtml(input, hasDeclaration);
}

/** How to read a page, by its media type if that is known, and by how it starts. */
export function syntaxOf(input: string | Uint8Array, mediaType?: string | null): Syntax {
  const opening = openingOf(input);
  const { root, hasDeclaration, hasNamespace, isHtml } = opening;
  const type = mediaType?.split(";")[0].trim().toLowerCase() ?? "";
  const isXmlType = /[/+]xml$/.test(type);
  if (isHtml && isXmlType) return isMisreadAsHtml(input, false) ? "xml" : "either";
  if (isHtml) return type !== "text/html" && isMisreadXhtml(input, opening) ? "either" : "html";
  // Servers often label a feed as HTML.
  if (isXmlType || FEED_ROOT.test(root)) return "xml";
  const isHtmlName = root === "" || root.includes("-") || KNOWN_NAMES.includes(root.toLowerCase());
  if (hasDeclaration) return isHtmlName || type === "text/html" ? "either" : "xml";
  return type !== "text/html" && (hasNamespace || !isHtmlName) ? "either" : "html";
}

/** Parses a page as HTML or as XML. */
export function parseAs(syntax: Syntax, input: string | Uint8Array, options: ParseOptions = {}): Document {
  if (syntax === "html") return parse(input, options);
  try {
    return parseXml(input, options);
  } catch (error) {
    if (syntax === "xml" || !(error instanceof XmlError)) throw error;
    return parse(input, options);
  }
}
