import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, shortText } from "./element-text.js";
import { isNoteLabel } from "./note-labels.js";

const ROLE = knownName("role");
const HOLDERS = new NameValues([1, "span small"]);
const SIDENOTE_CLASS =
  /(?:^|\s)(?:(?:side|margin)-?note(?:[_-]+(?:content|text|body))?|(?:inline-)?footnote|ltx_note|[\w-]*footnote[_-]+(?:note|text|content|body|tooltip))(?:$|\s)/;

const SIGN_CLASS = /margin-toggle|sidenote[_-]+(?:label|toggle)|ltx_(?:tag_note|note_type)/;

/** Whether an element is the text of a note, written at the place that cites it. */
export function isSidenote(store: NodeStore, element: NodeId): boolean {
  if (!HOLDERS.of(store.tag(element))) return false;
  if (!SIDENOTE_CLASS.test(classOf(store, element)) && attributeStart(store, element, ROLE) !== "doc-footnote")
    return false;
  const text = shortText(store, element);
  return text === null || (text !== "" && !text.split(/[,\s]+/).every(isNoteLabel));
}

/** Whether an element is only the sign that shows or numbers a sidenote. */
export function isSidenoteSign(store: NodeStore, element: NodeId): boolean {
  return SIGN_CLASS.test(classOf(store, element)) && (shortText(store, element)?.length ?? 99) <= 10;
}
