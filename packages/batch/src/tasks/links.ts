import { compileSelector, elements } from "@tagmill/query";
import type { Limits } from "@tagmill/tokenizer";
import type { LoadedPage } from "../page/page.js";
import type { Yield } from "./outcome.js";

/** The addresses of the links that a selector matches on a page, each once. */
export function linksOf(page: LoadedPage, selector: string, limits: Partial<Limits>): Yield["links"] {
  const document = page.document();
  const base = document.baseURI;
  const addresses = elements(document, compileSelector(selector, { limits })).flatMap((link) => {
    const href = link.getAttribute("href");
    return href !== null && URL.canParse(href, base) ? new URL(href, base).href : [];
  });
  return { from: URL.canParse(document.URL) ? document.URL : page.url, to: [...new Set(addresses)] };
}
