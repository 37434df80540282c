import { Node, parse } from "@tagmill/tree";

export interface WriteOptions {
  /** What relative addresses are resolved against. The default is the node's `baseURI`. */
  baseUrl?: string | URL | null;
  /** With `false`, a link gives only its text. */
  links?: boolean;
  /** With `false`, images are left out. */
  images?: boolean;
}

/** A node to convert, with every option settled. */
export interface Job {
  root: Node;
  base: string;
  links: boolean;
  images: boolean;
}

export function settleJob(input: Node | string, { baseUrl, links = true, images = true }: WriteOptions): Job {
  const given = baseUrl?.toString();
  if (given !== undefined && !URL.canParse(given)) {
    throw new TypeError(`baseUrl must be an absolute URL, such as "https://example.com/page", not "${given}"`);
  }
  if (input instanceof Node) return { root: input, base: given ?? input.baseURI, links, images };
  if (typeof input !== "string") throw new TypeError("expected a node from parse(), or a string of HTML");
  // For a string the option is the page's address, so its own <base> still counts.
  const root = parse(input, { url: given });
  return { root, base: root.baseURI, links, images };
}
