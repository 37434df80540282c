import { isVoid } from "@tagmill/tokenizer/internal";
import { type Handle, NONE, type NodeStore } from "../store/node-store.js";
import { childHolder, traverse } from "../store/traverse.js";
import { CopyingWriter } from "./copying-writer.js";
import { HtmlWriter } from "./html-writer.js";
import { PrettyPrinter } from "./pretty.js";

export interface SerializeOptions {
  /** Indent, adding and dropping white space only where a browser's default styles ignore it. */
  pretty?: boolean;
  /**
   * For HTML that will be saved as UTF-8 and read again. A `<meta>` that declares another charset is corrected, and
   * two things are kept that the standard's serialization loses: a doctype's identifiers, which decide quirks mode,
   * and the first newline of a `pre`.
   */
  forFile?: boolean;
}

function standardWriter(store: NodeStore): HtmlWriter {
  if (store.xml) return store.xml.createWriter(store) as HtmlWriter;
  return store.version === 0 ? new CopyingWriter(store, false) : new HtmlWriter(store, false);
}

/** A node as HTML, or as XML if its document is. Without options, this is `outerHTML`. */
export function serialize(node: Handle, { pretty, forFile }: SerializeOptions = {}): string {
  const { store, nodeId } = node;
  const writer = (forFile || pretty) && !store.isXml ? new HtmlWriter(store, true) : standardWriter(store);
  traverse(store, nodeId, pretty ? new PrettyPrinter(writer, nodeId) : writer);
  return writer.result();
}

/** As `serialize` without options, which leaves the printer out of a bundle. */
export function outerMarkup(node: Handle): string {
  const { store, nodeId } = node;
  const writer = standardWriter(store);
  traverse(store, nodeId, writer);
  return writer.result();
}

export function serializeChildren(node: Handle): string {
  const { store, nodeId } = node;
  const writer = standardWriter(store);
  if (isVoid(store.tag(nodeId)) && !store.isXml) return "";
  for (let child = store.firstChild(childHolder(store, nodeId)); child !== NONE; child = store.nextSibling(child)) {
    traverse(store, child, writer);
  }
  return writer.result();
}
