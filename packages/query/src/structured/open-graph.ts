import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import type { ParentNode } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { OutputBudget } from "../page/output-budget.js";
import { pageOf } from "../page/page.js";
import { absoluteUrl, wordsOf } from "../page/references.js";
import { addNamed, type NamedLists } from "./named-lists.js";

const PROPERTY = /^(?:og|article|book|profile|music|video|product|fb):./;
const LINK = /^og:(?:url|(?:image|video|audio)(?::url|:secure_url)?)$/;

/** A page's Open Graph properties by their full names, each with its values in page order. */
export function openGraph(root: ParentNode): NamedLists<string> {
  const page = pageOf(storeOf(root));
  const budget = new OutputBudget(page.store);
  const properties: NamedLists<string> = {};
  page.eachElement(idOf(root), (element) => {
    const content = page.tagName(element) === "meta" ? page.attribute(element, "content")?.trim() : undefined;
    if (content === undefined) return;
    // The protocol says `property`, but many pages write `name`.
    const names = asciiLowerCase(
      `${page.attribute(element, "property") ?? ""} ${page.attribute(element, "name") ?? ""}`,
    );
    for (const name of new Set(wordsOf(names))) {
      if (!PROPERTY.test(name)) continue;
      const link = LINK.test(name) && content !== "" ? absoluteUrl(page, content) : null;
      addNamed(properties, name, budget.own(link ?? content));
    }
  });
  return properties;
}
