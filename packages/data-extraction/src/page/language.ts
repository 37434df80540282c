import { languageTag, withRegion } from "@tagmill/content-extraction/internal";
import type { Document } from "@tagmill/tree";

/** The language in which a page writes its dates. */
export function languageOf(document: Document): string | null {
  const root = document.documentElement;
  const written = ["lang", "xml:lang"].map((name) => root?.getAttribute(name) ?? undefined);
  const metas = written.some(Boolean) ? [] : [...(document.head?.getElementsByTagName("meta") ?? [])];
  for (const meta of metas) {
    const name = meta.getAttribute("http-equiv") ?? meta.getAttribute("property") ?? "";
    if (/^(?:content-language|og:locale)$/i.test(name)) written.push(meta.getAttribute("content") ?? undefined);
  }
  return withRegion(languageTag(...written), document.URL);
}
