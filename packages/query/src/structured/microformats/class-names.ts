import type { NodeId } from "@tagmill/tree/internal";
import { tokenList } from "../../facts/references.js";
import type { TreeFacts } from "../../facts/tree-facts.js";
import type { Prefix, Property } from "./types.js";
import { isClassicName, type Vocabulary, vocabularyOf } from "./vocabularies.js";

/** A prefix, perhaps a vendor's, then lower-case words. The look-aheads leave one way to match. */
const NAME = /^(h|p|u|dt|e)-(?!.*--)((?:[a-z\d]+-)?[a-z][a-z-]*)(?<!-)$/;

const PATTERN_NAME = /^(?:value|value-title|include)$/;

function classLists(): Map<string, string[]> {
  return new Map();
}

/** The classes of an element that can mean something here. Pages repeat their class lists, so each is split once. */
export function classesOf(facts: TreeFacts, element: NodeId): string[] {
  const written = facts.attribute(element, "class") ?? "";
  const known = facts.once(classLists);
  let classes = known.get(written);
  if (classes === undefined) {
    classes = tokenList(written).filter((name) => NAME.test(name) || PATTERN_NAME.test(name) || isClassicName(name));
    known.set(written, classes);
  }
  return classes;
}

export function rootTypes(classes: string[]): string[] {
  return [...new Set(classes.filter((name) => name.startsWith("h-") && NAME.test(name)))].sort();
}

export function classicRoots(classes: string[]): Vocabulary[] {
  // "item" is a root only where a review implies it.
  return [...new Set(classes.flatMap((name) => (name !== "item" && vocabularyOf(name)) || []))];
}

export function isRoot(classes: string[]): boolean {
  return rootTypes(classes).length > 0 || classicRoots(classes).length > 0;
}

/** The properties that an element gives to an item. A classic item has vocabularies, and reads only their names. */
export function propertiesOf(
  facts: TreeFacts,
  element: NodeId,
  classes: string[],
  vocabularies: Vocabulary[],
): Property[] {
  if (vocabularies.length === 0) {
    return classes.flatMap((written) => {
      const [, prefix = "h", name] = NAME.exec(written) ?? [];
      return prefix === "h" ? [] : { prefix: prefix as Prefix, name };
    });
  }
  const rels = facts.has(element, "href") ? tokenList(facts.attribute(element, "rel")) : [];
  const byName = new Map<string, Property>();
  for (const { byClass, byRel } of vocabularies) {
    for (const property of [...classes.map((name) => byClass.get(name)), ...rels.map((rel) => byRel.get(rel))]) {
      if (property && !byName.has(property.name)) byName.set(property.name, property);
    }
  }
  return [...byName.values()];
}
