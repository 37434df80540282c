import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import type { ParentNode } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { OutputBudget } from "../facts/output-budget.js";
import { absoluteUrl, tokenList } from "../facts/references.js";
import { factsOf } from "../facts/tree-facts.js";
import { addNamed, type NamedLists } from "../json/named-lists.js";

const PROPERTY = /^(?:og|article|book|profile|music|video|product|fb):./;
const LINK = /^og:(?:url|(?:image|video|audio)(?::url|:secure_url)?)$/;

/** A page's Open Graph properties by their full names, each with its values in page order. */
export function openGraph(root: ParentNode): NamedLists<string> {
  const facts = factsOf(storeOf(root));
  const budget = new OutputBudget(facts.store);
  const properties: NamedLists<string> = {};
  facts.eachElement(idOf(root), (element) => {
    const content = facts.tagName(element) === "meta" ? facts.attribute(element, "content")?.trim() : undefined;
    if (content === undefined) return;
    // The protocol says `property`, but many pages write `name`.
    const names = asciiLowerCase(
      `${facts.attribute(element, "property") ?? ""} ${facts.attribute(element, "name") ?? ""}`,
    );
    for (const name of new Set(tokenList(names))) {
      if (!PROPERTY.test(name)) continue;
      const link = LINK.test(name) && content !== "" ? absoluteUrl(facts, content) : null;
      addNamed(properties, name, budget.own(link ?? content));
    }
  });
  return properties;
}
