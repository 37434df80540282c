import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { attributeStart } from "./attribute-start.js";

const [A, HREF, CLASS, ROLE] = ["a", "href", "class", "role"].map(knownName);
const NOTE_CLASS =
  /(?:^|\s)(?:reference|footnote(?:[-_]?(?:ref(?:erence)?|mark(?:er)?|link|anchor))?|fn-?ref|noteref)(?:$|\s)/i;
const LABEL = /^[[(]?\s*(?:(?:note|nb|fn|n|注|註)\.?\s*)?(?:\d{1,4}|[a-z]{1,2}|[ivx]{1,5}|[*†‡§¶#]{1,3})\s*[\])]?,?$/i;
/** Raised, these are no exponent, ordinal or fraction of a price, with or without a link. */
const UNMISTAKABLE = /^(?:(?:\[[^\][]{1,24}\]\s*)+|[*†‡§¶]{1,3}|\(?(?:\d{1,2}|[a-z])\))$/i;
const MOST_NODES = 16;

/** Whether an element is the mark that points to a footnote. `isRaised` tells whether an element is a superscript. */
export function isNoteMark(store: NodeStore, element: NodeId, isRaised: (element: NodeId) => boolean): boolean {
  if (attributeStart(store, element, ROLE) === "doc-noteref") return true;
  const isNamed = NOTE_CLASS.test(attributeStart(store, element, CLASS));
  if (!isNamed && store.tag(element) !== A && !isRaised(element)) return false;
  let text = "";
  let raised = false;
  let isLinked = false;
  let left = MOST_NODES;
  for (let at = element; at !== NONE; at = store.following(at, element)) {
    if (left-- === 0) return false;
    if (store.isText(at)) text += store.data(at);
    else if (store.isElement(at)) {
      raised ||= isRaised(at);
      isLinked ||= store.tag(at) === A && attributeStart(store, at, HREF).includes("#");
    }
  }
  text = text.trim();
  if (text.length > 80) return false;
  if (UNMISTAKABLE.test(text)) return raised || isLinked || isNamed;
  // A class alone is not enough: manuals call every cross-reference a `reference`.
  return raised && (isLinked || isNamed) && LABEL.test(text);
}
