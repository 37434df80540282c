import type { PageInput } from "@tagmill/content-extraction";
import { documentOf, locatedAt } from "@tagmill/content-extraction/internal";
import type { Document, Limits } from "@tagmill/tree";

export type { PageInput };

export interface ReadOptions {
  /** The page's absolute address, against which links and images resolve. */
  url?: string | URL;
  /** The encoding of a page given as bytes, where its own label is missing or wrong. */
  encoding?: string;
  limits?: Partial<Limits>;
  /** Adds `sources` to the result, which says where on the page each value came from. */
  explain?: boolean;
}

/** A document that is given may be returned as it is, so a reader must not change it. */
export function openPage(input: PageInput, { url, encoding, limits }: ReadOptions): Document {
  return locatedAt(documentOf(input, { url, encoding, limits }), url);
}
