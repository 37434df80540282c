import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";
import { compileSelector, elements } from "@tagmill/query";
import type { Limits } from "@tagmill/tokenizer";
import type { LoadedPage } from "../page/page.js";
import type { Yield } from "./outcome.js";

/** The URL standard's special-query percent-encode set, less the controls and what lies above ASCII. */
const ESCAPED_IN_QUERY = ` "#'<>`;

/** A browser writes a link's query in the encoding of the page, and the rest of it in UTF-8. */
function withEncodedQuery(href: string, encoding: string): string {
  if (/^(?:utf-|replacement)/i.test(encoding)) return href;
  // The URL parser drops the ends' spaces and every tab and line break, unless they are escaped by then.
  return href
    .replace(/[\t\n\r]|(?<![\0- ])[\0- ]+$/g, "")
    .replace(
      /^([^?#]*\?)([^#]+)/,
      (_, start, query) => start + percentEncodeAfterEncoding(encoding, query, ESCAPED_IN_QUERY),
    );
}

/** The addresses of the links that a selector matches on a page, each once. */
export function linksOf(page: LoadedPage, selector: string, limits: Partial<Limits>): Yield["links"] {
  const document = page.document();
  const base = document.baseURI;
  const addresses = elements(document, compileSelector(selector, { limits })).flatMap((link) => {
    const written = link.getAttribute("href");
    if (written === null) return [];
    const href = withEncodedQuery(written, document.characterSet);
    return URL.canParse(href, base) ? new URL(href, base).href : [];
  });
  return { from: URL.canParse(document.URL) ? document.URL : page.url, to: [...new Set(addresses)] };
}
