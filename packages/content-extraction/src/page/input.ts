import { Document, type ParseOptions, parse } from "@tagmill/tree";
import { isMisreadXhtml, parseAs, storeOf } from "@tagmill/tree/internal";

/** A page as text, as the bytes of a file or response, or already parsed. */
export type PageInput = string | Uint8Array | ArrayBuffer | Document;

/** XHTML that the HTML rules would misread is read as XML. Any other markup is a page or a part of one. */
function parsePage(page: string | Uint8Array, options: ParseOptions): Document {
  return parseAs(isMisreadXhtml(page) ? "either" : "html", page, options);
}

export function documentOf(input: PageInput, options: ParseOptions): Document {
  if (input instanceof Document) return input;
  const page = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (typeof page === "string" || ArrayBuffer.isView(page)) return parsePage(page, options);
  throw new TypeError(
    `expected a page as a string, bytes or a document from parse(), not ${input === null ? null : typeof input}`,
  );
}

/** The document as if it had been loaded from `url`. One that has another address is copied, and not changed. */
export function locatedAt(document: Document, url: string | URL | undefined): Document {
  if (url == null || String(url) === storeOf(document).url) return document;
  const address = parse("", { url }).URL;
  if (address === storeOf(document).url) return document;
  const copy = document.cloneNode(true);
  storeOf(copy).url = address;
  return copy;
}
