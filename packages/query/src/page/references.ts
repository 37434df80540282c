import { DOCUMENT, type Document, NONE, type NodeId, type ParentNode } from "@tagmill/tree";
import type { PagePosition } from "../errors.js";
import type { Page } from "./page.js";

/** The words of an attribute such as `class` or `rel`. */
export function wordsOf(value: string | null): string[] {
  return value?.match(/[^\t\n\f\r ]+/g) ?? [];
}

export function elementById({ store }: Page, root: NodeId, id: string): NodeId {
  return (store.handle(root) as ParentNode).getElementById(id)?.nodeId ?? NONE;
}

/** The address against which links resolve, or undefined if the page has none. */
export function baseOf({ store }: Page): string | undefined {
  const { baseURI } = store.handle(DOCUMENT) as Document;
  return baseURI === "about:blank" ? undefined : baseURI;
}

/** A link as an absolute URL, or null if it is malformed, or relative on a page without an address. */
export function absoluteUrl(page: Page, link: string): string | null {
  const base = baseOf(page);
  try {
    return new URL(link, base).href;
  } catch {
    return null;
  }
}

export function positionOf({ store }: Page, offset: number): PagePosition | null {
  return offset < 0 ? null : { offset, ...store.lines.position(offset) };
}
