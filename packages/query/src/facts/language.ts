import { asciiLowerCase, detach, trimWhitespace } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import { nearest, parentElement } from "./relations.js";
import type { TreeFacts } from "./tree-facts.js";

function declaredLanguage(facts: TreeFacts): string {
  let language = "";
  facts.eachElement(DOCUMENT, (element) => {
    if (facts.tagName(element) !== "meta") return;
    if (asciiLowerCase(facts.attribute(element, "http-equiv") ?? "") !== "content-language") return;
    const content = trimWhitespace(facts.attribute(element, "content") ?? "");
    if (content !== "" && !content.includes(",")) language = asciiLowerCase(content);
  });
  return language;
}

/** Gives an element's language in lower case, or "" if the page does not say. */
export function languages(facts: TreeFacts): (element: NodeId) => string {
  const { store } = facts;
  const own = (element: NodeId): string | null =>
    (store.tag(element) === 0 || store.isXml ? facts.attribute(element, "xml:lang") : null) ??
    facts.attribute(element, "lang");
  const findHolder = nearest(store, parentElement, (element) => own(element) !== null);
  const byHolder = new Map<NodeId, string>();
  return (element) => {
    const holder = findHolder(element);
    if (holder === NONE) return facts.once(declaredLanguage);
    let language = byHolder.get(holder);
    if (language === undefined) {
      language = detach(asciiLowerCase(own(holder) ?? ""));
      byHolder.set(holder, language);
    }
    return language;
  };
}
