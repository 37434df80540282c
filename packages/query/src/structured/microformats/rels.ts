import type { NodeId } from "@tagmill/tree/internal";
import { textContents } from "../../facts/inside-text.js";
import { tokenList } from "../../facts/references.js";
import { addNamed, setOwn } from "../../json/named-lists.js";
import type { PropertyValues } from "./property-values.js";
import type { Microformats } from "./types.js";

/** A page's links by their `rel` values, and what each link says about its target. */
export function readRels(values: PropertyValues, root: NodeId): Omit<Microformats, "items"> {
  const { facts, budget } = values;
  const rels: Microformats["rels"] = {};
  const urls: Microformats["rel-urls"] = {};
  const relsByUrl = new Map<string, Set<string>>();
  facts.eachElement(root, (element) => {
    const href = facts.has(element, "rel")
      ? values.attribute(element, { a: "href", area: "href", link: "href" })
      : null;
    const names = href === null ? [] : tokenList(facts.attribute(element, "rel"));
    if (href === null || names.length === 0) return;
    const url = budget.own(values.resolve(href));
    const known = relsByUrl.get(url) ?? new Set();
    if (known.size === 0) setOwn(urls, url, { rels: [] });
    relsByUrl.set(url, known);
    for (const name of names) {
      if (known.has(name)) continue;
      known.add(budget.own(name));
      budget.spend(url.length);
      addNamed(rels, name, url);
    }
    for (const name of ["hreflang", "media", "title", "type", "text"] as const) {
      const value = name === "text" ? facts.once(textContents).of(element) || null : facts.attribute(element, name);
      if (value !== null) urls[url][name] ??= budget.own(value);
    }
  });
  for (const [url, names] of relsByUrl) urls[url].rels = [...names].sort();
  return { rels, "rel-urls": urls };
}
