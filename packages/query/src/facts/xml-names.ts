import { localIn, type NodeId, prefixIn, prefixOf } from "@tagmill/tree/internal";
import type { Test, TreeFacts } from "./tree-facts.js";

function unprefixedNames({ store }: TreeFacts): Set<number> {
  const names = new Set<number>();
  for (let at: NodeId = store.root; at; at = store.following(at, store.root)) {
    if (store.isElement(at) && prefixOf(store, at) === null) names.add(store.name(at));
  }
  return names;
}

/**
 * Whether an element of an XML document has a name. `dc:creator` is that prefix as the document writes it. A plain
 * `link` is not `atom:link`, unless `anyPrefix` is set or the document has no plain `link`.
 */
export function xmlNameTest(facts: TreeFacts, name: string, anyPrefix: boolean): Test {
  const { store } = facts;
  const [prefix, local] = [prefixIn(name) || null, localIn(name)];
  return (element) => {
    if (store.localName(element) !== local) return false;
    if (prefixOf(store, element) === prefix) return true;
    return prefix === null && (anyPrefix || !facts.once(unprefixedNames).has(store.name(element)));
  };
}
