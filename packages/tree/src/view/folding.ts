import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { attributeStart } from "./attribute-start.js";
import { isSegment } from "./streamed-segments.js";

const NAMING_ATTRIBUTES = "class id role data-testid data-type".split(" ").map(knownName);
const [ARIA_LABELLEDBY, ARIA_EXPANDED, ARIA_HASPOPUP, DIALOG] = "aria-labelledby aria-expanded aria-haspopup dialog"
  .split(" ")
  .map(knownName);
const NAV = knownName("nav");

function anyWordOf(words: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${words.split(/\s+/).join("|")})(?![a-z])`);
}

const PANEL = anyWordOf(
  "accordion collapse collapsible tabs? tabpanel tabcontent tabitem pane faqs? toggle expandable spoiler panel",
);
const PANEL_HOLDER = anyWordOf("accordion tabs tabbed tabset faqs?");
/** These open too, but hold the site's furniture. */
const FURNITURE = anyWordOf(
  `nav navbar navigation navi menus? submenu megamenu breadcrumbs? crumbs? pagination pager toc toolbar topbar subnav
   sitemap filters? facets? dropdown listbox modal dialog alertdialog popup overlay cookies? consent gdpr drawer tooltip
   popover offcanvas`,
);
/** How far back from a panel its button is looked for. */
const MOST_NODES = 8;

/** The words of an element's class and like attributes, in lower case and apart: `main nav` for `mainNav`. */
function namesOf(store: NodeStore, element: NodeId): string {
  let names = "";
  for (const attribute of NAMING_ATTRIBUTES) names += `${attributeStart(store, element, attribute)} `;
  return names.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
}

/** Whether the element before this one is, or begins with, a button that unfolds something other than a menu. */
function followsItsButton(store: NodeStore, element: NodeId): boolean {
  let left = MOST_NODES;
  let before = store.previousSibling(element);
  while (before !== NONE && !store.isElement(before) && left-- > 0) before = store.previousSibling(before);
  for (let at = before; at !== NONE && left-- > 0; at = store.following(at, before)) {
    if (!store.isElement(at) || store.attribute(at, ARIA_EXPANDED) !== "false") continue;
    return store.attributeIndex(at, ARIA_HASPOPUP) < 0 && !FURNITURE.test(namesOf(store, at));
  }
  return false;
}

/** Whether an element that is not drawn is one that a reader will see: a tab, an accordion's panel, a late part. */
export function isFoldedAway(store: NodeStore, element: NodeId, isBlock: boolean): boolean {
  if (isSegment(store, element)) return true;
  const tag = store.tag(element);
  const names = namesOf(store, element);
  if (tag === DIALOG || tag === NAV || FURNITURE.test(names)) return false;
  if (PANEL.test(names) || store.attributeIndex(element, ARIA_LABELLEDBY) >= 0) return true;
  const parent = store.parent(element);
  if (!isBlock || !store.isElement(parent)) return false;
  const outerNames = namesOf(store, parent);
  return !FURNITURE.test(outerNames) && (PANEL_HOLDER.test(outerNames) || followsItsButton(store, element));
}
