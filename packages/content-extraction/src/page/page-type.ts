export const PAGE_TYPES = ["article", "forum", "product", "collection", "listing", "documentation", "service"] as const;

/** `collection` is a shop's page of products, `listing` any other list of entries, and `service` a firm's own pitch. */
export type PageType = (typeof PAGE_TYPES)[number];

export function isList(type: PageType): boolean {
  return type === "listing" || type === "collection";
}
