import { NameValues } from "@tagmill/tokenizer/internal";
import { type Document, parse } from "@tagmill/tree";
import { DOCUMENT, NONE, storeOf } from "@tagmill/tree/internal";

/** How much harm each does when it is written as empty and stays open. The last take all that follows for their text. */
const HARM = new NameValues([1, "div span i"], [5, "iframe textarea script"]);
const MOST_HARM = 4;

/**
 * A page that was saved through an XML writer has `<span/>` and `<iframe/>`, which in HTML stay open and swallow what
 * follows them. Such a page is parsed again as it was meant.
 */
export function withNothingSwallowed(document: Document): Document {
  const store = storeOf(document);
  // The source of a page that was rendered or edited is no longer that page.
  if (store.layouts !== null || store.version > 0) return document;
  let harm = 0;
  for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
    const child = HARM.of(store.tag(at)) > 0 ? store.firstChild(at) : NONE;
    if (child === NONE || store.start(child) < 2 || !store.source.startsWith("/>", store.start(child) - 2)) continue;
    harm += HARM.of(store.tag(at));
    if (harm > MOST_HARM)
      return parse(store.source, { url: store.url ?? undefined, limits: store.limits, repair: "split" });
  }
  return document;
}
