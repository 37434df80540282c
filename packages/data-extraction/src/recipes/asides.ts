import { closest } from "@tagmill/query";
import type { Element, ParentNode } from "@tagmill/tree";

const NAMED = ["crumb", "related", "recommend", "recently"].flatMap((word) => [
  `[class*=${word} i]`,
  `[id*=${word} i]`,
]);
const ASIDE = `:is(nav, footer, aside, select, title, ${NAMED.join(", ")}):not(html, body)`;

/** Whether an element is in a part of `scope` that is about other things, such as a menu or a list of related pages. */
export function isAside(element: Element, scope: ParentNode): boolean {
  const aside = closest(element, ASIDE);
  return aside !== null && aside !== scope && scope.contains(aside);
}
