import { trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { Page } from "../../page/page.js";
import { childElementsOf } from "../../page/relations.js";
import { classesOf, isRoot } from "./class-names.js";
import type { PropertyValues, Sources } from "./property-values.js";
import type { MicroformatImage } from "./types.js";

const NAME: Sources = { img: "alt", area: "alt", abbr: "title" };

/** The one child of `parent`, or the one of a tag name, unless it is an item itself. */
function only(page: Page, parent: NodeId, tagName?: string): NodeId {
  const children = childElementsOf(page.store, parent).filter((child) => !tagName || page.tagName(child) === tagName);
  return children.length === 1 && !isRoot(classesOf(page, children[0])) ? children[0] : NONE;
}

export function impliedName(values: PropertyValues, root: NodeId): string {
  const child = only(values.page, root);
  const name =
    values.attribute(root, NAME) ??
    (values.attribute(child, NAME) || values.attribute(only(values.page, child), NAME) || values.text([root]));
  return values.budget.own(trimWhitespace(name));
}

/** The link on the item's element, on its only child of a kind, or on such a child of its only child. */
function impliedLink(values: PropertyValues, root: NodeId, sources: Sources): [NodeId, string] | null {
  const { page } = values;
  const kinds = Object.keys(sources);
  const below = [root, only(page, root)].flatMap((parent) => kinds.map((kind) => only(page, parent, kind)));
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
