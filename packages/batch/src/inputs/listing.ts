import { elements } from "@tagmill/query";
import { type Document, type Element, type ParseOptions, parseXml } from "@tagmill/tree";
import { Failure } from "../failure.js";

/** What a sitemap, a sitemap index or a feed lists, as it is written there but made absolute where that can be done. */
export interface Listing {
  /** Undefined for an entry that has no address. */
  pages: (string | undefined)[];
  /** Further sitemaps. */
  lists: (string | undefined)[];
}

const childrenNamed = (parent: Element, name: string): Element[] =>
  parent.children.filter(({ localName, namespaceURI }) => localName === name && namespaceURI === parent.namespaceURI);

const textOf = (parent: Element, name: string): string | undefined =>
  childrenNamed(parent, name)[0]?.textContent.trim() || undefined;

function atomLink(entry: Element): string | undefined {
  const links = entry.children.filter((child) => child.localName === "link" && child.hasAttribute("href"));
  const alternates = links.filter((link) => (link.getAttribute("rel") ?? "alternate") === "alternate");
  const page = alternates.find((link) => /html/i.test(link.getAttribute("type") ?? "html")) ?? alternates[0];
  return page && withBases(page, page.getAttribute("href")?.trim() ?? "");
}

/** Applies each `xml:base` around a link, as far as that goes without the list's own address. */
function withBases(link: Element, href: string): string {
  const bases: string[] = [];
  for (let at: Element | null = link; at; at = at.parentElement) bases.unshift(at.getAttribute("xml:base") ?? "");
  return [...bases, href].reduce((base, next) => resolved(next, base), link.ownerDocument?.URL ?? "");
}

function resolved(address: string, base: string): string {
  if (URL.canParse(address)) return address;
  return URL.canParse(address, base) ? new URL(address, base).href : address;
}

function rssLink(item: Element): string | undefined {
  const [guid] = childrenNamed(item, "guid");
  const permalink = guid?.getAttribute("isPermaLink") === "false" ? undefined : guid?.textContent.trim();
  return textOf(item, "link") ?? atomLink(item) ?? (/^https?:/i.test(permalink ?? "") ? permalink : undefined);
}

function listingOf(document: Document): Listing {
  const root = document.documentElement as Element;
  const each = (entries: Element[], linkOf: (entry: Element) => string | undefined): Listing["pages"] =>
    entries.map(linkOf).map((address) => (address ? resolved(address, document.URL) : undefined));
  const location = (entry: Element): string | undefined => textOf(entry, "loc");
  switch (root.localName) {
    case "urlset":
      return { pages: each(childrenNamed(root, "url"), location), lists: [] };
    case "sitemapindex":
      return { pages: [], lists: each(childrenNamed(root, "sitemap"), location) };
    case "feed":
      return { pages: each(childrenNamed(root, "entry"), atomLink), lists: [] };
    case "rss":
    case "RDF":
      return { pages: each(elements(root, "item"), rssLink), lists: [] };
    default:
      throw new Failure(`this is no sitemap or feed: its root element is <${root.localName}>`);
  }
}

export function readListing(bytes: Uint8Array, options: Pick<ParseOptions, "url" | "httpCharset" | "limits">): Listing {
  return listingOf(parseXml(bytes, options));
}
