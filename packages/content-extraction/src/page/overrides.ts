import { elements } from "@tagmill/query";
import type { Document } from "@tagmill/tree";
import { idOf, type NodeId } from "@tagmill/tree/internal";

type Selectors = string | readonly string[] | null;

/** The elements that a user's selectors matched. */
export interface Overrides {
  /** Null where the user leaves the choice to the model. */
  selected: ReadonlySet<NodeId> | null;
  removed: ReadonlySet<NodeId>;
}

function matchesOf(document: Document, option: string, selectors: Selectors | undefined): Set<NodeId> | null {
  const list = [selectors ?? []].flat();
  if (list.some((selector) => typeof selector !== "string")) {
    throw new TypeError(`${option} must be a selector or an array of selectors, such as "article" or [".ad", "#top"]`);
  }
  return list.length === 0 ? null : new Set(list.flatMap((selector) => elements(document, selector).map(idOf)));
}

/** Null if the user overrules nothing on this page. */
export function findOverrides(
  document: Document,
  options: { select?: Selectors; remove?: Selectors },
): Overrides | null {
  const selected = matchesOf(document, "select", options.select);
  const removed = matchesOf(document, "remove", options.remove) ?? new Set();
  return selected === null && removed.size === 0 ? null : { selected, removed };
}
