import { NameValues } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, findNearby, isWords } from "./element-text.js";

const BOXES = new NameValues([1, "div aside section details"]);
const TITLES = new NameValues([1, "h2 h3 h4 h5 h6 summary"]);
const CALLOUT_CLASS = /(?:^|\s)(?:(?:theme-)?admonition(?:block)?|markdown-alert|starlight-aside|notecard)(?:$|\s)/;
/** Pages use these words for other things too. */
const LIKELY_CLASS = /(?:^|\s)(?:callout|custom-block|note|tip|warning|caution|important)(?:$|\s)/;
const TITLE_CLASS = /title|heading|(?:^|\s)label(?:$|\s)/i;

/** The element that a box opens with and that names it, or NONE. */
export function calloutTitle(store: NodeStore, box: NodeId): NodeId {
  const isTitle = (node: NodeId): boolean =>
    store.isElement(node) && (TITLES.of(store.tag(node)) !== 0 || TITLE_CLASS.test(classOf(store, node)));
  const first = findNearby(store, box, 12, (node) => isTitle(node) || isWords(store, node));
  return store.isElement(first) ? first : NONE;
}

/** Whether an element is a note or warning that a manual sets apart from its text. */
export function isCallout(store: NodeStore, element: NodeId): boolean {
  if (!BOXES.of(store.tag(element))) return false;
  const classes = classOf(store, element);
  return CALLOUT_CLASS.test(classes) || (LIKELY_CLASS.test(classes) && calloutTitle(store, element) !== NONE);
}
