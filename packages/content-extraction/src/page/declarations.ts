import { knownName } from "@tagmill/tokenizer";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree";

const [STYLE, NOSCRIPT, META, TITLE, SCRIPT, LINK] = "style noscript meta title script link".split(" ").map(knownName);
const [NAME, PROPERTY, CONTENT, TYPE, REL, HREF] = "name property content type rel href".split(" ").map(knownName);
const SCHEMA_TYPE = /"@type"\s{0,9}:[\s[]{0,40}"(\w{1,40})"/g;
const MOST_KINDS = 60;

/** What a page says about itself outside its visible text. */
export interface Declarations {
  title: string;
  socialTitle: string;
  description: string;
  canonicalUrl: string;
  /** Its Open Graph and schema.org types, and the program that made it. */
  kinds: string[];
  styleSheets: NodeId[];
}

function readMeta(store: NodeStore, meta: NodeId, found: Declarations): void {
  const name = store.attribute(meta, PROPERTY) ?? store.attribute(meta, NAME);
  const content = (): string => store.attribute(meta, CONTENT) ?? "";
  if (name === "og:title") found.socialTitle ||= content();
  else if (name === "description" || name === "Description" || name === "og:description")
    found.description ||= content();
  else if (name === "og:url") found.canonicalUrl ||= content();
  else if (name === "og:type") found.kinds.push(`og${content()}`);
  else if (name === "generator") found.kinds.push(content());
  else if (name === "article:published_time") found.kinds.push("published");
}

export function readDeclarations(store: NodeStore): Declarations {
  const found: Declarations = {
    title: "",
    socialTitle: "",
    description: "",
    canonicalUrl: "",
    kinds: [],
    styleSheets: [],
  };
  for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
    const tag = store.tag(at);
    if (tag === META) readMeta(store, at, found);
    else if (tag === TITLE) found.title ||= store.descendantText(at);
    else if (tag === STYLE && store.tag(store.parent(at)) !== NOSCRIPT) found.styleSheets.push(at);
    else if (tag === LINK && store.attribute(at, REL) === "canonical")
      found.canonicalUrl = store.attribute(at, HREF) ?? "";
    else if (tag === SCRIPT && store.attribute(at, TYPE) === "application/ld+json") {
      for (const [, type] of store.descendantText(at).matchAll(SCHEMA_TYPE)) {
        if (found.kinds.push(type.toLowerCase()) > MOST_KINDS) break;
      }
    }
  }
  return found;
}
