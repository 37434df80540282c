import { jsonLd } from "@tagmill/query";
import type { Outline } from "./outline.js";

export type DeclaredKind = "list" | "forum" | "article" | "product" | null;

const kinds = new WeakMap<Outline, DeclaredKind>();

function readKind({ document, store }: Outline): DeclaredKind {
  const types = jsonLd(document).flatMap((item) => [item["@type"]].flat().map(String));
  const count = (pattern: RegExp): number => types.filter((type) => pattern.test(type)).length;
  const isOne = (pattern: RegExp): boolean => count(pattern) === 1 || count(pattern) === 2;
  const inMicrodata = ["DiscussionForumPosting", "QAPage"].some((type) => store.source.includes(`.org/${type}`));
  if (count(/^(?:CollectionPage|SearchResultsPage|OfferCatalog)$/) > 0) return "list";
  if (isOne(/^(?:DiscussionForumPosting|SocialMediaPosting|QAPage)$/) || inMicrodata) return "forum";
  if (isOne(/Article$|^BlogPosting$|^Recipe$/)) return "article";
  if (count(/^ItemList$/) > 0) return null;
  const metas = [...(document.head?.getElementsByTagName("meta") ?? [])];
  const type = metas.find((meta) => meta.getAttribute("property") === "og:type")?.getAttribute("content") ?? "";
  return count(/^Product$/) === 1 || count(/^ProductGroup$/) === 1 || /(?:^|:)(?:product|item)$/.test(type)
    ? "product"
    : null;
}

/** What a page says that it is. Many call every page an article in Open Graph, so that does not count. */
export function declaredKind(outline: Outline): DeclaredKind {
  if (!kinds.has(outline)) kinds.set(outline, readKind(outline));
  return kinds.get(outline) ?? null;
}
