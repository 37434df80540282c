import { Decoding, decodeSpan, knownName } from "@tagmill/tokenizer/internal";
import { Display, displayOf, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, oneLine } from "../elements/element-text.js";

const [BR, SVG, BUTTON] = "br svg button".split(" ").map(knownName);
const UNREAD_CLASS = /sr-only|screen-?reader|visually-?hidden|headerlink|material-(?:icons|symbols)/;
const TAG = /<\/?(?:a|b|br|div|em|i|p|span|strong|sup|u)(?: [^<>]{0,300})?\/?>/gi;

/** A declared value on one line. Publishing systems often escape it twice, or leave tags in it. */
export function tidy(value: string): string {
  const decoded = value.includes("&") && value.includes(";") ? value.replace(/&#?\w{1,32};/g, decodeReference) : value;
  return oneLine(
    decoded.includes("<") ? decoded.replace(TAG, (tag) => (/^<\/?(?:br|p|div)/i.test(tag) ? " " : "")) : decoded,
  );
}

function decodeReference(reference: string): string {
  return decodeSpan(reference, 0, reference.length, Decoding.Attribute);
}

/** The text that a small element shows, with "\n" between its blocks; "" for a large element. */
export function shownText(store: NodeStore, element: NodeId, mostNodes = 150): string {
  let text = "";
  let left = mostNodes;
  for (let at = store.firstChild(element); at !== NONE; ) {
    if (left-- === 0) return "";
    let isEntered = true;
    if (store.isText(at)) text += store.data(at).replaceAll("\n", " ");
    else if (store.isElement(at)) {
      const display = displayOf(store, at);
      const name = store.name(at);
      isEntered = display !== Display.None && name !== SVG && name !== BUTTON && !UNREAD_CLASS.test(classOf(store, at));
      if (isEntered && (display !== Display.Inline || name === BR)) text += "\n";
    }
    if (isEntered && store.firstChild(at) !== NONE) {
      at = store.firstChild(at);
      continue;
    }
    for (; at !== element && store.nextSibling(at) === NONE; at = store.parent(at)) {
      if (displayOf(store, store.parent(at)) !== Display.Inline) text += "\n";
    }
    at = at === element ? NONE : store.nextSibling(at);
  }
  return text.length > 4000 ? "" : text.trim().split("\n").map(oneLine).filter(Boolean).join("\n");
}

/** Letters and digits alone, in lower case, for telling whether two texts say the same. */
export function bare(text: string): string {
  return text.toLowerCase().replace(/[^\0-\x7f]/.test(text) ? /[^\p{L}\p{N}]+/gu : /[^a-z\d]+/g, "");
}
