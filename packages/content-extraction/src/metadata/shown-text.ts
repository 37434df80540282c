import { NameValues } from "@tagmill/tokenizer/internal";
import { type NodeId, type NodeStore, TextReader } from "@tagmill/tree/internal";
import { classOf, oneLine } from "../elements/element-text.js";

/** Icons, controls, and the readings printed over Japanese words. */
const UNREAD = new NameValues([1, "svg button rt"]);
const LONGEST = 4000;

/** The text that a small element shows, with "\n" between its blocks; "" for a large element. */
export function shownText(store: NodeStore, element: NodeId, mostNodes = 150): string {
  const only = store.firstChild(element);
  if (store.isText(only) && only === store.lastChild(element)) return oneLine(store.data(only).slice(0, LONGEST));
  const replace = (inner: NodeId): string | undefined =>
    UNREAD.of(store.name(inner)) || classOf(store, inner).includes("headerlink") ? "" : undefined;
  const separators = { cell: "\n", paragraph: "\n" };
  const text = new TextReader(store, { separators, spoken: "skip", replace, mostNodes }).of(element);
  return text.length > LONGEST ? "" : text.split("\n").map(oneLine).filter(Boolean).join("\n");
}
