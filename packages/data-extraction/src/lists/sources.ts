import { elements, evaluate } from "@tagmill/query";
import type { Document, Element } from "@tagmill/tree";
import type { SourceLog } from "../page/sources.js";
import type { ListItem, ListRecipe } from "./list.js";

/** Notes the element that each field's expression reads in each entry. */
export function noteSources(log: SourceLog, document: Document, recipe: ListRecipe, items: readonly ListItem[]): void {
  elements(document, recipe.each).forEach((entry, at) => {
    for (const [field, expression] of Object.entries(recipe.fields)) {
      if (items[at][field as keyof ListItem] === null) continue;
      let node: Element = entry;
      evaluate(entry, expression, { onMatch: (element) => (node = field === "text" ? entry : element) });
      const names = [...expression.matchAll(/, "([^"]+)"\)/g)].map(([, name]) => name);
      const detail = names.find((name) => node.getAttribute(name));
      log.note(`items[${at}].${field}`, { node, origin: detail ? "attribute" : "text", detail });
    }
  });
}
