import { knownName } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";

const [META, TITLE, SCRIPT, LINK] = "meta title script link".split(" ").map(knownName);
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

/** Searched and not parsed: much JSON-LD is not valid JSON, and only these few strings are wanted. */
function readLinkedData(json: string, found: Declarations): void {
  for (const [, type] of json.matchAll(SCHEMA_TYPE)) {
    if (found.kinds.push(type.toLowerCase()) > MOST_KINDS) break;
  }
}

export function readDeclarations(store: NodeStore): Declarations {
  const found: Declarations = {
    title: "",
    socialTitle: "",
    description: "",
    canonicalUrl: "",
    kinds: [],
  };
  for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
    const tag = store.tag(at);
    if (tag === META) readMeta(store, at, found);
    else if (tag === TITLE) found.title ||= store.descendantText(at);
    else if (tag === LINK && store.attribute(at, REL) === "canonical")
      found.canonicalUrl = store.attribute(at, HREF) ?? "";
    else if (tag === SCRIPT && store.attribute(at, TYPE) === "application/ld+json")
      readLinkedData(store.descendantText(at), found);
  }
  return found;
}
