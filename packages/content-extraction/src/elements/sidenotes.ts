import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, shortText } from "./element-text.js";
import { isNoteLabel } from "./note-labels.js";

const ROLE = knownName("role");
const HOLDERS = new NameValues([1, "span small"]);
const SIDENOTE_CLASS =
  /(?:^|\s)(?:side-?note|margin-?note|(?:inline-)?footnote|ltx_note|[\w-]*footnote[_-]+(?:note|text|content|body|tooltip))(?:$|\s)/;

/** Whether an element is the text of a note, written at the place that cites it. */
export function isSidenote(store: NodeStore, element: NodeId): boolean {
  if (!HOLDERS.of(store.tag(element))) return false;
  if (!SIDENOTE_CLASS.test(classOf(store, element)) && attributeStart(store, element, ROLE) !== "doc-footnote")
    return false;
  const text = shortText(store, element);
  return text === null || (text !== "" && !text.split(/[,\s]+/).every(isNoteLabel));
}
