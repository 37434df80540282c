import { NONE, type NodeId } from "@tagmill/tree/internal";
import { documentOrder } from "../../facts/document-order.js";
import { elementById, tokenList } from "../../facts/references.js";
import type { TreeFacts } from "../../facts/tree-facts.js";

/** The classic include pattern: what an element refers to by `class="include"`, or an item by `itemref` or `headers`. */
export function includedBy(
  facts: TreeFacts,
  root: NodeId,
  element: NodeId,
  classes: string[],
  isItem: boolean,
): NodeId[] {
  const ids = isItem
    ? [...tokenList(facts.attribute(element, "itemref")), ...tokenList(facts.attribute(element, "headers"))]
    : [];
  const link = classes.includes("include")
    ? (facts.attribute(element, "href") ?? facts.attribute(element, "data"))
    : null;
  if (link?.startsWith("#")) ids.push(link.slice(1));
  return [...new Set(ids)]
    .map((id) => elementById(facts, root, id))
    .filter((target) => {
      if (target === NONE) return false;
      const { place, end } = facts.once(documentOrder);
      return place[element] < place[target] || place[element] >= end[target];
    });
}
