import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, isWords, neighbour, shortText } from "./element-text.js";

const [ROLE, LABEL] = ["role", "label"].map(knownName);
const SWITCHES = new NameValues([1, "label button"]);
const LINKS = new NameValues([1, "li a"]);
const STRIP_CLASS = /(?:^|[\s_-])(?:tabs|tab-?(?:list|nav|bar|labels|buttons|headers?)|tabbed-labels|tab)(?:$|\s)/i;
const PANEL_CLASS = /(?:^|[\s_-])(?:tab-?panel?|tabbed-block|tabcontent|tab-item-content)(?:$|\s)/i;
const AFTER_LABEL_CLASS = /(?:^|[\s_-])tab(?:s|bed)?(?:$|[\s_-])/;
const LONGEST_LABEL = 80;
const MOST_NODES = 200;

function isPanel(store: NodeStore, element: NodeId): boolean {
  return attributeStart(store, element, ROLE) === "tabpanel" || PANEL_CLASS.test(classOf(store, element));
}

/** The tabs of a strip that holds nothing else; none for any other element. */
function tabsIn(store: NodeStore, strip: NodeId): NodeId[] {
  const tabs: NodeId[] = [];
  for (let at = store.firstChild(strip), left = MOST_NODES; at !== NONE; left--) {
    if (left === 0 || isWords(store, at) || (store.isElement(at) && isPanel(store, at))) return [];
    const tag = store.tag(at);
    const isTab =
      store.isElement(at) && (SWITCHES.of(tag) || LINKS.of(tag) || attributeStart(store, at, ROLE) === "tab");
    const label = isTab ? shortText(store, at, 24) : "";
    if (label === null || label.length > LONGEST_LABEL) return [];
    if (label !== "") tabs.push(at);
    at = isTab ? store.followingOutside(at, strip) : store.following(at, strip);
  }
  return tabs;
}

/** The first few marked panels after a strip, which may lie a few wrappers deeper than they do. */
function panelsAfter(store: NodeStore, strip: NodeId, count: number): NodeId[] {
  let group = store.parent(strip);
  for (let steps = 0; steps < 3 && store.isElement(store.parent(group)); steps++) group = store.parent(group);
  const panels: NodeId[] = [];
  for (let at = store.followingOutside(strip, group), left = MOST_NODES; at !== NONE && left > 0; left--) {
    const isOne = store.isElement(at) && isPanel(store, at);
    if (isOne && panels.push(at) === count) break;
    if (panels.length > 0 && isWords(store, at)) break;
    at = isOne ? store.followingOutside(at, group) : store.following(at, group);
  }
  return panels;
}

function childElements(store: NodeStore, parent: NodeId): NodeId[] {
  const children: NodeId[] = [];
  for (let at = store.firstChild(parent); at !== NONE; at = store.nextSibling(at))
    if (store.isElement(at)) children.push(at);
  return children;
}

/** The panels that a strip of tabs switches between, each with its label; none if the element is no such strip. */
export function labelledPanels(store: NodeStore, strip: NodeId): [panel: NodeId, label: string][] {
  const next = neighbour(store, strip, "nextSibling");
  if (store.tag(strip) === LABEL) {
    const label = shortText(store, strip);
    return label && store.isElement(next) && AFTER_LABEL_CLASS.test(classOf(store, next)) ? [[next, label]] : [];
  }
  if (attributeStart(store, strip, ROLE) !== "tablist" && !STRIP_CLASS.test(classOf(store, strip))) return [];
  const tabs = tabsIn(store, strip);
  if (tabs.length === 0) return [];
  let panels = panelsAfter(store, strip, tabs.length);
  // Links may lead to other pages, but switches can only show what is on this one.
  if (
    panels.length === 0 &&
    tabs.length > 1 &&
    store.isElement(next) &&
    tabs.every((tab) => SWITCHES.of(store.tag(tab)))
  ) {
    panels = childElements(store, next);
  }
  return panels.length === tabs.length ? panels.map((panel, at) => [panel, shortText(store, tabs[at], 24) ?? ""]) : [];
}
