import { asciiLowerCase, detach, trimWhitespace } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import type { Page } from "./page.js";
import { nearest, parentElement } from "./relations.js";

function declaredLanguage(page: Page): string {
  let language = "";
  page.eachElement(DOCUMENT, (element) => {
    if (page.tagName(element) !== "meta") return;
    if (asciiLowerCase(page.attribute(element, "http-equiv") ?? "") !== "content-language") return;
    const content = trimWhitespace(page.attribute(element, "content") ?? "");
    if (content !== "" && !content.includes(",")) language = asciiLowerCase(content);
  });
  return language;
}

/** Gives an element's language in lower case, or "" if the page does not say. */
export function languages(page: Page): (element: NodeId) => string {
  const { store } = page;
  const own = (element: NodeId): string | null =>
    (store.tag(element) === 0 ? page.attribute(element, "xml:lang") : null) ?? page.attribute(element, "lang");
  const findHolder = nearest(store, parentElement, (element) => own(element) !== null);
  const byHolder = new Map<NodeId, string>();
  return (element) => {
    const holder = findHolder(element);
    if (holder === NONE) return page.once(declaredLanguage);
    let language = byHolder.get(holder);
    if (language === undefined) {
      language = detach(asciiLowerCase(own(holder) ?? ""));
      byHolder.set(holder, language);
    }
    return language;
  };
}
