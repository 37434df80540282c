import { Node, parse } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import type { ContentTree } from "./content-tree.js";
import { buildContent } from "./walk.js";

export interface WriteOptions {
  /** What relative addresses are resolved against. The default is the node's `baseURI`. */
  baseUrl?: string | URL | null;
  /** With `false`, a link gives only its text. */
  links?: boolean;
  /** With `false`, images are left out. */
  images?: boolean;
}

/** All that a reader sees of a node, or of a string of HTML. */
export function wholeContent(input: Node | string, { baseUrl, links, images }: WriteOptions): ContentTree {
  const given = baseUrl?.toString();
  if (given !== undefined && !URL.canParse(given)) {
    throw new TypeError(`baseUrl must be an absolute URL, such as "https://example.com/page", not "${given}"`);
  }
  if (!(input instanceof Node) && typeof input !== "string") {
    throw new TypeError("expected a node from parse(), or a string of HTML");
  }
  // For a string the option is the page's address, so its own <base> still counts.
  const root = typeof input === "string" ? parse(input, { url: given }) : input;
  const base = root === input && given !== undefined ? new URL(given).href : root.baseURI;
  return buildContent(storeOf(root), idOf(root), { base, links, images }, null);
}
