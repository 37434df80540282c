import { trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { childElementsOf } from "../../facts/relations.js";
import type { TreeFacts } from "../../facts/tree-facts.js";
import { classesOf, isRoot } from "./class-names.js";
import type { PropertyValues, Sources } from "./property-values.js";
import type { MicroformatImage } from "./types.js";

const NAME: Sources = { img: "alt", area: "alt", abbr: "title" };

/** The one child of `parent`, or the one of a tag name, unless it is an item itself. */
function only(facts: TreeFacts, parent: NodeId, tagName?: string): NodeId {
  const children = childElementsOf(facts.store, parent).filter((child) => !tagName || facts.tagName(child) === tagName);
  return children.length === 1 && !isRoot(classesOf(facts, children[0])) ? children[0] : NONE;
}

export function impliedName(values: PropertyValues, root: NodeId): string {
  const child = only(values.facts, root);
  const name =
    values.attribute(root, NAME) ??
    (values.attribute(child, NAME) || values.attribute(only(values.facts, child), NAME) || values.text([root]));
  return values.budget.own(trimWhitespace(name));
}

/** The link on the item's element, on its only child of a kind, or on such a child of its only child. */
function impliedLink(values: PropertyValues, root: NodeId, sources: Sources): [NodeId, string] | null {
  const { facts } = values;
  const kinds = Object.keys(sources);
  const below = [root, only(facts, root)].flatMap((parent) => kinds.map((kind) => only(facts, parent, kind)));
  for (const element of [root, ...below]) {
    const link = values.attribute(element, sources);
    if (link !== null) return [element, link];
  }
  return null;
}

export function impliedPhoto(values: PropertyValues, root: NodeId): string | MicroformatImage | null {
  const found = impliedLink(values, root, { img: "src", object: "data" });
  return found && values.image(...found);
}

export function impliedUrl(values: PropertyValues, root: NodeId): string | null {
  const found = impliedLink(values, root, { a: "href", area: "href" });
  return found && values.budget.own(values.resolve(found[1]));
}
