import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, oneLine, shortText } from "./element-text.js";

export interface Link {
  url: string;
  title: string;
}

const [HREF, TITLE, ARIA_LABEL, ARIA_HIDDEN] = ["href", "title", "aria-label", "aria-hidden"].map(knownName);
const SIGN = /^(?:[#¶§∞⚓⚭☍↩]|🔗|\p{Co})\ufe0f?$/u;
const PERMALINK_WORDS = /^(?:permalink|permanent link|(?:direct |copy )?link(?: to|$)|anchor|section titled)/i;
const PERMALINK_CLASS = /anchor|header-?link|hash|permalink/i;
const EDIT_ADDRESS = /[?&;](?:\w*action|do|section)=|^javascript:|^#?$/i;
const EDIT_LABEL =
  /^\[?\s*(?:edit(?: source| section)?|bearbeiten|quelltext bearbeiten|modifier(?: le code)?|editar|modifica|bewerken|edytuj|править|编辑|編輯|編集|편집)\s*\]?$/i;

/** Whether a link to a fragment is only the sign, beside a heading or a line, that gives its address. */
export function isPermalinkSign(store: NodeStore, link: NodeId): boolean {
  const label = shortText(store, link);
  if (label === null) return false;
  if (label.length <= 3 && SIGN.test(label)) return true;
  if (!PERMALINK_WORDS.test(label)) return false;
  // A heading that starts with such words may be wrapped whole in a link to itself.
  const isWholeHeading = store.firstChild(store.parent(link)) === link && store.lastChild(store.parent(link)) === link;
  return !isWholeHeading && PERMALINK_CLASS.test(`${classOf(store, link)} ${attributeStart(store, link, ARIA_LABEL)}`);
}

/** Whether a link to its own heading shows only an icon. */
export function isPermalinkIcon(store: NodeStore, link: NodeId): boolean {
  return /^(?:link|tag|)$/.test(shortText(store, link) ?? "none");
}

/** Whether an element of a heading is such a sign, which a script makes a link. */
export function isAnchorSign(store: NodeStore, element: NodeId): boolean {
  const isMarked =
    PERMALINK_CLASS.test(classOf(store, element)) || attributeStart(store, element, ARIA_HIDDEN) === "true";
  return isMarked && SIGN.test(shortText(store, element, 2) ?? "");
}

/** Whether a link in a heading only offers to edit its section. */
export function isEditLink(store: NodeStore, link: NodeId): boolean {
  const label = shortText(store, link) ?? "";
  if (!EDIT_LABEL.test(label)) return false;
  // The word may also be one of the heading's own.
  const before = store.previousSibling(link);
  const isInBrackets = label.startsWith("[") || (store.isText(before) && /[[(|] ?$/.test(store.data(before).slice(-2)));
  return isInBrackets || EDIT_ADDRESS.test(attributeStart(store, link, HREF)) || /edit/i.test(classOf(store, link));
}

/** A link's title, unless it only says again what the link shows. */
export function usefulTitle(store: NodeStore, link: NodeId): string {
  const title = oneLine(store.attribute(link, TITLE));
  if (title === "") return "";
  const label = shortText(store, link, 30)?.toLowerCase() ?? "";
  const lowered = title.toLowerCase();
  return label.length > 1 && label.length < 300 && (lowered.includes(label) || label.includes(lowered)) ? "" : title;
}
