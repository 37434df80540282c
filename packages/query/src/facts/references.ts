import { isWhitespace } from "@tagmill/tokenizer/internal";
import type { Document, ParentNode } from "@tagmill/tree";
import { DOCUMENT, idOf, NONE, type NodeId } from "@tagmill/tree/internal";
import type { PagePosition } from "../errors.js";
import type { TreeFacts } from "./tree-facts.js";

/** The words of an attribute such as `class` or `rel`. */
export function tokenList(value: string | null): string[] {
  return value?.match(/[^\t\n\f\r ]+/g) ?? [];
}

export function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    const end = at + word.length;
    const startsWord = at === 0 || isWhitespace(text.charCodeAt(at - 1));
    if (startsWord && (end === text.length || isWhitespace(text.charCodeAt(end)))) return true;
  }
  return false;
}

export function elementById({ store }: TreeFacts, root: NodeId, id: string): NodeId {
  const found = (store.handle(root) as ParentNode).getElementById(id);
  return found ? idOf(found) : NONE;
}

/** The address against which links resolve, or undefined if the page has none. */
export function baseOf({ store }: TreeFacts): string | undefined {
  const { baseURI } = store.handle(DOCUMENT) as Document;
  return baseURI === "about:blank" ? undefined : baseURI;
}

function resolved(link: string, base: string | undefined): string | null {
  return URL.canParse(link, base) ? new URL(link, base).href : null;
}

/** A base is parsed again for each link, so each kind of link gets no more of it than it needs. */
function shortBases(facts: TreeFacts): Record<"whole" | "folder" | "site", string | undefined> {
  const whole = baseOf(facts);
  return { whole, folder: resolved(".", whole) ?? whole, site: resolved("/", whole) ?? whole };
}

/** A link as an absolute URL, or null if it is malformed, or relative on a page without an address. */
export function absoluteUrl(facts: TreeFacts, link: string): string | null {
  const { whole, folder, site } = facts.once(shortBases);
  return resolved(link, /^(?:\/|\w+:\/\/)/.test(link) ? site : /^[\w.][^:]*$/.test(link) ? folder : whole);
}

export function positionOf({ store }: TreeFacts, offset: number): PagePosition | null {
  return offset < 0 ? null : { offset, ...store.lines.position(offset) };
}
