import { NONE, type NodeId } from "@tagmill/tree/internal";
import { documentOrder } from "../../page/document-order.js";
import type { Page } from "../../page/page.js";
import { elementById, wordsOf } from "../../page/references.js";

/** The classic include pattern: what an element refers to by `class="include"`, or an item by `itemref` or `headers`. */
export function includedBy(page: Page, root: NodeId, element: NodeId, classes: string[], isItem: boolean): NodeId[] {
  const ids = isItem
    ? [...wordsOf(page.attribute(element, "itemref")), ...wordsOf(page.attribute(element, "headers"))]
    : [];
  const link = classes.includes("include")
    ? (page.attribute(element, "href") ?? page.attribute(element, "data"))
    : null;
  if (link?.startsWith("#")) ids.push(link.slice(1));
  return [...new Set(ids)]
    .map((id) => elementById(page, root, id))
    .filter((target) => {
      if (target === NONE) return false;
      const { place, end } = page.once(documentOrder);
      return place[element] < place[target] || place[element] >= end[target];
    });
}
