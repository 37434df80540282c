// The flat tree beneath the nodes, for packages that walk integers. It may change in any release.

export { attributeAt, attributeUriOf, foreignNamespaceOf, plainAttribute } from "./nodes/attr.js";
export { adopt, createCharacterData } from "./nodes/editing.js";
export { createStore, idOf, storeOf } from "./nodes/handles.js";
export { parseInside } from "./parsing/parse-inside.js";
export { copyChildren, copyNode } from "./store/copy.js";
export { DOCUMENT, NO_OFFSET, NONE, type NodeId, type NodeStore } from "./store/node-store.js";
export { PerStore } from "./store/per-store.js";
export { contains, precedes, topOf } from "./store/position.js";
export { bringHome, reclaim } from "./store/reclaim.js";
export { type StoreVisitor, traverse } from "./store/traverse.js";
export { indexForSearch } from "./store/tree-index.js";
export {
  attributeNamespaceOf,
  localIn,
  NAMESPACE_URIS,
  namespaceUriOf,
  prefixIn,
  prefixOf,
  qualifiedName,
} from "./store/xml-names.js";
export { attributeStart } from "./view/attribute-start.js";
export { Display, displayOf, keepsWhitespace } from "./view/display.js";
export { hasHidingClass } from "./view/hiding-classes.js";
export { type TextOptions, TextReader } from "./view/text-reader.js";
export { type View, Visibility, viewOf } from "./view/view.js";
export { CopyingWriter } from "./writing/copying-writer.js";
export { escapeAttribute, escapeRawText, escapeText } from "./writing/escape.js";
export { HtmlWriter } from "./writing/html-writer.js";
export { decodeXml } from "./xml/decode-xml.js";
export { isMisreadXhtml, parseAs, type Syntax, syntaxOf } from "./xml/html-or-xml.js";
export { XmlScanner, XmlToken } from "./xml/scanner.js";
